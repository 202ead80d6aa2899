title: Dense keeps its precision in every dtype
matrix:
  dtype: [float64, float16, bfloat16]
dtype: $dtype
model:
  dense: {units: 4}
inputs:
  x: {shape: [6, 3]}
