# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 2
targets:
  onnxruntime:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: AveragePool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [2.5, 3.5, 4.5, 5.5, 5], where the standard says 7.
      instances:
        - avg_pool/edges[test=dilated_same]
      measured:
        avg_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: ConvTranspose with auto_pad SAME_UPPER falls short of input * stride where the stride is longer than the kernel. On [1, 2, 3] with kernel [1] and stride 2 it gives [1, 0, 2, 0, 3], where the standard says 6 values.
      instances:
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]
      measured:
        conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
        conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: MaxPool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [4, 5, 6, 7, 5], where the standard says 7.
      instances:
        - max_pool/edges[test=dilated_same]
      measured:
        max_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: dropout that is not random at its rate
      unobserved: [gradients]
      note: 'Dropout with seed=0 draws the same mask in the first two runs of a session: of 10,000 elements at ratio 0.1, the same 993. With seed=1, 486 are dropped both times; with seed=42 or none, about 100, as chance has it.'
      instances:
        - dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]
      measured:
        dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]: {output in training: step 3 draw}
    - verdict: fail
      symptom: dropout that is not random at its rate
      unobserved: [gradients]
      note: 'Graph optimization removes a Dropout in training mode when another node follows it: Cast, Dropout(ratio 0.5, training_mode true) and Cast give eight ones for eight ones, in bfloat16 and in float16.'
      instances:
        - dropout/half_precision[dtype=bfloat16]
      measured:
        dropout/half_precision[dtype=bfloat16]: {output in training: step 1 draw}
    - verdict: fail
      cause: negative_padding
      unobserved: [gradients]
      note: AveragePool on 1..6 with kernel 1, stride 3 and auto_pad SAME_UPPER gives [2, 5] for [1, 4].
      instances:
        - avg_pool/long_stride
      measured:
        avg_pool/long_stride: {output in training: step 1 error 0.23 wrong 2}
    - verdict: fail
      cause: negative_padding
      unobserved: [gradients]
      note: Conv on 1..8 with the kernel [1], stride 4 and auto_pad SAME_UPPER starts at 2 for 1.
      instances:
        - conv/long_stride
      measured:
        conv/long_stride: {output in training: step 1 error 0.2 wrong 2}
    - verdict: fail
      cause: negative_variance
      unobserved: [gradients]
      note: GroupNormalization loses the variance of data with a large mean. [10000, 10001, 10002, 10003] gives -474.3 for -1.342, as if the variance were 0, and where it comes out negative the output is NaN.
      instances:
        - group_norm/hard_data[data=mean_10000,layout=channels_first|channels_last|rank3]
      measured:
        group_norm/hard_data[data=mean_10000,layout=channels_first]: {output in eval: step 2 error 70 wrong 231 nonfinite 60}
        group_norm/hard_data[data=mean_10000,layout=channels_last]: {output in eval: step 2 error 150 wrong 240 nonfinite 120}
        group_norm/hard_data[data=mean_10000,layout=rank3]: {output in eval: step 2 error 0.21 wrong 57 nonfinite 30}
    - verdict: fail
      cause: statistics_overwrite_weights
      unobserved: [gradients]
      note: BatchNormalization in training mode, with scale 1, bias 0, mean 0 and variance 1 as initializers and only Y fetched, scales and shifts by the new running statistics. For the column [0, 2, 7] and momentum 0.5 the scale is 4.833 and the shift 1.5.
      instances:
        - batch_norm/default_weights[mode=train,fetch=output,layout=channels_first|channels_last|rows]
        - batch_norm/untracked[mode=eval|train,affine=false,layout=channels_first|rows]
      measured:
        batch_norm/default_weights[mode=train,fetch=output,layout=channels_first]: {output in training: step 2 error 2.3 wrong 120}
        batch_norm/default_weights[mode=train,fetch=output,layout=channels_last]: {output in training: step 2 error 2.2 wrong 120}
        batch_norm/default_weights[mode=train,fetch=output,layout=rows]: {output in training: step 2 error 2.8 wrong 18}
        batch_norm/untracked[mode=eval,affine=false,layout=channels_first]: {output in eval: step 2 error 0.45 wrong 120}
        batch_norm/untracked[mode=eval,affine=false,layout=rows]: {output in eval: step 2 error 0.57 wrong 18}
        batch_norm/untracked[mode=train,affine=false,layout=channels_first]: {output in training: step 2 error 0.45 wrong 120}
        batch_norm/untracked[mode=train,affine=false,layout=rows]: {output in training: step 2 error 0.57 wrong 18}
    - verdict: error
      symptom: 'Fail: Exception during initialization: alpha_ > Nf was false.'
      unobserved: [gradients]
      note: 'A deliberate check: LRN refuses alpha=0.'
      instances:
        - local_response_norm/hard_data[test=no_alpha]
      measured:
        local_response_norm/hard_data[test=no_alpha]: {ends: "error at step 1: Fail: Exception during initialization: alpha_ > Nf was false."}
    - verdict: error
      symptom: 'Fail: Exception during initialization: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.'
      unobserved: [gradients]
      note: MaxPool with kernel 2, dilation 2 and pads [2, 2] is refused, since the pads are compared with the undilated kernel.
      instances:
        - max_pool/dilated_padding
      measured:
        max_pool/dilated_padding: {ends: "error at step 1: Fail: Exception during initialization: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.", ends in training without gradients: "error at step 1: Fail: Exception during initialization: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel."}
    - verdict: error
      symptom: 'Fail: LRN: X_shape.NumDimensions() == N was false.'
      unobserved: [gradients]
      note: LRN on an input of shape (1, 3, 2) fails an assertion that the rank is 4, and runs on (1, 3, 2, 1). The standard allows any number of spatial axes.
      instances:
        - local_response_norm/ranks_and_dtypes[test=rank3|rank5]
      measured:
        local_response_norm/ranks_and_dtypes[test=rank3|rank5]: {ends: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false.", ends in eval without gradients: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false."}
    - verdict: error
      symptom: 'RuntimeException: MaxPool: padding values must be non-negative'
      unobserved: [gradients]
      note: MaxPool on 1..6 with kernel 2, stride 3 and auto_pad SAME_UPPER or SAME_LOWER raises, as its own padding comes to -1. With SAME_UPPER, 1.27 gives [2, 5].
      instances:
        - max_pool/geometry[window=sparse,padding=same,layout=first|last]
        - max_pool/geometry[window=sparse,padding=same_lower,layout=first]
      measured:
        max_pool/geometry[window=sparse,padding=same,layout=first|last]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
        max_pool/geometry[window=sparse,padding=same_lower,layout=first]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: Attention in float64, with the query [1, 1], keys [1, 1] and [0, 0] and values 1 and 0, gives 0.8044296891 for 0.8044296825.
      instances:
        - every_layer/dtypes[dtype=float64,layer=attention|multi_head_attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=attention]: {output in eval: step 2 error 8.3e-09 wrong 32}
        every_layer/dtypes[dtype=float64,layer=multi_head_attention]: {output in eval: step 2 error 6.4e-09 wrong 24}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: Gelu with approximate=tanh of a float64 1 gives 0.8411919858 for 0.8411919906.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_tanh]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_tanh]: {output in eval: step 2 error 1.1e-08 wrong 31}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: ONNX's attributes are float32. In float64, BatchNormalization with momentum 0.9 moves a running mean of 0 towards 1 by 0.1000000238, and with epsilon 0.1 gives 0.9534625886 for 0.9534625892.
      instances:
        - batch_norm/float64_options[inexact=decay|epsilon]
      measured:
        batch_norm/float64_options[inexact=decay]: {batch_norm.running_mean in training: step 5 error 1.3e-08 wrong 3, batch_norm.running_var in training: step 5 error 7.8e-09 wrong 3, output in eval: step 5 error 1.1e-08 wrong 18, batch_norm.running_mean in eval: step 7 error 1.3e-08 wrong 3, batch_norm.running_var in eval: step 7 error 7.8e-09 wrong 3}
        batch_norm/float64_options[inexact=epsilon]: {output in training: step 2 error 7.4e-10 wrong 18, output in eval: step 5 error 2.9e-10 wrong 18}
    - verdict: imprecise
      cause: one_pass_variance
      unobserved: [gradients]
      note: GroupNormalization of 100 + [0.1, 0.9, -0.7, 0.3] gives 1.30929 for 1.31054.
      instances:
        - group_norm/hard_data[data=mean_100,layout=channels_first|channels_last|rank3]
      measured:
        group_norm/hard_data[data=mean_100,layout=channels_first]: {output in eval: step 2 error 0.00038 wrong 49}
        group_norm/hard_data[data=mean_100,layout=channels_last]: {output in eval: step 2 error 0.0002 wrong 12 marginal}
        group_norm/hard_data[data=mean_100,layout=rank3]: {output in eval: step 2 error 0.00042 wrong 24}
    - verdict: imprecise
      cause: running_sum_cancels
      unobserved: [gradients]
      note: LRN with size 1, alpha 1 and bias 0.001 on [30, 0.46, -0.03] gives -3.3156 last, for -3.2965.
      instances:
        - local_response_norm/hard_data[test=after_large]
      measured:
        local_response_norm/hard_data[test=after_large]: {output in training: step 1 error 0.0023 wrong 2}
    - verdict: imprecise
      cause: sigmoid_cancels
      unobserved: [gradients]
      note: The sigmoid's error is absolute, about 5e-8. Sigmoid(-17) gives 8.9e-8 for 4.1e-8, and an LSTM whose output gate is at -11 gives 1.27332e-5 for 1.27197e-5.
      instances:
        - lstm/saturated[std=10]
      measured:
        lstm/saturated[std=10]: {output in eval: step 2 error 3.8e-05 wrong 4 marginal}
    - verdict: unsupported
      symptom: 'Fail: Resize: ''Cubic'' mode only supports: * N-D inputs (''Bicubic'') or * N-D inputs with the corresponding outermost N scale values being N or the corresponding outermost and innermost scale values bei'
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]
      measured:
        resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidArgument: Conv: Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER.'
      instances:
        - conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]
        - conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]
      measured:
        conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for AveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for BatchNormalization[N] node with name '''''
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
      measured:
        batch_norm/dtypes[dtype=bfloat16,mode=eval,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        batch_norm/dtypes[dtype=bfloat16,mode=train,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2}
        batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ConvTranspose[N] node with name '''''
      instances:
        - conv_transpose/stride_and_dilation[dtype=float64]
        - every_layer/dtypes[dtype=bfloat16|float64,layer=conv_transpose]
      measured:
        conv_transpose/stride_and_dilation[dtype=float64]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16|float64,layer=conv_transpose]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Conv[N] node with name '''''
      instances:
        - conv/accumulate_input[dtype=float64]
        - dense/half_precision_sums[dtype=bfloat16,test=conv]
        - every_layer/dtypes[dtype=bfloat16|float64,layer=conv|conv_first|depthwise]
      measured:
        conv/accumulate_input[dtype=float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        dense/half_precision_sums[dtype=bfloat16,test=conv]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16|float64,layer=conv|conv_first|depthwise]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Erf[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_erf]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Expand[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=attention]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=attention]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for GRU[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gru]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Gemm[N] node with name ''/MatMulAddFusion'''
      instances:
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=dense|multi_head_attention]
      measured:
        dense/dtypes[dtype=bfloat16]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=dense|multi_head_attention]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for GlobalAveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=global_avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=global_avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for InstanceNormalization[N] node with name '''''
      instances:
        - instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      measured:
        instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for LRN[N] node with name '''''
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
      measured:
        local_response_norm/ranks_and_dtypes[test=float64]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for LSTM[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=lstm]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for MaxPool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=max_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=max_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Mul[N] node with name '''''
      instances:
        - group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]
      measured:
        group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ReduceMax[N] node with name '''''
      instances:
        - cross_entropy/many_classes[dtype=bfloat16]
        - every_layer/dtypes[dtype=bfloat16,layer=cross_entropy|log_softmax|softmax]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=cross_entropy|log_softmax|softmax]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Resize[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=resize]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=resize]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Sigmoid[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=sigmoid]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=sigmoid]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Sqrt[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Swish[N] node with name '''''
      instances:
        - activation/nan[layer=silu]
        - activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual|wide]
        - every_layer/accumulate[layer=silu]
        - every_layer/compiled[layer=silu]
        - every_layer/dtypes[dtype=bfloat16|float64,layer=silu]
        - stack/fusions[test=conv_group_norm|dense_silu]
      measured:
        activation/nan[layer=silu]: {ends: unsupported at step 2}
        activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual|wide]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        every_layer/accumulate[layer=silu]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        every_layer/compiled[layer=silu]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        every_layer/dtypes[dtype=bfloat16|float64,layer=silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        stack/fusions[test=conv_group_norm|dense_silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Tanh[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=tanh]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=tanh]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Failed to find kernel for Swish[N] (node:'''' ep:''CPUExecutionProvider''). Kernel not found'
      instances:
        - every_layer/dtypes[dtype=float16,layer=silu]
      measured:
        every_layer/dtypes[dtype=float16,layer=silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients and no optimizer
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - batch_norm/center_learns_the_mean
        - batch_norm/dtypes_in_training[dtype=float16|float64]
        - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
        - batch_norm/flags_in_fit[center=false,scale=true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/flags_in_fit[center=true,scale=false|true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/frozen_in_fit[weights_grad=none|overwrite]
        - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
        - batch_norm/update[mode=eval|train,gamma=accumulate|none|overwrite,layout=channels_first|rows]
        - defaults/adam_epsilon
        - defaults/adamw_weight_decay
        - optimizer/embedding[optimizer=adam|momentum|sgd]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
        - optimizer/half_precision
        - optimizer/nesterov_with_decay
        - optimizer/reported_decay
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=momentum,first=reload|train]
        - smoke/training
        - stack/training[optimizer=adamw|momentum]
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients
      instances:
        - activation/saturated_second_derivative
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
        - binary_cross_entropy/second_derivative_of_probabilities
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
        - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/half_second_derivative
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/second_derivative_of_bias
        - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: 'ONNX has no mode for mixed precision: a graph states the type of each tensor'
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
      symptom: ONNX has no operator for binary cross-entropy
      instances:
        - binary_cross_entropy/hard_data[x=column|image|large|zeros]
        - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
        - every_layer/accumulate[layer=binary_cross_entropy]
        - every_layer/compiled[layer=binary_cross_entropy]
        - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'ONNX has no plain `same`: `auto_pad` names the side that gets the odd element'
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: ONNX's BatchNormalization has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: ONNX's BatchNormalization takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: ONNX's LayerNormalization has no switch for RMS scaling
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: ONNX's cross-entropy has no label smoothing
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_smoothed,reduction=mean|none]
        - cross_entropy/full_smoothing
        - cross_entropy/options[smoothing=0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: ONNX's cross-entropy takes only class numbers as targets
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=probabilities|probabilities_smoothed,reduction=mean|none]
        - cross_entropy/hard_data[target=probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
    - verdict: unsupported
      symptom: 'RuntimeException: GRU: GRU operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=gru]
      measured:
        every_layer/dtypes[dtype=float64,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'RuntimeException: LSTM: LSTM operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=lstm]
      measured:
        every_layer/dtypes[dtype=float64,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: pass
      unobserved: [gradients]
      instances:
        - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|tanh]
        - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|tanh,x=around_zero|huge|image|tails|usual|wide]
        - attention/growing_keys
        - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
        - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
        - attention/multi_head_large_scores
        - attention/multi_head_memory
        - attention/nan_query[length=32|4]
        - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
        - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
        - attention/shared_input[causal=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
        - avg_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
        - avg_pool/reported[test=ceil|same]
        - avg_pool/window_beyond_input[shape=1x2x1|1x2x1x1|1x2x1x1x1]
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
        - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=eval|train]
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=eval|train,layout=channels_first|rows]
        - batch_norm/batch_one[mode=eval|train,rank=2|3|4|5,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=eval|train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
        - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
        - batch_norm/constant_data[value=-7.3|0|0.1,layout=channels_first|channels_last|rows]
        - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999|1,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=eval,fetch=everything|output,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=train,fetch=everything,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes[dtype=float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/epsilon[epsilon=0|0.001|1e-8|2,mode=eval|train,layout=channels_first|rows]
        - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=eval|train]
        - batch_norm/eval_keeps_state[weights=default|random,layout=channels_first|channels_last|rows]
        - batch_norm/extreme_weights[mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false|true,mode=eval|train,layout=channels_first|rows]
        - batch_norm/flags[center=false|true,scale=false|true]
        - batch_norm/flags_before_dense[input_grad=none|overwrite]
        - batch_norm/flags_by_mode[center=false|true,scale=false|true,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false,scale=false,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/frozen[weights_grad=accumulate|none|overwrite,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=accumulate|none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false|true]
        - batch_norm/half_precision_sums[dtype=float16,layout=channels_first|channels_last|rows]
        - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
        - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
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
        - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
        - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
        - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
        - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
        - batch_norm/unit_dimensions[shape=6x1,axis=1]
        - batch_norm/untracked[mode=eval|train,affine=true,layout=channels_first|rows]
        - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
        - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false|true,layout=channels_first|rows]
        - conv/accumulate_input[dtype=float32]
        - conv/channel_counts[size=one|seventeen|sixteen,kernel=1|3,layout=first|last]
        - conv/depthwise[filters=3|6,window=dilated,padding=valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/depthwise[filters=3|6,window=even|plain|strided,padding=same|valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/edges[test=lower_even_window|lower_strided|one_position|padding_beyond_window|stride_beyond_input|stride_beyond_window|window_beyond_input|window_is_input,bias=false|true]
        - conv/geometry_1d[kernel=1|2|3,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=2|3,step=both|dilated,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=both|dilated,padding=causal|valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=plain|stride2|stride3,padding=causal|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=1x1|4x1,step=plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=dilated,padding=even|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=plain|stride2|stride_uneven,padding=even|same|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=4x1,step=dilated,padding=even|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1|2x3x2,step=plain|strided,padding=even|same|valid,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=even|valid,layout=first|last]
        - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank3_first|rank4_first|rank4_last|rank5_last]
        - conv/one_channel_strided
        - conv/reload_channels_first
        - conv/reported_stride
        - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
        - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=plain,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=dilated|plain|stride2,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
        - conv_transpose/one_filter[channels=16|7|8]
        - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
        - conv_transpose/stride_and_dilation[dtype=float32]
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring,reduction=mean|none]
        - cross_entropy/hard_data[target=classes,x=confident|large_offset|many_classes|one_sample|zeros]
        - cross_entropy/many_classes[dtype=float16|float32]
        - cross_entropy/options[smoothing=0,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
        - cross_entropy/target_input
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
        - dense/accumulate
        - dense/dtypes[dtype=float16|float64]
        - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
        - dense/one_weight_fixed[fixed=bias|kernel,layer=conv|dense]
        - dropout/backward_twice
        - dropout/half_precision[dtype=float16]
        - dropout/modes[rate=0|0.3,model=bare|nested,steps=back_and_forth|eval|reloaded]
        - embedding/large_table[compute=null]
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3|null]
        - embedding/many_rows[dtype=bfloat16|float16|float32]
        - every_layer/accumulate[layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/compiled[layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/dtypes[dtype=bfloat16,layer=embedding]
        - every_layer/dtypes[dtype=float16,layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/dtypes[dtype=float64,layer=cross_entropy|dense|embedding|log_softmax|max_pool|sigmoid|softmax|tanh]
        - every_layer/reload[layer=attention|avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|softmax]
        - flatten/order[shape=2x3x4|2x3x4x5]
        - global_pool/shapes[axis=-1|1,model=avg|max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - group_norm/default_weights[layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/groups[groups=1|2|3|6,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - group_norm/hard_data[data=constant|huge|tiny|zeros,layout=channels_first|channels_last|rank3]
        - group_norm/input_without_gradient[axis=-1|1]
        - group_norm/single_value[layer=group_norm|instance_norm]
        - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - gru/last_state[direction=both|forward|reverse,lengths=false|true]
        - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
        - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
        - gru/saturated[std=10|300]
        - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - gru/stacked
        - gru/state_in_and_out
        - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - instance_norm/no_epsilon
        - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|1x3x3|2x1x17x2|2x2x1x9|2x3x2x3x4|3x3x3|4x4x4x4,axis=-1|1]
        - layer_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - layer_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/default_weights[layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
        - layer_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|image|rows|sequence]
        - layer_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|image|rows|sequence]
        - layer_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|image|rows|sequence]
        - layer_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - local_response_norm/hard_data[test=large_square]
        - local_response_norm/ranks_and_dtypes[test=float16]
        - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
        - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
        - lstm/saturated[std=300]
        - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - lstm/stacked
        - lstm/state_in_and_out
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
        - max_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
        - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
        - max_pool/geometry[window=line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=same_lower,layout=first]
        - max_pool/geometry[window=sparse,padding=1|valid,layout=first|last]
        - max_pool/ties[test=global|line|overlapping|tiles]
        - relu/formula
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept,layout=last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|shrunk,layout=first]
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
        - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
        - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
        - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
        - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
        - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - smoke/containers
        - smoke/gradients
        - smoke/output
        - smoke/reload
        - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
        - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
        - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
        - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
        - softmax/single_class[layer=log_softmax|softmax]
        - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
        - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_softmax]
        - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
        - stack/reused_and_reloaded
  onnxruntime:no-opt:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: AveragePool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [2.5, 3.5, 4.5, 5.5, 5], where the standard says 7.
      instances:
        - avg_pool/edges[test=dilated_same]
      measured:
        avg_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: ConvTranspose with auto_pad SAME_UPPER falls short of input * stride where the stride is longer than the kernel. On [1, 2, 3] with kernel [1] and stride 2 it gives [1, 0, 2, 0, 3], where the standard says 6 values.
      instances:
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]
      measured:
        conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
        conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: MaxPool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [4, 5, 6, 7, 5], where the standard says 7.
      instances:
        - max_pool/edges[test=dilated_same]
      measured:
        max_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: dropout that is not random at its rate
      unobserved: [gradients]
      note: 'Dropout with seed=0 draws the same mask in the first two runs of a session: of 10,000 elements at ratio 0.1, the same 993. With seed=1, 486 are dropped both times; with seed=42 or none, about 100, as chance has it.'
      instances:
        - dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]
      measured:
        dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]: {output in training: step 3 draw}
    - verdict: fail
      cause: negative_variance
      unobserved: [gradients]
      note: GroupNormalization loses the variance of data with a large mean. [10000, 10001, 10002, 10003] gives -474.3 for -1.342, as if the variance were 0, and where it comes out negative the output is NaN.
      instances:
        - group_norm/hard_data[data=mean_10000,layout=channels_first|channels_last|rank3]
      measured:
        group_norm/hard_data[data=mean_10000,layout=channels_first]: {output in eval: step 2 error 70 wrong 231 nonfinite 60}
        group_norm/hard_data[data=mean_10000,layout=channels_last]: {output in eval: step 2 error 150 wrong 240 nonfinite 120}
        group_norm/hard_data[data=mean_10000,layout=rank3]: {output in eval: step 2 error 0.21 wrong 57 nonfinite 30}
    - verdict: error
      symptom: 'Fail: LRN: X_shape.NumDimensions() == N was false.'
      unobserved: [gradients]
      note: LRN on an input of shape (1, 3, 2) fails an assertion that the rank is 4, and runs on (1, 3, 2, 1). The standard allows any number of spatial axes.
      instances:
        - local_response_norm/ranks_and_dtypes[test=rank3|rank5]
      measured:
        local_response_norm/ranks_and_dtypes[test=rank3|rank5]: {ends: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false.", ends in eval without gradients: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false."}
    - verdict: error
      symptom: 'RuntimeException: MaxPool: padding values must be non-negative'
      unobserved: [gradients]
      note: MaxPool on 1..6 with kernel 2, stride 3 and auto_pad SAME_UPPER or SAME_LOWER raises, as its own padding comes to -1. With SAME_UPPER, 1.27 gives [2, 5].
      instances:
        - max_pool/geometry[window=sparse,padding=same,layout=first|last]
        - max_pool/geometry[window=sparse,padding=same_lower,layout=first]
      measured:
        max_pool/geometry[window=sparse,padding=same,layout=first|last]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
        max_pool/geometry[window=sparse,padding=same_lower,layout=first]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: Attention in float64, with the query [1, 1], keys [1, 1] and [0, 0] and values 1 and 0, gives 0.8044296891 for 0.8044296825.
      instances:
        - every_layer/dtypes[dtype=float64,layer=attention|multi_head_attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=attention]: {output in eval: step 2 error 8.3e-09 wrong 32}
        every_layer/dtypes[dtype=float64,layer=multi_head_attention]: {output in eval: step 2 error 6.4e-09 wrong 24}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: Gelu with approximate=tanh of a float64 1 gives 0.8411919858 for 0.8411919906.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_tanh]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_tanh]: {output in eval: step 2 error 1.1e-08 wrong 31}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: ONNX's attributes are float32. In float64, BatchNormalization with momentum 0.9 moves a running mean of 0 towards 1 by 0.1000000238, and with epsilon 0.1 gives 0.9534625886 for 0.9534625892.
      instances:
        - batch_norm/float64_options[inexact=decay|epsilon]
      measured:
        batch_norm/float64_options[inexact=decay]: {batch_norm.running_mean in training: step 5 error 1.3e-08 wrong 3, batch_norm.running_var in training: step 5 error 7.8e-09 wrong 3, output in eval: step 5 error 1.1e-08 wrong 18, batch_norm.running_mean in eval: step 7 error 1.3e-08 wrong 3, batch_norm.running_var in eval: step 7 error 7.8e-09 wrong 3}
        batch_norm/float64_options[inexact=epsilon]: {output in training: step 2 error 7.4e-10 wrong 18, output in eval: step 5 error 2.9e-10 wrong 18}
    - verdict: imprecise
      cause: one_pass_variance
      unobserved: [gradients]
      note: GroupNormalization of 100 + [0.1, 0.9, -0.7, 0.3] gives 1.30929 for 1.31054.
      instances:
        - group_norm/hard_data[data=mean_100,layout=channels_first|channels_last|rank3]
      measured:
        group_norm/hard_data[data=mean_100,layout=channels_first]: {output in eval: step 2 error 0.00038 wrong 49}
        group_norm/hard_data[data=mean_100,layout=channels_last]: {output in eval: step 2 error 0.0002 wrong 12 marginal}
        group_norm/hard_data[data=mean_100,layout=rank3]: {output in eval: step 2 error 0.00042 wrong 24}
    - verdict: imprecise
      cause: sigmoid_cancels
      unobserved: [gradients]
      note: The sigmoid's error is absolute, about 5e-8. Sigmoid(-17) gives 8.9e-8 for 4.1e-8, and an LSTM whose output gate is at -11 gives 1.27332e-5 for 1.27197e-5.
      instances:
        - lstm/saturated[std=10]
      measured:
        lstm/saturated[std=10]: {output in eval: step 2 error 3.8e-05 wrong 4 marginal}
    - verdict: unsupported
      symptom: 'Fail: Resize: ''Cubic'' mode only supports: * N-D inputs (''Bicubic'') or * N-D inputs with the corresponding outermost N scale values being N or the corresponding outermost and innermost scale values bei'
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]
      measured:
        resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidArgument: Conv: Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER.'
      instances:
        - conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]
        - conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]
      measured:
        conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for AveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for BatchNormalization[N] node with name '''''
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
      measured:
        batch_norm/dtypes[dtype=bfloat16,mode=eval,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        batch_norm/dtypes[dtype=bfloat16,mode=train,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2}
        batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ConvTranspose[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=conv_transpose]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=conv_transpose]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Conv[N] node with name '''''
      instances:
        - dense/half_precision_sums[dtype=bfloat16,test=conv]
        - every_layer/dtypes[dtype=bfloat16|float64,layer=conv|conv_first|depthwise]
      measured:
        dense/half_precision_sums[dtype=bfloat16,test=conv]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16|float64,layer=conv|conv_first|depthwise]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Erf[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_erf]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Expand[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=attention]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=attention]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for GRU[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gru]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for GlobalAveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=global_avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=global_avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for InstanceNormalization[N] node with name '''''
      instances:
        - instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      measured:
        instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for LRN[N] node with name '''''
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
      measured:
        local_response_norm/ranks_and_dtypes[test=float64]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for LSTM[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=lstm]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for MatMul[N] node with name '''''
      instances:
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=dense|multi_head_attention]
      measured:
        dense/dtypes[dtype=bfloat16]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=dense|multi_head_attention]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for MaxPool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=max_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=max_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Mul[N] node with name '''''
      instances:
        - group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]
        - rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]
      measured:
        group_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|channels_last|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        rms_norm/dtypes[dtype=bfloat16,std=1,layout=image|rows|sequence]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ReduceMax[N] node with name '''''
      instances:
        - cross_entropy/many_classes[dtype=bfloat16]
        - every_layer/dtypes[dtype=bfloat16,layer=cross_entropy|log_softmax|softmax]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=cross_entropy|log_softmax|softmax]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Resize[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=resize]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=resize]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Sigmoid[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=sigmoid]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=sigmoid]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Sqrt[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Swish[N] node with name '''''
      instances:
        - activation/nan[layer=silu]
        - activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual|wide]
        - every_layer/accumulate[layer=silu]
        - every_layer/compiled[layer=silu]
        - every_layer/dtypes[dtype=bfloat16|float64,layer=silu]
        - stack/fusions[test=conv_group_norm|dense_silu]
      measured:
        activation/nan[layer=silu]: {ends: unsupported at step 2}
        activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual|wide]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        every_layer/accumulate[layer=silu]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        every_layer/compiled[layer=silu]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        every_layer/dtypes[dtype=bfloat16|float64,layer=silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        stack/fusions[test=conv_group_norm|dense_silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Tanh[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=tanh]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=tanh]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Failed to find kernel for Swish[N] (node:'''' ep:''CPUExecutionProvider''). Kernel not found'
      instances:
        - every_layer/dtypes[dtype=float16,layer=silu]
      measured:
        every_layer/dtypes[dtype=float16,layer=silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients and no optimizer
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - batch_norm/center_learns_the_mean
        - batch_norm/dtypes_in_training[dtype=float16|float64]
        - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
        - batch_norm/flags_in_fit[center=false,scale=true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/flags_in_fit[center=true,scale=false|true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/frozen_in_fit[weights_grad=none|overwrite]
        - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
        - batch_norm/update[mode=eval|train,gamma=accumulate|none|overwrite,layout=channels_first|rows]
        - defaults/adam_epsilon
        - defaults/adamw_weight_decay
        - optimizer/embedding[optimizer=adam|momentum|sgd]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
        - optimizer/reported_decay
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=momentum,first=reload|train]
        - smoke/training
        - stack/training[optimizer=adamw|momentum]
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
        - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/second_derivative_of_bias
        - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: 'ONNX has no mode for mixed precision: a graph states the type of each tensor'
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
      symptom: ONNX has no operator for binary cross-entropy
      instances:
        - binary_cross_entropy/hard_data[x=column|image|large|zeros]
        - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
        - every_layer/accumulate[layer=binary_cross_entropy]
        - every_layer/compiled[layer=binary_cross_entropy]
        - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'ONNX has no plain `same`: `auto_pad` names the side that gets the odd element'
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: ONNX's BatchNormalization has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: ONNX's BatchNormalization takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: ONNX's LayerNormalization has no switch for RMS scaling
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: ONNX's cross-entropy has no label smoothing
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_smoothed,reduction=mean|none]
        - cross_entropy/options[smoothing=0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: ONNX's cross-entropy takes only class numbers as targets
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=probabilities|probabilities_smoothed,reduction=mean|none]
        - cross_entropy/hard_data[target=probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
    - verdict: unsupported
      symptom: 'RuntimeException: GRU: GRU operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=gru]
      measured:
        every_layer/dtypes[dtype=float64,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'RuntimeException: LSTM: LSTM operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=lstm]
      measured:
        every_layer/dtypes[dtype=float64,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: pass
      unobserved: [gradients]
      instances:
        - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|tanh]
        - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|tanh,x=around_zero|huge|image|tails|usual|wide]
        - attention/growing_keys
        - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
        - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
        - attention/multi_head_memory
        - attention/nan_query[length=32|4]
        - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
        - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
        - attention/shared_input[causal=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
        - avg_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
        - avg_pool/reported[test=ceil|same]
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
        - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=eval|train]
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=eval|train,layout=channels_first|rows]
        - batch_norm/batch_one[mode=eval|train,rank=2|3|4|5,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=eval|train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
        - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
        - batch_norm/constant_data[value=-7.3|0|0.1,layout=channels_first|channels_last|rows]
        - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999|1,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=eval|train,fetch=everything|output,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes[dtype=float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/epsilon[epsilon=0|0.001|1e-8|2,mode=eval|train,layout=channels_first|rows]
        - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=eval|train]
        - batch_norm/eval_keeps_state[weights=default|random,layout=channels_first|channels_last|rows]
        - batch_norm/extreme_weights[mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false|true,mode=eval|train,layout=channels_first|rows]
        - batch_norm/flags[center=false|true,scale=false|true]
        - batch_norm/flags_before_dense[input_grad=none|overwrite]
        - batch_norm/flags_by_mode[center=false|true,scale=false|true,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false,scale=false,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/frozen[weights_grad=accumulate|none|overwrite,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=accumulate|none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false|true]
        - batch_norm/half_precision_sums[dtype=float16,layout=channels_first|channels_last|rows]
        - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
        - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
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
        - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
        - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
        - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
        - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
        - batch_norm/unit_dimensions[shape=6x1,axis=1]
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
        - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
        - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false|true,layout=channels_first|rows]
        - conv/channel_counts[size=one|seventeen|sixteen,kernel=1|3,layout=first|last]
        - conv/depthwise[filters=3|6,window=dilated,padding=valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/depthwise[filters=3|6,window=even|plain|strided,padding=same|valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/edges[test=lower_even_window|lower_strided|one_position|padding_beyond_window|stride_beyond_input|stride_beyond_window|window_beyond_input|window_is_input,bias=false|true]
        - conv/geometry_1d[kernel=1|2|3,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=2|3,step=both|dilated,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=both|dilated,padding=causal|valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=plain|stride2|stride3,padding=causal|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=1x1|4x1,step=plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=dilated,padding=even|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=plain|stride2|stride_uneven,padding=even|same|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=4x1,step=dilated,padding=even|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1|2x3x2,step=plain|strided,padding=even|same|valid,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=even|valid,layout=first|last]
        - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank3_first|rank4_first|rank4_last|rank5_last]
        - conv/reported_stride
        - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
        - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=plain,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=dilated|plain|stride2,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
        - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring,reduction=mean|none]
        - cross_entropy/hard_data[target=classes,x=confident|large_offset|many_classes|one_sample|zeros]
        - cross_entropy/many_classes[dtype=float16|float32]
        - cross_entropy/options[smoothing=0,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
        - cross_entropy/target_input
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
        - dense/accumulate
        - dense/dtypes[dtype=float16|float64]
        - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
        - dropout/modes[rate=0|0.3,model=bare|nested,steps=back_and_forth|eval|reloaded]
        - embedding/large_table[compute=null]
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3|null]
        - embedding/many_rows[dtype=bfloat16|float16|float32]
        - every_layer/accumulate[layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/compiled[layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/dtypes[dtype=bfloat16,layer=embedding]
        - every_layer/dtypes[dtype=float16,layer=attention|avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|softmax|tanh]
        - every_layer/dtypes[dtype=float64,layer=cross_entropy|dense|embedding|log_softmax|max_pool|sigmoid|softmax|tanh]
        - every_layer/reload[layer=attention|avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|softmax]
        - flatten/order[shape=2x3x4|2x3x4x5]
        - global_pool/shapes[axis=-1|1,model=avg|max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - group_norm/default_weights[layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/groups[groups=1|2|3|6,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - group_norm/hard_data[data=constant|huge|tiny|zeros,layout=channels_first|channels_last|rank3]
        - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - gru/last_state[direction=both|forward|reverse,lengths=false|true]
        - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
        - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
        - gru/saturated[std=10|300]
        - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - gru/stacked
        - gru/state_in_and_out
        - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|1x3x3|2x1x17x2|2x2x1x9|2x3x2x3x4|3x3x3|4x4x4x4,axis=-1|1]
        - layer_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - layer_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/default_weights[layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
        - layer_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|image|rows|sequence]
        - layer_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|image|rows|sequence]
        - layer_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|image|rows|sequence]
        - layer_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - local_response_norm/ranks_and_dtypes[test=float16]
        - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
        - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
        - lstm/saturated[std=300]
        - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - lstm/stacked
        - lstm/state_in_and_out
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
        - max_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
        - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
        - max_pool/geometry[window=line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=same_lower,layout=first]
        - max_pool/geometry[window=sparse,padding=1|valid,layout=first|last]
        - max_pool/ties[test=global|line|overlapping|tiles]
        - relu/formula
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept,layout=last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|shrunk,layout=first]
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
        - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
        - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
        - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
        - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
        - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - smoke/containers
        - smoke/gradients
        - smoke/output
        - smoke/reload
        - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
        - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
        - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
        - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
        - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
        - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_softmax]
        - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
  onnxruntime:opset18:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: ConvTranspose with auto_pad SAME_UPPER falls short of input * stride where the stride is longer than the kernel. On [1, 2, 3] with kernel [1] and stride 2 it gives [1, 0, 2, 0, 3], where the standard says 6 values.
      instances:
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]
      measured:
        conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
        conv_transpose/geometry_1d[kernel=2,step=stride3,padding=same,layout=first|last]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: MaxPool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [4, 5, 6, 7, 5], where the standard says 7.
      instances:
        - max_pool/edges[test=dilated_same]
      measured:
        max_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      symptom: dropout that is not random at its rate
      unobserved: [gradients]
      note: 'Dropout with seed=0 draws the same mask in the first two runs of a session: of 10,000 elements at ratio 0.1, the same 993. With seed=1, 486 are dropped both times; with seed=42 or none, about 100, as chance has it.'
      instances:
        - dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]
      measured:
        dropout/training[rate=0.1|0.5|0.9,shape=100x100|4x10x16x16,model=bare|nested]: {output in training: step 3 draw}
    - verdict: fail
      cause: statistics_overwrite_weights
      unobserved: [gradients]
      note: BatchNormalization in training mode, with scale 1, bias 0, mean 0 and variance 1 as initializers and only Y fetched, scales and shifts by the new running statistics. For the column [0, 2, 7] and momentum 0.5 the scale is 4.833 and the shift 1.5.
      instances:
        - batch_norm/default_weights[mode=train,fetch=output,layout=channels_first|channels_last|rows]
        - batch_norm/untracked[mode=eval|train,affine=false,layout=channels_first|rows]
      measured:
        batch_norm/default_weights[mode=train,fetch=output,layout=channels_first]: {output in training: step 2 error 2.3 wrong 120}
        batch_norm/default_weights[mode=train,fetch=output,layout=channels_last]: {output in training: step 2 error 2.2 wrong 120}
        batch_norm/default_weights[mode=train,fetch=output,layout=rows]: {output in training: step 2 error 2.8 wrong 18}
        batch_norm/untracked[mode=eval,affine=false,layout=channels_first]: {output in eval: step 2 error 0.45 wrong 120}
        batch_norm/untracked[mode=eval,affine=false,layout=rows]: {output in eval: step 2 error 0.57 wrong 18}
        batch_norm/untracked[mode=train,affine=false,layout=channels_first]: {output in training: step 2 error 0.45 wrong 120}
        batch_norm/untracked[mode=train,affine=false,layout=rows]: {output in training: step 2 error 0.57 wrong 18}
    - verdict: error
      symptom: 'Fail: LRN: X_shape.NumDimensions() == N was false.'
      unobserved: [gradients]
      note: LRN on an input of shape (1, 3, 2) fails an assertion that the rank is 4, and runs on (1, 3, 2, 1). The standard allows any number of spatial axes.
      instances:
        - local_response_norm/ranks_and_dtypes[test=rank3|rank5]
      measured:
        local_response_norm/ranks_and_dtypes[test=rank3|rank5]: {ends: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false.", ends in eval without gradients: "error at step 2: Fail: LRN: X_shape.NumDimensions() == N was false."}
    - verdict: error
      symptom: 'RuntimeException: AveragePool: padding values must be non-negative'
      unobserved: [gradients]
      note: AveragePool of opset 18 on 1..6 with kernel 2, stride 3 and auto_pad SAME_UPPER raises, as its own padding comes to -1. Opset 19 gives [1.5, 4.5], and so does 1.27.
      instances:
        - avg_pool/geometry[window=sparse,padding=same,counted=false|true,layout=first|last]
        - avg_pool/geometry[window=sparse,padding=same_lower,counted=false|true,layout=first]
      measured:
        avg_pool/geometry[window=sparse,padding=same,counted=false|true,layout=first|last]: {ends: "error at step 2: RuntimeException: AveragePool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: AveragePool: padding values must be non-negative"}
        avg_pool/geometry[window=sparse,padding=same_lower,counted=false|true,layout=first]: {ends: "error at step 2: RuntimeException: AveragePool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: AveragePool: padding values must be non-negative"}
    - verdict: error
      symptom: 'RuntimeException: MaxPool: padding values must be non-negative'
      unobserved: [gradients]
      note: MaxPool on 1..6 with kernel 2, stride 3 and auto_pad SAME_UPPER or SAME_LOWER raises, as its own padding comes to -1. With SAME_UPPER, 1.27 gives [2, 5].
      instances:
        - max_pool/geometry[window=sparse,padding=same,layout=first|last]
        - max_pool/geometry[window=sparse,padding=same_lower,layout=first]
      measured:
        max_pool/geometry[window=sparse,padding=same,layout=first|last]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
        max_pool/geometry[window=sparse,padding=same_lower,layout=first]: {ends: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative", ends in eval without gradients: "error at step 2: RuntimeException: MaxPool: padding values must be non-negative"}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: FastGelu of a float64 1 gives 0.8411919989 for 0.8411919906.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_tanh]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_tanh]: {output in eval: step 2 error 3.6e-07 wrong 32}
    - verdict: imprecise
      cause: hidden_float32
      unobserved: [gradients]
      note: ONNX's attributes are float32. In float64, BatchNormalization with momentum 0.9 moves a running mean of 0 towards 1 by 0.1000000238, and with epsilon 0.1 gives 0.9534625886 for 0.9534625892.
      instances:
        - batch_norm/float64_options[inexact=decay|epsilon]
      measured:
        batch_norm/float64_options[inexact=decay]: {batch_norm.running_mean in training: step 5 error 1.3e-08 wrong 3, batch_norm.running_var in training: step 5 error 7.8e-09 wrong 3, output in eval: step 5 error 1.1e-08 wrong 18, batch_norm.running_mean in eval: step 7 error 1.3e-08 wrong 3, batch_norm.running_var in eval: step 7 error 7.8e-09 wrong 3}
        batch_norm/float64_options[inexact=epsilon]: {output in training: step 2 error 7.4e-10 wrong 18, output in eval: step 5 error 2.9e-10 wrong 18}
    - verdict: imprecise
      cause: sigmoid_cancels
      unobserved: [gradients]
      note: 'QuickGelu with alpha 1 multiplies the sigmoid''s absolute error by x: at -6.9 it gives -0.00694659 for -0.00694672.'
      instances:
        - activation/ranges[layer=silu,x=wide]
      measured:
        activation/ranges[layer=silu,x=wide]: {output in eval: step 2 error 3.2e-07 wrong 2 marginal}
    - verdict: imprecise
      cause: sigmoid_cancels
      unobserved: [gradients]
      note: The sigmoid's error is absolute, about 5e-8. Sigmoid(-17) gives 8.9e-8 for 4.1e-8, and an LSTM whose output gate is at -11 gives 1.27332e-5 for 1.27197e-5.
      instances:
        - lstm/saturated[std=10]
      measured:
        lstm/saturated[std=10]: {output in eval: step 2 error 3.8e-05 wrong 4 marginal}
    - verdict: unsupported
      symptom: 'Fail: Resize: ''Cubic'' mode only supports: * N-D inputs (''Bicubic'') or * N-D inputs with the corresponding outermost N scale values being N or the corresponding outermost and innermost scale values bei'
      instances:
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]
      measured:
        resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|one|shrunk,layout=last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidArgument: Conv: Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER.'
      instances:
        - conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]
        - conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]
      measured:
        conv/depthwise[filters=3|6,window=dilated,padding=same,layout=rank3_last|rank4_first|rank4_last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_1d[kernel=2|3|4,step=both|dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_2d[kernel=2x3|3x3|4x1,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        conv/geometry_3d[kernel=2x3x2,step=dilated,padding=same,layout=first|last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Cast_N_N) of operator (Conv) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=conv_first]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=conv_first]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Cast_N_N) of operator (InstanceNormalization) in node () is invalid.'
      instances:
        - instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|rank3]
      measured:
        instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_first|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (AveragePool) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (Conv) in node () is invalid.'
      instances:
        - dense/half_precision_sums[dtype=bfloat16,test=conv]
        - every_layer/dtypes[dtype=bfloat16,layer=conv|depthwise]
      measured:
        dense/half_precision_sums[dtype=bfloat16,test=conv]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=conv|depthwise]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (ConvTranspose) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=conv_transpose]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=conv_transpose]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (GRU) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gru]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (GlobalAveragePool) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=global_avg_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=global_avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (InstanceNormalization) in node () is invalid.'
      instances:
        - instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_last]
      measured:
        instance_norm/dtypes[dtype=bfloat16,std=1,layout=channels_last]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (LSTM) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=lstm]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (Transpose_N_N) of operator (MaxPool) in node () is invalid.'
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=max_pool]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=max_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (_inlfunc_SoftmaxCrossEntropyLoss_X_Log) of operator (NegativeLogLikelihoodLoss) in node () is invalid.'
      instances:
        - cross_entropy/many_classes[dtype=bfloat16]
        - every_layer/dtypes[dtype=bfloat16,layer=cross_entropy]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=cross_entropy]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for AveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=avg_pool]
      measured:
        every_layer/dtypes[dtype=float64,layer=avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for BatchNormalization[N] node with name '''''
      instances:
        - batch_norm/dtypes[dtype=bfloat16,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]
      measured:
        batch_norm/dtypes[dtype=bfloat16,mode=eval,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        batch_norm/dtypes[dtype=bfloat16,mode=train,layout=channels_first|channels_last|rows]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2}
        batch_norm/half_precision_sums[dtype=bfloat16,layout=channels_first|channels_last|rows]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ConvTranspose[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=conv_transpose]
      measured:
        every_layer/dtypes[dtype=float64,layer=conv_transpose]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Conv[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=conv|conv_first|depthwise]
      measured:
        every_layer/dtypes[dtype=float64,layer=conv|conv_first|depthwise]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Erf[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_erf]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Gemm[N] node with name ''/MatMulAddFusion'''
      instances:
        - dense/dtypes[dtype=bfloat16]
        - dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]
        - every_layer/dtypes[dtype=bfloat16,layer=dense]
      measured:
        dense/dtypes[dtype=bfloat16]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
        dense/half_precision_sums[dtype=bfloat16,test=dense|dense_sequence]: {ends: unsupported at step 1}
        every_layer/dtypes[dtype=bfloat16,layer=dense]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for GlobalAveragePool[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=float64,layer=global_avg_pool]
      measured:
        every_layer/dtypes[dtype=float64,layer=global_avg_pool]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for InstanceNormalization[N] node with name '''''
      instances:
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
      measured:
        instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for LRN[N] node with name '''''
      instances:
        - local_response_norm/ranks_and_dtypes[test=float64]
      measured:
        local_response_norm/ranks_and_dtypes[test=float64]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Mul[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh|silu]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=gelu_erf|gelu_tanh|silu]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for ReduceMax[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=log_softmax|softmax]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=log_softmax|softmax]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Resize[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16|float64,layer=resize]
      measured:
        every_layer/dtypes[dtype=bfloat16|float64,layer=resize]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Sigmoid[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=sigmoid]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=sigmoid]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'NotImplemented: Could not find an implementation for Tanh[N] node with name '''''
      instances:
        - every_layer/dtypes[dtype=bfloat16,layer=tanh]
      measured:
        every_layer/dtypes[dtype=bfloat16,layer=tanh]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients and no optimizer
      instances:
        - batch_norm/accumulate_steps[steps=2|3,scale=false|true,model=after_dense|bare]
        - batch_norm/center_learns_the_mean
        - batch_norm/dtypes_in_training[dtype=float16|float64]
        - batch_norm/fit_with_fixed_weight[fixed=beta|gamma]
        - batch_norm/flags_in_fit[center=false,scale=true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/flags_in_fit[center=true,scale=false|true,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/frozen_in_fit[weights_grad=none|overwrite]
        - batch_norm/many_steps[weights=default|random,layout=channels_last|rows]
        - batch_norm/update[mode=eval|train,gamma=accumulate|none|overwrite,layout=channels_first|rows]
        - defaults/adam_epsilon
        - defaults/adamw_weight_decay
        - optimizer/embedding[optimizer=adam|momentum|sgd]
        - optimizer/fit[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float32|float64]
        - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
        - optimizer/reported_decay
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside|layer|nested|sequential,optimizer=momentum,first=reload|train]
        - smoke/training
        - stack/training[optimizer=adamw|momentum]
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients
      instances:
        - batch_norm/second_derivative[mode=eval|train,center=false|true,scale=false|true,layout=channels_first|rows]
        - dense/half_precision_sums[dtype=float16,test=conv|dense|dense_sequence]
        - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
        - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/second_derivative_of_bias
        - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: ONNX has no Attention before opset N
      instances:
        - attention/growing_keys
        - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
        - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
        - attention/multi_head_memory
        - attention/nan_query[length=32|4]
        - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
        - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
        - attention/shared_input[causal=false|true]
        - every_layer/accumulate[layer=attention|multi_head_attention]
        - every_layer/compiled[layer=attention|multi_head_attention]
        - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=attention|multi_head_attention]
        - every_layer/reload[layer=attention|multi_head_attention]
        - stack/residual[mode=eval|train,test=transformer]
    - verdict: unsupported
      symptom: ONNX has no Gelu before opset N
      instances:
        - defaults/gelu_form
    - verdict: unsupported
      symptom: ONNX has no GroupNormalization with weights for each channel before opset N
      instances:
        - defaults/group_norm_epsilon
        - group_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - group_norm/default_weights[layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
        - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - group_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - group_norm/groups[groups=1|2|3|6,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
        - group_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - stack/fusions[test=conv_group_norm]
    - verdict: unsupported
      symptom: ONNX has no RMSNormalization before opset N
      instances:
        - defaults/rms_norm_epsilon
        - rms_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - rms_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=image|rows|sequence]
        - rms_norm/default_weights[layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=bfloat16|float64,std=1,layout=image|rows|sequence]
        - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
        - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
        - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
        - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
        - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
    - verdict: unsupported
      symptom: ONNX has no dilation in AveragePool before opset N
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: 'ONNX has no mode for mixed precision: a graph states the type of each tensor'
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
      symptom: ONNX has no operator for binary cross-entropy
      instances:
        - binary_cross_entropy/hard_data[x=column|image|large|zeros]
        - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
        - every_layer/accumulate[layer=binary_cross_entropy]
        - every_layer/compiled[layer=binary_cross_entropy]
        - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=binary_cross_entropy]
    - verdict: unsupported
      symptom: 'ONNX has no plain `same`: `auto_pad` names the side that gets the odd element'
      instances:
        - defaults/same_padding
    - verdict: unsupported
      symptom: ONNX's BatchNormalization has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: ONNX's BatchNormalization takes no mask
      instances:
        - batch_norm/mask[mode=eval|train,scale=false|true,layout=channels_first|equal_sizes|image|rows|sequence]
    - verdict: unsupported
      symptom: ONNX's cross-entropy has no label smoothing
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes_smoothed,reduction=mean|none]
        - cross_entropy/options[smoothing=0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: ONNX's cross-entropy takes only class numbers as targets
      instances:
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=probabilities|probabilities_smoothed,reduction=mean|none]
        - cross_entropy/hard_data[target=probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
    - verdict: unsupported
      symptom: 'RuntimeException: GRU: GRU operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=gru]
      measured:
        every_layer/dtypes[dtype=float64,layer=gru]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'RuntimeException: LSTM: LSTM operator does not support double yet'
      instances:
        - every_layer/dtypes[dtype=float64,layer=lstm]
      measured:
        every_layer/dtypes[dtype=float64,layer=lstm]: {ends: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: pass
      unobserved: [gradients]
      instances:
        - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|silu|tanh]
        - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|tanh,x=around_zero|huge|image|tails|usual|wide]
        - activation/ranges[layer=silu,x=around_zero|huge|image|tails|usual]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
        - avg_pool/edges[test=stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
        - avg_pool/geometry[window=sparse,padding=1,counted=false|true,layout=first|last]
        - avg_pool/reported[test=ceil|same]
        - batch_norm/accumulate[mode=eval|train,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/axes[shape=2x3x4,axis=-1|-2|0|1|2,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5,axis=-1|-2|-3|2|3,mode=eval|train]
        - batch_norm/axes[shape=2x3x4x5x6,axis=-1|-2|1|2|4,mode=eval|train]
        - batch_norm/axes[shape=6x3,axis=-1|-2|0,mode=eval|train]
        - batch_norm/backward_twice[grad=accumulate|overwrite,mode=eval|train,layout=channels_first|rows]
        - batch_norm/batch_one[mode=eval|train,rank=2|3|4|5,nesting=bare|deep|module|sequential]
        - batch_norm/batch_one_after_reload[mode=eval|train,rank=2|3|4|5,nesting=bare|deep]
        - batch_norm/changing_sizes[sizes=channels_first|channels_last|rows]
        - batch_norm/channel_counts[channels=16|17|67|7|8,layout=channels_first|channels_last]
        - batch_norm/constant_data[value=-7.3|0|0.1,layout=channels_first|channels_last|rows]
        - batch_norm/decay[decay=0|0.1|0.75|0.99|0.999|1,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=eval,fetch=everything|output,layout=channels_first|channels_last|rows]
        - batch_norm/default_weights[mode=train,fetch=everything,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes[dtype=float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/epsilon[epsilon=0|0.001|1e-8|2,mode=eval|train,layout=channels_first|rows]
        - batch_norm/equal_sizes[shape=3x3,axis=0|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3,axis=-1|1,mode=eval|train]
        - batch_norm/equal_sizes[shape=3x3x3x3,axis=-1|1|2,mode=eval|train]
        - batch_norm/eval_keeps_state[weights=default|random,layout=channels_first|channels_last|rows]
        - batch_norm/extreme_weights[mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/filled_buffers[grad=accumulate|overwrite,scale=false|true,mode=eval|train,layout=channels_first|rows]
        - batch_norm/flags[center=false|true,scale=false|true]
        - batch_norm/flags_before_dense[input_grad=none|overwrite]
        - batch_norm/flags_by_mode[center=false|true,scale=false|true,mode=eval|train,input_grad=none|overwrite,layout=channels_first|channels_last|rows]
        - batch_norm/flags_in_fit[center=false,scale=false,input_grad=none|overwrite,layout=channels_first|rows]
        - batch_norm/forward_only[layout=channels_first|channels_last|rows]
        - batch_norm/frozen[weights_grad=accumulate|none|overwrite,scale=false|true,layout=channels_first|channels_last|rows]
        - batch_norm/grad_modes[input=accumulate|none|overwrite,gamma=accumulate|none|overwrite,beta=accumulate|none|overwrite,scale=false|true]
        - batch_norm/half_precision_sums[dtype=float16,layout=channels_first|channels_last|rows]
        - batch_norm/large_mean[data=mean_100|mean_1000|mean_10000|mean_1e8_float64,layout=channels_first|channels_last|rows]
        - batch_norm/magnitudes[std=0.0001|0.003|1000000|1000000000000|1e-20,layout=channels_first|channels_last|rows]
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
        - batch_norm/shared_layer[mode=eval|train,layout=channels_first|rows,container=nine_uses|three_uses_nested|two_uses]
        - batch_norm/single_value[mode=eval|train,shape=1x1|1x3|1x3x1|1x3x1x1|1x3x1x1x1]
        - batch_norm/stacks[mode=eval|train,stack=dense_norm_last|dense_norm_rank3|dense_norm_rank4|dense_norm_relu|norm_dense|norm_flatten_dense|two_norms]
        - batch_norm/unit_dimensions[shape=2x3x1x5|4x1x4x5|4x3x1|4x3x1x1,axis=-1|1]
        - batch_norm/unit_dimensions[shape=6x1,axis=1]
        - batch_norm/untracked[mode=eval|train,affine=true,layout=channels_first|rows]
        - batch_norm/values_per_channel[layout=first_100000|last_100000|rows_1000|rows_100000|rows_2|rows_3]
        - batch_norm/zero_grad[grad=accumulate|overwrite,scale=false|true,layout=channels_first|rows]
        - conv/channel_counts[size=one|seventeen|sixteen,kernel=1|3,layout=first|last]
        - conv/depthwise[filters=3|6,window=dilated,padding=valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/depthwise[filters=3|6,window=even|plain|strided,padding=same|valid,layout=rank3_last|rank4_first|rank4_last]
        - conv/edges[test=lower_even_window|lower_strided|one_position|padding_beyond_window|stride_beyond_input|stride_beyond_window|window_beyond_input|window_is_input,bias=false|true]
        - conv/geometry_1d[kernel=1|2|3,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=2|3,step=both|dilated,padding=valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=both|dilated,padding=causal|valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=plain|stride2|stride3,padding=causal|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=1x1|4x1,step=plain|stride2|stride_uneven,padding=even|same|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=dilated,padding=even|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=2x3|3x3,step=plain|stride2|stride_uneven,padding=even|same|uneven|valid,layout=first|last]
        - conv/geometry_2d[kernel=4x1,step=dilated,padding=even|valid,layout=first|last]
        - conv/geometry_3d[kernel=1x1x1|2x3x2,step=plain|strided,padding=even|same|valid,layout=first|last]
        - conv/geometry_3d[kernel=2x3x2,step=dilated,padding=even|valid,layout=first|last]
        - conv/groups[split=one_channel_each|one_filter_each|three|two,stride=1|2,layout=rank3_first|rank4_first|rank4_last|rank5_last]
        - conv/reported_stride
        - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
        - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=plain,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=1,step=stride2|stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=dilated|plain|stride2,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=2,step=stride3,padding=valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/geometry_1d[kernel=5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
        - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
        - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
        - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring,reduction=mean|none]
        - cross_entropy/hard_data[target=classes,x=confident|large_offset|many_classes|one_sample|zeros]
        - cross_entropy/many_classes[dtype=float16|float32]
        - cross_entropy/options[smoothing=0,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
        - cross_entropy/target_input
        - defaults/avg_pool_padding
        - defaults/batch_norm_decay
        - defaults/batch_norm_epsilon
        - defaults/batch_norm_momentum_meaning
        - defaults/instance_norm_epsilon
        - defaults/layer_norm_epsilon
        - defaults/resize_coordinates
        - dense/accumulate
        - dense/dtypes[dtype=float16|float64]
        - dense/formula[shape=1x3|2x3x4|2x3x4x5|6x3,units=1|3,bias=false|true]
        - dropout/modes[rate=0|0.3,model=bare|nested,steps=back_and_forth|eval|reloaded]
        - embedding/large_table[compute=null]
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3|null]
        - embedding/many_rows[dtype=bfloat16|float16|float32]
        - every_layer/accumulate[layer=avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - every_layer/compiled[layer=avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - every_layer/dtypes[dtype=bfloat16,layer=embedding]
        - every_layer/dtypes[dtype=float16,layer=avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
        - every_layer/dtypes[dtype=float64,layer=cross_entropy|dense|embedding|log_softmax|max_pool|sigmoid|silu|softmax|tanh]
        - every_layer/reload[layer=avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|resize|softmax]
        - flatten/order[shape=2x3x4|2x3x4x5]
        - global_pool/shapes[axis=-1|1,model=avg|max,shape=1x1x1x1|1x2x50x50|2x17x3x3|2x2x3x4x3|2x3x4x5|2x3x5|3x3x3]
        - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - gru/last_state[direction=both|forward|reverse,lengths=false|true]
        - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
        - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
        - gru/saturated[std=10|300]
        - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - gru/stacked
        - gru/state_in_and_out
        - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
        - instance_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
        - instance_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
        - instance_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
        - instance_norm/shapes[shape=1x17x5x5|1x2x40x40|1x3x3|2x1x17x2|2x2x1x9|2x3x2x3x4|3x3x3|4x4x4x4,axis=-1|1]
        - layer_norm/axes[shape=2x3x4x5|3x3x3x3,axes=-2|-2x-1|-3|-3x-2x-1|1|1x-1|1x2|1x3|2|2x3|3]
        - layer_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|image|rows|sequence]
        - layer_norm/default_weights[layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
        - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
        - layer_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|image|rows|sequence]
        - layer_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|image|rows|sequence]
        - layer_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|image|rows|sequence]
        - layer_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
        - local_response_norm/ranks_and_dtypes[test=float16]
        - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
        - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
        - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
        - lstm/saturated[std=300]
        - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
        - lstm/stacked
        - lstm/state_in_and_out
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
        - max_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
        - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
        - max_pool/geometry[window=line_even|line_overlapping|overlapping|tiles|uneven|volume,padding=same_lower,layout=first]
        - max_pool/geometry[window=sparse,padding=1|valid,layout=first|last]
        - max_pool/ties[test=global|line|overlapping|tiles]
        - relu/formula
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=doubled|grown,layout=first|last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=kept,layout=last]
        - resize/images[method=cubic,coordinates=align_corners|half_pixel,size=mixed|shrunk,layout=first]
        - resize/images[method=linear,coordinates=align_corners|asymmetric|half_pixel,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear|nearest,coordinates=align_corners|asymmetric|half_pixel,size=kept|one,layout=last]
        - resize/images[method=nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=asymmetric|half_pixel,size=doubled|mixed|shrunk,layout=first|last]
        - resize/ranks[method=linear,coordinates=align_corners|asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled|volume]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled|volume]
        - resize/ranks[method=nearest,coordinates=asymmetric|half_pixel,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled|volume]
        - smoke/containers
        - smoke/gradients
        - smoke/output
        - smoke/reload
        - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
        - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
        - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
        - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
        - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
        - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
        - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
        - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last]
  onnxruntime@1.12.1:
    - verdict: unsupported
      symptom: 'Fail: Fatal error: com.microsoft:QuickGelu[N] is not a registered function/op'
      instances:
        - every_layer/compiled[layer=silu]
      measured:
        every_layer/compiled[layer=silu]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (_Nx_X_Log) of operator (NegativeLogLikelihoodLoss) in node () is invalid.'
      instances:
        - cross_entropy/many_classes[dtype=bfloat16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients
      instances:
        - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
    - verdict: unsupported
      symptom: ONNX has no Attention before opset N
      instances:
        - attention/growing_keys
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/multi_head_memory
        - attention/shared_input[causal=false|true]
        - every_layer/compiled[layer=attention|multi_head_attention]
    - verdict: unsupported
      symptom: ONNX has no operator for binary cross-entropy
      instances:
        - every_layer/compiled[layer=binary_cross_entropy]
    - verdict: pass
      unobserved: [gradients]
      instances:
        - cross_entropy/many_classes[dtype=float16|float32]
        - cross_entropy/target_input
        - embedding/many_rows[dtype=bfloat16|float16|float32]
        - every_layer/compiled[layer=avg_pool|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|resize|sigmoid|softmax|tanh]
        - gru/last_state[direction=both|forward|reverse,lengths=false|true]
        - gru/state_in_and_out
        - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
        - lstm/state_in_and_out
  onnxruntime@1.27:opset18:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      unobserved: [gradients]
      note: MaxPool with auto_pad SAME_UPPER pads for the undilated kernel. On 1..7 with kernel 2 and dilation 3 it gives the 5 values [4, 5, 6, 7, 5], where the standard says 7.
      instances:
        - max_pool/edges[test=dilated_same]
      measured:
        max_pool/edges[test=dilated_same]: {output in eval: step 2 shape}
    - verdict: fail
      cause: overhang_counted
      unobserved: [gradients]
      note: AveragePool of opset 18 on 1..6, with kernel 3, stride 2, pads 1, ceil_mode and count_include_pad, gives [1, 3, 5, 2] for [1, 3, 5, 3]. Opset 19 is right, and so is 1.32.
      instances:
        - avg_pool/ceil_mode[test=image|image_wide|line|volume,padding=1,counted=true]
        - avg_pool/reported[test=ceil]
      measured:
        avg_pool/ceil_mode[test=image,padding=1,counted=true]: {output in eval: step 2 error 0.08 wrong 24}
        avg_pool/ceil_mode[test=image_wide,padding=1,counted=true]: {output in eval: step 2 error 0.077 wrong 48}
        avg_pool/ceil_mode[test=line,padding=1,counted=true]: {output in eval: step 2 error 0.07 wrong 6}
        avg_pool/ceil_mode[test=volume,padding=1,counted=true]: {output in eval: step 2 error 0.14 wrong 36}
        avg_pool/reported[test=ceil]: {output in eval: step 2 error 0.083 wrong 1}
    - verdict: unsupported
      symptom: 'InvalidGraph: This is an invalid model. Type Error: Type ''tensor(bfloat16)'' of input parameter (_inlfunc_SoftmaxCrossEntropyLoss_X_Log) of operator (NegativeLogLikelihoodLoss) in node () is invalid.'
      instances:
        - cross_entropy/many_classes[dtype=bfloat16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: ONNX Runtime's inference package has no gradients
      instances:
        - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
    - verdict: unsupported
      symptom: ONNX has no Attention before opset N
      instances:
        - attention/growing_keys
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/multi_head_memory
        - attention/shared_input[causal=false|true]
    - verdict: unsupported
      symptom: ONNX has no dilation in AveragePool before opset N
      instances:
        - avg_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: pass
      unobserved: [gradients]
      instances:
        - avg_pool/ceil_mode[test=image_late_start|line_late_start,padding=1,counted=false|true]
        - avg_pool/ceil_mode[test=image_late_start|line_late_start,padding=valid,counted=false]
        - avg_pool/ceil_mode[test=image|image_wide|line|volume,padding=1|valid,counted=false]
        - avg_pool/edges[test=stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
        - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
        - avg_pool/reported[test=same]
        - cross_entropy/many_classes[dtype=float16|float32]
        - cross_entropy/target_input
        - embedding/many_rows[dtype=bfloat16|float16|float32]
        - gru/last_state[direction=both|forward|reverse,lengths=false|true]
        - gru/state_in_and_out
        - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
        - lstm/state_in_and_out
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
        - max_pool/edges[test=dilated|dilated_line|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
        - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
        - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
        - max_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,layout=first]
        - max_pool/ties[test=global|line|overlapping|tiles]
checked:
  - targets: ["onnxruntime"]
    instances:
      - activation/saturated_second_derivative
      - attention/multi_head_large_scores
      - avg_pool/long_stride
      - avg_pool/window_beyond_input[shape=1x2x1|1x2x1x1|1x2x1x1x1]
      - binary_cross_entropy/second_derivative_of_probabilities
      - conv/accumulate_input[dtype=float32|float64]
      - conv/long_stride
      - conv/one_channel_strided
      - conv/reload_channels_first
      - conv_transpose/one_filter[channels=16|7|8]
      - conv_transpose/stride_and_dilation[dtype=float32|float64]
      - cross_entropy/full_smoothing
      - dense/one_weight_fixed[fixed=bias|kernel,layer=conv|dense]
      - dropout/backward_twice
      - dropout/half_precision[dtype=bfloat16|float16]
      - group_norm/input_without_gradient[axis=-1|1]
      - group_norm/single_value[layer=group_norm|instance_norm]
      - instance_norm/no_epsilon
      - layer_norm/half_second_derivative
      - local_response_norm/hard_data[test=after_large|large_square|no_alpha]
      - max_pool/dilated_padding
      - optimizer/half_precision
      - optimizer/nesterov_with_decay
      - softmax/single_class[layer=log_softmax|softmax]
      - stack/reused_and_reloaded
  - targets: ["onnxruntime", "onnxruntime:no-opt", "onnxruntime:opset18"]
    instances:
      - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|silu|tanh]
      - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|silu|tanh,x=around_zero|huge|image|tails|usual|wide]
      - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
      - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
      - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
      - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
      - attention/nan_query[length=32|4]
      - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
      - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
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
      - binary_cross_entropy/hard_data[x=column|image|large|zeros]
      - binary_cross_entropy/options[input=logits|probabilities,options=plain|smoothed|weighted,target=hard|soft,reduction=mean|none|sum]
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
      - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring|classes_smoothed|probabilities|probabilities_smoothed,reduction=mean|none]
      - cross_entropy/hard_data[target=classes|probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
      - cross_entropy/options[smoothing=0|0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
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
      - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - group_norm/reported_overflow
      - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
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
      - lstm/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - lstm/saturated[std=10|300]
      - lstm/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - lstm/stacked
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
      - smoke/containers
      - smoke/gradients
      - smoke/output
      - smoke/reload
      - smoke/training
      - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
      - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
      - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
      - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
      - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
      - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
      - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_group_norm|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
      - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
      - stack/training[optimizer=adamw|momentum]
  - targets: ["onnxruntime", "onnxruntime:no-opt", "onnxruntime:opset18", "onnxruntime@1.12.1"]
    instances:
      - every_layer/compiled[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
  - targets: ["onnxruntime", "onnxruntime:no-opt", "onnxruntime:opset18", "onnxruntime@1.12.1", "onnxruntime@1.27:opset18"]
    instances:
      - attention/growing_keys
      - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
      - attention/multi_head_memory
      - attention/shared_input[causal=false|true]
      - cross_entropy/many_classes[dtype=bfloat16|float16|float32]
      - cross_entropy/target_input
      - derivative/transforms[transforms=jvp|vjp|vjpxjvp|vjpxvjpxvjp,layer=dense_tanh|softmax]
      - embedding/many_rows[dtype=bfloat16|float16|float32]
      - gru/last_state[direction=both|forward|reverse,lengths=false|true]
      - gru/state_in_and_out
      - lstm/last_state[direction=both|forward|reverse,lengths=false|true]
      - lstm/state_in_and_out
  - targets: ["onnxruntime", "onnxruntime:no-opt", "onnxruntime:opset18", "onnxruntime@1.27:opset18"]
    instances:
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
      - avg_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
      - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
      - avg_pool/reported[test=ceil|same]
      - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
      - max_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - max_pool/extreme_values[model=global|windows,data=infinite|very_negative]
      - max_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same|valid,layout=first|last]
      - max_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,layout=first]
      - max_pool/ties[test=global|line|overlapping|tiles]
recorded:
  onnxruntime:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 1.32.0, kernels: portable kernels}
  onnxruntime:no-opt:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 1.32.0, kernels: portable kernels}
  onnxruntime:opset18:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 1.32.0, kernels: portable kernels}
  onnxruntime@1.12.1:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 1.12.1, kernels: portable kernels}
  onnxruntime@1.27:opset18:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 1.27.0, kernels: portable kernels}
