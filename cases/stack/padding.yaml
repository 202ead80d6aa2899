title: Padding is still right when a pool or a convolution follows it
why: >
  Graph optimizers fold the padding into the next layer. That is right only for zeros, where the next layer's own
  padding counts as zeros too. A maximum of negative values must see them, and an average must count them.
sources: [https://github.com/microsoft/onnxruntime/issues/26708]
tags: [optimizer, containers, padding, compiled]
matrix:
  pad:
    zeros: {pads: [[0, 1], [0, 1]]}
    value: {pads: 1, value: 2.5}
    reflect: {pads: 1, mode: reflect}
    cropped: {pads: [[-1, 1], [0, -1]]}
  next:
    avg_pool: {avg_pool: {window: 2}}
    avg_pool_padded: {avg_pool: {window: 3, stride: 2, padding: 1}}
    max_pool: {max_pool: {window: 2}}
    max_pool_ceil: {max_pool: {window: 2, stride: 3, ceil: true}}
    conv: {conv: {filters: 4, kernel: 3, stride: 2}}
    conv_same: {conv: {filters: 4, kernel: 2, padding: same}}
exclude:
  - {pad: [value, reflect, cropped], next: [avg_pool_padded, max_pool, max_pool_ceil, conv_same]}
model:
  sequential: [pad: $pad, $next]
inputs:
  x: {shape: [2, 3, 3, 5], normal: {mean: -1}}
observe: [output]
steps: [eval, forward: x]
