title: The gradient of equal maxima goes where the framework's convention says
matrix:
  test:
    line: {shape: [2, 8, 2], model: {max_pool: {window: 4, axis: -1}}}
    tiles: {shape: [2, 4, 4, 2], model: {max_pool: {window: 2, axis: -1}}}
    overlapping: {shape: [2, 5, 5, 2], model: {max_pool: {window: 3, stride: 2, axis: -1}}}
    global: {shape: [2, 3, 3, 2], model: {global_max_pool: {axis: -1}}}
model: $test.model
inputs:
  x: {shape: $test.shape, integers: {low: 1, high: 3}}
steps: [eval, forward: x, backward]
