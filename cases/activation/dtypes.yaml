title: Activations keep their precision in half dtypes and in float64
tags: [dtypes]
matrix:
  layer: [leaky_relu, elu, selu, hard_sigmoid, hard_silu, soft_shrink, softplus, log_sigmoid, mish]
  dtype: [float16, bfloat16, float64]
exclude:
  - {dtype: bfloat16, layer: [selu, hard_sigmoid, log_sigmoid]}
  - {dtype: float64, layer: [elu, soft_shrink, log_sigmoid]}
dtype: $dtype
model: $layer
inputs:
  x: {shape: [5, 7], normal: {std: 4}}
steps: [eval, forward: x, backward]
