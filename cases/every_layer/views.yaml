title: Each layer is right when its input and its upstream gradient are views
why: The gradient of a sum arrives expanded, with a stride of 0. The gaps in a view hold NaN.
tags: [views]
matrix:
  views:
    transposed: {inputs: transposed, upstream: expanded}
    sliced: {inputs: sliced, upstream: strided}
  layer:
    dense: {x: {shape: [5, 3, 4]}, model: {dense: {units: 3}}}
    layer_norm: {x: {shape: [5, 3, 4]}, model: layer_norm}
    rms_norm: {x: {shape: [5, 3, 4]}, model: rms_norm}
    attention: {x: {shape: [5, 2, 3, 4]}, model: {attention: {causal: true}}}
    multi_head_attention: {x: {shape: [5, 3, 4]}, model: {multi_head_attention: {heads: 2}}}
    rotary_embedding: {x: {shape: [5, 2, 3, 4]}, model: {rotary_embedding: {offset: 1}}}
    lstm: {x: {shape: [5, 3, 4]}, model: {lstm: {units: 3}}}
    gru: {x: {shape: [5, 3, 4]}, model: {gru: {units: 3}}}
    glu: {x: {shape: [5, 8]}, model: glu}
    softmax: {x: {shape: [5, 7]}, model: softmax}
    log_softmax: {x: {shape: [5, 7]}, model: log_softmax}
    gelu_erf: {x: {shape: [5, 7]}, model: {gelu: {form: erf}}}
    silu: {x: {shape: [5, 7]}, model: silu}
    prelu: {x: {shape: [5, 7]}, model: {leaky_relu: {learned: channels, axis: -1}}}
    dropout: {x: {shape: [5, 7]}, model: dropout}
    cross_entropy: {x: {shape: [5, 7]}, model: {cross_entropy: {reduction: none}}}
    binary_cross_entropy: {x: {shape: [5, 7]}, model: {binary_cross_entropy: {reduction: none}}}
    huber_loss: {x: {shape: [5, 7]}, model: {huber_loss: {reduction: none}}}
    embedding: {x: {shape: [2, 6], integers: {high: 3}}, model: {embedding: {rows: 4, units: 3}}}
    embedding_bag: {x: {shape: [2, 6], integers: {high: 3}}, model: {embedding_bag: {rows: 4, units: 3}}}
views: $views
model: $layer.model
inputs:
  x: $layer.x
steps: [forward: x, backward]
