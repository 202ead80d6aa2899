title: LayerNorm adds the given epsilon under the root
why: The variance is near epsilon, so its value and its place both show.
matrix:
  data:
    tiny: {epsilon: 1e-12, std: 1e-6}
    usual: {epsilon: 1e-5, std: 3e-3}
    keras: {epsilon: 1e-3, std: 0.03}
    large: {epsilon: 0.5, std: 1}
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
    channels_first: {shape: [2, 3, 4, 5], axes: [1]}
model:
  layer_norm: {axes: $layout.axes, epsilon: $data.epsilon}
inputs:
  x: {shape: $layout.shape, normal: {std: $data.std}}
steps: [eval, forward: x, backward]
