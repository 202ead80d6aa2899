title: LayerNorm works with each of its weights switched off
why: The data has a mean, since on zero-mean data centring and not centring agree.
tags: [flags, compiled]
matrix:
  center: [true, false]
  scale: [true, false]
  mode: [train, eval]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
    channels_first: {shape: [2, 3, 4, 5], axes: [1]}
model:
  layer_norm: {axes: $layout.axes, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 2}}
steps: [$mode, forward: x, backward]
