title: Each optimizer follows its formula over three steps
why: The input is the identity, so the kernel's gradient is the upstream gradient itself. Tiny ones bring out epsilon.
tags: [training]
matrix:
  optimizer:
    momentum: {sgd: {lr: 0.1, momentum: 0.8}}
    nesterov: {sgd: {lr: 0.1, momentum: 0.8, nesterov: true}}
    sgd_decay: {sgd: {lr: 0.1, weight_decay: 0.5}}
    momentum_decay: {sgd: {lr: 0.1, momentum: 0.8, weight_decay: 0.5}}
    adam: {adam: {lr: 0.1}}
    adam_tuned: {adam: {lr: 0.05, beta1: 0.5, beta2: 0.9, epsilon: 0.1}}
    adam_decay: {adam: {lr: 0.1, weight_decay: 0.5}}
    adamw: {adamw: {lr: 0.1, weight_decay: 0.5}}
  std: [1, 1e-7]
  dtype: [float32, float64]
exclude:
  - {std: 1e-7, optimizer: [momentum, nesterov, sgd_decay, momentum_decay, adam_tuned, adam_decay]}
  - {std: 1e-7, dtype: float64}
dtype: $dtype
observe: [state]
model:
  dense: {units: 3, bias: false}
inputs:
  x: {shape: [2, 2], values: [1, 0, 0, 1], grad: none}
  first: {shape: [2, 3], normal: {std: $std}}
  second: {shape: [2, 3], normal: {std: $std}}
  third: {shape: [2, 3], constant: 0}
steps:
  - forward: x
  - backward: first
  - update: $optimizer
  - forward: x
  - backward: second
  - update: $optimizer
  - forward: x
  - backward: third
  - update: $optimizer
