title: The sigmoid reaches float16's subnormal numbers
why: Taken in float16, exp(12) overflows, and the sigmoid of -12 is then zero for 6.1e-6.
dtype: float16
model: sigmoid
inputs:
  x: {shape: [1, 1], values: [-12]}
steps: [forward: x]
