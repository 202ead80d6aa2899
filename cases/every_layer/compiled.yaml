title: Each layer is right in training and then in eval
why: This is the sample of all layers that targets which compile each shape can afford.
tags: [core, compiled]
matrix:
  layer:
    dense: {x: {shape: [2, 3, 4]}, model: {dense: {units: 3}}}
    conv: {x: {shape: [2, 5, 6, 3]}, model: {conv: {filters: 4, kernel: 3, stride: 2, padding: same, axis: -1}}}
    conv_first: {x: {shape: [2, 3, 5, 6]}, model: {conv: {filters: 4, kernel: [2, 3], dilation: [2, 1]}}}
    depthwise: {x: {shape: [2, 5, 6, 3]}, model: {conv: {filters: 6, kernel: 3, depthwise: true, axis: -1}}}
    conv_transpose: {x: {shape: [2, 3, 4, 3]}, model: {conv_transpose: {filters: 2, kernel: 3, stride: 2, axis: -1}}}
    max_pool: {x: {shape: [1, 4, 5, 2]}, model: {max_pool: {window: 2, padding: same, axis: -1}}}
    avg_pool: {x: {shape: [2, 5, 6, 3]}, model: {avg_pool: {window: 3, stride: 1, axis: -1}}}
    avg_pool_ceil: {x: {shape: [2, 3, 6]}, model: {avg_pool: {window: 4, stride: 3, ceil: true}}}
    max_pool_ceil: {x: {shape: [2, 3, 6, 5]}, model: {max_pool: {window: 3, stride: 2, padding: 1, ceil: true}}}
    layer_norm: {x: {shape: [2, 3, 4], normal: {mean: 100}}, model: layer_norm}
    group_norm: {x: {shape: [2, 3, 4], normal: {mean: 100}}, model: {group_norm: {groups: 2, axis: -1}}}
    global_avg_pool: {x: {shape: [2, 5, 6, 3]}, model: {global_avg_pool: {axis: -1}}}
    resize: {x: {shape: [2, 3, 4, 2]}, model: {resize: {size: [6, 8], axis: -1}}}
    attention: {x: {shape: [2, 2, 3, 4]}, model: {attention: {causal: true}}}
    multi_head_attention: {x: {shape: [2, 3, 4]}, model: {multi_head_attention: {heads: 2}}}
    lstm: {x: {shape: [2, 3, 3]}, model: {lstm: {units: 4}}}
    gru: {x: {shape: [2, 3, 3]}, model: {gru: {units: 4, direction: reverse}}}
    gelu_erf: {x: {shape: [4, 8]}, model: {gelu: {form: erf}}}
    gelu_tanh: {x: {shape: [4, 8]}, model: {gelu: {form: tanh}}}
    silu: {x: {shape: [4, 8]}, model: silu}
    sigmoid: {x: {shape: [4, 8]}, model: sigmoid}
    tanh: {x: {shape: [4, 8]}, model: tanh}
    softmax: {x: {shape: [2, 3, 4]}, model: {softmax: {axis: 1}}}
    log_softmax: {x: {shape: [4, 8]}, model: log_softmax}
    cross_entropy: {x: {shape: [6, 4]}, model: {cross_entropy: {reduction: none}}}
    binary_cross_entropy: {x: {shape: [6, 4]}, model: {binary_cross_entropy: {reduction: none}}}
    embedding: {x: {shape: [2, 6], integers: {high: 3}}, model: {embedding: {rows: 4, units: 3}}}
model: $layer.model
inputs:
  x: $layer.x
