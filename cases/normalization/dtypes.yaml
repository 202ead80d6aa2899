title: Fixed statistics keep the precision of each dtype
tags: [dtypes]
matrix:
  dtype: [float16, bfloat16, float64]
  adapted: [false, true]
dtype: $dtype
model:
  normalization: {adapted: $adapted}
inputs:
  x: {shape: [4, 3]}
