title: A convolution on integers is right with the largest codes
why: On processors without VNNI, kernels add up two products in 16 bits, where they saturate.
sources: [https://github.com/microsoft/onnxruntime/issues/24711]
tags: [optimizer, containers, hard_data]
model:
  sequential:
    - quantized_conv: {filters: 4, kernel: 3, signed: false, operands: {codes: {integers: {low: 100, high: 127}}}}
    - fake_quantize: {scale: 1, signed: false}
inputs:
  x: {shape: [1, 4, 4, 4], uniform: {low: 6, high: 7.9}}
observe: [output]
steps: [eval, forward: x]
