title: Upsampling by whole factors keeps the channels where they are
why: Frameworks have a layer of its own for this, which may follow a global setting for the channels' axis.
sources: [https://github.com/keras-team/keras/issues/21401]
tags: [every_route]
matrix:
  method: [linear, nearest]
  layout:
    first: {axis: 1, shape: [1, 2, 3, 5]}
    last: {axis: -1, shape: [1, 3, 5, 2]}
model:
  resize: {size: [6, 10], method: $method, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
