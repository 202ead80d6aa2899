title: Adaptive pools cut each axis into windows that overlap where the sizes do not divide
matrix:
  test:
    divides: {shape: [2, 3, 4, 6], options: {size: [2, 3]}}
    line: {shape: [2, 3, 10], options: {size: 4}}
    grown: {shape: [2, 3, 4, 6], options: {size: [7, 6]}}
    one: {shape: [2, 3, 4, 6], options: {size: 1}}
    channels_last: {shape: [2, 5, 7, 3], options: {size: [3, 4], axis: -1}}
    volume: {shape: [1, 2, 3, 5, 4], options: {size: [2, 3, 1]}}
  layer:
    avg: {adaptive_avg_pool: $test.options}
    max: {adaptive_max_pool: $test.options}
model: $layer
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
