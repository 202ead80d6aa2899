title: The bias gets its gradient when the kernel needs none, and the other way round
why: One kernel call often computes both, and is skipped for both.
matrix:
  fixed:
    kernel: {kernel: {grad: none}}
    bias: {bias: {grad: none}}
  layer:
    dense: {dense: {units: 2, weights: $fixed}}
    conv: {conv: {filters: 2, kernel: 2, axis: -1, weights: $fixed}}
model: $layer
inputs:
  x: {shape: [2, 3, 3, 2]}
steps: [forward: x, backward]
