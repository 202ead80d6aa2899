title: A layer between two quantizations gives the codes of its exact result
why: >
  Optimizers run the three on integers, or drop the second quantization if it equals the first.
  Padding must then be the zero point, and not the code 0.
sources: [https://github.com/microsoft/onnxruntime/issues/26528, https://github.com/microsoft/onnxruntime/issues/28448]
tags: [optimizer, containers]
matrix:
  codes:
    equal: {before: &signed {scale: 0.03, zero_point: -20}, after: *signed}
    other: {before: {scale: 0.03, zero_point: 100, signed: false}, after: {scale: 0.013, zero_point: 90, signed: false}}
  layer:
    max_pool: {max_pool: {window: 3, stride: 2, padding: 1}}
    avg_pool: {avg_pool: {window: 3, stride: 2, padding: 1}}
    avg_pool_counted: {avg_pool: {window: 3, stride: 2, padding: 1, count_padding: true, ceil: true}}
    avg_pool_dilated: {avg_pool: {window: 3, stride: 1, dilation: 2}}
    global_avg_pool: global_avg_pool
    resize: {resize: {size: [7, 9]}}
    pad: {pad: {pads: 1}}
    relu: relu
    clip: {hard_tanh: {low: -0.7, high: 1.1}}
    leaky_relu: {leaky_relu: {slope: 0.3}}
    sigmoid: sigmoid
    softmax: softmax
    requantized: flatten
exclude:
  - {codes: equal, layer: [avg_pool_dilated, global_avg_pool, leaky_relu, sigmoid, softmax, requantized]}
model:
  sequential: [fake_quantize: $codes.before, $layer, fake_quantize: $codes.after]
inputs:
  x: {shape: [2, 3, 6, 5]}
observe: [output]
steps: [eval, forward: x]
