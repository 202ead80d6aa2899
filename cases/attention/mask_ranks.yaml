title: A mask of each rank hides the right keys, on every route to attention
why: With as many samples as heads and queries, a mask on the wrong axis still broadcasts. Shared key heads must not share a mask.
sources: [https://github.com/microsoft/onnxruntime/pull/27464]
tags: [masks, every_route]
matrix:
  layer:
    keys: {shape: &equal [4, 4, 4, 8], model: {attention: {mask: keys}}}
    pairs: {shape: *equal, model: {attention: {mask: pairs}}}
    full: {shape: *equal, model: {attention: {mask: full}}}
    head_pairs: {shape: *equal, model: {attention: {mask: pairs, head_masks: true}}}
    head_full: {shape: [2, 3, 5, 8], model: {attention: {mask: full, head_masks: true}}}
    head_full_grouped: {shape: *equal, model: {attention: {mask: full, head_masks: true, key_heads: 2}}}
    multi_head_pairs: {shape: [2, 3, 8], model: {multi_head_attention: {heads: 2, mask: pairs, head_masks: true}}}
    multi_head_full: {shape: [3, 4, 8], model: {multi_head_attention: {heads: 2, mask: full, head_masks: true}}}
model: $layer.model
inputs:
  x: {shape: $layer.shape}
observe: [output]
steps: [eval, forward: x]
