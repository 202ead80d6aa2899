title: With no decay, the running mean is the batch's whatever it was before
why: Written as old - (old - new), it keeps only the digits that the old value leaves room for.
model:
  batch_norm: {decay: 0, weights: {running_mean: {constant: 100}}}
inputs:
  x: {shape: [2, 1], values: [0.011, 0.013]}
steps: [forward: x, backward]
