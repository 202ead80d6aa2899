# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 2
targets:
  mlx:
    - verdict: fail
      symptom: 'a wrong dtype in the output: output'
      note: nn.Upsample(2, "linear") returns float32 for a float16 or bfloat16 input, since its interpolation weights are float32.
      instances:
        - every_layer/dtypes[dtype=bfloat16|float16,layer=resize]
      measured:
        every_layer/dtypes[dtype=bfloat16|float16,layer=resize]: {output in eval: step 2 dtype}
    - verdict: fail
      cause: exponential_overflows_half
      note: mx.sigmoid of a float16 -12 is 0, for 6.1e-6.
      instances:
        - activation/half_sigmoid_tail
      measured:
        activation/half_sigmoid_tail: {output in training: step 1 error 0.5 wrong 1}
    - verdict: fail
      cause: moments_in_half
      note: One step of Adam on float16 weights [1,1] with the gradient [0.001,0] gives [-inf,NaN].
      instances:
        - optimizer/half_precision
      measured:
        optimizer/half_precision: {dense.kernel in training: step 4 wrong 1 nonfinite 1}
    - verdict: fail
      symptom: 'wrong values in the gradients: gradient of x'
      note: The gradient of a float16 nn.BatchNorm(1) by the input [0.02, 0.004] is NaN.
      instances:
        - batch_norm/half_small_variance
      measured:
        batch_norm/half_small_variance: {gradient of x in training: step 2 wrong 2 nonfinite 2}
    - verdict: fail
      symptom: 'wrong values in the gradients: second derivative by x'
      note: mx.grad(mx.grad(mx.tanh)) is NaN at 100, and 0 at 50.
      instances:
        - activation/saturated_second_derivative
      measured:
        activation/saturated_second_derivative: {second derivative by x in training: step 1 wrong 2 nonfinite 2}
    - verdict: crash
      symptom: 'the process died: Segmentation fault'
      note: nn.softmax and nn.log_softmax over an axis of size 1 die with a segmentation fault. mx.softmax and mx.logsumexp work.
      instances:
        - softmax/single_class[layer=log_softmax|softmax]
      measured:
        softmax/single_class[layer=log_softmax|softmax]: {ends: crash}
    - verdict: error
      symptom: 'ValueError: Label smoothing must be in [N], got N.'
      note: 'A deliberate check: cross_entropy refuses label_smoothing=1.'
      instances:
        - cross_entropy/full_smoothing
      measured:
        cross_entropy/full_smoothing: {ends: "error at step 1: ValueError: Label smoothing must be in [N], got N."}
    - verdict: error
      symptom: 'ValueError: [BatchNorm] ''eps'' must be positive but got N.'
      note: 'A deliberate check: nn.BatchNorm(3, eps=0) raises in its constructor.'
      instances:
        - batch_norm/epsilon[epsilon=0,mode=eval|train,layout=channels_first|rows]
      measured:
        batch_norm/epsilon[epsilon=0,mode=eval|train,layout=channels_first|rows]: {ends: "error: ValueError: [BatchNorm] 'eps' must be positive but got N."}
    - verdict: error
      symptom: 'ValueError: [InstanceNorm] ''eps'' must be positive but got N.'
      note: 'A deliberate check: nn.InstanceNorm(3, eps=0) raises in its constructor.'
      instances:
        - instance_norm/no_epsilon
      measured:
        instance_norm/no_epsilon: {ends: "error: ValueError: [InstanceNorm] 'eps' must be positive but got N."}
    - verdict: imprecise
      cause: hidden_float32
      note: In float64, mx.conv2d of 0.1 with a kernel of one gives 0.10000000149.
      instances:
        - every_layer/dtypes[dtype=float64,layer=conv]
      measured:
        every_layer/dtypes[dtype=float64,layer=conv]: {output in eval: step 2 error 5.7e-08 wrong 72, output in eval without gradients: step 2 error 5.7e-08 wrong 72, ends: unsupported at step 3}
    - verdict: imprecise
      cause: hidden_float32
      note: The optimizers hold the learning rate in float32. SGD(0.1) moves a float64 weight of 1 with gradient 1 to 0.8999999985.
      instances:
        - optimizer/given_gradients[optimizer=adam|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float64]
      measured:
        optimizer/given_gradients[optimizer=adam,std=1,dtype=float64]: {dense.kernel in training: step 4 error 1.2e-06 wrong 6}
        optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float64]: {dense.kernel in training: step 4 error 1.1e-08 wrong 6}
        optimizer/given_gradients[optimizer=adamw,std=1,dtype=float64]: {dense.kernel in training: step 4 error 1.3e-06 wrong 6}
        optimizer/given_gradients[optimizer=momentum,std=1,dtype=float64]: {dense.kernel in training: step 4 error 3.5e-09 wrong 6}
        optimizer/given_gradients[optimizer=momentum_decay,std=1,dtype=float64]: {dense.kernel in training: step 4 error 4.7e-09 wrong 6}
        optimizer/given_gradients[optimizer=nesterov,std=1,dtype=float64]: {dense.kernel in training: step 4 error 4.2e-09 wrong 6}
        optimizer/given_gradients[optimizer=sgd_decay,std=1,dtype=float64]: {dense.kernel in training: step 4 error 2.1e-09 wrong 6}
    - verdict: imprecise
      cause: hidden_float32
      note: 'mx.fast.layer_norm, which LayerNorm, InstanceNorm and GroupNorm(pytorch_compatible=True) call, computes float64 in float32: [0.1, 0.2, 0.7] with eps 2 ** -10 gives -0.88276601 first, for -0.88276590.'
      instances:
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/dtypes[dtype=float64,std=1,layout=channels_first|image|rows|sequence]
      measured:
        group_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 6.8e-08 wrong 240, gradient of x in eval: step 3 error 8.2e-08 wrong 240, gradient of group_norm.gamma in eval: step 3 error 9.4e-08 wrong 6}
        group_norm/dtypes[dtype=float64,std=1,layout=channels_last]: {output in eval: step 2 error 3.8e-08 wrong 240, gradient of x in eval: step 3 error 5.4e-08 wrong 240, gradient of group_norm.gamma in eval: step 3 error 3.7e-08 wrong 6}
        group_norm/dtypes[dtype=float64,std=1,layout=rank3]: {output in eval: step 2 error 4.3e-08 wrong 60, gradient of x in eval: step 3 error 8.2e-08 wrong 60, gradient of group_norm.gamma in eval: step 3 error 1.5e-08 wrong 6}
        instance_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 3.8e-08 wrong 120, gradient of x in eval: step 3 error 4.5e-08 wrong 120, gradient of instance_norm.gamma in eval: step 3 error 3.7e-08 wrong 3}
        instance_norm/dtypes[dtype=float64,std=1,layout=channels_last]: {output in eval: step 2 error 3.3e-08 wrong 120, gradient of x in eval: step 3 error 3.9e-08 wrong 120, gradient of instance_norm.gamma in eval: step 3 error 2.3e-08 wrong 3}
        instance_norm/dtypes[dtype=float64,std=1,layout=rank3]: {output in eval: step 2 error 3.3e-08 wrong 42, gradient of x in eval: step 3 error 7.8e-08 wrong 42, gradient of instance_norm.gamma in eval: step 3 error 3.6e-08 wrong 3}
        layer_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 4.4e-08 wrong 120, gradient of x in eval: step 3 error 3.6e-07 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 4.8e-08 wrong 3}
        layer_norm/dtypes[dtype=float64,std=1,layout=image]: {output in eval: step 2 error 2.5e-08 wrong 120, gradient of x in eval: step 3 error 3.1e-08 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 2.6e-08 wrong 60}
        layer_norm/dtypes[dtype=float64,std=1,layout=rows]: {output in eval: step 2 error 4.3e-08 wrong 30, gradient of x in eval: step 3 error 7.2e-08 wrong 30, gradient of layer_norm.gamma in eval: step 3 error 1.2e-07 wrong 5}
        layer_norm/dtypes[dtype=float64,std=1,layout=sequence]: {output in eval: step 2 error 3.2e-08 wrong 48, gradient of x in eval: step 3 error 3.9e-08 wrong 48, gradient of layer_norm.gamma in eval: step 3 error 6.3e-08 wrong 8}
    - verdict: imprecise
      cause: hidden_float32
      note: 'mx.fast.rms_norm computes float64 in float32: [0.1, 0.2, 0.7] with eps 2 ** -10 gives 1.64545822 last, for 1.64545827.'
      instances:
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
      measured:
        rms_norm/dtypes[dtype=float64,std=1,layout=image]: {output in eval: step 2 error 3.7e-08 wrong 120, gradient of x in eval: step 3 error 4.5e-08 wrong 120, gradient of rms_norm.gamma in eval: step 3 error 4.4e-08 wrong 60}
        rms_norm/dtypes[dtype=float64,std=1,layout=rows]: {output in eval: step 2 error 3.5e-08 wrong 30, gradient of x in eval: step 3 error 4.6e-08 wrong 30, gradient of rms_norm.gamma in eval: step 3 error 2.9e-08 wrong 5}
        rms_norm/dtypes[dtype=float64,std=1,layout=sequence]: {output in eval: step 2 error 2.3e-08 wrong 48, gradient of x in eval: step 3 error 4e-08 wrong 48, gradient of rms_norm.gamma in eval: step 3 error 4.5e-08 wrong 8}
    - verdict: imprecise
      cause: hidden_float32
      note: mx.fast.scaled_dot_product_attention holds its scale in float32. In float64, with q = [0.1, 0.7], k = [[0.3, 0.9], [0.2, -0.4]], v = [1, 0] and scale 2 ** -0.5 it gives 0.6571317408 for 0.6571317433; with a scale of 0.5 it is exact.
      instances:
        - every_layer/dtypes[dtype=float64,layer=multi_head_attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=multi_head_attention]: {output in eval: step 2 error 3.7e-09 wrong 24, gradient of x in eval: step 3 error 5e-09 wrong 24, gradient of multi_head_attention.query_kernel in eval: step 3 error 5.2e-09 wrong 16, gradient of multi_head_attention.query_bias in eval: step 3 error 4.6e-09 wrong 4, gradient of multi_head_attention.key_kernel in eval: step 3 error 5.3e-09 wrong 16, gradient of multi_head_attention.value_kernel in eval: step 3 error 3.3e-09 wrong 16, gradient of multi_head_attention.output_kernel in eval: step 3 error 1.6e-09 wrong 16}
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: batch_norm.decay=the new value
      instances:
        - defaults/batch_norm_momentum_meaning
    - verdict: differs
      cause: causal_alignment
      conventions: ["causal_alignment=last"]
      instances:
        - attention/masks[mask=none,causal=true,test=more_keys|no_heads|one_query]
        - attention/multi_head[mask=none,causal=true,test=cross]
    - verdict: differs
      cause: running_variance
      conventions: ["running_variance=unbiased"]
      instances:
        - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=train]
        - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=train]
        - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=train]
        - batch_norm/batch_one[mode=train,rank=3|4,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=train,rank=3|4,nesting=bare|deep]
        - batch_norm/center_learns_the_mean
        - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
        - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
        - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=train,fetch=everything,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes[dtype=bfloat16,mode=train,layout=rows]
        - batch_norm/dtypes[dtype=float16|float64,mode=train,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes_in_training[dtype=float16|float64]
        - batch_norm/epsilon[epsilon=0.001|1e-8|2,mode=train,layout=channels_first|rows]
        - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=train]
        - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=train]
        - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=train]
        - batch_norm/extreme_weights[mode=train,layout=channels_first|channels_last|rows]
        - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
        - batch_norm/flags[center=false|true,scale=false|true]
        - batch_norm/flags_before_dense[input_grad=none|overwrite]
        - batch_norm/flags_by_mode[center=false|true,scale=false|true,mode=train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false|true,scale=false|true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/float64_options[inexact=decay|epsilon]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=none|overwrite,gamma=accumulate,beta=none|overwrite,scale=false]
        - batch_norm/grad_modes[input=none|overwrite,gamma=none|overwrite,beta=none|overwrite,scale=false|true]
        - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
        - batch_norm/magnitudes[std=1000000|1000000000000,layout=channels_first|channels_last|rows]
        - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
        - batch_norm/mode_switch_before_backward[order=train_first]
        - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first|channels_last|rows,nesting=bare|deep]
        - batch_norm/non_finite[value=infinity|nan,mode=train]
        - batch_norm/normalize[grad=none|overwrite,layout=channels_first|channels_last]
        - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
        - batch_norm/normalize_slowly
        - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last]
        - batch_norm/reload[center=false|true,scale=false|true,layout=channels_first|rows]
        - batch_norm/reported/training_gradient
        - batch_norm/shared_layer[mode=train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
        - batch_norm/stacks[mode=train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
        - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
        - batch_norm/unit_dimensions[shape=6x1,axis=1]
        - batch_norm/update[mode=train,gamma=none|overwrite,layout=channels_first|rows]
        - batch_norm/values_per_channel[layout=rows_1000|rows_2|rows_3]
        - batch_norm/zero_grad[grad=overwrite,scale=false|true,layout=channels_first|rows]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside,optimizer=momentum,first=reload|train]
        - smoke/containers
        - smoke/gradients
        - smoke/training
        - stack/conv_norm_relu[mode=train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
        - stack/residual[mode=train,test=nested|resnet|resnet_last]
        - stack/training[optimizer=adamw|momentum]
    - verdict: differs
      cause: single_value_batch
      conventions: ["single_value_batch=refused"]
      instances:
        - batch_norm/batch_one[mode=train,rank=2,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=train,rank=2,nesting=bare|deep]
        - batch_norm/single_value[mode=train,shape=1x1|1x3|1x3x1|1x3x1x1]
    - verdict: differs
      cause: tied_maximum
      conventions: ["tied_maximum=shared"]
      instances:
        - max_pool/ties[test=global|line|overlapping|tiles]
    - verdict: differs
      cause: weighted_mean
      conventions: ["weighted_mean=count"]
      instances:
        - cross_entropy/options[smoothing=0,weighted=true,ignore=null,reduction=mean]
    - verdict: unsupported
      symptom: MLX differentiates while it runs a function, and cannot go back through it twice
      instances:
        - batch_norm/backward_twice[grad=overwrite,mode=eval|train,layout=channels_first|rows]
        - dropout/backward_twice
    - verdict: unsupported
      symptom: MLX has no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MLX has no bidirectional layer
      instances:
        - gru/directions[direction=both,sequences=false|true,initial_state=false|true,lengths=false|true]
        - gru/last_state[direction=both,lengths=false|true]
        - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both,initial_state=false|true]
        - gru/reset_before[direction=both,sequences=false|true,test=lengths|reloaded]
        - gru/stacked
        - lstm/directions[direction=both,sequences=false|true,initial_state=false|true,lengths=false|true]
        - lstm/last_state[direction=both,lengths=false|true]
        - lstm/stacked
    - verdict: unsupported
      symptom: MLX has no linear resizing with asymmetric coordinates
      instances:
        - resize/images[method=linear,coordinates=asymmetric,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear,coordinates=asymmetric,size=kept|one,layout=last]
        - resize/ranks[method=linear,coordinates=asymmetric,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled|volume]
    - verdict: unsupported
      symptom: MLX has no local response normalization
      instances:
        - local_response_norm/hard_data[test=after_large|large_square|no_alpha]
        - local_response_norm/ranks_and_dtypes[test=float16|float64|rank3|rank5]
        - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
    - verdict: unsupported
      symptom: 'MLX has no mixed precision: a layer computes in the dtype of its weights and input'
      instances:
        - batch_norm/mixed_precision[compute=bfloat16|float16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=bfloat16|float16]
        - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
        - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - group_norm/reported_overflow
        - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
        - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
        - rms_norm/mixed_precision[compute=bfloat16,std=1,layout=image|rows|sequence]
        - rms_norm/mixed_precision[compute=float16,std=1|100000,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MLX returns gradients as values, and has no buffer to accumulate in
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/backward_twice[grad=accumulate,mode=eval|train,layout=channels_first|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false|true,mode=eval|train,layout=channels_first|rows]
        - batch_norm/frozen[weights_grad=accumulate,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=accumulate,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false|true]
        - batch_norm/grad_modes[input=none|overwrite,gamma=accumulate,beta=none|overwrite,scale=true]
        - batch_norm/grad_modes[input=none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate,scale=false|true]
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
        - batch_norm/update[mode=eval|train,gamma=accumulate,layout=channels_first|rows]
        - batch_norm/zero_grad[grad=accumulate,scale=false|true,layout=channels_first|rows]
        - conv/accumulate_input[dtype=float32|float64]
        - dense/accumulate
        - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
        - group_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|image|rows|sequence]
        - rms_norm/buffers_and_files[test=accumulate,scale=false|true,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MLX weights each sample's loss, which can stand for class weights only with a hard target
      instances:
        - cross_entropy/options[smoothing=0.2,weighted=true,ignore=null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: MLX's Adam has no weight decay
      instances:
        - optimizer/fit[optimizer=adam_decay,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adam_decay,std=1,dtype=float32|float64]
    - verdict: unsupported
      symptom: MLX's BatchNorm has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: MLX's BatchNorm takes inputs of rank N to N
      instances:
        - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
        - batch_norm/batch_one[mode=eval|train,rank=5,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=eval|train,rank=5,nesting=bare|deep]
        - batch_norm/ranks[layout=rank5_first|rank5_last]
        - batch_norm/single_value[mode=eval|train,shape=1x3x1x1x1]
    - verdict: unsupported
      symptom: MLX's BatchNorm takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: MLX's Embedding has no padding index
      instances:
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3]
    - verdict: unsupported
      symptom: MLX's GRU always resets after the recurrent product
      instances:
        - gru/reset[form=before|before_without_bias,direction=forward,initial_state=false|true]
        - gru/reset_before[direction=forward|reverse,sequences=false|true,test=reloaded]
    - verdict: unsupported
      symptom: MLX's LayerNorm has no switch for RMS scaling
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: MLX's attention takes one of a mask, a bias and the word `causal`
      instances:
        - attention/masks[mask=full|keys|pairs,causal=true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|pairs,causal=true,test=cross|self|self_equal]
    - verdict: unsupported
      symptom: MLX's average pool always counts its padding
      instances:
        - avg_pool/edges[test=uneven_padding|window_beyond_input]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false,layout=first]
        - avg_pool/reported[test=same]
        - stack/fusions[test=conv_avg_pool]
    - verdict: unsupported
      symptom: MLX's binary cross-entropy has neither label smoothing nor a weight for the positive class
      instances:
        - binary_cross_entropy/options[input=logits|probabilities,options=smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: MLX's cross-entropy has no ignored index
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_ignoring,reduction=mean|none]
        - cross_entropy/options[smoothing=0|0.2,weighted=false|true,ignore=-1|2,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: MLX's nearest neighbours have half-pixel coordinates to grow, and asymmetric to shrink
      instances:
        - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=align_corners,size=kept|one,layout=last]
        - resize/images[method=nearest,coordinates=half_pixel,size=mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=half_pixel,size=one,layout=last]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled|volume]
        - resize/ranks[method=nearest,coordinates=asymmetric,test=image_from_one|image_odd|line_odd]
        - resize/ranks[method=nearest,coordinates=half_pixel,test=image_odd]
    - verdict: unsupported
      symptom: MLX's optimizers cannot accumulate gradients
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=3]
        - optimizer/reported_decay
    - verdict: unsupported
      symptom: MLX's pools have no ceil mode
      instances:
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
        - avg_pool/reported[test=ceil]
        - avg_pool/window_beyond_input[shape=1x2x1|1x2x1x1|1x2x1x1x1]
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
    - verdict: unsupported
      symptom: MLX's pools have no dilation
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
        - max_pool/dilated_padding
        - max_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: MLX's recurrent layers take no lengths
      instances:
        - gru/directions[direction=forward|reverse,sequences=false|true,initial_state=false|true,lengths=true]
        - gru/last_state[direction=forward|reverse,lengths=true]
        - gru/reset_before[direction=forward|reverse,sequences=false|true,test=lengths]
        - lstm/directions[direction=forward|reverse,sequences=false|true,initial_state=false|true,lengths=true]
        - lstm/last_state[direction=forward|reverse,lengths=true]
    - verdict: unsupported
      symptom: 'ValueError: [Convolution::eval] got unsupported data type.'
      instances:
        - conv_transpose/stride_and_dilation[dtype=float64]
        - every_layer/dtypes[dtype=float64,layer=conv_first|conv_transpose|depthwise]
      measured:
        conv_transpose/stride_and_dilation[dtype=float64]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=float64,layer=conv_first|conv_transpose|depthwise]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'ValueError: [conv] Can only handle groups != N in ND or ND convolutions.'
      instances:
        - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank5_last]
      measured:
        conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank5_last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
  mlx@0.31.1:
    - verdict: fail
      symptom: 'a wrong shape in the gradients: gradient of x'
      note: 'The input gradient of mx.conv_general has a wrong length where the padding is uneven: 7 elements for an input of 6, with window 3, stride 2 and padding ([0], [1]). It has 6 in 0.32.5.'
      instances:
        - every_layer/compiled[layer=conv]
      measured:
        every_layer/compiled[layer=conv]: {gradient of x in training: step 3 shape, gradient of x in eval: step 6 shape}
    - verdict: unsupported
      symptom: MLX has no bidirectional layer
      instances:
        - gru/last_state[direction=both,lengths=false|true]
        - lstm/last_state[direction=both,lengths=false|true]
    - verdict: unsupported
      symptom: MLX's BatchNorm takes inputs of rank N to N
      instances:
        - batch_norm/ranks[layout=rank5_first|rank5_last]
        - batch_norm/single_value[mode=eval|train,shape=1x3x1x1x1]
    - verdict: unsupported
      symptom: MLX's recurrent layers take no lengths
      instances:
        - gru/last_state[direction=forward|reverse,lengths=true]
        - lstm/last_state[direction=forward|reverse,lengths=true]
checked:
  - targets: ["mlx"]
    instances:
      - activation/half_sigmoid_tail
      - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|silu|tanh]
      - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|silu|tanh,x=around_zero|huge|image|tails|usual|wide]
      - activation/saturated_second_derivative
      - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
      - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
      - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
      - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
      - attention/multi_head_large_scores
      - attention/nan_query[length=32|4]
      - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
      - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
      - avg_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
      - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
      - avg_pool/long_stride
      - avg_pool/reported[test=ceil|same]
      - avg_pool/window_beyond_input[shape=1x2x1|1x2x1x1|1x2x1x1x1]
      - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
      - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
      - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=eval|train]
      - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=eval|train]
      - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
      - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=eval|train]
      - batch_norm/backward_twice[grad=accumulate|overwrite,mode=eval|train,layout=channels_first|rows]
      - batch_norm/batch_one[mode=eval|train,rank=2|3|4|5,nesting=bare|deep|module|sequential]
      - batch_norm/batch_one_after_reload[mode=eval|train,rank=2|3|4|5,nesting=bare|deep]
      - batch_norm/center_learns_the_mean
      - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
      - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
      - batch_norm/constant_data[value=-7.3|0|0.1,layout=channels_first|channels_last|rows]
      - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
      - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999|1,layout=channels_first|channels_last|rows]
      - batch_norm/default_weights[mode=eval|train,fetch=everything|output,layout=channels_first|channels_last|rows]
      - batch_norm/dtypes[dtype=bfloat16|float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
      - batch_norm/dtypes_in_training[dtype=float16|float64]
      - batch_norm/epsilon[epsilon=0|0.001|1e-8|2,mode=eval|train,layout=channels_first|rows]
      - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=eval|train]
      - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=eval|train]
      - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=eval|train]
      - batch_norm/eval_keeps_state[weights=default|random,layout=channels_first|channels_last|rows]
      - batch_norm/extreme_weights[mode=eval|train,layout=channels_first|channels_last|rows]
      - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false|true,mode=eval|train,layout=channels_first|rows]
      - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
      - batch_norm/flags[center=false|true,scale=false|true]
      - batch_norm/flags_before_dense[input_grad=none|overwrite]
      - batch_norm/flags_by_mode[center=false|true,scale=false|true,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
      - batch_norm/flags_in_fit[center=false|true,scale=false|true,input_grad=none|overwrite,layout=channels_first|rows]
      - batch_norm/float64_options[inexact=decay|epsilon]
      - batch_norm/forward_only[layout=channels_first|channels_last|rows]
      - batch_norm/frozen[weights_grad=accumulate|none|overwrite,scale=false|true,layout=channels_first|channels_last|rows]
      - batch_norm/frozen_in_fit[weights_grad=none|overwrite]
      - batch_norm/grad_modes[input=accumulate|none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false|true]
      - batch_norm/half_precision_sums[dtype=bfloat16|float16,layout=channels_first|channels_last|rows]
      - batch_norm/half_small_variance
      - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
      - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
      - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
      - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
      - batch_norm/mixed_precision[compute=bfloat16|float16,data=eval|train|train_large,layout=channels_last|rows]
      - batch_norm/mode_switch_before_backward[order=eval_first|train_first]
      - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first|channels_last|rows,nesting=bare|deep]
      - batch_norm/non_finite[value=infinity|nan,mode=eval|train]
      - batch_norm/normalize[grad=none|overwrite,layout=channels_first|channels_last]
      - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
      - batch_norm/normalize_slowly
      - batch_norm/reload[center=false|true,scale=false|true,layout=channels_first|rows]
      - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
      - batch_norm/reported/channels_first
      - batch_norm/reported/gamma_in_eval
      - batch_norm/reported/nested_eval
      - batch_norm/reported/training_gradient
      - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
      - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
      - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
      - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
      - batch_norm/unit_dimensions[shape=6x1,axis=1]
      - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
      - batch_norm/update[mode=eval|train,gamma=accumulate|none|overwrite,layout=channels_first|rows]
      - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
      - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false|true,layout=channels_first|rows]
      - binary_cross_entropy/hard_data[x=column|image|large|zeros]
      - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
      - binary_cross_entropy/second_derivative_of_probabilities
      - conv/accumulate_input[dtype=float32|float64]
      - conv/channel_counts[size=one|seventeen|sixteen,kernel=1|3,layout=first|last]
      - conv/depthwise[filters=3|6,window=dilated|even|plain|strided,padding=same|valid,layout=rank3_last|rank4_first|rank4_last]
      - conv/edges[test=lower_even_window|lower_strided|one_position|padding_beyond_window|stride_beyond_input|stride_beyond_window|window_beyond_input|window_is_input,bias=false|true]
      - conv/geometry_1d[kernel=1,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv/geometry_1d[kernel=2|3,step=both|dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv/geometry_1d[kernel=4,step=both|dilated|plain|stride2|stride3,padding=causal|same|valid,layout=first|last]
      - conv/geometry_2d[kernel=1x1,step=plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
      - conv/geometry_2d[kernel=2x3|3x3,step=dilated|plain|stride2|stride_uneven,padding=even|same|uneven|valid,layout=first|last]
      - conv/geometry_2d[kernel=4x1,step=dilated|plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
      - conv/geometry_3d[kernel=1x1x1,step=plain|strided,padding=even|same|valid,layout=first|last]
      - conv/geometry_3d[kernel=2x3x2,step=dilated|plain|strided,padding=even|same|valid,layout=first|last]
      - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank3_first|rank4_first|rank4_last|rank5_last]
      - conv/long_stride
      - conv/one_channel_strided
      - conv/reload_channels_first
      - conv/reported_stride
      - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
      - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=1|5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=2|3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
      - conv_transpose/one_filter[channels=16|7|8]
      - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
      - conv_transpose/stride_and_dilation[dtype=float32|float64]
      - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring|classes_smoothed|probabilities|probabilities_smoothed,reduction=mean|none]
      - cross_entropy/full_smoothing
      - cross_entropy/hard_data[target=classes|probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
      - cross_entropy/large_winner
      - cross_entropy/options[smoothing=0|0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
      - cross_entropy/single_class
      - defaults/adam_epsilon
      - defaults/adamw_weight_decay
      - defaults/avg_pool_padding
      - defaults/batch_norm_decay
      - defaults/batch_norm_epsilon
      - defaults/batch_norm_momentum_meaning
      - defaults/gelu_form
      - defaults/group_norm_epsilon
      - defaults/instance_norm_epsilon
      - defaults/layer_norm_epsilon
      - defaults/resize_coordinates
      - defaults/rms_norm_epsilon
      - defaults/same_padding
      - dense/accumulate
      - dense/dtypes[dtype=bfloat16|float16|float64]
      - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
      - dense/half_precision_sums[dtype=bfloat16|float16,test=conv|dense|dense_sequence]
      - dense/one_weight_fixed[fixed=bias|kernel,layer=conv|dense]
      - dropout/backward_twice
      - dropout/half_precision[dtype=bfloat16|float16]
      - dropout/modes[rate=0|0.3,model=bare|nested,steps=back_and_forth|eval|reloaded]
      - dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]
      - embedding/large_table[compute=bfloat16|float16|null]
      - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3|null]
      - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
      - every_layer/reload[layer=attention|avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|softmax]
      - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
      - flatten/order[shape=2x3x4|2x3x4x5]
      - global_pool/shapes[axis=-1|1,model=avg|max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
      - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
      - group_norm/default_weights[layout=channels_first|channels_last|rank3]
      - group_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
      - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
      - group_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
      - group_norm/groups[groups=1|2|3|6,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - group_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
      - group_norm/input_without_gradient[axis=-1|1]
      - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - group_norm/reported_overflow
      - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
      - group_norm/single_value[layer=group_norm|instance_norm]
      - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
      - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
      - gru/saturated[std=10|300]
      - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - gru/stacked
      - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
      - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
      - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
      - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
      - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - instance_norm/no_epsilon
      - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|1x3x3|2x1x17x2|2x2x1x9|2x3x2x3x4|3x3x3|4x4x4x4,axis=-1|1]
      - layer_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
      - layer_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|image|rows|sequence]
      - layer_norm/default_weights[layout=channels_first|image|rows|sequence]
      - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
      - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
      - layer_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|image|rows|sequence]
      - layer_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|image|rows|sequence]
      - layer_norm/half_second_derivative
      - layer_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|image|rows|sequence]
      - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
      - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
      - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
      - layer_norm/second_derivative_of_bias
      - layer_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
      - local_response_norm/hard_data[test=after_large|large_square|no_alpha]
      - local_response_norm/ranks_and_dtypes[test=float16|float64|rank3|rank5]
      - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
      - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - lstm/saturated[std=10|300]
      - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - lstm/stacked
      - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
      - max_pool/dilated_padding
      - max_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
      - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
      - max_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,layout=first]
      - max_pool/ties[test=global|line|overlapping|tiles]
      - optimizer/embedding[optimizer=adam|momentum|sgd]
      - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
      - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
      - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
      - optimizer/half_precision
      - optimizer/nesterov_with_decay
      - optimizer/reported_decay
      - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=decay,first=train]
      - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=momentum,first=reload|train]
      - relu/formula
      - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
      - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept|one,layout=last]
      - resize/images[method=linear,coordinates=align_corners|asymmetric|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
      - resize/images[method=linear|nearest,coordinates=align_corners|asymmetric|half_pixel,size=kept|one,layout=last]
      - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
      - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=doubled|mixed|shrunk,layout=first|last]
      - resize/ranks[method=linear,coordinates=align_corners|asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled|volume]
      - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled|volume]
      - resize/ranks[method=nearest,coordinates=asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled|volume]
      - rms_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
      - rms_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=image|rows|sequence]
      - rms_norm/default_weights[layout=image|rows|sequence]
      - rms_norm/dtypes[dtype=bfloat16|float64,std=1,layout=image|rows|sequence]
      - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
      - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
      - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
      - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
      - rms_norm/mixed_precision[compute=bfloat16,std=1,layout=image|rows|sequence]
      - rms_norm/mixed_precision[compute=float16,std=1|100000,layout=image|rows|sequence]
      - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
      - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
      - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
      - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
      - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
      - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
      - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
      - softmax/single_class[layer=log_softmax|softmax]
      - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
      - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
      - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_group_norm|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
      - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
      - stack/reused_and_reloaded
      - stack/training[optimizer=adamw|momentum]
  - targets: ["mlx", "mlx@0.31.1"]
    instances:
      - attention/growing_keys
      - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
      - attention/multi_head_memory
      - attention/shared_input[causal=false|true]
      - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
      - cross_entropy/many_classes[dtype=bfloat16|float16|float32]
      - cross_entropy/target_input
      - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
      - embedding/many_rows[dtype=bfloat16|float16|float32]
      - every_layer/compiled[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - gru/last_state[direction=both|forward|reverse,lengths=false|true]
      - gru/state_in_and_out
      - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
      - lstm/state_in_and_out
      - smoke/containers
      - smoke/gradients
      - smoke/output
      - smoke/reload
      - smoke/training
recorded:
  mlx:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 0.32.5, kernels: "portable kernels, OPENBLAS_CORETYPE=Haswell"}
  mlx@0.31.1:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 0.31.1, kernels: "portable kernels, OPENBLAS_CORETYPE=Haswell"}
