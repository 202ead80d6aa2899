title: A gated unit survives large and tiny gates
why: The exponential of a large gate overflows, and so does the cube in GELU's approximation.
tags: [hard_data]
matrix:
  model:
    swiglu: swiglu
    geglu: geglu
    geglu_tanh: {geglu: {form: tanh}}
  test:
    large: {dtype: float32, std: 100}
    tiny: {dtype: float32, std: 1e-10}
    large_half: {dtype: float16, std: 30}
dtype: $test.dtype
model: $model
inputs:
  x: {shape: [2, 3, 8], normal: {std: $test.std}}
steps: [eval, forward: x, backward]
