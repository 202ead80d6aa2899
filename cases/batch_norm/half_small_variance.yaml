title: The input's gradient is finite in float16 where the variance is small
why: The variance to the power of -1.5 is beyond float16, though no result is.
dtype: float16
model: batch_norm
inputs:
  x: {shape: [2, 1], values: [0.02, 0.004]}
steps: [forward: x, backward]
