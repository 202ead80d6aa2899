# The node tests that no case can state or judge, by operator and reason. docs/onnx-tests.md repeats the reasons.
Resize:
  a scale that is not the ratio of the sizes:
    - resize_downsample_scales_nearest
    - resize_downsample_scales_linear
    - resize_downsample_scales_linear_align_corners
    - resize_downsample_scales_cubic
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
    - resize_upsample_sizes_nearest_floor_align_corners
    - resize_upsample_sizes_nearest_round_prefer_ceil_asymmetric
    - resize_upsample_sizes_nearest_ceil_half_pixel
  antialiasing:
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
  soft capping of scores:
    - attention_4d_softcap
    - attention_4d_gqa_softcap
    - attention_4d_diff_heads_sizes_softcap
    - attention_4d_with_qk_matmul_softcap
    - attention_4d_softcap_neginf_mask
    - attention_4d_softcap_neginf_mask_poison
    - attention_3d_softcap
    - attention_3d_gqa_softcap
    - attention_3d_diff_heads_sizes_softcap
    - attention_3d_with_past_and_present_qk_matmul_softcap
  a sliding window:
    - attention_local_window
    - attention_bidirectional_window
    - attention_local_window_rank1_boolean_mask
    - attention_local_window_with_past
    - attention_local_window_ext_cache_rank3_head_mask
    - attention_local_window_ext_cache_rank4_batch_mask
    - attention_local_window_ext_cache_rank2_mask
    - attention_local_window_ext_cache_float16_mask
    - attention_local_window_gqa_rank4_mask
    - attention_3d_local_window
  a query that sees no key:
    - attention_4d_causal_padded_kv_bf16
    - attention_4d_causal_nonpad_negative_offset_structural_empty
    - attention_causal_boolmask_nan_robustness
    - attention_23_boolmask_fullymasked_row_nan_robustness
    - attention_23_fullymasked_qk_matmul_output_mode3_zero
    - attention_24_fullymasked_qk_matmul_output_mode3_zero
    - attention_24_qk_matmul_output_mode3_softmax_precision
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
