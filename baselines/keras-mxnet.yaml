# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 1
targets:
  keras-mxnet:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      note: Conv3D(1, 2, padding='same') turns 3x3x3 into 3x3x4, against its own output_shape. The backend crops only the first two axes.
      instances:
        - conv/geometry_3d[kernel=2x3x2,step=plain,padding=same,layout=first|last]
    - verdict: fail
      cause: gamma_ignored
      note: BatchNormalization with gamma 2 predicts 1.999 for 3.998 on [[0], [2]], because the backend leaves MXNet's fix_gamma on. Gamma never learns, and train_on_batch overwrites it with ones.
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=true,layout=channels_first|channels_last|rows]
        - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
        - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=eval|train]
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=eval|train,layout=channels_first|rows]
        - batch_norm/batch_one[mode=eval|train,rank=2|3|4|5,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=eval,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/batch_one_after_reload[mode=train,rank=3|4|5,nesting=bare|deep]
        - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
        - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
        - batch_norm/constant_data[value=-7.3|0|0.1,layout=channels_first|channels_last|rows]
        - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999|1,layout=channels_first|channels_last|rows]
        - batch_norm/epsilon[epsilon=0|0.001|1e-8,mode=eval|train,layout=channels_first|rows]
        - batch_norm/epsilon[epsilon=2,mode=eval,layout=channels_first|rows]
        - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=eval|train]
        - batch_norm/eval_keeps_state[weights=random,layout=channels_first|channels_last|rows]
        - batch_norm/extreme_weights[mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=true,mode=eval|train,layout=channels_first|rows]
        - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
        - batch_norm/flags[center=false|true,scale=true]
        - batch_norm/flags_by_mode[center=false|true,scale=true,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false|true,scale=true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=accumulate|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=true]
        - batch_norm/grad_modes[input=none,gamma=accumulate|overwrite,beta=accumulate|none|overwrite,scale=true]
        - batch_norm/grad_modes[input=none,gamma=none,beta=accumulate|overwrite,scale=true]
        - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000,layout=channels_first|channels_last|rows]
        - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
        - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
        - batch_norm/mode_switch_before_backward[order=eval_first|train_first]
        - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first|channels_last|rows,nesting=bare|deep]
        - batch_norm/non_finite[value=infinity|nan,mode=eval|train]
        - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - batch_norm/reload[center=false|true,scale=true,layout=channels_first|rows]
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
        - batch_norm/reported/channels_first
        - batch_norm/reported/gamma_in_eval
        - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
        - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
        - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
        - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
        - batch_norm/unit_dimensions[shape=6x1,axis=1]
        - batch_norm/update[mode=train,gamma=none|overwrite,layout=channels_first|rows]
        - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
        - batch_norm/zero_grad[grad=accumulate|overwrite,scale=true,layout=channels_first|rows]
        - smoke/containers
        - smoke/gradients
        - smoke/output
        - smoke/reload
        - smoke/training
        - stack/conv_norm_relu[mode=eval,layout=first|last,norm=full,layers=no_bias|norm_first|plain]
        - stack/conv_norm_relu[mode=train,layout=first,norm=full,layers=norm_first|plain]
        - stack/conv_norm_relu[mode=train,layout=last,norm=full,layers=no_bias|norm_first|plain]
        - stack/residual[mode=eval,test=nested|resnet|resnet_last]
        - stack/residual[mode=train,test=nested|resnet_last]
    - verdict: fail
      cause: nesterov_ignored
      note: SGD(lr=0.1, momentum=0.8, nesterov=True) moves a weight of 1 with gradient 1 to 0.9, not 0.82. The backend drops the argument.
      instances:
        - optimizer/fit[optimizer=nesterov,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=nesterov,std=1,dtype=float32]
    - verdict: fail
      cause: padding_on_wrong_side
      note: Conv1D(1, 2, padding='same') with a kernel of ones gives [1, 3, 6] on [1, 2, 4]. With the odd zero at the end, as on TensorFlow, it is [3, 6, 4].
      instances:
        - conv/depthwise[filters=3,window=even|strided,padding=same,layout=rank4_first|rank4_last]
        - conv/geometry_1d[kernel=2|4,step=both|stride2,padding=same,layout=first]
        - conv/geometry_1d[kernel=2|4,step=plain,padding=same,layout=first|last]
        - conv/geometry_1d[kernel=3,step=both|stride2,padding=same,layout=last]
        - conv/geometry_1d[kernel=3,step=stride3,padding=same,layout=first]
        - conv/geometry_1d[kernel=4,step=stride3,padding=same,layout=last]
        - conv/geometry_2d[kernel=2x3|4x1,step=plain,padding=same,layout=first|last]
        - conv/geometry_2d[kernel=2x3|4x1,step=stride2|stride_uneven,padding=same,layout=first]
        - conv/geometry_2d[kernel=3x3,step=stride2|stride_uneven,padding=same,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=strided,padding=same,layout=first|last]
        - every_layer/accumulate[layer=conv]
        - every_layer/compiled[layer=conv]
        - every_layer/reload[layer=conv]
    - verdict: fail
      cause: statistics_update
      note: K.function in the training phase, with updates=model.updates, leaves moving_mean at 0. Only train_on_batch and fit move it.
      instances:
        - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
    - verdict: fail
      symptom: 'wrong values in the output: output'
      note: K.function does not copy the moving statistics. In the training phase BatchNormalization(trainable=False) gives 63.2 for an input of 2, where predict gives 1.999.
      instances:
        - batch_norm/frozen[weights_grad=accumulate|overwrite,scale=false,layout=channels_first|channels_last|rows]
        - batch_norm/frozen[weights_grad=none,scale=false|true,layout=channels_first|channels_last|rows]
    - verdict: fail
      symptom: 'wrong values in the output: output, batch_norm.gamma'
      note: In the training phase K.function normalizes a Conv2D without bias, followed by BatchNormalization, by moving statistics of zero. It gives [0, 63.2] on [0, 2] for [-1, 1].
      instances:
        - stack/conv_norm_relu[mode=train,layout=first,norm=full,layers=no_bias]
        - stack/residual[mode=train,test=resnet]
    - verdict: fail
      symptom: 'wrong values in the output: output, batch_norm.gamma'
      note: K.function does not copy the moving statistics. In the training phase BatchNormalization(trainable=False) gives 63.2 for an input of 2, where predict gives 1.999.
      instances:
        - batch_norm/frozen[weights_grad=accumulate|overwrite,scale=true,layout=channels_first|channels_last|rows]
    - verdict: fail
      symptom: 'wrong values in the output: output, batch_norm.gamma, batch_norm.running_var'
      note: Two faults at once. Gamma is ignored, and with epsilon 2 and momentum 0 a batch variance of 1.19e-6 is stored as 1.43e-6.
      instances:
        - batch_norm/epsilon[epsilon=2,mode=train,layout=channels_first|rows]
    - verdict: fail
      symptom: 'wrong values in the output: output, batch_norm.running_mean, batch_norm.running_var'
      note: Two faults at once. Gamma is ignored, and with no trainable weight train_on_batch leaves moving_mean at 0.
      instances:
        - batch_norm/grad_modes[input=none,gamma=none,beta=none,scale=true]
    - verdict: fail
      symptom: 'wrong values in the state: dense.kernel, dense.bias, batch_norm.gamma, batch_norm.beta, output'
      note: Gamma is ignored. After a Dense, train_on_batch turns the gamma of BatchNormalization(trainable=False) from 2 to 1. The last output also comes from K.function, which does not copy the moving statistics.
      instances:
        - batch_norm/frozen_in_fit[weights_grad=overwrite]
    - verdict: fail
      symptom: 'wrong values in the state: dense.kernel, dense.bias, batch_norm.gamma, output'
      note: Gamma is ignored. After a Dense, train_on_batch turns the gamma of BatchNormalization(trainable=False) from 2 to 1. The last output also comes from K.function, which does not copy the moving statistics.
      instances:
        - batch_norm/frozen_in_fit[weights_grad=none]
    - verdict: error
      symptom: 'AssertionError: Redefinition of variable batch_normN/gammaN'
      note: With floatx float64 or float16, model.set_weights(model.get_weights()) raises. K.set_value makes every value float32.
      instances:
        - batch_norm/dtypes[dtype=float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes_in_training[dtype=float16|float64]
        - batch_norm/float64_options[inexact=decay|epsilon]
        - batch_norm/half_precision_sums[dtype=float16,layout=channels_first|channels_last|rows]
        - batch_norm/large_mean[data=mean_1e8_float64,layout=channels_first|channels_last|rows]
    - verdict: error
      symptom: 'AssertionError: Redefinition of variable convN/kernelN'
      note: With floatx float64 or float16, model.set_weights(model.get_weights()) raises. K.set_value makes every value float32.
      instances:
        - dense/half_precision_sums[dtype=float16,test=conv]
        - every_layer/dtypes[dtype=float16|float64,layer=conv|conv_first]
    - verdict: error
      symptom: 'AssertionError: Redefinition of variable denseN/kernelN'
      note: With floatx float64 or float16, model.set_weights(model.get_weights()) raises. K.set_value makes every value float32.
      instances:
        - dense/dtypes[dtype=float64]
        - every_layer/dtypes[dtype=float64,layer=dense]
        - optimizer/given_gradients[optimizer=adam|adam_tuned|momentum|nesterov,std=1,dtype=float64]
    - verdict: error
      symptom: 'MXNetError: MXNetError: could not create a descriptor for a dilated convolution forward propagation primitive'
      note: Conv1D(1, 1, strides=3, padding='same') raises on a length of 6. The backend hands MXNet a negative padding.
      instances:
        - conv/edges[test=stride_beyond_window,bias=false|true]
        - conv/geometry_1d[kernel=1,step=stride3,padding=same,layout=last]
        - conv/geometry_3d[kernel=1x1x1,step=strided,padding=same,layout=first]
    - verdict: differs
      cause: adam_epsilon
      unobserved: [gradients]
      instances:
        - optimizer/fit[optimizer=adam_tuned,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adam,std=1e-7,dtype=float32]
        - optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float32]
    - verdict: differs
      cause: batch_norm.decay=0.99
      unobserved: [gradients]
      instances:
        - defaults/batch_norm_decay
    - verdict: differs
      cause: batch_norm.epsilon=0.001
      unobserved: [gradients]
      instances:
        - defaults/batch_norm_epsilon
    - verdict: differs
      cause: conv.padding=before
      unobserved: [gradients]
      instances:
        - defaults/same_padding
    - verdict: differs
      cause: statistics_update
      unobserved: [gradients]
      instances:
        - batch_norm/batch_one_after_reload[mode=train,rank=2,nesting=bare|deep]
    - verdict: not_implemented
      symptom: the adapter cannot make a layer untrainable
      instances:
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested,optimizer=momentum,first=reload|train]
    - verdict: not_implemented
      symptom: the adapter has no `avg_pool` layer
      instances:
        - every_layer/accumulate[layer=avg_pool]
        - every_layer/compiled[layer=avg_pool]
        - every_layer/dtypes[dtype=float16|float64,layer=avg_pool]
        - every_layer/reload[layer=avg_pool]
        - stack/fusions[test=conv_avg_pool]
    - verdict: not_implemented
      symptom: the adapter has no `binary_cross_entropy` layer
      instances:
        - every_layer/accumulate[layer=binary_cross_entropy]
        - every_layer/compiled[layer=binary_cross_entropy]
        - every_layer/dtypes[dtype=float16|float64,layer=binary_cross_entropy]
    - verdict: not_implemented
      symptom: the adapter has no `conv_transpose` layer
      instances:
        - every_layer/accumulate[layer=conv_transpose]
        - every_layer/compiled[layer=conv_transpose]
        - every_layer/dtypes[dtype=float16|float64,layer=conv_transpose]
        - every_layer/reload[layer=conv_transpose]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=transposed]
    - verdict: not_implemented
      symptom: the adapter has no `cross_entropy` layer
      instances:
        - every_layer/accumulate[layer=cross_entropy]
        - every_layer/compiled[layer=cross_entropy]
        - every_layer/dtypes[dtype=float16|float64,layer=cross_entropy]
    - verdict: not_implemented
      symptom: the adapter has no `embedding` layer
      instances:
        - every_layer/accumulate[layer=embedding]
        - every_layer/compiled[layer=embedding]
        - every_layer/dtypes[dtype=float16|float64,layer=embedding]
        - every_layer/reload[layer=embedding]
        - optimizer/embedding[optimizer=adam|momentum|sgd]
    - verdict: not_implemented
      symptom: the adapter has no `global_avg_pool` layer
      instances:
        - every_layer/accumulate[layer=global_avg_pool]
        - every_layer/compiled[layer=global_avg_pool]
        - every_layer/dtypes[dtype=float16|float64,layer=global_avg_pool]
        - every_layer/reload[layer=global_avg_pool]
        - stack/fusions[test=classifier]
        - stack/training[optimizer=adamw|momentum]
    - verdict: not_implemented
      symptom: the adapter has no `gru` layer
      instances:
        - every_layer/accumulate[layer=gru]
        - every_layer/compiled[layer=gru]
        - every_layer/dtypes[dtype=float16|float64,layer=gru]
        - every_layer/reload[layer=gru]
    - verdict: not_implemented
      symptom: the adapter has no `log_softmax` layer
      instances:
        - every_layer/accumulate[layer=log_softmax]
        - every_layer/compiled[layer=log_softmax]
        - every_layer/dtypes[dtype=float16|float64,layer=log_softmax]
        - every_layer/reload[layer=log_softmax]
    - verdict: not_implemented
      symptom: the adapter has no `lstm` layer
      instances:
        - every_layer/accumulate[layer=lstm]
        - every_layer/compiled[layer=lstm]
        - every_layer/dtypes[dtype=float16|float64,layer=lstm]
        - every_layer/reload[layer=lstm]
    - verdict: not_implemented
      symptom: the adapter has no `max_pool` layer
      instances:
        - every_layer/accumulate[layer=max_pool]
        - every_layer/compiled[layer=max_pool]
        - every_layer/dtypes[dtype=float16|float64,layer=max_pool]
        - every_layer/reload[layer=max_pool]
        - stack/fusions[test=conv_relu_pool]
    - verdict: not_implemented
      symptom: the adapter has no `resize` layer
      instances:
        - every_layer/accumulate[layer=resize]
        - every_layer/compiled[layer=resize]
        - every_layer/dtypes[dtype=float16|float64,layer=resize]
        - every_layer/reload[layer=resize]
        - stack/fusions[test=conv_resize]
    - verdict: not_implemented
      symptom: the adapter has no `sigmoid` layer
      instances:
        - every_layer/accumulate[layer=sigmoid]
        - every_layer/compiled[layer=sigmoid]
        - every_layer/dtypes[dtype=float16|float64,layer=sigmoid]
        - stack/fusions[test=conv_sigmoid]
    - verdict: not_implemented
      symptom: the adapter has no `softmax` layer
      instances:
        - every_layer/accumulate[layer=softmax]
        - every_layer/compiled[layer=softmax]
        - every_layer/dtypes[dtype=float16|float64,layer=softmax]
        - every_layer/reload[layer=softmax]
        - stack/fusions[test=dense_softmax]
    - verdict: unsupported
      symptom: Keras N has no `attention` layer
      instances:
        - every_layer/accumulate[layer=attention]
        - every_layer/compiled[layer=attention]
        - every_layer/dtypes[dtype=float16|float64,layer=attention]
        - every_layer/reload[layer=attention]
    - verdict: unsupported
      symptom: Keras N has no `gelu` layer
      instances:
        - every_layer/accumulate[layer=gelu_erf|gelu_tanh]
        - every_layer/compiled[layer=gelu_erf|gelu_tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=gelu_erf|gelu_tanh]
        - every_layer/reload[layer=gelu_erf|gelu_tanh]
        - stack/fusions[test=dense_gelu|dense_gelu_tanh]
    - verdict: unsupported
      symptom: Keras N has no `group_norm` layer
      instances:
        - stack/fusions[test=conv_group_norm]
    - verdict: unsupported
      symptom: Keras N has no `layer_norm` layer
      instances:
        - optimizer/untrainable[middle=sequential,optimizer=decay,first=train]
        - optimizer/untrainable[middle=sequential,optimizer=momentum,first=reload|train]
        - stack/residual[mode=eval|train,test=norm_after|transformer]
    - verdict: unsupported
      symptom: Keras N has no `multi_head_attention` layer
      instances:
        - every_layer/accumulate[layer=multi_head_attention]
        - every_layer/compiled[layer=multi_head_attention]
        - every_layer/dtypes[dtype=float16|float64,layer=multi_head_attention]
        - every_layer/reload[layer=multi_head_attention]
    - verdict: unsupported
      symptom: Keras N has no `silu` layer
      instances:
        - every_layer/accumulate[layer=silu]
        - every_layer/compiled[layer=silu]
        - every_layer/dtypes[dtype=float16|float64,layer=silu]
        - stack/fusions[test=dense_silu]
    - verdict: unsupported
      symptom: Keras N has no bfloat16
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=conv|dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
    - verdict: unsupported
      symptom: Keras N has no grouped convolution but the depthwise one over two axes
      instances:
        - conv/depthwise[filters=3|6,window=dilated|even|plain|strided,padding=same|valid,layout=rank3_last]
        - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank3_first|rank4_first|rank4_last|rank5_last]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=grouped]
    - verdict: unsupported
      symptom: Keras N has no mixed precision
      instances:
        - batch_norm/mixed_precision[compute=bfloat16|float16,data=eval|train|train_large,layout=channels_last|rows]
        - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
    - verdict: unsupported
      symptom: Keras N's BatchNormalization takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: Keras N's optimizers cannot accumulate gradients
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=3]
        - optimizer/reported_decay
    - verdict: unsupported
      symptom: Keras N's optimizers have no weight decay
      instances:
        - optimizer/fit[optimizer=adam_decay|adamw|momentum_decay|sgd_decay,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adam_decay|adamw|momentum_decay|sgd_decay,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adamw,std=1e-7,dtype=float32]
    - verdict: unsupported
      symptom: Keras returns gradients as values, and has no buffer to accumulate in
      instances:
        - batch_norm/update[mode=eval|train,gamma=accumulate,layout=channels_first|rows]
    - verdict: unsupported
      symptom: Keras's BatchNormalization always keeps running statistics
      instances:
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: Keras's BatchNormalization has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: Keras-MXNet updates weights only as part of a backward pass in training mode
      instances:
        - batch_norm/update[mode=eval,gamma=none|overwrite,layout=channels_first|rows]
    - verdict: unsupported
      symptom: MXNet has no float16 matrix product on the CPU
      instances:
        - dense/dtypes[dtype=float16]
        - dense/half_precision_sums[dtype=float16,test=dense|dense_sequence]
        - every_layer/dtypes[dtype=float16,layer=dense]
    - verdict: unsupported
      symptom: 'ValueError: MXNet Backend: Does not support depth multiplier not equal to N'
      instances:
        - conv/depthwise[filters=6,window=dilated|even|plain|strided,padding=same|valid,layout=rank4_first|rank4_last]
        - every_layer/accumulate[layer=depthwise]
        - every_layer/compiled[layer=depthwise]
        - every_layer/dtypes[dtype=float16|float64,layer=depthwise]
        - every_layer/reload[layer=depthwise]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise]
    - verdict: unsupported
      symptom: the MXNet backend does not implement K.gradients
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
        - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
    - verdict: pass
      unobserved: [gradients]
      instances:
        - batch_norm/accumulate[mode=eval|train,scale=false,layout=channels_first|channels_last|rows]
        - batch_norm/center_learns_the_mean
        - batch_norm/default_weights[mode=eval|train,fetch=everything|output,layout=channels_first|channels_last|rows]
        - batch_norm/eval_keeps_state[weights=default,layout=channels_first|channels_last|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false,mode=eval|train,layout=channels_first|rows]
        - batch_norm/flags[center=false|true,scale=false]
        - batch_norm/flags_before_dense[input_grad=none|overwrite]
        - batch_norm/flags_by_mode[center=false|true,scale=false,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false|true,scale=false,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/grad_modes[input=accumulate|none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false]
        - batch_norm/normalize[grad=none|overwrite,layout=channels_first|channels_last]
        - batch_norm/normalize_slowly
        - batch_norm/reload[center=false|true,scale=false,layout=channels_first|rows]
        - batch_norm/reported/nested_eval
        - batch_norm/reported/training_gradient
        - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false,layout=channels_first|rows]
        - conv/channel_counts[size=one|seventeen|sixteen,kernel=1|3,layout=first|last]
        - conv/depthwise[filters=3,window=dilated|plain,padding=same|valid,layout=rank4_first|rank4_last]
        - conv/depthwise[filters=3,window=even|strided,padding=valid,layout=rank4_first|rank4_last]
        - conv/edges[test=lower_even_window|lower_strided|one_position|padding_beyond_window|stride_beyond_input|window_beyond_input|window_is_input,bias=false|true]
        - conv/geometry_1d[kernel=1,step=plain|stride2,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=1,step=stride3,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=1|4,step=stride3,padding=same,layout=first]
        - conv/geometry_1d[kernel=2,step=both|plain|stride2,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=2,step=dilated|stride3,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=2|4,step=both|stride2,padding=same,layout=last]
        - conv/geometry_1d[kernel=3,step=both|stride2,padding=same,layout=first]
        - conv/geometry_1d[kernel=3,step=both|stride2|stride3,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=3,step=dilated|plain,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=3,step=stride3,padding=same,layout=last]
        - conv/geometry_1d[kernel=4,step=both|plain|stride2|stride3,padding=causal|valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=dilated,padding=causal|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=1x1,step=plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3,step=dilated,padding=even|same|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3,step=plain|stride2|stride_uneven,padding=even|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|4x1,step=stride2|stride_uneven,padding=same,layout=last]
        - conv/geometry_2d[kernel=3x3,step=dilated|plain,padding=even|same|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=3x3,step=stride2|stride_uneven,padding=even|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=4x1,step=dilated,padding=even|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=4x1,step=plain|stride2|stride_uneven,padding=even|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1,step=plain,padding=even|same|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1,step=strided,padding=even|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1,step=strided,padding=same,layout=last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=even|same|valid,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=plain|strided,padding=even|valid,layout=first|last]
        - conv/reported_stride
        - defaults/adam_epsilon
        - defaults/batch_norm_momentum_meaning
        - dense/accumulate
        - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
        - every_layer/accumulate[layer=conv_first|dense|tanh]
        - every_layer/compiled[layer=conv_first|dense|tanh]
        - every_layer/dtypes[dtype=float16|float64,layer=tanh]
        - every_layer/reload[layer=conv_first|dense]
        - flatten/order[shape=2x3x4|2x3x4x5]
        - optimizer/fit[optimizer=adam|momentum,accumulate_steps=1]
        - optimizer/given_gradients[optimizer=adam|momentum,std=1,dtype=float32]
        - relu/formula
        - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
        - stack/fusions[test=conv_flatten]
        - stack/residual[mode=eval|train,test=dense|relu_first]
checked:
  - targets: ["keras-mxnet"]
    instances:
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
      - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - batch_norm/reload[center=false|true,scale=false|true,layout=channels_first|rows]
      - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
      - batch_norm/reported/channels_first
      - batch_norm/reported/gamma_in_eval
      - batch_norm/reported/nested_eval
      - batch_norm/reported/training_gradient
      - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
      - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
      - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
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
      - defaults/adam_epsilon
      - defaults/batch_norm_decay
      - defaults/batch_norm_epsilon
      - defaults/batch_norm_momentum_meaning
      - defaults/same_padding
      - dense/accumulate
      - dense/dtypes[dtype=bfloat16|float16|float64]
      - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
      - dense/half_precision_sums[dtype=bfloat16|float16,test=conv|dense|dense_sequence]
      - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/compiled[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
      - every_layer/reload[layer=attention|avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|softmax]
      - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
      - flatten/order[shape=2x3x4|2x3x4x5]
      - optimizer/embedding[optimizer=adam|momentum|sgd]
      - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
      - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
      - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
      - optimizer/reported_decay
      - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=decay,first=train]
      - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=momentum,first=reload|train]
      - relu/formula
      - smoke/containers
      - smoke/gradients
      - smoke/output
      - smoke/reload
      - smoke/training
      - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
      - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
      - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_group_norm|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
      - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
      - stack/training[optimizer=adamw|momentum]
