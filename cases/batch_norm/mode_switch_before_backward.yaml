title: Backward follows the mode of its forward, even if the mode has changed since
tags: [modes]
matrix:
  order:
    train_first: {first: train, second: eval}
    eval_first: {first: eval, second: train}
model:
  batch_norm: {axis: 1}
inputs:
  x: {shape: [6, 3]}
steps:
  - $order.first
  - forward: x
  - $order.second
  - backward
