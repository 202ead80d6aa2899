title: An empty batch gives an empty output, and gradients of zero
why: A detector that finds no box and an expert that gets no token pass one on. Kernels divide by its size, or skip their writes.
tags: [sizes]
matrix:
  layer:
    dense: {shape: [0, 3], model: {dense: {units: 2}}}
    embedding: {shape: [0, 3], model: {embedding: {rows: 5, units: 2}}}
    conv: {shape: [0, 5, 5, 3], model: {conv: {filters: 4, kernel: 3, axis: -1}}}
    depthwise: {shape: [0, 5, 5, 3], model: {conv: {filters: 6, kernel: 2, depthwise: true, axis: -1}}}
    conv_transpose: {shape: [0, 5, 5, 3], model: {conv_transpose: {filters: 2, kernel: 2, stride: 2, axis: -1}}}
    max_pool: {shape: [0, 5, 5, 3], model: {max_pool: {window: 2, axis: -1}}}
    avg_pool: {shape: [0, 5, 5, 3], model: {avg_pool: {window: 2, axis: -1}}}
    global_avg_pool: {shape: [0, 5, 5, 3], model: {global_avg_pool: {axis: -1}}}
    adaptive_avg_pool: {shape: [0, 5, 5, 3], model: {adaptive_avg_pool: {size: 2, axis: -1}}}
    resize: {shape: [0, 5, 5, 3], model: {resize: {size: 10, axis: -1}}}
    pad: {shape: [0, 5, 5, 3], model: {pad: {pads: 1, axis: -1}}}
    flatten: {shape: [0, 3, 4], model: flatten}
    batch_norm: {shape: [0, 5, 5, 3], model: {batch_norm: {axis: -1}}}
    layer_norm: {shape: [0, 3, 4], model: layer_norm}
    rms_norm: {shape: [0, 3, 4], model: rms_norm}
    group_norm: {shape: [0, 2, 3, 4], model: {group_norm: {groups: 2, axis: -1}}}
    instance_norm: {shape: [0, 5, 5, 3], model: {instance_norm: {axis: -1}}}
    attention: {shape: [0, 2, 3, 4], model: attention}
    multi_head_attention: {shape: [0, 3, 4], model: {multi_head_attention: {heads: 2}}}
    lstm: {shape: [0, 3, 4], model: {lstm: {units: 3}}}
    gelu: {shape: [0, 7], model: gelu}
    softmax: {shape: [0, 7], model: softmax}
    cross_entropy: {shape: [0, 7], model: {cross_entropy: {reduction: none}}}
model: $layer.model
inputs:
  x: {shape: $layer.shape}
steps: [eval, forward: x, backward]
