title: An affine transform's log-determinant is summed over its event axes
matrix:
  event_axes: [1, 2]
  batch:
    shared: []
    each: [3]
  method: [log_det, inverse_log_det]
model:
  affine_transform: {method: $method, event_axes: $event_axes, batch: $batch}
inputs:
  x: {shape: [2, 4, 3]}
