title: The mode can be switched back and forth
why: A kernel or graph that is cached in one mode must not be used in the other.
tags: [modes, containers, compiled]
matrix:
  order:
    train_first: {first: train, second: eval}
    eval_first: {first: eval, second: train}
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
  nesting:
    bare: {batch_norm: {axis: $layout.axis}}
    deep: {module: [sequential: [batch_norm: {axis: $layout.axis}]]}
model: $nesting
inputs:
  x: {shape: $layout.shape}
  x2: {shape: $layout.shape, normal: {mean: 3, std: 2}}
steps:
  - $order.first
  - forward: x
  - backward
  - $order.second
  - forward: x2
  - backward
  - $order.first
  - forward: x2
  - backward
  - $order.second
  - forward: x
  - backward
