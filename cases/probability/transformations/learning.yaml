title: A transform's parameters learn
matrix:
  method: [forward, log_det]
  map:
    affine: {affine_transform: {method: $method, batch: [3]}}
    power: {power_transform: {method: $method, batch: [3]}}
    composed: {composed_transform: {method: $method, batch: [3], transforms: [affine, sigmoid, affine]}}
model: $map
steps: [{forward: x}, backward, {update: {sgd: {lr: 0.015625}}}, {forward: x}, backward]
