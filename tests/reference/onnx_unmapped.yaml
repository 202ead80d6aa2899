# The node tests that no case can state or judge, by operator and reason. docs/onnx-tests.md repeats the reasons.
Resize:
  a scale that is not the ratio of the sizes, with aligned corners or a kept aspect ratio:
    - resize_downsample_scales_linear_align_corners
    - resize_downsample_scales_cubic_align_corners
    - resize_downsample_sizes_nearest_not_smaller
  a tie between two inputs that rounding would decide:
    - resize_upsample_sizes_nearest
    - resize_upsample_sizes_nearest_axes_2_3
    - resize_upsample_sizes_nearest_axes_3_2
    - resize_upsample_sizes_nearest_not_larger
    - resize_downsample_sizes_nearest
  other rules for coordinates:
    - resize_tf_crop_and_resize
    - resize_tf_crop_and_resize_extrapolation_value
    - resize_tf_crop_and_resize_axes_2_3
    - resize_tf_crop_and_resize_axes_3_2
    - resize_downsample_sizes_linear_pytorch_half_pixel
    - resize_downsample_scales_linear_half_pixel_symmetric
    - resize_upsample_scales_linear_half_pixel_symmetric
  other rules for the nearest input:
    - resize_downsample_scales_nearest
    - resize_upsample_sizes_nearest_floor_align_corners
    - resize_upsample_sizes_nearest_round_prefer_ceil_asymmetric
    - resize_upsample_sizes_nearest_ceil_half_pixel
  antialiasing that repeats the edge:
    - resize_downsample_scales_linear_antialias
    - resize_downsample_sizes_linear_antialias
    - resize_downsample_scales_cubic_antialias
    - resize_downsample_sizes_cubic_antialias
  another cubic kernel:
    - resize_upsample_scales_cubic_A_n0p5_exclude_outside
    - resize_downsample_scales_cubic_A_n0p5_exclude_outside
Gather:
  negative indices:
    - gather_negative_indices
Attention:
  a cache with queries that have no key of their own:
    - attention_4d_causal_padded_kv_bf16
    - attention_4d_causal_nonpad_negative_offset_structural_empty
    - attention_local_window_with_past
FlexAttention:
  a subgraph that changes scores or probabilities:
    - flexattention_score_mod
    - flexattention_prob_mod
    - flexattention_causal_mask
    - flexattention_soft_cap
    - flexattention_relative_positional
LSTM:
  peepholes:
    - lstm_with_peepholes
Gemm:
  factors on the product or the bias:
    - gemm_alpha
    - gemm_beta
    - gemm_all_attributes
    - gemm_high_rank_transpose
  an empty tensor:
    - gemm_linear_empty_batch_no_bias
    - gemm_linear_empty_batch_bias
    - gemm_linear_empty_features_no_bias
    - gemm_linear_empty_features_bias
LogSoftmax:
  an empty tensor:
    - logsoftmax_empty_input
SoftmaxCrossEntropyLoss:
  a loss so near zero that the case is inconclusive:
    - sce_small_loss_float16_none
    - sce_small_loss_float16_sum
    - sce_small_loss_float16_mean
    - sce_small_loss_float32_none
    - sce_small_loss_float32_sum
    - sce_small_loss_float32_mean
LpNormalization:
  the L1 norm:
    - l1normalization_axis_0
    - l1normalization_negative_values
    - l1normalization_axis_1
    - l1normalization_axis_last
Pad:
  an axis that is cropped whole:
    - constant_pad_negative_pads
    - constant_pad_to_empty
Selu:
  other constants:
    - selu_example
    - selu
Clip:
  a bound that is missing:
    - clip_default_min
    - clip_default_max
    - clip_default_inbounds
    - clip_default_int8_min
    - clip_default_int8_max
    - clip_default_int8_inbounds
  bounds in the wrong order:
    - clip_min_greater_than_max
HardSigmoid:
  another offset:
    - hardsigmoid_example
    - hardsigmoid
SwiGLU:
  a factor inside the sigmoid:
    - swiglu_alpha
