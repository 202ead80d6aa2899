# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 1
targets:
  mxnet-mkl:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written
      note: BatchNorm writes nothing under grad_req='add'. Two passes of x=[0,1,5] with gamma 2 and upstream [1,0,0] give dgamma 0 for -1.852, and dx and dbeta 0.
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_last|rows]
        - batch_norm/reported/accumulate[shape=3x1]
    - verdict: fail
      cause: gradient_overwritten
      note: At rank 4, oneDNN's BatchNorm overwrites under grad_req='add'. Two passes of x=[0,1,5] with gamma 2 and upstream [1,0,0] give dgamma -0.926 for -1.852.
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first]
        - batch_norm/reported/accumulate[shape=3x1x1x1]
    - verdict: fail
      cause: maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
    - verdict: fail
      cause: statistics_constant_in_backward
      note: oneDNN keeps the mode of a process's first BatchNorm backward for each shape. For x=[0,1,5] at rank 4, gamma 2 and upstream [1,0,0], eval after training gives dx [1.333,-0.667,-0.667] for [2,0,0], and training after eval gives [0.926,0,0] for [0.353,-0.441,0.088].
      instances:
        - batch_norm/mode_switching[order=eval_first,layout=channels_first,nesting=bare]
    - verdict: fail
      cause: training_gradient_in_eval
      note: oneDNN keeps the mode of a process's first BatchNorm backward for each shape. For x=[0,1,5] at rank 4, gamma 2 and upstream [1,0,0], eval after training gives dx [1.333,-0.667,-0.667] for [2,0,0], and training after eval gives [0.926,0,0] for [0.353,-0.441,0.088].
      instances:
        - batch_norm/mode_switching[order=train_first,layout=channels_first,nesting=bare]
    - verdict: error
      symptom: 'MXNetError: imperative.cc: Check failed: !AGInfo::IsNone(*i): Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use autograd.record() to sav'
      note: backward raises "Cannot differentiate node" when nothing needs a gradient, and the running statistics move only in backward.
      instances:
        - batch_norm/normalize[grad=none,layout=channels_first]
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/shared_layer[mode=train,layout=rows,container=nine_uses]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
    - verdict: unsupported
      symptom: in this release of MXNet, BilinearResize2D always aligns the corners
      instances:
        - every_layer/accumulate[layer=resize]
        - every_layer/compiled[layer=resize]
  mxnet:hybrid:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written or maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - global_pool/shapes[axis=1,model=max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - max_pool/ceil_mode[test=image|image_wide|line|volume,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=valid]
        - max_pool/edges[test=uneven_padding]
        - max_pool/geometry[window=dense,padding=1|same|valid,layout=first]
        - max_pool/geometry[window=line_even|line_overlapping,padding=1|valid,layout=first]
        - max_pool/geometry[window=overlapping|sparse|uneven|volume,padding=1|same|same_lower|valid,layout=first]
        - max_pool/geometry[window=tiles,padding=1|same_lower|valid,layout=first]
        - max_pool/geometry[window=tiles,padding=same,layout=first|last]
        - stack/fusions[test=conv_relu_pool]
    - verdict: fail
      cause: kink_at_zero_logit
      note: SigmoidBinaryCrossEntropyLoss at logits of 0 with labels [1,0] gives the gradients [-1,0] for [-0.5,0.5].
      instances:
        - binary_cross_entropy/hard_data[x=zeros]
    - verdict: fail
      cause: lengths_ignored
      note: With oneDNN, rnn.LSTM and rnn.GRU with use_sequence_length=True give the same outputs for the lengths [1,2] and [3,3], and raise nothing.
      instances:
        - lstm/directions[direction=both|forward,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: fail
      cause: maximum_starts_finite
      note: nn.MaxPool2D(2) of a window of -inf gives -3.4028235e38.
      instances:
        - max_pool/extreme_values[model=windows,data=infinite]
    - verdict: fail
      cause: other_coordinates
      note: BilinearResize2D of [[1,2],[3,4]] to 1 by 1 with align_corners=False gives the corner, 1, for the centre, 2.5.
      instances:
        - resize/images[method=linear,coordinates=half_pixel,size=one,layout=last]
    - verdict: fail
      cause: relu_swallows_nan
      note: With oneDNN, Activation([nan,1], 'relu') in float32 gives [0,1]. In float64, or with oneDNN off, it gives [nan,1].
      instances:
        - activation/nan[layer=relu]
    - verdict: fail
      cause: state_never_updated
      note: 'A BatchNorm without center and scale before a Dense is left out of backward, where the statistics move: running_mean stays 0. With attach_grad() on the input it moves to 0.2.'
      instances:
        - batch_norm/flags_before_dense[input_grad=none]
    - verdict: fail
      cause: statistics_update
      note: Forward passes in training mode leave the running statistics as they are. Only backward moves them.
      instances:
        - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
    - verdict: fail
      cause: upstream_not_differentiable
      note: autograd.grad(y, variables, head_grads, create_graph=True) leaves head_grads out of the graph. For a Dense of ones, backward from its gradients leaves head_grads.grad at 0, and raises nothing.
      instances:
        - every_layer/second_derivative[layer=dense]
    - verdict: fail
      cause: variance_overflows_half
      note: 'nn.LayerNorm in float16 gives [0,0] for [-400,400], where [-1,1] is right: the variance overflows.'
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=image|rows|sequence]
    - verdict: fail
      symptom: 'wrong values in the gradients: gradient of x'
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
        - max_pool/geometry[window=line_even|line_overlapping,padding=same_lower,layout=first]
        - max_pool/geometry[window=overlapping|sparse|uneven|volume,padding=same,layout=last]
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x, gradient of layer_norm.gamma'
      note: nn.LayerNorm(axis=1) in float16 gives NaN for [-400,400] on an axis that is not the last, where [-1,1] is right.
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=channels_first]
    - verdict: error
      symptom: 'MXNetError: Check failed: !AGInfo: :IsNone(*i): Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use autograd.record() to save computationa'
      note: backward raises "Cannot differentiate node" when nothing needs a gradient, and the running statistics move only in backward.
      instances:
        - batch_norm/flags_by_mode[center=false,scale=false,mode=train,input_grad=none,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false,scale=false,input_grad=none,layout=channels_first|rows]
        - batch_norm/grad_modes[input=none,gamma=accumulate|overwrite,beta=none,scale=false]
        - batch_norm/grad_modes[input=none,gamma=none,beta=none,scale=false|true]
        - batch_norm/normalize[grad=none,layout=channels_first|channels_last]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: double v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float16]
    - verdict: error
      symptom: 'MXNetError: symbolic.cc: Symbol.ComposeKeyword argument name state_cell not found.'
      note: A hybridized rnn.GRU(use_sequence_length=True) passes the lengths in the place of an LSTM's cell state, and raises "argument name state_cell not found".
      instances:
        - gru/directions[direction=both|forward,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: error
      symptom: 'MXNetError: tuple.h: Check failed: i >= N && i < ndim(): index = N must be in range [N]'
      note: Pooling(kernel=(3,), stride=(2,), pooling_convention='same') on an input of rank 3, the only rank that `same` allows, raises "index = 1 must be in range [0, 1)", with oneDNN on or off.
      instances:
        - max_pool/geometry[window=line_even|line_overlapping,padding=same,layout=first|last]
    - verdict: imprecise
      cause: coarse_logarithm
      note: 'With oneDNN, log_softmax in float32 is off by up to 4e-6, and its gradient with it: [0,-3] starts with -0.0485907 for -0.0485874, and a single class gives 1.4e-6 for 0. With oneDNN off, the first is -0.0485873.'
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first,kind=classes|probabilities,reduction=none]
        - cross_entropy/axes[test=sequence_last,kind=probabilities,reduction=mean|none]
        - cross_entropy/options[smoothing=0,weighted=false,ignore=null,reduction=none]
        - every_layer/accumulate[layer=cross_entropy]
        - every_layer/compiled[layer=cross_entropy]
        - softmax/axes[shape=2x3x4x5,axis=-1,layer=log_softmax]
        - softmax/axes[shape=3x3x3,axis=-1|2,layer=log_softmax]
        - softmax/hard_data[layer=log_softmax,x=masked|one_class]
    - verdict: imprecise
      cause: hidden_float32
      note: 'BatchNorm holds its momentum in float32: in float64, a running mean that should be 0.2 is 0.20000004768.'
      instances:
        - batch_norm/float64_options[inexact=decay]
    - verdict: imprecise
      cause: hidden_float32
      note: 'The update operators hold their settings in float32: sgd_update of a float64 0 with gradient 1 and lr=0.1 gives -0.10000000149.'
      instances:
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float64]
    - verdict: imprecise
      cause: hidden_float32
      note: nn.GELU() of a float64 1 gives 0.84134471416 for 0.84134474607.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
    - verdict: imprecise
      cause: variance_from_inverse_root
      note: With epsilon 2, BatchNorm's running variance comes out as 4.768e-6 for 4.667e-6.
      instances:
        - batch_norm/epsilon[epsilon=2,mode=train,layout=channels_first|rows]
    - verdict: differs
      cause: adam_epsilon
      instances:
        - optimizer/fit[optimizer=adam_tuned,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam,std=1e-7,dtype=float32]
        - optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float32]
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=train,layout=channels_first|rows]
        - batch_norm/batch_one_after_reload[mode=train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/non_finite[value=infinity|nan,mode=train]
        - batch_norm/shared_layer[mode=train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
    - verdict: unsupported
      symptom: Gluon's binary cross-entropy has no label smoothing
      instances:
        - binary_cross_entropy/options[input=logits|probabilities,options=smoothed,target=hard|soft,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: Gluon's cross-entropy has no label smoothing, class weights or ignored class
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_ignoring|classes_smoothed|probabilities_smoothed,reduction=mean|none]
        - cross_entropy/options[smoothing=0,weighted=false,ignore=-1|2,reduction=mean|none|sum]
        - cross_entropy/options[smoothing=0,weighted=true,ignore=-1|2|null,reduction=mean|none|sum]
        - cross_entropy/options[smoothing=0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: MXNet has no RMSNorm
      instances:
        - defaults/rms_norm_epsilon
        - rms_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - rms_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=image|rows|sequence]
        - rms_norm/default_weights[layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
        - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
        - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
        - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
        - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
        - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
        - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
        - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
        - attention/nan_query[length=32|4]
        - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
        - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - every_layer/second_derivative[layer=attention]
        - stack/residual[mode=eval|train,test=transformer]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - dense/dtypes[dtype=float16]
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise|gru|lstm]
    - verdict: unsupported
      symptom: MXNet has no linear resizing with asymmetric coordinates
      instances:
        - resize/images[method=linear,coordinates=asymmetric,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear,coordinates=asymmetric,size=kept|one,layout=last]
        - resize/ranks[method=linear,coordinates=asymmetric,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet has no nearest resizing with align_corners coordinates
      instances:
        - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=align_corners,size=kept|one,layout=last]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - batch_norm/mixed_precision[compute=bfloat16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=bfloat16]
        - every_layer/mixed_precision[compute=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
        - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
        - rms_norm/mixed_precision[compute=bfloat16,std=1,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - batch_norm/mixed_precision[compute=float16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=float16]
        - every_layer/mixed_precision[compute=float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
        - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - group_norm/reported_overflow
        - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
        - rms_norm/mixed_precision[compute=float16,std=1|100000,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's BatchNorm always keeps running statistics
      instances:
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: MXNet's BatchNorm has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: MXNet's BatchNorm takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's Embedding has no padding index
      instances:
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - activation/nan[layer=gelu_tanh]
        - activation/ranges[layer=gelu_tanh,x=around_zero|huge|image|tails|usual|wide]
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_tanh]
        - every_layer/reload[layer=gelu_tanh]
        - every_layer/second_derivative[layer=gelu_tanh]
        - stack/fusions[test=dense_gelu_tanh]
    - verdict: unsupported
      symptom: MXNet's GRU always resets after the recurrent product
      instances:
        - gru/reset[form=before|before_without_bias,direction=both|forward,initial_state=false|true]
        - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
    - verdict: unsupported
      symptom: MXNet's UpSampling enlarges two axes by one whole factor
      instances:
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=one,layout=last]
        - resize/ranks[method=nearest,coordinates=asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet's ceil mode keeps a last window that starts after the input
      instances:
        - avg_pool/ceil_mode[test=image_late_start,padding=valid,counted=false]
        - avg_pool/ceil_mode[test=image_late_start|line_late_start,padding=1,counted=false|true]
        - max_pool/ceil_mode[test=image_late_start,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=1]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
        - group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|image|rows|sequence]
        - rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's pools have no dilation
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
        - max_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: MXNet's pools pad both ends alike
      instances:
        - avg_pool/edges[test=uneven_padding]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false,layout=first]
        - avg_pool/reported[test=same]
    - verdict: unsupported
      symptom: MXNet's recurrent layers take lengths from N on, and never for a reverse pass alone
      instances:
        - gru/directions[direction=reverse,sequences=false|true,initial_state=false|true,lengths=true]
        - lstm/directions[direction=reverse,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: unsupported
      symptom: MXNet's resizing layers are nearest or bilinear, over two axes
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept|one,layout=last]
        - resize/ranks[method=linear|nearest,coordinates=align_corners|asymmetric|half_pixel,test=volume]
    - verdict: unsupported
      symptom: 'MXNetError: Check failed: !Imperative: :Get()->is_recording(): CachedOp does not support higher order gradients. If you want to do backward with create_graph=True please do not use hybridize.'
      instances:
        - every_layer/second_derivative[layer=binary_cross_entropy|conv|cross_entropy|depthwise|max_pool|resize|silu]
        - group_norm/second_derivative[center=false,scale=false,layout=channels_last]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_last]
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=image]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Activation is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=sigmoid|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_BatchNorm is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Convolution is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv_first]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_GroupNorm is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - group_norm/second_derivative[center=false,scale=false,layout=channels_first|rank3]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_InstanceNorm is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|rank3]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LayerNorm is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|rows|sequence]
        - layer_norm/second_derivative_of_bias
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LeakyReLU is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=gelu_erf]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Pooling is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=avg_pool|global_avg_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_log_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=log_softmax]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=softmax]
    - verdict: unsupported
      symptom: 'MXNetError: operator.h: Check failed: in_type->at(i) == mshadow::default_type_flag || in_type->at(i) == -N: Unsupported data type N'
      instances:
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
    - verdict: unsupported
      symptom: before N, MXNet has no AdamW optimizer
      instances:
        - defaults/adamw_weight_decay
        - optimizer/fit[optimizer=adamw,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adamw,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adamw,std=1e-7,dtype=float32]
        - stack/training[optimizer=adamw]
    - verdict: unsupported
      symptom: before N, MXNet's GroupNorm has a gamma and a beta for each group, not for each channel
      instances:
        - defaults/group_norm_epsilon
        - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - group_norm/default_weights[layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=false,scale=true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/groups[groups=1|2|3,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - group_norm/groups[groups=6,layout=one_position|rank2]
        - group_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - group_norm/second_derivative[center=false,scale=true,layout=channels_first|channels_last|rank3]
        - group_norm/second_derivative[center=true,scale=false|true,layout=channels_first|channels_last|rank3]
        - stack/fusions[test=conv_group_norm]
    - verdict: unsupported
      symptom: the gradient of MXNet's Deconvolution cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=conv_transpose]
    - verdict: unsupported
      symptom: the gradient of MXNet's recurrent layers cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=lstm]
  mxnet:no-onednn:
    - verdict: fail
      cause: upstream_not_differentiable
      note: autograd.grad(y, variables, head_grads, create_graph=True) leaves head_grads out of the graph. For a Dense of ones, backward from its gradients leaves head_grads.grad at 0, and raises nothing.
      instances:
        - every_layer/second_derivative[layer=dense]
    - verdict: error
      symptom: 'MXNetError: Check failed: in_data.size() == num_inputs (N vs. N) :'
      note: With MXNET_MKLDNN_ENABLED=0, a float32 rnn.LSTM raises "in_data.size() == num_inputs (4 vs. 3)" on its first call, and rnn.GRU "out_data.size() == num_outputs (2 vs. 1)".
      instances:
        - every_layer/accumulate[layer=lstm]
        - every_layer/compiled[layer=lstm]
        - every_layer/reload[layer=lstm]
    - verdict: error
      symptom: 'MXNetError: Check failed: out_data.size() == num_outputs (N vs. N) :'
      note: With MXNET_MKLDNN_ENABLED=0, a float32 rnn.LSTM raises "in_data.size() == num_inputs (4 vs. 3)" on its first call, and rnn.GRU "out_data.size() == num_outputs (2 vs. 1)".
      instances:
        - every_layer/accumulate[layer=gru]
        - every_layer/compiled[layer=gru]
        - every_layer/reload[layer=gru]
    - verdict: error
      symptom: 'MXNetError: Check failed: xs.size() > N (N vs. N) : There are no inputs in computation graph that require gradients.'
      note: BilinearResize2D's gradient depends only on head_grads, which autograd.grad leaves out of the graph. backward from it raises "There are no inputs in computation graph that require gradients".
      instances:
        - every_layer/second_derivative[layer=resize]
    - verdict: imprecise
      cause: hidden_float32
      note: nn.GELU() of a float64 1 gives 0.84134471416 for 0.84134474607.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: unsupported
      symptom: MXNet has no RMSNorm
      instances:
        - defaults/rms_norm_epsilon
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - every_layer/second_derivative[layer=attention]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise|gru|lstm]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - every_layer/mixed_precision[compute=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - every_layer/mixed_precision[compute=float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_tanh]
        - every_layer/reload[layer=gelu_tanh]
        - every_layer/second_derivative[layer=gelu_tanh]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Activation is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=sigmoid|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Convolution is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv_first|depthwise]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LeakyReLU is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=gelu_erf]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Pad is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv|max_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Pooling is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=avg_pool|global_avg_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_log_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=cross_entropy|log_softmax]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_mul_scalar is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=silu]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_reshape is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=softmax]
    - verdict: unsupported
      symptom: before N, MXNet has no AdamW optimizer
      instances:
        - defaults/adamw_weight_decay
    - verdict: unsupported
      symptom: before N, MXNet's GroupNorm has a gamma and a beta for each group, not for each channel
      instances:
        - defaults/group_norm_epsilon
    - verdict: unsupported
      symptom: the gradient of MXNet's Deconvolution cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=conv_transpose]
    - verdict: unsupported
      symptom: the gradient of MXNet's recurrent layers cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=lstm]
  mxnet:npx:
    - verdict: fail
      cause: maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
    - verdict: fail
      cause: upstream_not_differentiable
      note: autograd.grad(y, variables, head_grads, create_graph=True) leaves head_grads out of the graph. For a Dense of ones, backward from its gradients leaves head_grads.grad at 0, and raises nothing.
      instances:
        - every_layer/second_derivative[layer=dense]
    - verdict: error
      symptom: 'MXNetError: Check failed: xs.size() > N (N vs. N) : There are no inputs in computation graph that require gradients.'
      note: BilinearResize2D's gradient depends only on head_grads, which autograd.grad leaves out of the graph. backward from it raises "There are no inputs in computation graph that require gradients".
      instances:
        - every_layer/second_derivative[layer=resize]
    - verdict: error
      symptom: 'TypeError: Operator `_npx_convolution` registered in backend is known as `convolution` in Python. This is a numpy operator which can only accept MXNet numpy ndarrays, while received a legacy ndarray. '
      note: Under npx.set_np(), load_parameters on a layer outside any container, such as a Dense or a BatchNorm, gives it legacy arrays, and its next call raises TypeError.
      instances:
        - every_layer/reload[layer=conv_first]
    - verdict: error
      symptom: 'TypeError: Operator `_npx_embedding` registered in backend is known as `embedding` in Python. This is a numpy operator which can only accept MXNet numpy ndarrays, while received a legacy ndarray. Plea'
      note: Under npx.set_np(), load_parameters on a layer outside any container, such as a Dense or a BatchNorm, gives it legacy arrays, and its next call raises TypeError.
      instances:
        - every_layer/reload[layer=embedding]
    - verdict: error
      symptom: 'TypeError: Operator `_npx_fully_connected` registered in backend is known as `fully_connected` in Python. This is a numpy operator which can only accept MXNet numpy ndarrays, while received a legacy n'
      note: Under npx.set_np(), load_parameters on a layer outside any container, such as a Dense or a BatchNorm, gives it legacy arrays, and its next call raises TypeError.
      instances:
        - every_layer/reload[layer=dense]
    - verdict: imprecise
      cause: coarse_logarithm
      note: 'With oneDNN, log_softmax in float32 is off by up to 4e-6, and its gradient with it: [0,-3] starts with -0.0485907 for -0.0485874, and a single class gives 1.4e-6 for 0. With oneDNN off, the first is -0.0485873.'
      instances:
        - every_layer/accumulate[layer=cross_entropy]
        - every_layer/compiled[layer=cross_entropy]
    - verdict: imprecise
      cause: hidden_float32
      note: nn.GELU() of a float64 1 gives 0.84134471416 for 0.84134474607.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: unsupported
      symptom: MXNet has no RMSNorm
      instances:
        - defaults/rms_norm_epsilon
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - every_layer/second_derivative[layer=attention]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise|gru|lstm]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - every_layer/mixed_precision[compute=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - every_layer/mixed_precision[compute=float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_tanh]
        - every_layer/reload[layer=gelu_tanh]
        - every_layer/second_derivative[layer=gelu_tanh]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Activation is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=sigmoid|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Convolution is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv_first|depthwise]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LeakyReLU is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=gelu_erf]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Pad is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv|max_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Pooling is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=avg_pool|global_avg_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_log_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=cross_entropy|log_softmax]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_mul_scalar is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=silu]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_reshape is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=softmax]
    - verdict: unsupported
      symptom: before N, MXNet has no AdamW optimizer
      instances:
        - defaults/adamw_weight_decay
    - verdict: unsupported
      symptom: before N, MXNet has no InstanceNorm for NumPy-style arrays
      instances:
        - defaults/instance_norm_epsilon
    - verdict: unsupported
      symptom: before N, MXNet's GroupNorm has a gamma and a beta for each group, not for each channel
      instances:
        - defaults/group_norm_epsilon
    - verdict: unsupported
      symptom: the gradient of MXNet's Deconvolution cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=conv_transpose]
    - verdict: unsupported
      symptom: the gradient of MXNet's recurrent layers cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=lstm]
  mxnet:symbol:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written or maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - global_pool/shapes[axis=1,model=max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - max_pool/ceil_mode[test=image|image_wide|line|volume,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=valid]
        - max_pool/edges[test=uneven_padding]
        - max_pool/geometry[window=dense,padding=1|same|valid,layout=first]
        - max_pool/geometry[window=line_even|line_overlapping,padding=1|valid,layout=first]
        - max_pool/geometry[window=overlapping|sparse|uneven|volume,padding=1|same|same_lower|valid,layout=first]
        - max_pool/geometry[window=tiles,padding=1|same_lower|valid,layout=first]
        - max_pool/geometry[window=tiles,padding=same,layout=first|last]
        - stack/fusions[test=conv_relu_pool]
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_overwritten
      note: mx.sym.BatchNorm with fix_gamma=True and grad_req='add' turns a gamma buffer of 10 into 0, while beta's goes from 10 to 11.
      instances:
        - batch_norm/filled_buffers[grad=accumulate,scale=false,mode=eval|train,layout=channels_first|rows]
    - verdict: fail
      cause: maximum_starts_finite
      note: nn.MaxPool2D(2) of a window of -inf gives -3.4028235e38.
      instances:
        - max_pool/extreme_values[model=windows,data=infinite]
    - verdict: fail
      cause: other_coordinates
      note: BilinearResize2D of [[1,2],[3,4]] to 1 by 1 with align_corners=False gives the corner, 1, for the centre, 2.5.
      instances:
        - resize/images[method=linear,coordinates=half_pixel,size=one,layout=last]
    - verdict: fail
      cause: relu_swallows_nan
      note: With oneDNN, Activation([nan,1], 'relu') in float32 gives [0,1]. In float64, or with oneDNN off, it gives [nan,1].
      instances:
        - activation/nan[layer=relu]
    - verdict: fail
      cause: state_never_updated
      note: With grad_req='null' for every argument, forward(is_train=True) and backward leave moving_mean at 0. With 'write' it moves to 0.2 for x=[0,1,5].
      instances:
        - batch_norm/grad_modes[input=none,gamma=none,beta=none,scale=false|true]
    - verdict: fail
      cause: statistics_update
      note: Forward passes in training mode leave the running statistics as they are. Only backward moves them.
      instances:
        - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
    - verdict: fail
      cause: variance_overflows_half
      note: 'nn.LayerNorm in float16 gives [0,0] for [-400,400], where [-1,1] is right: the variance overflows.'
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=image|rows|sequence]
    - verdict: fail
      symptom: 'wrong values in the gradients: gradient of x'
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
        - max_pool/geometry[window=line_even|line_overlapping,padding=same_lower,layout=first]
        - max_pool/geometry[window=overlapping|sparse|uneven|volume,padding=same,layout=last]
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x, gradient of layer_norm.gamma'
      note: nn.LayerNorm(axis=1) in float16 gives NaN for [-400,400] on an axis that is not the last, where [-1,1] is right.
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=channels_first]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: double v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float16]
    - verdict: error
      symptom: 'MXNetError: tuple.h: Check failed: i >= N && i < ndim(): index = N must be in range [N]'
      note: Pooling(kernel=(3,), stride=(2,), pooling_convention='same') on an input of rank 3, the only rank that `same` allows, raises "index = 1 must be in range [0, 1)", with oneDNN on or off.
      instances:
        - max_pool/geometry[window=line_even|line_overlapping,padding=same,layout=first|last]
    - verdict: imprecise
      cause: coarse_logarithm
      note: 'With oneDNN, log_softmax in float32 is off by up to 4e-6, and its gradient with it: [0,-3] starts with -0.0485907 for -0.0485874, and a single class gives 1.4e-6 for 0. With oneDNN off, the first is -0.0485873.'
      instances:
        - softmax/axes[shape=2x3x4x5,axis=-1,layer=log_softmax]
        - softmax/axes[shape=3x3x3,axis=-1|2,layer=log_softmax]
        - softmax/hard_data[layer=log_softmax,x=masked|one_class]
    - verdict: imprecise
      cause: hidden_float32
      note: 'BatchNorm holds its momentum in float32: in float64, a running mean that should be 0.2 is 0.20000004768.'
      instances:
        - batch_norm/float64_options[inexact=decay]
    - verdict: imprecise
      cause: hidden_float32
      note: 'The update operators hold their settings in float32: sgd_update of a float64 0 with gradient 1 and lr=0.1 gives -0.10000000149.'
      instances:
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float64]
    - verdict: imprecise
      cause: hidden_float32
      note: nn.GELU() of a float64 1 gives 0.84134471416 for 0.84134474607.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
    - verdict: imprecise
      cause: variance_from_inverse_root
      note: With epsilon 2, BatchNorm's running variance comes out as 4.768e-6 for 4.667e-6.
      instances:
        - batch_norm/epsilon[epsilon=2,mode=train,layout=channels_first|rows]
    - verdict: differs
      cause: adam_epsilon
      instances:
        - optimizer/fit[optimizer=adam_tuned,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adam,std=1e-7,dtype=float32]
        - optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float32]
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: batch_norm.epsilon=0.001
      instances:
        - defaults/batch_norm_epsilon
    - verdict: differs
      cause: instance_norm.epsilon=0.001
      instances:
        - defaults/instance_norm_epsilon
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=train,layout=channels_first|rows]
        - batch_norm/batch_one_after_reload[mode=train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/non_finite[value=infinity|nan,mode=train]
        - batch_norm/shared_layer[mode=train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - stack/residual[mode=eval|train,test=transformer]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - dense/dtypes[dtype=float16]
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise]
    - verdict: unsupported
      symptom: MXNet has no linear resizing with asymmetric coordinates
      instances:
        - resize/images[method=linear,coordinates=asymmetric,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear,coordinates=asymmetric,size=kept|one,layout=last]
        - resize/ranks[method=linear,coordinates=asymmetric,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet has no nearest resizing with align_corners coordinates
      instances:
        - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=align_corners,size=kept|one,layout=last]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - batch_norm/mixed_precision[compute=bfloat16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=bfloat16]
        - every_layer/mixed_precision[compute=bfloat16,layer=avg_pool|conv|conv_transpose|dense|depthwise|embedding|gelu_erf|global_avg_pool|log_softmax|resize|softmax]
        - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - batch_norm/mixed_precision[compute=float16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=float16]
        - every_layer/mixed_precision[compute=float16,layer=avg_pool|conv|conv_transpose|dense|depthwise|embedding|gelu_erf|global_avg_pool|log_softmax|resize|softmax]
        - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - group_norm/reported_overflow
        - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's BatchNorm always keeps running statistics
      instances:
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: MXNet's BatchNorm has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: MXNet's BatchNorm takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's Embedding has no padding index
      instances:
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - activation/nan[layer=gelu_tanh]
        - activation/ranges[layer=gelu_tanh,x=around_zero|huge|image|tails|usual|wide]
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_tanh]
        - every_layer/reload[layer=gelu_tanh]
        - every_layer/second_derivative[layer=gelu_tanh]
        - stack/fusions[test=dense_gelu_tanh]
    - verdict: unsupported
      symptom: MXNet's UpSampling enlarges two axes by one whole factor
      instances:
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=one,layout=last]
        - resize/ranks[method=nearest,coordinates=asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet's ceil mode keeps a last window that starts after the input
      instances:
        - avg_pool/ceil_mode[test=image_late_start,padding=valid,counted=false]
        - avg_pool/ceil_mode[test=image_late_start|line_late_start,padding=1,counted=false|true]
        - max_pool/ceil_mode[test=image_late_start,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=1]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
        - group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's pools have no dilation
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
        - max_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: MXNet's pools pad both ends alike
      instances:
        - avg_pool/edges[test=uneven_padding]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false,layout=first]
        - avg_pool/reported[test=same]
    - verdict: unsupported
      symptom: MXNet's resizing layers are nearest or bilinear, over two axes
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept|one,layout=last]
        - resize/ranks[method=linear|nearest,coordinates=align_corners|asymmetric|half_pixel,test=volume]
    - verdict: unsupported
      symptom: 'MXNetError: operator.h: Check failed: in_type->at(i) == mshadow::default_type_flag || in_type->at(i) == -N: Unsupported data type N'
      instances:
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
    - verdict: unsupported
      symptom: Module.fit updates after every batch, and cannot accumulate
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=3]
        - optimizer/reported_decay
    - verdict: unsupported
      symptom: an executor's gradients cannot be differentiated again
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
        - every_layer/second_derivative[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|gelu_erf|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
        - group_norm/second_derivative[center=false,scale=false,layout=channels_first|channels_last|rank3]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/second_derivative_of_bias
    - verdict: unsupported
      symptom: before N, MXNet has no AdamW optimizer
      instances:
        - defaults/adamw_weight_decay
        - optimizer/fit[optimizer=adamw,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adamw,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adamw,std=1e-7,dtype=float32]
        - stack/training[optimizer=adamw]
    - verdict: unsupported
      symptom: before N, MXNet's GroupNorm has a gamma and a beta for each group, not for each channel
      instances:
        - defaults/group_norm_epsilon
        - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - group_norm/default_weights[layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=false,scale=true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/groups[groups=1|2|3,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - group_norm/groups[groups=6,layout=one_position|rank2]
        - group_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - group_norm/second_derivative[center=false,scale=true,layout=channels_first|channels_last|rank3]
        - group_norm/second_derivative[center=true,scale=false|true,layout=channels_first|channels_last|rank3]
        - stack/fusions[test=conv_group_norm]
    - verdict: unsupported
      symptom: the Symbol API has no SiLU operator
      instances:
        - stack/fusions[test=dense_silu]
  mxnet@1.3.0:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written
      note: BatchNorm writes nothing under grad_req='add'. Two passes of x=[0,1,5] with gamma 2 and upstream [1,0,0] give dgamma 0 for -1.852, and dx and dbeta 0.
      instances:
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
    - verdict: error
      symptom: 'MXNetError: rnn-inl.h: Check failed: (*in_type)[i] == dtype (N vs. N) This layer requires uniform type. Expected ''float64'' v.s. given ''float32'' at ''state'''
      note: rnn.LSTM cast to float64 still makes its initial state in float32, and raises "This layer requires uniform type".
      instances:
        - every_layer/dtypes[dtype=float64,layer=gru|lstm]
    - verdict: error
      symptom: 'MXNetError: rnn-inl.h: Check forward init error'
      note: backward through rnn.LSTM recorded with train_mode=False raises "Check forward init error". It runs in training mode, and on 1.6.0.
      instances:
        - every_layer/compiled[layer=gru|lstm]
    - verdict: imprecise
      cause: hidden_float32
      note: log_softmax of a float64 [0,-3] starts with -0.04858732969 for -0.04858735157.
      instances:
        - every_layer/dtypes[dtype=float64,layer=cross_entropy|log_softmax|softmax]
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: unsupported
      symptom: MXNet has no RMSNorm
      instances:
        - defaults/rms_norm_epsilon
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - every_layer/second_derivative[layer=attention]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise|gru|lstm]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - every_layer/mixed_precision[compute=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - every_layer/mixed_precision[compute=float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_Activation is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=sigmoid|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_Convolution is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv_first|depthwise]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_FullyConnected is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=dense]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_Pad is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv|max_pool]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_Pooling is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=avg_pool|global_avg_pool]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_copy is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_log_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=cross_entropy|log_softmax]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_mul_scalar is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=silu]
    - verdict: unsupported
      symptom: 'MXNetError: gradient.cc: Operator _backward_softmax is non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=softmax]
    - verdict: unsupported
      symptom: before N, MXNet has no AdamW optimizer
      instances:
        - defaults/adamw_weight_decay
    - verdict: unsupported
      symptom: in this release of MXNet, BilinearResize2D always aligns the corners
      instances:
        - every_layer/accumulate[layer=resize]
        - every_layer/compiled[layer=resize]
        - every_layer/dtypes[dtype=float16|float64,layer=resize]
        - every_layer/reload[layer=resize]
        - every_layer/second_derivative[layer=resize]
    - verdict: unsupported
      symptom: the gradient of MXNet's Deconvolution cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=conv_transpose]
    - verdict: unsupported
      symptom: the gradient of MXNet's recurrent layers cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=lstm]
    - verdict: unsupported
      symptom: this release of MXNet has no GELU
      instances:
        - defaults/gelu_form
        - every_layer/accumulate[layer=gelu_erf|gelu_tanh]
        - every_layer/compiled[layer=gelu_erf|gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_erf|gelu_tanh]
        - every_layer/reload[layer=gelu_erf|gelu_tanh]
        - every_layer/second_derivative[layer=gelu_erf|gelu_tanh]
    - verdict: unsupported
      symptom: this release of MXNet has no GroupNorm
      instances:
        - defaults/group_norm_epsilon
  mxnet@1.6.0:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written
      note: BatchNorm writes nothing under grad_req='add'. Two passes of x=[0,1,5] with gamma 2 and upstream [1,0,0] give dgamma 0 for -1.852, and dx and dbeta 0.
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
    - verdict: error
      symptom: 'MXNetError: imperative.cc: Check failed: !AGInfo::IsNone(*i): Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use autograd.record() to sav'
      note: backward raises "Cannot differentiate node" when nothing needs a gradient, and the running statistics move only in backward.
      instances:
        - batch_norm/normalize[grad=none,layout=channels_first]
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/shared_layer[mode=train,layout=rows,container=nine_uses]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
    - verdict: unsupported
      symptom: in this release of MXNet, BilinearResize2D always aligns the corners
      instances:
        - every_layer/accumulate[layer=resize]
        - every_layer/compiled[layer=resize]
  mxnet@1.6.0:symbol:
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written
      note: BatchNorm writes nothing under grad_req='add'. Two passes of x=[0,1,5] with gamma 2 and upstream [1,0,0] give dgamma 0 for -1.852, and dx and dbeta 0.
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
    - verdict: fail
      cause: shared_gradient_counted_once
      note: Nine mx.sym.BatchNorm that share one beta, added up, give dbeta 1 for upstream [1,0,0]. 1.9.1 gives 9.
      instances:
        - batch_norm/shared_layer[mode=eval|train,layout=rows,container=nine_uses]
    - verdict: not_implemented
      symptom: the adapter has no `binary_cross_entropy` layer
      instances:
        - every_layer/accumulate[layer=binary_cross_entropy]
        - every_layer/compiled[layer=binary_cross_entropy]
    - verdict: not_implemented
      symptom: the adapter has no `cross_entropy` layer
      instances:
        - every_layer/accumulate[layer=cross_entropy]
        - every_layer/compiled[layer=cross_entropy]
    - verdict: not_implemented
      symptom: the adapter has no `gru` layer
      instances:
        - every_layer/accumulate[layer=gru]
        - every_layer/compiled[layer=gru]
    - verdict: not_implemented
      symptom: the adapter has no `lstm` layer
      instances:
        - every_layer/accumulate[layer=lstm]
        - every_layer/compiled[layer=lstm]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
    - verdict: unsupported
      symptom: in this release of MXNet, BilinearResize2D always aligns the corners
      instances:
        - every_layer/accumulate[layer=resize]
        - every_layer/compiled[layer=resize]
    - verdict: unsupported
      symptom: the Symbol API has no SiLU operator
      instances:
        - every_layer/accumulate[layer=silu]
        - every_layer/compiled[layer=silu]
  mxnet@1.7.0.post2:
    - verdict: fail
      cause: maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
    - verdict: fail
      cause: other_gelu_form
      note: With oneDNN, nn.GELU() of 1 in float32 gives the tanh form, 0.841192; in float64 it gives the erf form, 0.841345.
      instances:
        - every_layer/accumulate[layer=gelu_erf]
        - every_layer/compiled[layer=gelu_erf]
    - verdict: fail
      cause: statistics_constant_in_backward
      note: oneDNN keeps the mode of a process's first BatchNorm backward for each shape. For x=[0,1,5] at rank 4, gamma 2 and upstream [1,0,0], eval after training gives dx [1.333,-0.667,-0.667] for [2,0,0], and training after eval gives [0.926,0,0] for [0.353,-0.441,0.088].
      instances:
        - batch_norm/mode_switching[order=eval_first,layout=channels_first,nesting=bare]
    - verdict: fail
      cause: training_gradient_in_eval
      note: oneDNN keeps the mode of a process's first BatchNorm backward for each shape. For x=[0,1,5] at rank 4, gamma 2 and upstream [1,0,0], eval after training gives dx [1.333,-0.667,-0.667] for [2,0,0], and training after eval gives [0.926,0,0] for [0.353,-0.441,0.088].
      instances:
        - batch_norm/mode_switching[order=train_first,layout=channels_first,nesting=bare]
    - verdict: error
      symptom: 'MXNetError: Check failed: !AGInfo: :IsNone(*i): Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use autograd.record() to save computationa'
      note: backward raises "Cannot differentiate node" when nothing needs a gradient, and the running statistics move only in backward.
      instances:
        - batch_norm/normalize[grad=none,layout=channels_first]
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/shared_layer[mode=train,layout=rows,container=nine_uses]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
  mxnet@2.0.0b1:
    - verdict: fail
      symptom: 'a wrong dtype in the output: output'
      note: SoftmaxCrossEntropyLoss and SigmoidBinaryCrossEntropyLoss return float32 for float64 or float16 inputs. They end in a mean, and mx.np's mean of a float64 array is float32.
      instances:
        - every_layer/dtypes[dtype=float16,layer=binary_cross_entropy|cross_entropy]
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x'
      note: SoftmaxCrossEntropyLoss and SigmoidBinaryCrossEntropyLoss return float32 for float64 or float16 inputs. They end in a mean, and mx.np's mean of a float64 array is float32.
      instances:
        - every_layer/dtypes[dtype=float64,layer=binary_cross_entropy|cross_entropy]
    - verdict: fail
      cause: gradient_buffer_zeroed or gradient_never_written or maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - global_pool/shapes[axis=1,model=max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - max_pool/ceil_mode[test=image|image_wide|line|volume,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=valid]
        - max_pool/edges[test=uneven_padding]
        - max_pool/geometry[window=dense,padding=1|same|valid,layout=first]
        - max_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same_lower|valid,layout=first]
        - max_pool/geometry[window=overlapping|sparse|tiles|uneven|volume,padding=same,layout=first|last]
        - stack/fusions[test=conv_relu_pool]
    - verdict: fail
      cause: kink_at_zero_logit
      note: SigmoidBinaryCrossEntropyLoss at logits of 0 with labels [1,0] gives the gradients [-1,0] for [-0.5,0.5].
      instances:
        - binary_cross_entropy/hard_data[x=zeros]
    - verdict: fail
      cause: maxima_forgotten_in_eval
      note: 'With oneDNN, a max pool recorded with train_mode=False sends its gradient to arbitrary places or nowhere: nn.MaxPool2D(2) on [[1,2,3,4],[5,6,7,8]] marks other elements than 6 and 8. It is right in training mode, in float64, and with oneDNN off.'
      instances:
        - every_layer/compiled[layer=max_pool]
    - verdict: fail
      cause: maximum_starts_finite
      note: nn.MaxPool2D(2) of a window of -inf gives -3.4028235e38.
      instances:
        - max_pool/extreme_values[model=windows,data=infinite]
    - verdict: fail
      cause: other_coordinates
      note: BilinearResize2D of [[1,2],[3,4]] to 1 by 1 with align_corners=False gives the corner, 1, for the centre, 2.5.
      instances:
        - resize/images[method=linear,coordinates=half_pixel,size=one,layout=last]
    - verdict: fail
      cause: relu_swallows_nan
      note: With oneDNN, Activation([nan,1], 'relu') in float32 gives [0,1]. In float64, or with oneDNN off, it gives [nan,1].
      instances:
        - activation/nan[layer=relu]
    - verdict: fail
      cause: state_never_updated
      note: 'A BatchNorm without center and scale before a Dense is left out of backward, where the statistics move: running_mean stays 0. With attach_grad() on the input it moves to 0.2.'
      instances:
        - batch_norm/flags_before_dense[input_grad=none]
    - verdict: fail
      cause: statistics_update
      note: Forward passes in training mode leave the running statistics as they are. Only backward moves them.
      instances:
        - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
    - verdict: fail
      cause: upstream_not_differentiable
      note: autograd.grad(y, variables, head_grads, create_graph=True) leaves head_grads out of the graph. For a Dense of ones, backward from its gradients leaves head_grads.grad at 0, and raises nothing.
      instances:
        - every_layer/second_derivative[layer=dense]
    - verdict: fail
      cause: variance_overflows_half
      note: 'nn.LayerNorm in float16 gives [0,0] for [-400,400], where [-1,1] is right: the variance overflows.'
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=image|rows|sequence]
    - verdict: fail
      cause: weight_decay_bias_corrected
      note: AdamW multiplies its decay by the bias correction. With lr 0.1, wd 0.5 and a gradient of 0, the first step takes a weight from 1 to 0.98419 for 0.95.
      instances:
        - optimizer/fit[optimizer=adamw,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adamw,std=1|1e-7,dtype=float32]
        - stack/training[optimizer=adamw]
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x, gradient of group_norm.gamma'
      note: nn.GroupNorm in float16 gives NaN for [-400,400], where [-1,1] is right.
      instances:
        - group_norm/dtypes[dtype=float16,std=400,layout=channels_first|channels_last|rank3]
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x, gradient of layer_norm.gamma'
      note: nn.LayerNorm(axis=1) in float16 gives NaN for [-400,400] on an axis that is not the last, where [-1,1] is right.
      instances:
        - layer_norm/dtypes[dtype=float16,std=400,layout=channels_first]
    - verdict: error
      symptom: 'AssertionError: Expected shape [N] is incompatible with given shape [N] for Parameter gamma.'
      note: 'nn.InstanceNorm(axis=-1, in_channels=3) on the shape (1,4,3) raises "Expected shape (4,) is incompatible with given shape (3,)": its infer_shape reads axis 1, whatever `axis` is.'
      instances:
        - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_last]
        - instance_norm/default_weights[layout=channels_last]
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_last]
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_last]
        - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_last]
        - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_last]
        - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_last]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_last]
        - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|2x1x17x2|2x2x1x9|2x3x2x3x4,axis=-1]
    - verdict: error
      symptom: 'AssertionError: use_sequence_length is set True, but no sequence_length provided.'
      note: rnn.GRU(use_sequence_length=True) raises "no sequence_length provided" although it is given the lengths.
      instances:
        - gru/directions[direction=both|forward,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: error
      symptom: 'MXNetError: Check failed: !AGInfo: :IsNone(*i): Cannot differentiate node because it is not in a computational graph. You need to set is_recording to true or use autograd.record() to save computationa'
      note: backward raises "Cannot differentiate node" when nothing needs a gradient, and the running statistics move only in backward.
      instances:
        - batch_norm/flags_by_mode[center=false,scale=false,mode=train,input_grad=none,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false,scale=false,input_grad=none,layout=channels_first|rows]
        - batch_norm/grad_modes[input=none,gamma=accumulate|overwrite,beta=none,scale=false]
        - batch_norm/grad_modes[input=none,gamma=none,beta=none,scale=false|true]
        - batch_norm/normalize[grad=none,layout=channels_first|channels_last]
    - verdict: error
      symptom: 'MXNetError: Check failed: assign(&dattr, vec.at(i)): Incompatible attr in node _multi_adamw_update at N-th input: expected float64, got float32'
      note: 'Trainer(..., ''adamw'').step on a float64 weight raises "expected float64, got float32": the optimizer makes its rescale_grad array in float32.'
      instances:
        - optimizer/given_gradients[optimizer=adamw,std=1,dtype=float64]
    - verdict: error
      symptom: 'MXNetError: Check failed: i >= N && i < ndim(): index = N must be in range [N]'
      note: Pooling(kernel=(3,), stride=(2,), pooling_convention='same') on an input of rank 3, the only rank that `same` allows, raises "index = 1 must be in range [0, 1)", with oneDNN on or off.
      instances:
        - max_pool/geometry[window=line_even|line_overlapping,padding=same,layout=first|last]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: double v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: double v.s. given float'
      note: nn.InstanceNorm cast to float16 or float64 raises an internal "data type do not match specified type". 1.9.1 refuses these as unsupported.
      instances:
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|rank3]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float'
      note: LRN of a float16 or float64 input raises an internal "data type do not match specified type". The operator runs in float32 only, which its documentation does not say.
      instances:
        - local_response_norm/ranks_and_dtypes[test=float16]
    - verdict: error
      symptom: 'MXNetError: Check failed: mshadow: :DataType<DType>::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float'
      note: nn.InstanceNorm cast to float16 or float64 raises an internal "data type do not match specified type". 1.9.1 refuses these as unsupported.
      instances:
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|rank3]
    - verdict: error
      symptom: 'MXNetError: Check failed: xs.size() > N (N vs. N) : There are no inputs in computation graph that require gradients.'
      note: BilinearResize2D's gradient depends only on head_grads, which autograd.grad leaves out of the graph. backward from it raises "There are no inputs in computation graph that require gradients".
      instances:
        - every_layer/second_derivative[layer=resize]
    - verdict: imprecise
      cause: coarse_logarithm
      note: 'With oneDNN, log_softmax in float32 is off by up to 4e-6, and its gradient with it: [0,-3] starts with -0.0485907 for -0.0485874, and a single class gives 1.4e-6 for 0. With oneDNN off, the first is -0.0485873.'
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first,kind=classes|probabilities,reduction=none]
        - cross_entropy/axes[test=sequence_last,kind=probabilities,reduction=mean|none]
        - cross_entropy/options[smoothing=0,weighted=false,ignore=null,reduction=none]
        - every_layer/accumulate[layer=cross_entropy]
        - every_layer/compiled[layer=cross_entropy]
        - softmax/axes[shape=2x3x4x5,axis=-1,layer=log_softmax]
        - softmax/axes[shape=3x3x3,axis=-1|2,layer=log_softmax]
        - softmax/hard_data[layer=log_softmax,x=masked|one_class]
    - verdict: imprecise
      cause: hidden_float32
      note: 'BatchNorm holds its momentum in float32: in float64, a running mean that should be 0.2 is 0.20000004768.'
      instances:
        - batch_norm/float64_options[inexact=decay]
    - verdict: imprecise
      cause: hidden_float32
      note: 'The update operators hold their settings in float32: sgd_update of a float64 0 with gradient 1 and lr=0.1 gives -0.10000000149.'
      instances:
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float64]
    - verdict: imprecise
      cause: hidden_float32
      note: nn.GELU() of a float64 1 gives 0.84134471416 for 0.84134474607.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
    - verdict: imprecise
      cause: variance_from_inverse_root
      note: With epsilon 2, BatchNorm's running variance comes out as 4.768e-6 for 4.667e-6.
      instances:
        - batch_norm/epsilon[epsilon=2,mode=train,layout=channels_first|rows]
    - verdict: differs
      cause: adam_epsilon
      instances:
        - optimizer/fit[optimizer=adam_tuned,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam,std=1e-7,dtype=float32]
        - optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float32]
    - verdict: differs
      cause: adamw.weight_decay=0
      instances:
        - defaults/adamw_weight_decay
    - verdict: differs
      cause: avg_pool.count_padding=counted
      instances:
        - defaults/avg_pool_padding
    - verdict: differs
      cause: resize.coordinates=align_corners
      instances:
        - defaults/resize_coordinates
    - verdict: differs
      cause: statistics_update
      instances:
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=train,layout=channels_first|rows]
        - batch_norm/batch_one_after_reload[mode=train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/non_finite[value=infinity|nan,mode=train]
        - batch_norm/shared_layer[mode=train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
    - verdict: unsupported
      symptom: Gluon's binary cross-entropy has no label smoothing
      instances:
        - binary_cross_entropy/options[input=logits|probabilities,options=smoothed,target=hard|soft,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: Gluon's cross-entropy has no label smoothing, class weights or ignored class
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_ignoring|classes_smoothed|probabilities_smoothed,reduction=mean|none]
        - cross_entropy/options[smoothing=0,weighted=false,ignore=-1|2,reduction=mean|none|sum]
        - cross_entropy/options[smoothing=0,weighted=true,ignore=-1|2|null,reduction=mean|none|sum]
        - cross_entropy/options[smoothing=0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: MXNet has no RMSNorm
      instances:
        - defaults/rms_norm_epsilon
        - rms_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - rms_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=image|rows|sequence]
        - rms_norm/default_weights[layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
        - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
        - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
        - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
        - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
        - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: MXNet has no attention layer, only operators for its two matrix products
      instances:
        - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
        - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
        - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
        - attention/nan_query[length=32|4]
        - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
        - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - every_layer/second_derivative[layer=attention]
        - stack/residual[mode=eval|train,test=transformer]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - dense/dtypes[dtype=float16]
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=float16,layer=conv|conv_first|conv_transpose|dense|depthwise|gru|lstm]
    - verdict: unsupported
      symptom: MXNet has no linear resizing with asymmetric coordinates
      instances:
        - resize/images[method=linear,coordinates=asymmetric,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear,coordinates=asymmetric,size=kept|one,layout=last]
        - resize/ranks[method=linear,coordinates=asymmetric,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet has no nearest resizing with align_corners coordinates
      instances:
        - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=align_corners,size=kept|one,layout=last]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in bfloat16, its AMP needs oneDNN''s AVX-N kernels'
      instances:
        - batch_norm/mixed_precision[compute=bfloat16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=bfloat16]
        - every_layer/mixed_precision[compute=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
        - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
        - rms_norm/mixed_precision[compute=bfloat16,std=1,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: 'MXNet has no portable mixed precision on the CPU: in float16, its AMP needs a GPU'
      instances:
        - batch_norm/mixed_precision[compute=float16,data=eval|train|train_large,layout=channels_last|rows]
        - embedding/large_table[compute=float16]
        - every_layer/mixed_precision[compute=float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
        - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - group_norm/reported_overflow
        - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
        - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
        - rms_norm/mixed_precision[compute=float16,std=1|100000,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's BatchNorm always keeps running statistics
      instances:
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: MXNet's BatchNorm has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: MXNet's BatchNorm takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's Embedding has no padding index
      instances:
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3]
    - verdict: unsupported
      symptom: MXNet's GELU has no switch for the tanh form
      instances:
        - activation/nan[layer=gelu_tanh]
        - activation/ranges[layer=gelu_tanh,x=around_zero|huge|image|tails|usual|wide]
        - every_layer/accumulate[layer=gelu_tanh]
        - every_layer/compiled[layer=gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_tanh]
        - every_layer/reload[layer=gelu_tanh]
        - every_layer/second_derivative[layer=gelu_tanh]
        - stack/fusions[test=dense_gelu_tanh]
    - verdict: unsupported
      symptom: MXNet's GRU always resets after the recurrent product
      instances:
        - gru/reset[form=before|before_without_bias,direction=both|forward,initial_state=false|true]
        - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
    - verdict: unsupported
      symptom: MXNet's UpSampling enlarges two axes by one whole factor
      instances:
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=one,layout=last]
        - resize/ranks[method=nearest,coordinates=asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: MXNet's ceil mode keeps a last window that starts after the input
      instances:
        - avg_pool/ceil_mode[test=image_late_start,padding=valid,counted=false]
        - avg_pool/ceil_mode[test=image_late_start|line_late_start,padding=1,counted=false|true]
        - max_pool/ceil_mode[test=image_late_start,padding=1|valid]
        - max_pool/ceil_mode[test=line_late_start,padding=1]
    - verdict: unsupported
      symptom: MXNet's convolutions have no `same` padding
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
        - group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|image|rows|sequence]
        - rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: MXNet's pools have no dilation
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
        - max_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: MXNet's pools pad both ends alike
      instances:
        - avg_pool/edges[test=uneven_padding]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false,layout=first]
        - avg_pool/reported[test=same]
    - verdict: unsupported
      symptom: MXNet's recurrent layers take lengths from N on, and never for a reverse pass alone
      instances:
        - gru/directions[direction=reverse,sequences=false|true,initial_state=false|true,lengths=true]
        - lstm/directions[direction=reverse,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: unsupported
      symptom: MXNet's resizing layers are nearest or bilinear, over two axes
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept|one,layout=last]
        - resize/ranks[method=linear|nearest,coordinates=align_corners|asymmetric|half_pixel,test=volume]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Activationis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=sigmoid|tanh]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_BatchNormis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Convolutionis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv_first|depthwise]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_GroupNormis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LayerNormis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|rows|sequence]
        - layer_norm/second_derivative_of_bias
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_LeakyReLUis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=gelu_erf]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Padis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=conv|max_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_Poolingis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=avg_pool|global_avg_pool]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_instance_normis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|rank3]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_log_softmaxis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=cross_entropy|log_softmax]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_npi_broadcast_mulis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=silu]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_reshapeis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=binary_cross_entropy]
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=image]
    - verdict: unsupported
      symptom: 'MXNetError: Operator _backward_softmaxis non-differentiable because it didn''t register FGradient attribute.'
      instances:
        - every_layer/second_derivative[layer=softmax]
    - verdict: unsupported
      symptom: 'MXNetError: RNN use_sequence_length option is only available for cuDNN version >= N'
      instances:
        - lstm/directions[direction=both|forward,sequences=false|true,initial_state=false|true,lengths=true]
    - verdict: unsupported
      symptom: the gradient of MXNet's Deconvolution cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=conv_transpose]
    - verdict: unsupported
      symptom: the gradient of MXNet's recurrent layers cannot be differentiated again
      instances:
        - every_layer/second_derivative[layer=lstm]
checked:
  - targets: ["mxnet-mkl", "mxnet:hybrid", "mxnet:no-onednn", "mxnet:npx", "mxnet:symbol", "mxnet@1.3.0", "mxnet@1.6.0", "mxnet@1.6.0:symbol", "mxnet@1.7.0.post2", "mxnet@2.0.0b1"]
    instances:
      - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
      - batch_norm/reported/channels_first
      - batch_norm/reported/gamma_in_eval
      - batch_norm/reported/nested_eval
      - batch_norm/reported/training_gradient
      - every_layer/accumulate[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
      - every_layer/compiled[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
  - targets: ["mxnet-mkl", "mxnet:hybrid", "mxnet:no-onednn", "mxnet:npx", "mxnet@1.3.0", "mxnet@1.6.0", "mxnet@1.6.0:symbol", "mxnet@1.7.0.post2", "mxnet@2.0.0b1"]
    instances:
      - every_layer/accumulate[layer=attention|binary_cross_entropy|cross_entropy|gru|lstm|multi_head_attention|silu]
      - every_layer/compiled[layer=attention|binary_cross_entropy|cross_entropy|gru|lstm|multi_head_attention|silu]
  - targets: ["mxnet-mkl", "mxnet:hybrid", "mxnet:symbol", "mxnet@1.6.0", "mxnet@1.6.0:symbol", "mxnet@1.7.0.post2", "mxnet@2.0.0b1"]
    instances:
      - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
      - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first,nesting=bare]
      - batch_norm/normalize[grad=none,layout=channels_first]
      - batch_norm/shared_layer[mode=eval|train,layout=rows,container=nine_uses]
      - batch_norm/single_value[mode=eval|train,shape=1x3x1x1]
  - targets: ["mxnet:hybrid", "mxnet:no-onednn", "mxnet:npx", "mxnet:symbol", "mxnet@1.3.0", "mxnet@2.0.0b1"]
    instances:
      - batch_norm/reload[center=false|true,scale=false|true,layout=channels_first|rows]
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
      - defaults/same_padding
      - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
      - every_layer/mixed_precision[compute=bfloat16|float16,layer=avg_pool|conv|conv_transpose|dense|depthwise|embedding|gelu_erf|global_avg_pool|log_softmax|resize|softmax]
      - every_layer/reload[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|softmax]
      - every_layer/second_derivative[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|softmax|tanh]
      - smoke/containers
      - smoke/gradients
      - smoke/output
      - smoke/reload
      - smoke/training
  - targets: ["mxnet:hybrid", "mxnet:no-onednn", "mxnet:npx", "mxnet@1.3.0", "mxnet@2.0.0b1"]
    instances:
      - defaults/rms_norm_epsilon
      - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=attention|binary_cross_entropy|cross_entropy|gru|lstm|multi_head_attention|silu]
      - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|binary_cross_entropy|cross_entropy|gru|lstm|multi_head_attention]
      - every_layer/reload[layer=attention|gru|lstm|multi_head_attention]
      - every_layer/second_derivative[layer=attention|binary_cross_entropy|cross_entropy|lstm|silu]
  - targets: ["mxnet:hybrid", "mxnet:symbol", "mxnet@2.0.0b1"]
    instances:
      - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|tanh]
      - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|tanh,x=around_zero|huge|image|tails|usual|wide]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
      - avg_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
      - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
      - avg_pool/reported[test=ceil|same]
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
      - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
      - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
      - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
      - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
      - batch_norm/mixed_precision[compute=bfloat16|float16,data=eval|train|train_large,layout=channels_last|rows]
      - batch_norm/mode_switch_before_backward[order=eval_first|train_first]
      - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first,nesting=deep]
      - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_last|rows,nesting=bare|deep]
      - batch_norm/non_finite[value=infinity|nan,mode=eval|train]
      - batch_norm/normalize[grad=none,layout=channels_last]
      - batch_norm/normalize[grad=overwrite,layout=channels_first|channels_last]
      - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
      - batch_norm/normalize_slowly
      - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
      - batch_norm/shared_layer[mode=eval|train,layout=channels_first,container=nine_uses|three_uses_nested|two_uses]
      - batch_norm/shared_layer[mode=eval|train,layout=rows,container=three_uses_nested|two_uses]
      - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1x1]
      - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
      - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
      - batch_norm/unit_dimensions[shape=6x1,axis=1]
      - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
      - batch_norm/update[mode=eval|train,gamma=accumulate|none|overwrite,layout=channels_first|rows]
      - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
      - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false|true,layout=channels_first|rows]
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
      - conv/reported_stride
      - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
      - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=1|5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=2|3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
      - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
      - dense/accumulate
      - dense/dtypes[dtype=bfloat16|float16|float64]
      - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
      - dense/half_precision_sums[dtype=bfloat16|float16,test=conv|dense|dense_sequence]
      - dropout/modes[rate=0|0.3,model=bare|nested,steps=back_and_forth|eval|reloaded]
      - dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]
      - embedding/large_table[compute=bfloat16|float16|null]
      - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3|null]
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
      - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - group_norm/reported_overflow
      - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
      - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
      - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
      - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
      - instance_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - instance_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|1x3x3|2x1x17x2|2x2x1x9|2x3x2x3x4|3x3x3|4x4x4x4,axis=-1|1]
      - layer_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
      - layer_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|image|rows|sequence]
      - layer_norm/default_weights[layout=channels_first|image|rows|sequence]
      - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
      - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
      - layer_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|image|rows|sequence]
      - layer_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|image|rows|sequence]
      - layer_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|image|rows|sequence]
      - layer_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|image|rows|sequence]
      - layer_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|image|rows|sequence]
      - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
      - layer_norm/second_derivative_of_bias
      - layer_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
      - local_response_norm/ranks_and_dtypes[test=float16|float64|rank3|rank5]
      - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
      - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
      - max_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
      - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
      - max_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,layout=first]
      - max_pool/ties[test=global|line|overlapping|tiles]
      - optimizer/embedding[optimizer=adam|momentum|sgd]
      - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
      - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
      - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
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
      - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
      - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
      - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
      - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
      - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
      - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
      - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_group_norm|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
      - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
      - stack/training[optimizer=adamw|momentum]
  - targets: ["mxnet:hybrid", "mxnet@2.0.0b1"]
    instances:
      - activation/nan[layer=silu]
      - activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual|wide]
      - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
      - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
      - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
      - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
      - attention/nan_query[length=32|4]
      - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
      - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
      - binary_cross_entropy/hard_data[x=column|image|large|zeros]
      - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
      - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring|classes_smoothed|probabilities|probabilities_smoothed,reduction=mean|none]
      - cross_entropy/hard_data[target=classes|probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
      - cross_entropy/options[smoothing=0|0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
      - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
      - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
      - gru/saturated[std=10|300]
      - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - gru/stacked
      - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - lstm/saturated[std=10|300]
      - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - lstm/stacked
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
