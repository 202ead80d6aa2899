title: An optimizer moves every one of 67 weights, in float32 and in half precision
why: Fused kernels take the weights in vectors of up to 64 and the rest one by one, with other code for each dtype.
sources: [https://github.com/pytorch/pytorch/issues/191763]
tags: [training, dtypes, every_route]
matrix:
  optimizer:
    sgd: {sgd: {lr: 0.5}}
    nesterov: {sgd: {lr: 0.5, momentum: 0.5, nesterov: true}}
    adamw: {adamw: {lr: 0.5, beta1: 0.5, beta2: 0.5, epsilon: 0.125, weight_decay: 0.25}}
    adam: {adam: {lr: 0.5, beta1: 0.5, beta2: 0.5, epsilon: 0.125}}
    rmsprop: {rmsprop: {lr: 0.5, rho: 0.5, epsilon: 0.125}}
    adagrad: {adagrad: {lr: 0.5, epsilon: 0.125}}
  dtype: [float32, bfloat16, float16]
exclude:
  - {dtype: float32, optimizer: [sgd, rmsprop, adagrad]}
  - {dtype: float16, optimizer: [nesterov, adam, rmsprop]}
dtype: $dtype
observe: [state]
model:
  dense: {units: 67, bias: false}
inputs:
  x: {shape: [1, 1], constant: 1, grad: none}
  first: {shape: [1, 67], uniform: {low: 0.5, high: 2}}
  second: {shape: [1, 67]}
steps: [forward: x, backward: first, update: $optimizer, forward: x, backward: second, update: $optimizer]
