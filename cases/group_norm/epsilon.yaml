title: GroupNorm adds the given epsilon under the root
why: The variance is near epsilon, so its value and its place both show.
matrix:
  data:
    tiny: {epsilon: 1e-12, std: 1e-6}
    usual: {epsilon: 1e-5, std: 3e-3}
    keras: {epsilon: 1e-3, std: 0.03}
    large: {epsilon: 0.5, std: 1}
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
model:
  group_norm: {groups: 2, axis: $layout.axis, epsilon: $data.epsilon}
inputs:
  x: {shape: $layout.shape, normal: {std: $data.std}}
steps: [eval, forward: x, backward]
