title: RMSNorm multiplies by 1 + gamma where it is told to
matrix:
  dtype: [float32, float16, bfloat16]
  weights:
    random: {}
    default: default
dtype: $dtype
model:
  rms_norm: {unit_offset: true, epsilon: 1e-6, weights: $weights}
inputs:
  x: {shape: [2, 3, 8]}
steps: [eval, forward: x, backward]
