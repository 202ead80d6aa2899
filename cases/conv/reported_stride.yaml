title: "`same` padding with a stride beyond the input keeps the first row"
why: TensorFlow.js on WebAssembly gives zeros where [6, 10] is right.
sources: [https://github.com/tensorflow/tfjs/issues/5907]
tags: [padding, reported]
model:
  conv: {filters: 1, kernel: [2, 1], stride: [5, 2], padding: same, axis: -1, bias: false, weights: {kernel: {constant: 1}}}
inputs:
  x: {shape: [1, 3, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
steps: [eval, forward: x]
