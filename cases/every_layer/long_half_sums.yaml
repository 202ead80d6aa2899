title: A mean over many elements in half precision is summed in float32
why: A bfloat16 accumulator stops growing near 256 times its terms. The sum of these terms overflows float16.
sources: [https://github.com/pytorch/pytorch/issues/9286]
tags: [dtypes, sizes]
matrix:
  data:
    bfloat16: {dtype: bfloat16, values: {low: 1, high: 3}}
    float16: {dtype: float16, values: {low: 60, high: 90}}
  layer:
    mse_loss: {shape: &rows [700, 2], model: mse_loss}
    l1_loss: {shape: *rows, model: l1_loss}
    smooth_l1_loss: {shape: *rows, model: smooth_l1_loss}
    binary_cross_entropy: {shape: [1400, 2], model: binary_cross_entropy}
    cross_entropy: {shape: [1400, 2], model: cross_entropy}
    nll_loss: {shape: [1400, 2], model: nll_loss}
    nll_loss_of_images: {shape: [1, 2, 35, 40], model: nll_loss}
    global_avg_pool: {shape: [1, 35, 40, 2], model: {global_avg_pool: {axis: -1}}}
    avg_pool: {shape: [1, 35, 40, 2], model: {avg_pool: {window: [35, 40], axis: -1}}}
    avg_pool_channels_first: {shape: [1, 2, 35, 40], model: {avg_pool: {window: [35, 40]}}}
    adaptive_avg_pool: {shape: [1, 1, 70, 40], model: {adaptive_avg_pool: {size: [2, 1]}}}
exclude:
  - {data: float16, layer: [cross_entropy, smooth_l1_loss]}
dtype: $data.dtype
model: $layer.model
inputs:
  x: {shape: $layer.shape, uniform: $data.values}
observe: [output]
steps: [eval, forward: x]
