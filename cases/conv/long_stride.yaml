title: With a stride longer than the kernel, `same` pads nothing and starts at the first value
why: The formula for the padding comes to -3 here, and must be taken as zero.
model:
  conv: {filters: 1, kernel: 1, stride: 4, padding: same, axis: -1, bias: false, weights: {kernel: {values: [1]}}}
inputs:
  x: {shape: [1, 8, 1], values: [1, 2, 3, 4, 5, 6, 7, 8]}
steps: [forward: x]
