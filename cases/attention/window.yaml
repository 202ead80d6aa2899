title: A window hides the keys beyond it, alone and with other masks
why: Libraries differ on whether a window of W holds W keys or W + 1, and some apply it only beside another mask.
tags: [masks]
matrix:
  window: [[0, 0], [1, 0], [0, 2], [2, 1], [5, 5]]
  options:
    alone: {causal: false, mask: none, key_heads: null}
    causal: {causal: true, mask: none, key_heads: null}
    masked: {causal: true, mask: keys, key_heads: 2}
exclude:
  - {window: [0x2, 2x1], options: causal}
  - {window: [0x0, 0x2, 2x1, 1x0], options: masked}
model:
  attention: {window: $window, causal: $options.causal, mask: $options.mask, key_heads: $options.key_heads}
inputs:
  x: {shape: [2, 4, 5, 8]}
steps: [eval, forward: x, backward]
