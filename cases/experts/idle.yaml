title: An expert that gets no token adds nothing, and has a gradient of zero
why: Grouped kernels get an empty group. The router's weights keep the scores far apart, so no rounding changes a choice.
tags: [hard_data, dtypes]
matrix:
  dtype: [float32, float16, bfloat16]
  router:
    first_idle: [[-2, 1, 0.5, -1], [-2, 1, 0.5, -1], [-2, 0.5, 1, -1], [-2, 0.5, 1, -1]]
    last_idle: [[1, -1, 0.5, -2], [1, -1, 0.5, -2], [0.5, -1, 1, -2], [0.5, -1, 1, -2]]
dtype: $dtype
model:
  mixture_of_experts: {experts: 4, top_k: 2, hidden: 8, weights: {router_kernel: {values: $router}}}
inputs:
  x: {shape: [1, 5, 4], uniform: {low: 0.25, high: 1}}
steps: [eval, forward: x, backward]
