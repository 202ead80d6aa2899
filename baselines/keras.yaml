# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 2
targets:
  keras:
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=avg_pool|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|max_pool|resize|sigmoid|silu|softmax|tanh]
      measured:
        every_layer/dtypes[dtype=float64,layer=avg_pool]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 5.2e-08 wrong 180}
        every_layer/dtypes[dtype=float64,layer=gelu_erf]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 2.4e-07 wrong 32}
        every_layer/dtypes[dtype=float64,layer=gelu_tanh]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 1.3e-07 wrong 32}
        every_layer/dtypes[dtype=float64,layer=global_avg_pool]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 2.6e-08 wrong 180}
        every_layer/dtypes[dtype=float64,layer=log_softmax]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 3.3e-08 wrong 32}
        every_layer/dtypes[dtype=float64,layer=max_pool]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 7.3e-09 wrong 12}
        every_layer/dtypes[dtype=float64,layer=resize]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 3.5e-08 wrong 48}
        every_layer/dtypes[dtype=float64,layer=sigmoid]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 3e-08 wrong 32}
        every_layer/dtypes[dtype=float64,layer=silu]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 4.7e-08 wrong 32}
        every_layer/dtypes[dtype=float64,layer=softmax]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 3.7e-08 wrong 24}
        every_layer/dtypes[dtype=float64,layer=tanh]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 3.9e-08 wrong 32}
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x, gradient of attention.key, gradient of attention.value'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=attention]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 1.4e-07 wrong 32, gradient of attention.key in eval: step 3 error 2.1e-07 wrong 48, gradient of attention.value in eval: step 3 error 4.4e-08 wrong 48}
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x, gradient of conv.kernel, gradient of conv.bias'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=depthwise]
      measured:
        every_layer/dtypes[dtype=float64,layer=depthwise]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 4.8e-08 wrong 180, gradient of conv.kernel in eval: step 3 error 5.4e-08 wrong 54, gradient of conv.bias in eval: step 3 error 2.7e-08 wrong 6}
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x, gradient of dense.kernel, gradient of dense.bias'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - dense/dtypes[dtype=float64]
        - every_layer/dtypes[dtype=float64,layer=dense]
      measured:
        dense/dtypes[dtype=float64]: {output in training: step 2 dtype, gradient of x in training: step 3 error 3.8e-08 wrong 18, gradient of dense.kernel in training: step 3 error 4.7e-08 wrong 12, gradient of dense.bias in training: step 3 error 1.4e-08 wrong 4, output in eval: step 5 dtype, gradient of x in eval: step 6 error 3.2e-08 wrong 18, gradient of dense.kernel in eval: step 6 error 5.7e-08 wrong 12, gradient of dense.bias in eval: step 6 error 8.4e-08 wrong 4}
        every_layer/dtypes[dtype=float64,layer=dense]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 5.6e-08 wrong 24, gradient of dense.kernel in eval: step 3 error 2.9e-08 wrong 12, gradient of dense.bias in eval: step 3 error 2e-08 wrong 3}
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x, gradient of gru.kernel, gradient of gru.recurrent_kernel, gradient of gru.bias'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=gru]
      measured:
        every_layer/dtypes[dtype=float64,layer=gru]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 1.2e-07 wrong 18, gradient of gru.kernel in eval: step 3 error 9.2e-08 wrong 36, gradient of gru.recurrent_kernel in eval: step 3 error 1.8e-07 wrong 48, gradient of gru.bias in eval: step 3 error 4.4e-08 wrong 12}
    - verdict: fail
      symptom: 'a wrong dtype in the output: output, gradient of x, gradient of multi_head_attention.query_kernel, gradient of multi_head_attention.query_bias, gradient of multi_head_attention.key_kernel, gradient of multi_head_attention.key_bias, gradient of multi_head_attention.value_kernel, gradient of multi_head_attention.value_bias, gradient of multi_head_attention.output_kernel, gradient of multi_head_attention.output_bias'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Dense then returns float32 for float64 input, and float64 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=multi_head_attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=multi_head_attention]: {output in eval: step 2 dtype, gradient of x in eval: step 3 error 7.9e-08 wrong 24, gradient of multi_head_attention.query_kernel in eval: step 3 error 1.2e-07 wrong 16, gradient of multi_head_attention.query_bias in eval: step 3 error 1.1e-07 wrong 4, gradient of multi_head_attention.key_kernel in eval: step 3 error 1.3e-07 wrong 16, gradient of multi_head_attention.key_bias in eval: step 3 error 3.8e+08 wrong 4, gradient of multi_head_attention.value_kernel in eval: step 3 error 9e-08 wrong 16, gradient of multi_head_attention.value_bias in eval: step 3 error 6.6e-08 wrong 4, gradient of multi_head_attention.output_kernel in eval: step 3 error 3.8e-08 wrong 16, gradient of multi_head_attention.output_bias in eval: step 3 error 8.5e-09 wrong 4}
    - verdict: fail
      cause: beta_ignored or bias_gradient_not_differentiable or upstream_not_differentiable
      note: For LayerNormalization(scale=False), the derivative of beta's gradient by the upstream gradient is 0 for 1. Keras calls PyTorch's layer_norm with a bias and no weight.
      instances:
        - layer_norm/second_derivative_of_bias
      measured:
        layer_norm/second_derivative_of_bias: {second derivative by the upstream gradient in training: step 1 error 0.48 wrong 8}
    - verdict: fail
      cause: input_cast_to_half
      note: 'BatchNormalization(dtype=''mixed_float16'') casts its float32 input to float16 first: [60000,64000,68000,70000] gives NaN in training, for -1.432 first.'
      instances:
        - batch_norm/mixed_precision[compute=float16,data=train_large,layout=channels_last|rows]
      measured:
        batch_norm/mixed_precision[compute=float16,data=train_large,layout=channels_last]: {batch_norm.running_mean in training: step 4 wrong 3 nonfinite 3, batch_norm.running_var in training: step 4 wrong 3 nonfinite 3, output in training: step 2 wrong 120 nonfinite 120, gradient of x in training: step 3 wrong 120 nonfinite 120, gradient of batch_norm.gamma in training: step 3 wrong 3 nonfinite 3}
        batch_norm/mixed_precision[compute=float16,data=train_large,layout=rows]: {batch_norm.running_mean in training: step 4 wrong 3 nonfinite 3, batch_norm.running_var in training: step 4 wrong 3 nonfinite 3, output in training: step 2 wrong 18 nonfinite 18, gradient of x in training: step 3 wrong 18 nonfinite 18, gradient of batch_norm.gamma in training: step 3 wrong 3 nonfinite 3}
    - verdict: fail
      cause: input_cast_to_half
      note: 'RMSNormalization(dtype=''mixed_float16'') casts its float32 input to float16 first: [60000,64000,68000,70000] gives [0,0,NaN,NaN], where LayerNormalization is right.'
      instances:
        - rms_norm/mixed_precision[compute=float16,std=100000,layout=image|rows|sequence]
      measured:
        rms_norm/mixed_precision[compute=float16,std=100000,layout=image]: {output in eval: step 2 error 0.51 wrong 120 nonfinite 64, gradient of x in eval: step 3 wrong 120 nonfinite 120, gradient of rms_norm.gamma in eval: step 3 error 0.48 wrong 60 nonfinite 47}
        rms_norm/mixed_precision[compute=float16,std=100000,layout=rows]: {output in eval: step 2 error 0.49 wrong 30 nonfinite 13, gradient of x in eval: step 3 wrong 30 nonfinite 30, gradient of rms_norm.gamma in eval: step 3 wrong 5 nonfinite 5}
        rms_norm/mixed_precision[compute=float16,std=100000,layout=sequence]: {output in eval: step 2 error 0.38 wrong 40 nonfinite 19, gradient of x in eval: step 3 wrong 40 nonfinite 40, gradient of rms_norm.gamma in eval: step 3 wrong 8 nonfinite 8}
    - verdict: fail
      cause: nan_taken_for_masked
      note: ops.dot_product_attention with four queries of NaN returns zeros, as PyTorch's scaled_dot_product_attention does below it.
      instances:
        - attention/nan_query[length=4]
      measured:
        attention/nan_query[length=4]: {output in eval: step 2 wrong 16 nonfinite 16}
    - verdict: fail
      cause: variance_for_mean_square
      note: 'LayerNormalization(rms_scaling=True) divides by the standard deviation: [1,2,3,4] gives 0.894 first, for 0.365.'
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence,steps=plain|reloaded]
      measured:
        rms_norm/through_layer_norm[data=reported,steps=plain]: {output in eval: step 2 error 0.71 wrong 4, gradient of x in eval: step 3 error 4.5 wrong 4, gradient of rms_norm.gamma in eval: step 3 error 0.9 wrong 4}
        rms_norm/through_layer_norm[data=reported,steps=reloaded]: {output in eval: step 3 error 0.71 wrong 4}
        rms_norm/through_layer_norm[data=sequence,steps=plain]: {output in eval: step 2 error 0.34 wrong 48, gradient of x in eval: step 3 error 0.54 wrong 48, gradient of rms_norm.gamma in eval: step 3 error 0.43 wrong 8}
        rms_norm/through_layer_norm[data=sequence,steps=reloaded]: {output in eval: step 3 error 0.34 wrong 48}
    - verdict: fail
      symptom: 'wrong values in the output: output'
      note: 'keras.Sequential([Input, d, d]) comes back from save and load_model with one layer: where d doubles, it gives 2 for 4, and nothing is raised.'
      instances:
        - stack/reused_and_reloaded
      measured:
        stack/reused_and_reloaded: {output in training: step 2 error 0.69 wrong 6}
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: error
      symptom: 'IndexError: tuple index out of range'
      note: BatchNormalization raises an IndexError in training for an input of shape (1,1) with a mask. For (6,3) it works.
      instances:
        - batch_norm/mask_of_one
      measured:
        batch_norm/mask_of_one: {ends: "error at step 1: IndexError: tuple index out of range"}
    - verdict: error
      symptom: 'RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #N ''other'''
      note: Differentiating the gradients of LayerNormalization(scale=False) by x and beta again raises in PyTorch's layer_norm, which gets a bias and no weight.
      instances:
        - layer_norm/second_derivative[center=true,scale=false,layout=channels_first|image|rows|sequence]
      measured:
        layer_norm/second_derivative[center=true,scale=false,layout=channels_first|image|rows|sequence]: {ends: "error at step 1: RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #N 'other'"}
    - verdict: error
      symptom: 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.DoubleTensor) should be the same or input should be a MKLDNN tensor and weight is a dense tensor'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Conv1D and LSTM then raise on float64 input, since their kernels stay float64; with the mode set they run.
      instances:
        - every_layer/dtypes[dtype=float64,layer=conv|conv_first|conv_transpose]
      measured:
        every_layer/dtypes[dtype=float64,layer=conv|conv_first|conv_transpose]: {ends: "error at step 2: RuntimeError: Input type (torch.FloatTensor) and weight type (torch.DoubleTensor) should be the same or input should be a MKLDNN tensor and weight is a dense tensor", ends in eval without gradients: "error at step 2: RuntimeError: Input type (torch.FloatTensor) and weight type (torch.DoubleTensor) should be the same or input should be a MKLDNN tensor and weight is a dense tensor"}
    - verdict: error
      symptom: 'RuntimeError: expected m1 and m2 to have the same dtype, but got: float != double'
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Conv1D and LSTM then raise on float64 input, since their kernels stay float64; with the mode set they run.
      instances:
        - every_layer/dtypes[dtype=float64,layer=lstm]
      measured:
        every_layer/dtypes[dtype=float64,layer=lstm]: {ends: "error at step 2: RuntimeError: expected m1 and m2 to have the same dtype, but got: float != double", ends in eval without gradients: "error at step 2: RuntimeError: expected m1 and m2 to have the same dtype, but got: float != double"}
    - verdict: error
      symptom: 'ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=torch.Size([N]), output.shape=torch.Size([N])'
      note: SparseCategoricalCrossentropy of the shapes (1,2) and (1,2,1) squeezes the class axis away, and then raises that it is missing.
      instances:
        - cross_entropy/single_class
      measured:
        cross_entropy/single_class: {ends: "error at step 1: ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=torch.Size([N]), output.shape=torch.Size([N])"}
    - verdict: imprecise
      cause: hidden_float32
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. BinaryCrossentropy of the logit 0 gives 0.6931472, and 0.6931471805599453 with the mode set.
      instances:
        - every_layer/dtypes[dtype=float64,layer=binary_cross_entropy|cross_entropy]
      measured:
        every_layer/dtypes[dtype=float64,layer=binary_cross_entropy]: {output in eval: step 2 error 1.8e-08 wrong 24, gradient of x in eval: step 3 error 2.6e-08 wrong 24}
        every_layer/dtypes[dtype=float64,layer=cross_entropy]: {output in eval: step 2 error 2e-08 wrong 6, gradient of x in eval: step 3 error 2.9e-08 wrong 24}
    - verdict: imprecise
      cause: hidden_float32
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Normalizing [1,2,3,6] is then right to 7 digits, and to 16 with the mode set.
      instances:
        - batch_norm/dtypes[dtype=float64,mode=eval|train,layout=channels_first|channels_last|rows]
        - batch_norm/dtypes_in_training[dtype=float64]
        - batch_norm/float64_options[inexact=decay|epsilon]
        - batch_norm/large_mean[data=mean_1e8_float64,layout=channels_first|channels_last|rows]
        - group_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - instance_norm/dtypes[dtype=float64,std=1,layout=channels_first|channels_last|rank3]
        - layer_norm/dtypes[dtype=float64,std=1,layout=channels_first|image|rows|sequence]
        - rms_norm/dtypes[dtype=float64,std=1,layout=image|rows|sequence]
      measured:
        batch_norm/dtypes[dtype=float64,mode=eval,layout=channels_first]: {output in eval: step 2 error 2.8e-08 wrong 120, gradient of x in eval: step 3 error 2.3e-08 wrong 120, gradient of batch_norm.gamma in eval: step 3 error 2.8e-08 wrong 3, gradient of batch_norm.beta in eval: step 3 error 8e-08 wrong 3}
        batch_norm/dtypes[dtype=float64,mode=eval,layout=channels_last]: {output in eval: step 2 error 2.5e-08 wrong 120, gradient of x in eval: step 3 error 2.4e-08 wrong 120, gradient of batch_norm.gamma in eval: step 3 error 2.2e-08 wrong 3, gradient of batch_norm.beta in eval: step 3 error 2.4e-07 wrong 3}
        batch_norm/dtypes[dtype=float64,mode=eval,layout=rows]: {output in eval: step 2 error 3.6e-08 wrong 18, gradient of x in eval: step 3 error 4e-08 wrong 18, gradient of batch_norm.gamma in eval: step 3 error 4.6e-08 wrong 3, gradient of batch_norm.beta in eval: step 3 error 1.8e-08 wrong 3}
        batch_norm/dtypes[dtype=float64,mode=train,layout=channels_first]: {batch_norm.running_mean in training: step 4 error 3e-08 wrong 3, batch_norm.running_var in training: step 4 error 2.3e-08 wrong 3, output in training: step 2 error 4.2e-08 wrong 120, gradient of x in training: step 3 error 3.3e-08 wrong 120, gradient of batch_norm.gamma in training: step 3 error 5.6e-08 wrong 3, gradient of batch_norm.beta in training: step 3 error 8e-08 wrong 3}
        batch_norm/dtypes[dtype=float64,mode=train,layout=channels_last]: {batch_norm.running_mean in training: step 4 error 2.3e-08 wrong 3, batch_norm.running_var in training: step 4 error 1.3e-08 wrong 3, output in training: step 2 error 4e-08 wrong 120, gradient of x in training: step 3 error 4.2e-08 wrong 120, gradient of batch_norm.gamma in training: step 3 error 2.6e-08 wrong 3, gradient of batch_norm.beta in training: step 3 error 2.4e-07 wrong 3}
        batch_norm/dtypes[dtype=float64,mode=train,layout=rows]: {batch_norm.running_mean in training: step 4 error 3e-08 wrong 3, batch_norm.running_var in training: step 4 error 7.3e-09 wrong 3, output in training: step 2 error 3e-08 wrong 18, gradient of x in training: step 3 error 4.7e-08 wrong 18, gradient of batch_norm.gamma in training: step 3 error 7.3e-08 wrong 3, gradient of batch_norm.beta in training: step 3 error 1.8e-08 wrong 3}
        batch_norm/dtypes_in_training[dtype=float64]: {batch_norm.gamma in training: step 4 error 9.6e-09 wrong 3, batch_norm.beta in training: step 4 error 6.9e-09 wrong 3, batch_norm.running_mean in training: step 4 error 3.2e-08 wrong 3, batch_norm.running_var in training: step 4 error 3.2e-08 wrong 3, output in eval: step 4 error 5.6e-08 wrong 48, batch_norm.gamma in eval: step 5 error 9.6e-09 wrong 3, batch_norm.beta in eval: step 5 error 6.9e-09 wrong 3, batch_norm.running_mean in eval: step 5 error 3.2e-08 wrong 3, batch_norm.running_var in eval: step 5 error 3.2e-08 wrong 3, output in eval without gradients: step 2 error 2.8e-08 wrong 48}
        batch_norm/float64_options[inexact=decay]: {batch_norm.running_mean in training: step 5 error 2.9e-08 wrong 3, batch_norm.running_var in training: step 5 error 1.2e-08 wrong 3, output in training: step 2 error 4.8e-08 wrong 18, gradient of x in training: step 3 error 6.3e-08 wrong 18, gradient of batch_norm.gamma in training: step 3 error 4.3e-08 wrong 3, gradient of batch_norm.beta in training: step 3 error 1.8e-08 wrong 3, output in eval: step 5 error 5.1e-08 wrong 18, gradient of x in eval: step 6 error 4.9e-08 wrong 18, gradient of batch_norm.gamma in eval: step 6 error 2.4e-08 wrong 3, gradient of batch_norm.beta in eval: step 6 error 7.5e-08 wrong 3, batch_norm.running_mean in eval: step 7 error 2.9e-08 wrong 3, batch_norm.running_var in eval: step 7 error 1.2e-08 wrong 3, output in eval without gradients: step 2 error 2.2e-08 wrong 18, gradient of x in eval alone: step 3 error 2.1e-08 wrong 18, gradient of batch_norm.gamma in eval alone: step 3 error 1.7e-08 wrong 3, gradient of batch_norm.beta in eval alone: step 3 error 7.5e-08 wrong 3}
        batch_norm/float64_options[inexact=epsilon]: {batch_norm.running_mean in training: step 5 error 2e-08 wrong 3, batch_norm.running_var in training: step 5 error 3.2e-08 wrong 3, output in training: step 2 error 2.6e-08 wrong 18, gradient of x in training: step 3 error 6e-08 wrong 18, gradient of batch_norm.gamma in training: step 3 error 4.7e-08 wrong 3, gradient of batch_norm.beta in training: step 3 error 1.8e-08 wrong 3, output in eval: step 5 error 4.6e-08 wrong 18, gradient of x in eval: step 6 error 4.5e-08 wrong 18, gradient of batch_norm.gamma in eval: step 6 error 2.8e-08 wrong 3, gradient of batch_norm.beta in eval: step 6 error 7.5e-08 wrong 3, batch_norm.running_mean in eval: step 7 error 2e-08 wrong 3, batch_norm.running_var in eval: step 7 error 3.2e-08 wrong 3, output in eval without gradients: step 2 error 3.7e-08 wrong 18, gradient of x in eval alone: step 3 error 3.9e-08 wrong 18, gradient of batch_norm.gamma in eval alone: step 3 error 2.1e-08 wrong 3, gradient of batch_norm.beta in eval alone: step 3 error 7.5e-08 wrong 3}
        batch_norm/large_mean[data=mean_1e8_float64,layout=channels_first]: {batch_norm.running_mean in training: step 3 error 3e-09 wrong 3, batch_norm.running_var in training: step 3 error 0.05 wrong 3, output in training: step 1 error 0.54 wrong 120, gradient of x in training: step 2 error 16 wrong 120, gradient of batch_norm.gamma in training: step 2 error 0.47 wrong 3, gradient of batch_norm.beta in training: step 2 error 8e-08 wrong 3}
        batch_norm/large_mean[data=mean_1e8_float64,layout=channels_last]: {batch_norm.running_mean in training: step 3 error 3.9e-09 wrong 3, batch_norm.running_var in training: step 3 error 0.049 wrong 3, output in training: step 1 error 0.5 wrong 120, gradient of x in training: step 2 error 15 wrong 120, gradient of batch_norm.gamma in training: step 2 error 0.48 wrong 3, gradient of batch_norm.beta in training: step 2 error 2.4e-07 wrong 3}
        batch_norm/large_mean[data=mean_1e8_float64,layout=rows]: {batch_norm.running_mean in training: step 3 error 2.1e-09 wrong 3, batch_norm.running_var in training: step 3 error 0.047 wrong 3, output in training: step 1 error 0.5 wrong 18, gradient of x in training: step 2 error 12 wrong 18, gradient of batch_norm.gamma in training: step 2 error 0.47 wrong 3, gradient of batch_norm.beta in training: step 2 error 1.8e-08 wrong 3}
        group_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 4.3e-08 wrong 240, gradient of x in eval: step 3 error 3.7e-08 wrong 240, gradient of group_norm.gamma in eval: step 3 error 5.2e-08 wrong 6, gradient of group_norm.beta in eval: step 3 error 2.2e-08 wrong 6}
        group_norm/dtypes[dtype=float64,std=1,layout=channels_last]: {output in eval: step 2 error 4.2e-08 wrong 240, gradient of x in eval: step 3 error 4.5e-08 wrong 240, gradient of group_norm.gamma in eval: step 3 error 1.2e-07 wrong 6, gradient of group_norm.beta in eval: step 3 error 5.5e-08 wrong 6}
        group_norm/dtypes[dtype=float64,std=1,layout=rank3]: {output in eval: step 2 error 4.3e-08 wrong 60, gradient of x in eval: step 3 error 4.6e-08 wrong 60, gradient of group_norm.gamma in eval: step 3 error 4e-08 wrong 6, gradient of group_norm.beta in eval: step 3 error 2.7e-08 wrong 6}
        instance_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 5.1e-08 wrong 120, gradient of x in eval: step 3 error 4.2e-08 wrong 120, gradient of instance_norm.gamma in eval: step 3 error 9.8e-09 wrong 3, gradient of instance_norm.beta in eval: step 3 error 8e-08 wrong 3}
        instance_norm/dtypes[dtype=float64,std=1,layout=channels_last]: {output in eval: step 2 error 3.1e-08 wrong 120, gradient of x in eval: step 3 error 4.9e-08 wrong 120, gradient of instance_norm.gamma in eval: step 3 error 4.1e-08 wrong 3, gradient of instance_norm.beta in eval: step 3 error 2.4e-07 wrong 3}
        instance_norm/dtypes[dtype=float64,std=1,layout=rank3]: {output in eval: step 2 error 4.8e-08 wrong 42, gradient of x in eval: step 3 error 5.3e-08 wrong 42, gradient of instance_norm.gamma in eval: step 3 error 4e-08 wrong 3, gradient of instance_norm.beta in eval: step 3 error 2.9e-08 wrong 3}
        layer_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 4.7e-08 wrong 120, gradient of x in eval: step 3 error 3.3e-07 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 1.1e-07 wrong 3, gradient of layer_norm.beta in eval: step 3 error 4.1e-08 wrong 3}
        layer_norm/dtypes[dtype=float64,std=1,layout=image]: {output in eval: step 2 error 3.5e-08 wrong 120, gradient of x in eval: step 3 error 4.4e-08 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 3.8e-08 wrong 60, gradient of layer_norm.beta in eval: step 3 error 2.1e-08 wrong 60}
        layer_norm/dtypes[dtype=float64,std=1,layout=rows]: {output in eval: step 2 error 2.8e-08 wrong 30, gradient of x in eval: step 3 error 7.2e-08 wrong 30, gradient of layer_norm.gamma in eval: step 3 error 6.3e-08 wrong 5, gradient of layer_norm.beta in eval: step 3 error 4.6e-08 wrong 5}
        layer_norm/dtypes[dtype=float64,std=1,layout=sequence]: {output in eval: step 2 error 4.7e-08 wrong 48, gradient of x in eval: step 3 error 5.7e-08 wrong 48, gradient of layer_norm.gamma in eval: step 3 error 8.4e-08 wrong 8, gradient of layer_norm.beta in eval: step 3 error 4.3e-08 wrong 8}
        rms_norm/dtypes[dtype=float64,std=1,layout=image]: {output in eval: step 2 error 3.1e-08 wrong 120, gradient of x in eval: step 3 error 3.2e-08 wrong 120, gradient of rms_norm.gamma in eval: step 3 error 3.9e-08 wrong 60}
        rms_norm/dtypes[dtype=float64,std=1,layout=rows]: {output in eval: step 2 error 3.4e-08 wrong 30, gradient of x in eval: step 3 error 3.7e-08 wrong 30, gradient of rms_norm.gamma in eval: step 3 error 4.1e-08 wrong 5}
        rms_norm/dtypes[dtype=float64,std=1,layout=sequence]: {output in eval: step 2 error 2.6e-08 wrong 48, gradient of x in eval: step 3 error 5e-08 wrong 48, gradient of rms_norm.gamma in eval: step 3 error 5.3e-08 wrong 8}
    - verdict: imprecise
      cause: hidden_float32
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. So the gradient that Dense hands to the optimizer has float32's precision.
      instances:
        - optimizer/given_gradients[optimizer=adam|adam_decay|adam_tuned|adamw|momentum|momentum_decay|nesterov|sgd_decay,std=1,dtype=float64]
      measured:
        optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float64]: {dense.kernel in training: step 4 error 1.1e-08 wrong 6}
        optimizer/given_gradients[optimizer=adam|adam_decay|adamw,std=1,dtype=float64]: {dense.kernel in training: step 4 error 1.3e-06 wrong 6}
        optimizer/given_gradients[optimizer=momentum,std=1,dtype=float64]: {dense.kernel in training: step 4 error 5.2e-09 wrong 6}
        optimizer/given_gradients[optimizer=momentum_decay,std=1,dtype=float64]: {dense.kernel in training: step 4 error 2.1e-08 wrong 6}
        optimizer/given_gradients[optimizer=nesterov,std=1,dtype=float64]: {dense.kernel in training: step 4 error 6.5e-09 wrong 6}
        optimizer/given_gradients[optimizer=sgd_decay,std=1,dtype=float64]: {dense.kernel in training: step 4 error 2e-08 wrong 6}
    - verdict: imprecise
      cause: rounded_log_sum_exp
      note: With queries of std 100, the value gradient of ops.dot_product_attention shows shares whose sum is off by 7e-6, and that of a plain softmax by 2e-7. Keras calls PyTorch's fused kernel.
      instances:
        - attention/hard_data[x=large_scores,options=masked|plain]
      measured:
        attention/hard_data[x=large_scores,options=masked]: {gradient of attention.value in eval: step 3 error 5.7e-07 wrong 1 marginal}
        attention/hard_data[x=large_scores,options=plain]: {gradient of attention.value in eval: step 3 error 6e-07 wrong 1 marginal}
    - verdict: differs
      cause: adam.epsilon=1e-7
      instances:
        - defaults/adam_epsilon
    - verdict: differs
      cause: adam_epsilon
      conventions: ["adam_epsilon=before_correction"]
      instances:
        - optimizer/fit[optimizer=adam_tuned,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam_tuned,std=1,dtype=float32]
        - optimizer/given_gradients[optimizer=adam|adamw,std=1e-7,dtype=float32]
        - stack/training[optimizer=adamw]
    - verdict: differs
      cause: adamw.weight_decay=0.004
      instances:
        - defaults/adamw_weight_decay
    - verdict: differs
      cause: batch_norm.decay=0.99
      instances:
        - defaults/batch_norm_decay
    - verdict: differs
      cause: batch_norm.epsilon=0.001
      instances:
        - defaults/batch_norm_epsilon
    - verdict: differs
      cause: group_norm.epsilon=0.001
      instances:
        - defaults/group_norm_epsilon
    - verdict: differs
      cause: instance_norm.epsilon=0.001
      instances:
        - defaults/instance_norm_epsilon
    - verdict: differs
      cause: layer_norm.epsilon=0.001
      instances:
        - defaults/layer_norm_epsilon
    - verdict: differs
      cause: rms_norm.epsilon=1e-6
      instances:
        - defaults/rms_norm_epsilon
    - verdict: differs
      cause: tied_maximum
      conventions: ["tied_maximum=shared"]
      instances:
        - max_pool/ties[test=global]
    - verdict: differs
      cause: untrainable_batch_norm
      conventions: ["untrainable_batch_norm=infers"]
      instances:
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside,optimizer=decay,first=train]
        - optimizer/untrainable[middle=batch_norm|batch_norm_inside,optimizer=momentum,first=reload|train]
    - verdict: differs
      cause: weight_decay
      conventions: ["weight_decay=decoupled"]
      instances:
        - optimizer/fit[optimizer=adam_decay|momentum_decay,accumulate_steps=1|3]
        - optimizer/given_gradients[optimizer=adam_decay|momentum_decay,std=1,dtype=float32]
    - verdict: differs
      cause: weighted_mean
      conventions: ["weighted_mean=count"]
      instances:
        - cross_entropy/options[smoothing=0,weighted=true,ignore=-1|2|null,reduction=mean]
    - verdict: unsupported
      symptom: Keras has no local response normalization; only TensorFlow has
      instances:
        - local_response_norm/ranks_and_dtypes[test=float16|float64|rank3|rank5]
        - local_response_norm/window[size=1|3|5|9,beta=0.5|0.75|1,layout=channels_first|channels_last|one_sample_many_channels]
    - verdict: unsupported
      symptom: Keras has no resizing with align_corners coordinates
      instances:
        - resize/images[method=cubic|linear|nearest,coordinates=align_corners,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=cubic|linear|nearest,coordinates=align_corners,size=kept|one,layout=last]
        - resize/ranks[method=linear,coordinates=align_corners,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
        - resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one|line_doubled|line_odd|line_tripled]
    - verdict: unsupported
      symptom: Keras has no resizing with asymmetric coordinates
      instances:
        - resize/images[method=linear,coordinates=asymmetric,size=doubled|grown|mixed|shrunk,layout=first|last]
        - resize/images[method=linear,coordinates=asymmetric,size=kept|one,layout=last]
        - resize/images[method=nearest,coordinates=asymmetric,size=mixed|shrunk,layout=first|last]
        - resize/images[method=nearest,coordinates=asymmetric,size=one,layout=last]
        - resize/ranks[method=linear,coordinates=asymmetric,test=image_from_one|image_odd|line_doubled|line_odd|line_tripled]
        - resize/ranks[method=nearest,coordinates=asymmetric,test=image_from_one|image_odd|line_odd]
    - verdict: unsupported
      symptom: Keras resizes a volume only by repeating its elements
      instances:
        - resize/ranks[method=linear,coordinates=align_corners|asymmetric|half_pixel,test=volume]
        - resize/ranks[method=nearest,coordinates=align_corners,test=volume]
    - verdict: unsupported
      symptom: Keras returns gradients as values, and has no buffer to accumulate in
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
        - dense/accumulate
        - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
        - group_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|channels_last|rank3]
        - instance_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|channels_last|rank3]
        - layer_norm/buffers_and_files[test=accumulate,scale=false|true,layout=channels_first|image|rows|sequence]
        - rms_norm/buffers_and_files[test=accumulate,scale=false|true,layout=image|rows|sequence]
    - verdict: unsupported
      symptom: Keras weights a whole sample, and not each class's term in it
      instances:
        - cross_entropy/options[smoothing=0.2,weighted=true,ignore=-1|2|null,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: Keras's BatchNormalization always keeps running statistics
      instances:
        - batch_norm/untracked[mode=eval|train,affine=false|true,layout=channels_first|rows]
    - verdict: unsupported
      symptom: Keras's BatchNormalization has no cumulative average
      instances:
        - batch_norm/cumulative[between=reload|train,shape=2x3x4x5|6x3]
    - verdict: unsupported
      symptom: Keras's Embedding keeps no row from learning; `mask_zero` only tells later layers
      instances:
        - embedding/lookup[shape=1x1|2x3x4|3x5|7,units=1|4,padding_index=0|3]
    - verdict: unsupported
      symptom: Keras's average pools leave only the padding of `same` out of the count
      instances:
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false]
        - avg_pool/edges[test=dilated|uneven_padding]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1,counted=false,layout=first|last]
        - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false,layout=first]
        - stack/fusions[test=conv_avg_pool]
    - verdict: unsupported
      symptom: Keras's binary cross-entropy has no weight for the positive class
      instances:
        - binary_cross_entropy/options[input=logits|probabilities,options=weighted,target=hard|soft,reduction=mean|none|sum]
    - verdict: unsupported
      symptom: Keras's pools have no ceil mode
      instances:
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=true]
        - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
        - avg_pool/reported[test=ceil]
        - max_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1|valid]
    - verdict: unsupported
      symptom: Keras's pools have no dilation
      instances:
        - avg_pool/edges[test=dilated_line|dilated_same]
        - max_pool/edges[test=dilated|dilated_line|dilated_same]
    - verdict: unsupported
      symptom: Keras's transposed convolutions have no groups
      instances:
        - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
    - verdict: unsupported
      symptom: 'RuntimeError: derivative for aten::_scaled_dot_product_flash_attention_for_cpu_backward is not implemented'
      instances:
        - every_layer/second_derivative[layer=attention]
      measured:
        every_layer/second_derivative[layer=attention]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'ValueError: `strides > N` not supported in conjunction with `dilation_rate > N`. Received: strides=[N] and dilation_rate=[N]'
      instances:
        - conv/geometry_1d[kernel=2|3,step=both,padding=same|valid,layout=first|last]
        - conv/geometry_1d[kernel=4,step=both,padding=causal|same|valid,layout=first|last]
        - conv_transpose/geometry[window=dilated_strided,padding=1|same|same_lower|valid,layout=first|last]
      measured:
        conv/geometry_1d[kernel=2|3,step=both,padding=same|valid,layout=first|last]: {ends: unsupported}
        conv/geometry_1d[kernel=4,step=both,padding=causal|same|valid,layout=first|last]: {ends: unsupported}
        conv_transpose/geometry[window=dilated_strided,padding=1|same|same_lower|valid,layout=first|last]: {ends: unsupported}
  keras:jax:
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: imprecise
      cause: hidden_float32
      note: Unless keras.config.set_x64_mode('explicit_x64') is called, Keras caps each operation to 32 bits on this backend, also under a float64 policy and floatx. Normalizing [1,2,3,6] is then right to 7 digits, and to 16 with the mode set.
      instances:
        - layer_norm/dtypes[dtype=float64,std=1,layout=channels_first|image|rows|sequence]
      measured:
        layer_norm/dtypes[dtype=float64,std=1,layout=channels_first]: {output in eval: step 2 error 5.4e-08 wrong 120, gradient of x in eval: step 3 error 3.1e-07 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 2.4e-07 wrong 3, gradient of layer_norm.beta in eval: step 3 error 2.7e-08 wrong 3}
        layer_norm/dtypes[dtype=float64,std=1,layout=image]: {output in eval: step 2 error 3.5e-08 wrong 120, gradient of x in eval: step 3 error 3.3e-08 wrong 120, gradient of layer_norm.gamma in eval: step 3 error 3.8e-08 wrong 60, gradient of layer_norm.beta in eval: step 3 error 2.1e-08 wrong 60}
        layer_norm/dtypes[dtype=float64,std=1,layout=rows]: {output in eval: step 2 error 5.7e-08 wrong 30, gradient of x in eval: step 3 error 6.9e-08 wrong 30, gradient of layer_norm.gamma in eval: step 3 error 1.2e-07 wrong 5, gradient of layer_norm.beta in eval: step 3 error 4.6e-08 wrong 5}
        layer_norm/dtypes[dtype=float64,std=1,layout=sequence]: {output in eval: step 2 error 4.2e-08 wrong 48, gradient of x in eval: step 3 error 5e-08 wrong 48, gradient of layer_norm.gamma in eval: step 3 error 8.3e-08 wrong 8, gradient of layer_norm.beta in eval: step 3 error 4e-08 wrong 8}
    - verdict: differs
      cause: adam.epsilon=1e-7
      instances:
        - defaults/adam_epsilon
    - verdict: differs
      cause: adamw.weight_decay=0.004
      instances:
        - defaults/adamw_weight_decay
    - verdict: differs
      cause: batch_norm.decay=0.99
      instances:
        - defaults/batch_norm_decay
    - verdict: differs
      cause: batch_norm.epsilon=0.001
      instances:
        - defaults/batch_norm_epsilon
    - verdict: differs
      cause: group_norm.epsilon=0.001
      instances:
        - defaults/group_norm_epsilon
    - verdict: differs
      cause: instance_norm.epsilon=0.001
      instances:
        - defaults/instance_norm_epsilon
    - verdict: differs
      cause: layer_norm.epsilon=0.001
      instances:
        - defaults/layer_norm_epsilon
    - verdict: differs
      cause: rms_norm.epsilon=1e-6
      instances:
        - defaults/rms_norm_epsilon
    - verdict: unsupported
      symptom: Keras returns gradients as values, and has no buffer to accumulate in
      instances:
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
    - verdict: unsupported
      symptom: Keras's pools have no ceil mode
      instances:
        - avg_pool/reported[test=ceil]
    - verdict: unsupported
      symptom: on JAX, dot_product_attention takes values of the keys' depth only
      instances:
        - attention/inputs[test=value_depth,key_grad=none|overwrite]
  keras:jax+x64:
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: unsupported
      symptom: on JAX, dot_product_attention takes values of the keys' depth only
      instances:
        - attention/inputs[test=value_depth,key_grad=none|overwrite]
  keras:tensorflow:
    - verdict: fail
      cause: upstream_not_differentiable
      note: 'The gradient of bilinear Resizing is not connected to its upstream gradient: an outer GradientTape returns None.'
      instances:
        - every_layer/second_derivative[layer=resize]
      measured:
        every_layer/second_derivative[layer=resize]: {second derivative by the upstream gradient in training: step 1 error 0.51 wrong 192}
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: imprecise
      cause: hidden_float32
      note: 'MultiHeadAttention(1, 2, dtype=''float64'') rounds its scale to float32: with kernels of ones, [[0.1,0.2],[0.3,0.4]] gives 1.0338599001 for 1.0338599007.'
      instances:
        - every_layer/dtypes[dtype=float64,layer=multi_head_attention]
      measured:
        every_layer/dtypes[dtype=float64,layer=multi_head_attention]: {output in eval: step 2 error 3.7e-09 wrong 24, gradient of x in eval: step 3 error 5e-09 wrong 24, gradient of multi_head_attention.query_kernel in eval: step 3 error 5.2e-09 wrong 16, gradient of multi_head_attention.query_bias in eval: step 3 error 4.6e-09 wrong 4, gradient of multi_head_attention.key_kernel in eval: step 3 error 5.3e-09 wrong 16, gradient of multi_head_attention.value_kernel in eval: step 3 error 3.3e-09 wrong 16, gradient of multi_head_attention.output_kernel in eval: step 3 error 1.6e-09 wrong 16}
    - verdict: imprecise
      cause: hidden_float32
      note: 'Resizing(dtype=''float64'') interpolates in float32: an image of 0.1 comes back as 0.10000000149.'
      instances:
        - every_layer/dtypes[dtype=float64,layer=resize]
      measured:
        every_layer/dtypes[dtype=float64,layer=resize]: {output in eval: step 2 error 4.6e-08 wrong 192, gradient of x in eval: step 3 error 1.9e-08 wrong 48}
    - verdict: imprecise
      cause: hidden_float32
      note: 'tf.nn.gelu rounds its constants to float32: at a float64 1 it gives 0.8413447419 for 0.8413447461, and its tanh form 0.8411919903 for 0.8411919906.'
      instances:
        - every_layer/dtypes[dtype=float64,layer=gelu_erf|gelu_tanh]
      measured:
        every_layer/dtypes[dtype=float64,layer=gelu_erf]: {output in eval: step 2 error 9.6e-09 wrong 31, gradient of x in eval: step 3 error 1.8e-08 wrong 32}
        every_layer/dtypes[dtype=float64,layer=gelu_tanh]: {output in eval: step 2 error 1.6e-09 wrong 31, gradient of x in eval: step 3 error 2.5e-09 wrong 31}
    - verdict: differs
      cause: adam.epsilon=1e-7
      instances:
        - defaults/adam_epsilon
    - verdict: differs
      cause: adamw.weight_decay=0.004
      instances:
        - defaults/adamw_weight_decay
    - verdict: differs
      cause: batch_norm.decay=0.99
      instances:
        - defaults/batch_norm_decay
    - verdict: differs
      cause: batch_norm.epsilon=0.001
      instances:
        - defaults/batch_norm_epsilon
    - verdict: differs
      cause: group_norm.epsilon=0.001
      instances:
        - defaults/group_norm_epsilon
    - verdict: differs
      cause: instance_norm.epsilon=0.001
      instances:
        - defaults/instance_norm_epsilon
    - verdict: differs
      cause: layer_norm.epsilon=0.001
      instances:
        - defaults/layer_norm_epsilon
    - verdict: differs
      cause: rms_norm.epsilon=1e-6
      instances:
        - defaults/rms_norm_epsilon
    - verdict: unsupported
      symptom: Keras returns gradients as values, and has no buffer to accumulate in
      instances:
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
        - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
    - verdict: unsupported
      symptom: Keras's pools have no ceil mode
      instances:
        - avg_pool/reported[test=ceil]
  keras@3.0.4:
    - verdict: fail
      cause: statistics_constant_in_backward
      note: BatchNormalization in training on [1,2,3,6] with the upstream gradient [1,0,0,2] gives dx [0.534,0,0,1.069] for [0.439,-0.248,-0.401,0.210]. 3.0.5 is right.
      instances:
        - batch_norm/reported/training_gradient
        - smoke/containers
        - smoke/gradients
      measured:
        batch_norm/reported/training_gradient: {gradient of x in training: step 2 error 0.88 wrong 4}
        smoke/containers: {gradient of x in training: step 3 error 0.23 wrong 24, gradient of dense.kernel in training: step 3 error 0.3 wrong 12, gradient of dense.bias in training: step 3 error 5.1e+15 wrong 3}
        smoke/gradients: {gradient of x in training: step 3 error 0.47 wrong 18}
    - verdict: fail
      symptom: 'wrong values in the gradients: gradient of x, gradient of dense.kernel, gradient of dense.bias, dense.kernel, dense.bias, batch_norm.gamma, batch_norm.running_mean, batch_norm.running_var'
      note: The gradient of BatchNormalization takes the batch's statistics for constants, and training spreads that to the weights. This instance's script passes on 3.0.5.
      instances:
        - smoke/training
      measured:
        smoke/training: {dense.kernel in training: step 6 error 0.88 wrong 9, dense.bias in training: step 6 error 0.72 wrong 3, batch_norm.gamma in training: step 6 error 0.034 wrong 3, batch_norm.running_mean in training: step 6 error 0.26 wrong 3, batch_norm.running_var in training: step 6 error 0.19 wrong 3, gradient of x in training: step 2 error 0.49 wrong 18, gradient of dense.kernel in training: step 2 error 0.7 wrong 9, gradient of dense.bias in training: step 2 error 4.1e+15 wrong 3}
    - verdict: error
      symptom: 'TypeError: can only concatenate list (not "tuple") to list'
      note: Bidirectional(GRU(2, return_state=True)) raises this on a keras.Input, and runs on an array. 3.3.3 runs both.
      instances:
        - gru/last_state[direction=both,lengths=false|true]
        - lstm/last_state[direction=both,lengths=false|true]
      measured:
        gru/last_state[direction=both,lengths=false|true]: {ends: "error: TypeError: can only concatenate list (not \"tuple\") to list"}
        lstm/last_state[direction=both,lengths=false|true]: {ends: "error: TypeError: can only concatenate list (not \"tuple\") to list"}
    - verdict: unsupported
      symptom: 'ImportError: The torchvision package is necessary to use `resize` with the torch backend. Please install torchvision.'
      instances:
        - every_layer/compiled[layer=resize]
      measured:
        every_layer/compiled[layer=resize]: {ends: unsupported at step 2, ends in training without gradients: unsupported at step 2, ends in eval without gradients: unsupported at step 2}
    - verdict: unsupported
      symptom: Keras returns gradients as values, and has no buffer to accumulate in
      instances:
        - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
    - verdict: unsupported
      symptom: in this release, keras.losses.SparseCategoricalCrossentropy has no `dtype`
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
    - verdict: unsupported
      symptom: this release has no keras.ops.dot_product_attention
      instances:
        - attention/growing_keys
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/shared_input[causal=false|true]
        - every_layer/compiled[layer=attention]
  keras@3.13.2:
    - verdict: fail
      cause: causal_ignored
      note: 'On PyTorch, ops.dot_product_attention drops is_causal once it has a mask: with equal scores, the values [1,3] and a mask of all true, it gives [2,2] for [1,2].'
      instances:
        - attention/masks[mask=full|pairs,causal=true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/masks[mask=keys,causal=true,test=heads|heads_equal|more_keys|one_query]
      measured:
        attention/masks[mask=full,causal=true,test=heads]: {output in eval: step 2 error 0.56 wrong 84, gradient of x in eval: step 3 error 1.2 wrong 84, gradient of attention.key in eval: step 3 error 1.6 wrong 120, gradient of attention.value in eval: step 3 error 0.88 wrong 120}
        attention/masks[mask=full,causal=true,test=heads_equal]: {output in eval: step 2 error 0.53 wrong 176, gradient of x in eval: step 3 error 2.2 wrong 176, gradient of attention.key in eval: step 3 error 1.2 wrong 256, gradient of attention.value in eval: step 3 error 0.94 wrong 256}
        attention/masks[mask=full,causal=true,test=more_keys]: {output in eval: step 2 error 0.63 wrong 48, gradient of x in eval: step 3 error 2 wrong 48, gradient of attention.key in eval: step 3 error 1.9 wrong 88, gradient of attention.value in eval: step 3 error 0.72 wrong 88}
        attention/masks[mask=full,causal=true,test=no_heads]: {output in eval: step 2 error 0.48 wrong 24, gradient of x in eval: step 3 error 6.5 wrong 24, gradient of attention.key in eval: step 3 error 2.8 wrong 40, gradient of attention.value in eval: step 3 error 1.3 wrong 40}
        attention/masks[mask=full,causal=true,test=no_heads_equal]: {output in eval: step 2 error 0.68 wrong 44, gradient of x in eval: step 3 error 1.6 wrong 44, gradient of attention.key in eval: step 3 error 1.3 wrong 64, gradient of attention.value in eval: step 3 error 0.81 wrong 64}
        attention/masks[mask=full|keys,causal=true,test=one_query]: {output in eval: step 2 error 0.53 wrong 16, gradient of x in eval: step 3 error 0.26 wrong 16, gradient of attention.key in eval: step 3 error 0.23 wrong 72, gradient of attention.value in eval: step 3 error 0.3 wrong 72}
        attention/masks[mask=keys,causal=true,test=heads]: {output in eval: step 2 error 0.39 wrong 84, gradient of x in eval: step 3 error 1.3 wrong 84, gradient of attention.key in eval: step 3 error 0.98 wrong 108, gradient of attention.value in eval: step 3 error 0.66 wrong 108}
        attention/masks[mask=keys,causal=true,test=heads_equal]: {output in eval: step 2 error 0.62 wrong 160, gradient of x in eval: step 3 error 2.2 wrong 160, gradient of attention.key in eval: step 3 error 1 wrong 192, gradient of attention.value in eval: step 3 error 0.82 wrong 192}
        attention/masks[mask=keys,causal=true,test=more_keys]: {output in eval: step 2 error 0.68 wrong 48, gradient of x in eval: step 3 error 1.3 wrong 48, gradient of attention.key in eval: step 3 error 1.7 wrong 72, gradient of attention.value in eval: step 3 error 1 wrong 72}
        attention/masks[mask=pairs,causal=true,test=heads]: {output in eval: step 2 error 0.6 wrong 96, gradient of x in eval: step 3 error 1.6 wrong 96, gradient of attention.key in eval: step 3 error 1.4 wrong 120, gradient of attention.value in eval: step 3 error 0.92 wrong 120}
        attention/masks[mask=pairs,causal=true,test=heads_equal]: {output in eval: step 2 error 0.54 wrong 128, gradient of x in eval: step 3 error 2.6 wrong 128, gradient of attention.key in eval: step 3 error 3 wrong 256, gradient of attention.value in eval: step 3 error 1.2 wrong 256}
        attention/masks[mask=pairs,causal=true,test=more_keys]: {output in eval: step 2 error 0.61 wrong 48, gradient of x in eval: step 3 error 0.96 wrong 48, gradient of attention.key in eval: step 3 error 1.1 wrong 80, gradient of attention.value in eval: step 3 error 0.75 wrong 80}
        attention/masks[mask=pairs,causal=true,test=no_heads]: {output in eval: step 2 error 0.5 wrong 24, gradient of x in eval: step 3 error 6.9 wrong 24, gradient of attention.key in eval: step 3 error 3 wrong 40, gradient of attention.value in eval: step 3 error 0.94 wrong 40}
        attention/masks[mask=pairs,causal=true,test=no_heads_equal]: {output in eval: step 2 error 0.55 wrong 32, gradient of x in eval: step 3 error 3.3 wrong 32, gradient of attention.key in eval: step 3 error 4 wrong 64, gradient of attention.value in eval: step 3 error 1.1 wrong 64}
        attention/masks[mask=pairs,causal=true,test=one_query]: {output in eval: step 2 error 0.52 wrong 16, gradient of x in eval: step 3 error 0.31 wrong 16, gradient of attention.key in eval: step 3 error 0.27 wrong 64, gradient of attention.value in eval: step 3 error 0.32 wrong 64}
    - verdict: fail
      cause: input_cast_to_half
      note: GroupNormalization(1, dtype='mixed_float16') of float32 [60000,64000,68000,70000] gives NaN, for -1.432 first. 3.16 is right.
      instances:
        - group_norm/reported_overflow
      measured:
        group_norm/reported_overflow: {output in eval: step 2 wrong 4 nonfinite 4}
    - verdict: fail
      cause: padding_repeats_edge
      note: AveragePooling1D(3, 2, 'same') of [1,2,4,8] gives [2.333,6.667] for [2.333,6]. 3.16 is right.
      instances:
        - avg_pool/reported[test=same]
      measured:
        avg_pool/reported[test=same]: {output in eval: step 2 error 0.046 wrong 1}
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: error
      symptom: 'RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N'
      note: ops.dot_product_attention on PyTorch raises this for 4 query heads and 2 key heads, though its documentation promises grouped-query attention. 3.16 runs it.
      instances:
        - attention/inputs[test=grouped,key_grad=none|overwrite]
      measured:
        attention/inputs[test=grouped,key_grad=none|overwrite]: {ends: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N", ends in eval without gradients: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N"}
    - verdict: unsupported
      symptom: Keras's pools have no ceil mode
      instances:
        - avg_pool/reported[test=ceil]
  keras@3.3.3:
    - verdict: fail
      cause: variance_for_mean_square
      note: 'LayerNormalization(rms_scaling=True) divides by the standard deviation: [1,2,3,4] gives 0.894 first, for 0.365.'
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence,steps=plain]
      measured:
        rms_norm/through_layer_norm[data=reported,steps=plain]: {output in eval: step 2 error 0.71 wrong 4, gradient of x in eval: step 3 error 4.5 wrong 4, gradient of rms_norm.gamma in eval: step 3 error 0.9 wrong 4}
        rms_norm/through_layer_norm[data=sequence,steps=plain]: {output in eval: step 2 error 0.34 wrong 48, gradient of x in eval: step 3 error 0.54 wrong 48, gradient of rms_norm.gamma in eval: step 3 error 0.43 wrong 8}
    - verdict: fail
      cause: weight_decay_on_every_batch
      note: SGD(0.1, weight_decay=0.5, gradient_accumulation_steps=3) takes a weight of 1 with the gradients 1, 2, 3 to 0.657 for 0.75. 3.6.0 is right.
      instances:
        - optimizer/reported_decay
      measured:
        optimizer/reported_decay: {dense.kernel in training: step 2 error 0.055 wrong 1}
    - verdict: error
      symptom: 'ValueError: A total of N objects could not be loaded. Example error message for object <LayerNormalization name=rms_normN, built=True>:'
      note: 'A saved Sequential with LayerNormalization(rms_scaling=True) does not load: the new layer expects gamma and beta, and the file holds gamma alone. 3.6.0 loads it.'
      instances:
        - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=reloaded]
      measured:
        rms_norm/through_layer_norm[data=reported,steps=reloaded]: {output in eval without gradients: step 2 error 0.71 wrong 4, ends: "error at step 1: ValueError: A total of N objects could not be loaded. Example error message for object <LayerNormalization name=rms_normN, built=True>:"}
        rms_norm/through_layer_norm[data=sequence,steps=reloaded]: {output in eval without gradients: step 2 error 0.34 wrong 48, ends: "error at step 1: ValueError: A total of N objects could not be loaded. Example error message for object <LayerNormalization name=rms_normN, built=True>:"}
        rms_norm/through_layer_norm[data=zero_mean,steps=reloaded]: {ends: "error at step 1: ValueError: A total of N objects could not be loaded. Example error message for object <LayerNormalization name=rms_normN, built=True>:"}
    - verdict: unsupported
      symptom: in this release, keras.losses.SparseCategoricalCrossentropy has no `dtype`
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
    - verdict: unsupported
      symptom: this release has no keras.ops.dot_product_attention
      instances:
        - attention/growing_keys
        - attention/inputs[test=grouped|more_keys|plain|value_depth,key_grad=none|overwrite]
        - attention/shared_input[causal=false|true]
  keras@3.8.0:
    - verdict: fail
      cause: causal_ignored
      note: 'On PyTorch, ops.dot_product_attention drops is_causal once it has a mask: with equal scores, the values [1,3] and a mask of all true, it gives [2,2] for [1,2].'
      instances:
        - attention/masks[mask=full|pairs,causal=true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
        - attention/masks[mask=keys,causal=true,test=heads|heads_equal|more_keys|one_query]
      measured:
        attention/masks[mask=full,causal=true,test=heads]: {output in eval: step 2 error 0.56 wrong 84, gradient of x in eval: step 3 error 1.2 wrong 84, gradient of attention.key in eval: step 3 error 1.6 wrong 120, gradient of attention.value in eval: step 3 error 0.88 wrong 120}
        attention/masks[mask=full,causal=true,test=heads_equal]: {output in eval: step 2 error 0.53 wrong 176, gradient of x in eval: step 3 error 2.2 wrong 176, gradient of attention.key in eval: step 3 error 1.2 wrong 256, gradient of attention.value in eval: step 3 error 0.94 wrong 256}
        attention/masks[mask=full,causal=true,test=more_keys]: {output in eval: step 2 error 0.63 wrong 48, gradient of x in eval: step 3 error 2 wrong 48, gradient of attention.key in eval: step 3 error 1.9 wrong 88, gradient of attention.value in eval: step 3 error 0.72 wrong 88}
        attention/masks[mask=full,causal=true,test=no_heads]: {output in eval: step 2 error 0.48 wrong 24, gradient of x in eval: step 3 error 6.5 wrong 24, gradient of attention.key in eval: step 3 error 2.8 wrong 40, gradient of attention.value in eval: step 3 error 1.3 wrong 40}
        attention/masks[mask=full,causal=true,test=no_heads_equal]: {output in eval: step 2 error 0.68 wrong 44, gradient of x in eval: step 3 error 1.6 wrong 44, gradient of attention.key in eval: step 3 error 1.3 wrong 64, gradient of attention.value in eval: step 3 error 0.81 wrong 64}
        attention/masks[mask=full|keys,causal=true,test=one_query]: {output in eval: step 2 error 0.53 wrong 16, gradient of x in eval: step 3 error 0.26 wrong 16, gradient of attention.key in eval: step 3 error 0.23 wrong 72, gradient of attention.value in eval: step 3 error 0.3 wrong 72}
        attention/masks[mask=keys,causal=true,test=heads]: {output in eval: step 2 error 0.39 wrong 84, gradient of x in eval: step 3 error 1.3 wrong 84, gradient of attention.key in eval: step 3 error 0.98 wrong 108, gradient of attention.value in eval: step 3 error 0.66 wrong 108}
        attention/masks[mask=keys,causal=true,test=heads_equal]: {output in eval: step 2 error 0.62 wrong 160, gradient of x in eval: step 3 error 2.2 wrong 160, gradient of attention.key in eval: step 3 error 1 wrong 192, gradient of attention.value in eval: step 3 error 0.82 wrong 192}
        attention/masks[mask=keys,causal=true,test=more_keys]: {output in eval: step 2 error 0.68 wrong 48, gradient of x in eval: step 3 error 1.3 wrong 48, gradient of attention.key in eval: step 3 error 1.7 wrong 72, gradient of attention.value in eval: step 3 error 1 wrong 72}
        attention/masks[mask=pairs,causal=true,test=heads]: {output in eval: step 2 error 0.6 wrong 96, gradient of x in eval: step 3 error 1.6 wrong 96, gradient of attention.key in eval: step 3 error 1.4 wrong 120, gradient of attention.value in eval: step 3 error 0.92 wrong 120}
        attention/masks[mask=pairs,causal=true,test=heads_equal]: {output in eval: step 2 error 0.54 wrong 128, gradient of x in eval: step 3 error 2.6 wrong 128, gradient of attention.key in eval: step 3 error 3 wrong 256, gradient of attention.value in eval: step 3 error 1.2 wrong 256}
        attention/masks[mask=pairs,causal=true,test=more_keys]: {output in eval: step 2 error 0.61 wrong 48, gradient of x in eval: step 3 error 0.96 wrong 48, gradient of attention.key in eval: step 3 error 1.1 wrong 80, gradient of attention.value in eval: step 3 error 0.75 wrong 80}
        attention/masks[mask=pairs,causal=true,test=no_heads]: {output in eval: step 2 error 0.5 wrong 24, gradient of x in eval: step 3 error 6.9 wrong 24, gradient of attention.key in eval: step 3 error 3 wrong 40, gradient of attention.value in eval: step 3 error 0.94 wrong 40}
        attention/masks[mask=pairs,causal=true,test=no_heads_equal]: {output in eval: step 2 error 0.55 wrong 32, gradient of x in eval: step 3 error 3.3 wrong 32, gradient of attention.key in eval: step 3 error 4 wrong 64, gradient of attention.value in eval: step 3 error 1.1 wrong 64}
        attention/masks[mask=pairs,causal=true,test=one_query]: {output in eval: step 2 error 0.52 wrong 16, gradient of x in eval: step 3 error 0.31 wrong 16, gradient of attention.key in eval: step 3 error 0.27 wrong 64, gradient of attention.value in eval: step 3 error 0.32 wrong 64}
    - verdict: fail
      cause: mask_batch_taken_for_queries
      note: 'Attention with mask=[None, [[1,0],[1,1]]], equal scores and the values [1,3] gives [[1,2],[1,2]] for [[1,1],[2,2]]: each sample''s mask goes to a query. 3.13.2 is right.'
      instances:
        - attention/masks[mask=keys,causal=false,test=no_heads_equal]
      measured:
        attention/masks[mask=keys,causal=false,test=no_heads_equal]: {output in eval: step 2 error 0.68 wrong 48, gradient of x in eval: step 3 error 1.1 wrong 48, gradient of attention.key in eval: step 3 error 2.1 wrong 64, gradient of attention.value in eval: step 3 error 1.2 wrong 64}
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x'
      note: SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16') rounds the class numbers to its dtype. With 2,050 logits of which number 511 is 8 and the rest 0, the loss of class 511 is 8.5 for 0.52, as is that of class 512.
      instances:
        - cross_entropy/many_classes[dtype=bfloat16|float16]
      measured:
        cross_entropy/many_classes[dtype=bfloat16]: {output in training: step 1 error 0.14 wrong 3, gradient of x in training: step 2 error 49 wrong 6}
        cross_entropy/many_classes[dtype=float16]: {output in training: step 1 error 0.054 wrong 1, gradient of x in training: step 2 error 4.5 wrong 2}
    - verdict: error
      symptom: 'RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N'
      note: ops.dot_product_attention on PyTorch raises this for 4 query heads and 2 key heads, though its documentation promises grouped-query attention. 3.16 runs it.
      instances:
        - attention/inputs[test=grouped,key_grad=none|overwrite]
      measured:
        attention/inputs[test=grouped,key_grad=none|overwrite]: {ends: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N", ends in eval without gradients: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N"}
    - verdict: error
      symptom: 'RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N'
      note: Attention on queries (2,3,4) and values (2,5,4) with a value mask (2,5) raises, since it broadcasts the mask's batch against the queries. 3.13.2 runs it.
      instances:
        - attention/masks[mask=keys,causal=false,test=no_heads]
      measured:
        attention/masks[mask=keys,causal=false,test=no_heads]: {ends: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N", ends in eval without gradients: "error at step 2: RuntimeError: The size of tensor a [N] must match the size of tensor b [N] at non-singleton dimension N"}
checked:
  - targets: ["keras"]
    instances:
      - activation/nan[layer=gelu_erf|gelu_tanh|relu|sigmoid|silu|tanh]
      - activation/ranges[layer=gelu_erf|gelu_tanh|sigmoid|silu|tanh,x=around_zero|huge|image|tails|usual|wide]
      - attention/hard_data[x=deep|large_scores|long,options=causal|masked|plain]
      - attention/multi_head[mask=full|keys|none|pairs,causal=false|true,test=cross|self|self_equal]
      - attention/multi_head_inference[mask=keys|none|pairs,heads=1|2,bias=false|true]
      - attention/nan_query[length=32|4]
      - attention/options[options=fewer_keys|one_key|scale|scale_one|score_bias|score_bias_scaled|value_depth,shape=2x3x8|2x4x3x8]
      - attention/options[options=one_key_head|two_key_heads|two_key_heads_causal|two_key_heads_masked,shape=2x4x3x8]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=1,counted=false|true]
      - avg_pool/ceil_mode[test=image|image_late_start|image_wide|line|line_late_start|volume,padding=valid,counted=false]
      - avg_pool/edges[test=dilated|dilated_line|dilated_same|stride_left_out|uneven_padding|window_beyond_input|window_is_input|window_of_one]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=1|same,counted=false|true,layout=first|last]
      - avg_pool/geometry[window=dense|line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=valid,counted=false,layout=first|last]
      - avg_pool/geometry[window=line_even|line_overlapping|overlapping|sparse|tiles|uneven|volume,padding=same_lower,counted=false|true,layout=first]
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
      - batch_norm/mask_of_one
      - batch_norm/mask_of_rows
      - batch_norm/mixed_precision[compute=bfloat16|float16,data=eval|train|train_large,layout=channels_last|rows]
      - batch_norm/mode_switch_before_backward[order=eval_first|train_first]
      - batch_norm/mode_switching[order=eval_first|train_first,layout=channels_first|channels_last|rows,nesting=bare|deep]
      - batch_norm/non_finite[value=infinity|nan,mode=eval|train]
      - batch_norm/normalize[grad=none|overwrite,layout=channels_first|channels_last]
      - batch_norm/normalize_by_forwards[affine=false|true,layout=channels_first|channels_last]
      - batch_norm/normalize_slowly
      - batch_norm/ranks[layout=rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - batch_norm/reload[center=false|true,scale=false|true,layout=channels_first|rows]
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
      - conv_transpose/geometry[window=dilated|dilated_strided|odd|uneven|volume,padding=1|same|same_lower|valid,layout=first|last]
      - conv_transpose/geometry[window=doubling|even|plain,padding=1|same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=1|5,step=plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/geometry_1d[kernel=2|3|4,step=dilated|plain|stride2|stride3,padding=same|valid,layout=first|last]
      - conv_transpose/groups[split=one_channel_each|two,shape=2x4x3x2|2x4x5,bias=false|true]
      - conv_transpose/output_padding[window=doubling|uneven,padding=even|uneven|valid,layout=first|last]
      - cross_entropy/axes[test=equal|image_first|image_middle|rows|sequence_first|sequence_last,kind=classes|classes_ignoring|classes_smoothed|probabilities|probabilities_smoothed,reduction=mean|none]
      - cross_entropy/hard_data[target=classes|probabilities,x=confident|large_offset|many_classes|one_sample|zeros]
      - cross_entropy/options[smoothing=0|0.2,weighted=false|true,ignore=-1|2|null,reduction=mean|none|sum]
      - cross_entropy/single_class
      - dense/accumulate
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
      - group_norm/epsilon[data=keras|large|tiny|usual,layout=channels_first|channels_last|rank3]
      - group_norm/flags[center=false|true,scale=false|true,mode=eval|train,layout=channels_first|channels_last|rank3]
      - group_norm/groups[groups=1|2|3|6,layout=many_positions|one_position|rank2|rank3_first|rank3_last|rank4_first|rank4_last|rank5_first|rank5_last]
      - group_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=channels_first|channels_last|rank3]
      - group_norm/mixed_precision[compute=bfloat16,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/mixed_precision[compute=float16,std=1|100000,layout=channels_first|channels_last|rank3]
      - group_norm/second_derivative[center=false|true,scale=false|true,layout=channels_first|channels_last|rank3]
      - gru/directions[direction=both|forward|reverse,sequences=false|true,initial_state=false|true,lengths=false|true]
      - gru/reset[form=after_with_second_bias|before|before_without_bias,direction=both|forward,initial_state=false|true]
      - gru/reset_before[direction=both|forward|reverse,sequences=false|true,test=lengths|reloaded]
      - gru/saturated[std=10|300]
      - gru/sizes[test=equal|long|one_step|ones|wide,bias=false|true]
      - gru/stacked
      - instance_norm/buffers_and_files[test=accumulate|reload,scale=false|true,layout=channels_first|channels_last|rank3]
      - instance_norm/default_weights[layout=channels_first|channels_last|rank3]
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
      - rms_norm/epsilon[data=keras|large|tiny|usual,layout=image|rows|sequence]
      - rms_norm/flags[center=false,scale=false|true,mode=eval|train,layout=image|rows|sequence]
      - rms_norm/hard_data[data=constant|huge|mean_100|mean_10000|tiny|zeros,layout=image|rows|sequence]
      - rms_norm/mixed_precision[compute=bfloat16,std=1,layout=image|rows|sequence]
      - rms_norm/mixed_precision[compute=float16,std=1|100000,layout=image|rows|sequence]
      - rms_norm/second_derivative[center=false,scale=false|true,layout=image|rows|sequence]
      - rms_norm/sizes[shape=1x1x8|1x7|2x129|2x15|2x16|2x17|2x1x2x3x4|2x4099|3x1|3x2|3x33]
      - softmax/axes[shape=2x3x4|2x3x4x5|3x3x3,axis=-1|-2|0|1|2,layer=log_softmax|softmax]
      - softmax/axes[shape=3x5,axis=-1|-2|0|1,layer=log_softmax|softmax]
      - softmax/axes[shape=7,axis=-1|0,layer=log_softmax|softmax]
      - softmax/hard_data[layer=log_softmax|softmax,x=constant|large_offset|long|masked|one_class|rows_far_apart|seventeen|very_negative|wide_spread]
      - stack/conv_norm_relu[mode=eval,layout=first|last,norm=no_scale,layers=no_bias|plain]
      - stack/conv_norm_relu[mode=eval|train,layout=first|last,norm=full,layers=depthwise|grouped|no_bias|norm_first|plain|transposed]
      - stack/fusions[test=classifier|conv_avg_pool|conv_flatten|conv_group_norm|conv_relu_pool|conv_resize|conv_sigmoid|dense_gelu|dense_gelu_tanh|dense_silu|dense_softmax]
      - stack/residual[mode=eval|train,test=dense|nested|norm_after|relu_first|resnet|resnet_last|transformer]
      - stack/reused_and_reloaded
      - stack/training[optimizer=adamw|momentum]
  - targets: ["keras", "keras:jax", "keras:jax+x64", "keras:tensorflow"]
    instances:
      - layer_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|image|rows|sequence]
      - layer_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|image|rows|sequence]
  - targets: ["keras", "keras:jax", "keras:jax+x64", "keras:tensorflow", "keras@3.0.4", "keras@3.13.2", "keras@3.3.3", "keras@3.8.0"]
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
  - targets: ["keras", "keras:jax", "keras:tensorflow"]
    instances:
      - conv/reported_stride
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
  - targets: ["keras", "keras:jax", "keras:tensorflow", "keras@3.0.4"]
    instances:
      - batch_norm/reported/accumulate[shape=3x1|3x1x1x1]
      - batch_norm/reported/channels_first
      - batch_norm/reported/gamma_in_eval
      - batch_norm/reported/nested_eval
      - batch_norm/reported/training_gradient
      - every_layer/compiled[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - smoke/containers
      - smoke/gradients
      - smoke/output
      - smoke/reload
      - smoke/training
  - targets: ["keras", "keras:jax", "keras:tensorflow", "keras@3.13.2"]
    instances:
      - avg_pool/reported[test=ceil|same]
      - group_norm/reported_overflow
  - targets: ["keras", "keras:jax", "keras:tensorflow", "keras@3.3.3"]
    instances:
      - optimizer/reported_decay
  - targets: ["keras", "keras:tensorflow"]
    instances:
      - batch_norm/dtypes[dtype=bfloat16|float16|float64,mode=eval|train,layout=channels_first|channels_last|rows]
      - dense/dtypes[dtype=bfloat16|float16|float64]
      - every_layer/accumulate[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/dtypes[dtype=bfloat16|float16|float64,layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|sigmoid|silu|softmax|tanh]
      - every_layer/mixed_precision[compute=bfloat16|float16,layer=attention|avg_pool|binary_cross_entropy|conv|conv_transpose|cross_entropy|dense|depthwise|embedding|gelu_erf|global_avg_pool|gru|log_softmax|lstm|multi_head_attention|resize|softmax]
      - every_layer/reload[layer=attention|avg_pool|conv|conv_first|conv_transpose|dense|depthwise|embedding|gelu_erf|gelu_tanh|global_avg_pool|gru|log_softmax|lstm|max_pool|multi_head_attention|resize|softmax]
      - every_layer/second_derivative[layer=attention|avg_pool|binary_cross_entropy|conv|conv_first|conv_transpose|cross_entropy|dense|depthwise|gelu_erf|gelu_tanh|global_avg_pool|log_softmax|lstm|max_pool|resize|sigmoid|silu|softmax|tanh]
      - group_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      - group_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=bfloat16|float64,std=1,layout=channels_first|channels_last|rank3]
      - instance_norm/dtypes[dtype=float16,std=1|400,layout=channels_first|channels_last|rank3]
      - rms_norm/dtypes[dtype=bfloat16|float64,std=1,layout=image|rows|sequence]
      - rms_norm/dtypes[dtype=float16,std=1|400,layout=image|rows|sequence]
  - targets: ["keras", "keras@3.13.2", "keras@3.8.0"]
    instances:
      - attention/masks[mask=full|keys|none|pairs,causal=false|true,test=heads|heads_equal|more_keys|no_heads|no_heads_equal|one_query]
  - targets: ["keras", "keras@3.3.3"]
    instances:
      - rms_norm/through_layer_norm[data=reported|sequence|zero_mean,steps=plain|reloaded]
recorded:
  keras:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.16.0, kernels: "portable kernels, ATEN_CPU_CAPABILITY=avx2 DNNL_MAX_CPU_ISA=AVX2 MKL_CBWR=COMPATIBLE ONEDNN_MAX_CPU_ISA=AVX2"}
  keras:jax:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.16.0, kernels: "portable kernels, DNNL_MAX_CPU_ISA=AVX2 ONEDNN_MAX_CPU_ISA=AVX2 XLA_FLAGS=--xla_cpu_max_isa=AVX2"}
  keras:jax+x64:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.16.0, kernels: "portable kernels, DNNL_MAX_CPU_ISA=AVX2 ONEDNN_MAX_CPU_ISA=AVX2 XLA_FLAGS=--xla_cpu_max_isa=AVX2"}
  keras:tensorflow:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.16.0, kernels: "portable kernels, DNNL_MAX_CPU_ISA=AVX2 ONEDNN_MAX_CPU_ISA=AVX2 TF_ENABLE_ONEDNN_OPTS=0"}
  keras@3.0.4:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.0.4, kernels: "portable kernels, ATEN_CPU_CAPABILITY=avx2 DNNL_MAX_CPU_ISA=AVX2 MKL_CBWR=COMPATIBLE ONEDNN_MAX_CPU_ISA=AVX2"}
  keras@3.13.2:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.13.2, kernels: "portable kernels, ATEN_CPU_CAPABILITY=avx2 DNNL_MAX_CPU_ISA=AVX2 MKL_CBWR=COMPATIBLE ONEDNN_MAX_CPU_ISA=AVX2"}
  keras@3.3.3:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.3.3, kernels: "portable kernels, ATEN_CPU_CAPABILITY=avx2 DNNL_MAX_CPU_ISA=AVX2 MKL_CBWR=COMPATIBLE ONEDNN_MAX_CPU_ISA=AVX2"}
  keras@3.8.0:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 3.8.0, kernels: "portable kernels, ATEN_CPU_CAPABILITY=avx2 DNNL_MAX_CPU_ISA=AVX2 MKL_CBWR=COMPATIBLE ONEDNN_MAX_CPU_ISA=AVX2"}
