title: A convolution or a linear layer on integers gives the codes of its exact result
why: Optimizers fuse it with the quantizations around it, and with an activation. Padding must then be the zero point.
tags: [optimizer, containers, hard_data, core, compiled]
matrix:
  test:
    conv: {shape: &images [2, 4, 6, 5], layer: {quantized_conv: {filters: 5, kernel: 3, padding: 1}}}
    shifted: {shape: *images, layer: {quantized_conv: {filters: 5, kernel: 3, padding: [[0, 2], [1, 0]], zero_point: -100}}}
    unsigned:
      shape: *images
      layer: {quantized_conv: {filters: 16, kernel: 2, dilation: 2, padding: 1, zero_point: 120, signed: false}}
    pointwise: {shape: *images, layer: {quantized_conv: {filters: 3, kernel: 1, scale_by: tensor, bias: false}}}
    grouped: {shape: [2, 4, 9], layer: {quantized_conv: {filters: 6, kernel: 3, stride: 2, groups: 2, zero_point: 9}}}
    depthwise: {shape: [1, 16, 5, 5], layer: {quantized_conv: {filters: 16, kernel: 3, padding: 1, depthwise: true}}}
    relu: {shape: *images, layer: {sequential: [quantized_conv: {filters: 5, kernel: 3}, relu]}}
    linear: {shape: [3, 37], layer: {quantized_linear: {units: 5, activations: static, bias: false}}}
    linear_with_bias: {shape: [3, 37], layer: {quantized_linear: {units: 5, activations: static, zero_points: true}}}
  output:
    signed: {scale: 0.03, zero_point: 10}
    unsigned: {scale: 0.03, zero_point: 110, signed: false}
exclude:
  - {output: unsigned, test: [conv, shifted, pointwise, grouped, depthwise, relu, linear, linear_with_bias]}
  - {output: signed, test: unsigned}
model:
  sequential: [$test.layer, fake_quantize: $output]
inputs:
  x: {shape: $test.shape}
observe: [output]
steps: [eval, forward: x]
