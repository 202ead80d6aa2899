title: Each layer is right at the ends of its options' ranges
why: A zero is often taken for "not given", and a factor of exactly 0 or 1 often has a branch of its own.
matrix:
  layer:
    batch_norm_full_decay: {shape: [6, 3], model: {batch_norm: {decay: 1}}}
    layer_norm_no_epsilon: {shape: [2, 3, 4], model: {layer_norm: {epsilon: 0}}}
    rms_norm_no_epsilon: {shape: [2, 3, 4], model: {rms_norm: {epsilon: 0}}}
    response_of_one: {shape: [2, 3, 3, 4], model: {local_response_norm: {size: 1, alpha: 0.5, axis: -1}}}
    response_beyond_channels: {shape: [2, 3, 3, 4], model: {local_response_norm: {size: 11, alpha: 0.5, axis: -1}}}
    head_for_each_feature: {shape: [2, 3, 4], model: {multi_head_attention: {heads: 4}}}
    binary_full_smoothing: {shape: [6, 4], model: {binary_cross_entropy: {smoothing: 1}}}
    softmax_of_one: {shape: [6, 1], model: softmax}
    log_softmax_of_one: {shape: [6, 1], model: log_softmax}
    resize_to_one: {shape: [2, 3, 4, 2], model: {resize: {size: 1, coordinates: align_corners, axis: -1}}}
    pool_of_one: {shape: [2, 5, 5, 2], model: {max_pool: {window: 1, stride: 2, axis: -1}}}
    lstm_of_one: {shape: [1, 1, 1], model: {lstm: {units: 1}}}
model: $layer.model
inputs:
  x: {shape: $layer.shape}
steps: [forward: x, backward]
