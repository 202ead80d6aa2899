title: Attention gives the natural logarithm of its softmax's divisor
matrix:
  causal: [false, true]
  std: [1, 30]
model:
  attention: {log_sum_exp: true, causal: $causal}
inputs:
  x: {shape: [2, 4, 5, 8], normal: {std: $std}}
steps: [eval, forward: x]
