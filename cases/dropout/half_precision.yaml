title: Dropout drops in half precision too
why: The graph of a bfloat16 model ends in a cast, and ONNX Runtime 1.32 removes a Dropout that another node follows.
matrix:
  dtype: [float16, bfloat16]
dtype: $dtype
model:
  dropout: {rate: 0.5}
inputs:
  x: {shape: [4, 50], uniform: {low: 0.5, high: 2}}
steps: [forward: x, backward]
