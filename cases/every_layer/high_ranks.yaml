title: Layers that take any number of leading axes are right with many
why: Kernels are written for ranks up to 4 or 5, and others are reshaped to fit.
tags: [axes]
matrix:
  layer:
    attention: {shape: [2, 3, 2, 3, 4], model: {attention: {batch_axes: 2, key_length: 5}}}
    causal_attention: {shape: [2, 2, 2, 2, 4], model: {attention: {batch_axes: 2, causal: true}}}
    dense: {shape: &six [2, 1, 3, 2, 2, 3], model: {dense: {units: 2}}}
    layer_norm: {shape: *six, model: {layer_norm: {axes: [-2, -1]}}}
    rms_norm: {shape: *six, model: rms_norm}
    softmax: {shape: *six, model: {softmax: {axis: 2}}}
    log_softmax: {shape: *six, model: log_softmax}
    prelu: {shape: [2, 3, 2, 1, 2, 3], model: {leaky_relu: {learned: channels}}}
    cross_entropy: {shape: [2, 3, 2, 2, 3], model: cross_entropy}
model: $layer.model
inputs:
  x: {shape: $layer.shape}
steps: [eval, forward: x, backward]
