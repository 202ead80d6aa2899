title: The second derivative is finite in float16 where the variance is zero
why: Epsilon to the power of -1.5 is beyond float16, though no result is.
dtype: float16
model: layer_norm
inputs:
  x: {shape: [1, 1], values: [0.5]}
steps: [second_derivative: x]
