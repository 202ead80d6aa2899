title: A quantized linear layer rounds its input to int8, and saturates
tags: [hard_data]
matrix:
  test:
    static: {std: 1, options: {units: 5, activations: static}}
    saturating: {std: 10, options: {units: 5, activations: static, bias: false}}
    static_zero_point: {std: 1, options: {units: 5, activations: static, scale_by: tensor, zero_points: true}}
    dynamic: {std: 1, options: {units: 5, activations: dynamic}}
    dynamic_large: {std: 1000, options: {units: 5, activations: dynamic, bias: false}}
    dynamic_zeros: {std: 0, options: {units: 5, activations: dynamic}}
    dynamic_int4: {std: 1, options: {units: 5, activations: dynamic, bits: 4}}
model:
  quantized_linear: $test.options
inputs:
  x: {shape: [3, 7], normal: {std: $test.std}}
steps: [eval, forward: x]
