title: Each step's loss is that of its own targets
model: cross_entropy
inputs:
  x: {shape: [3, 4]}
  target: {dtype: int64, values: [2, 3, 0]}
  target2: {dtype: int64, values: [1, 1, 3]}
steps: [forward, backward, forward: {target: target2}, backward]
