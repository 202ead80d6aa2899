title: An average counts the zero that a padding layer has added
why: The means of 2, 4, 8 and the zero are 3 and 4. ONNX Runtime 1.20 folded the padding into the pool, and gave 3 and 8.
sources: [https://github.com/microsoft/onnxruntime/issues/26708]
tags: [optimizer, containers, padding, reported]
model:
  sequential: [pad: {pads: [[0, 1]]}, avg_pool: {window: 2}]
inputs:
  x: {shape: [1, 1, 3], values: [2, 4, 8]}
observe: [output]
steps: [eval, forward: x]
