title: A layer reads a wide convolution's output in whatever layout that leaves it
why: Libraries keep the channels in blocks of 8 or 16 from one layer to the next, and fill the last block up.
sources: [https://github.com/apache/mxnet/issues/15635, https://github.com/microsoft/onnxruntime/issues/12498]
tags: [optimizer, containers]
matrix:
  next:
    conv_transpose: {conv_transpose: {filters: 24, kernel: 2, stride: 2}}
    grouped_residual: {residual: [conv: {filters: 24, kernel: 1, groups: 2}]}
    softmax: {softmax: {axis: 1}}
    prelu: {leaky_relu: {learned: channels}}
model:
  sequential: [conv: {filters: 24, kernel: 1}, $next]
inputs:
  x: {shape: [1, 16, 3, 3]}
observe: [output]
steps: [eval, forward: x]
