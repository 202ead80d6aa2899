title: Resizing by a factor places the outputs by that factor, and antialiasing widens the kernel
why: Where the scaled size is not whole, the factor differs from the ratio of the sizes. The size may even stay the same.
tags: [core, compiled]
matrix:
  options:
    linear: {size: [4, 6], scale: [1.5, 1.25]}
    linear_size_kept: {size: [3, 5], scale: 1.125}
    nearest: {size: [4, 6], scale: [1.625, 1.375], method: nearest, coordinates: asymmetric}
    nearest_size_kept: {size: [3, 5], scale: 1.125, method: nearest, coordinates: asymmetric}
    cubic: {size: [2, 8], scale: [0.75, 1.75], method: cubic}
    antialias: {size: [2, 2], antialias: true}
    antialias_mixed: {size: [7, 3], antialias: true}
model:
  resize: $options
inputs:
  x: {shape: [1, 2, 3, 5]}
steps: [eval, forward: x, backward]
