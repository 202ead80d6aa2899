title: Dense multiplies the last axis by its kernel
why: A square kernel hides a transposition from the shape check, and higher ranks take another code path.
matrix:
  shape: [[6, 3], [1, 3], [2, 3, 4], [2, 3, 4, 5]]
  units: [1, 3]
  bias: [true, false]
model:
  dense: {units: $units, bias: $bias}
inputs:
  x: {shape: $shape}
steps:
  - eval
  - forward: x
  - backward
