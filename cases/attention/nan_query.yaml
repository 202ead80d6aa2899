title: A query of NaN gives NaN, not zeros
why: A kernel that takes it for a fully masked row hides a divergence. Short and long rows take different paths.
sources: [https://github.com/pytorch/pytorch/issues/141128]
tags: [hard_data, reported]
matrix:
  length: [4, 32]
model:
  attention: {}
inputs:
  x: {shape: [1, 1, $length, 4], constant: .nan}
steps: [eval, forward: x]
