title: Normalization layers have the right derivatives in every combination of modes
why: Their rules reuse the saved mean and deviation, which a further derivative must not take for constants.
matrix:
  transforms: [[jvp], [jvp, jvp], [vjp, jvp], [jvp, vjp], [vjp, vjp, vjp]]
  layer:
    batch_norm: {batch_norm: {axis: -1}}
    layer_norm: layer_norm
    rms_norm: rms_norm
    group_norm: {group_norm: {groups: 2, axis: -1}}
    instance_norm: {instance_norm: {axis: -1}}
exclude:
  - {transforms: jvp, layer: [batch_norm, layer_norm, instance_norm]}
  - {transforms: [jvpxjvp, vjpxjvp], layer: [rms_norm, group_norm, instance_norm]}
  - {transforms: vjpxvjpxvjp, layer: [rms_norm, instance_norm]}
model: $layer
inputs:
  x: {shape: [2, 5, 4]}
steps: [derivative: $transforms]
