title: Fixed statistics may have no variance, or a mean far from zero
tags: [hard_data, core, compiled]
matrix:
  test:
    no_variance: {options: {operands: {variance: [0, 1.0e-12, 4]}}, x: {shape: [4, 3]}}
    large_mean:
      options: {adapted: true, operands: {data: {normal: {mean: 1000, std: 1}}}}
      x: {shape: [4, 3], normal: {mean: 1000, std: 1}}
    non_finite: {options: {}, x: {shape: [4, 3], among: [.nan, .inf, -.inf]}}
model:
  normalization: $test.options
inputs:
  x: $test.x
