title: Training and eval work with center or scale switched off
why: Each pair of flags takes its own branch in a framework, and few models exercise the unusual ones.
sources: [https://github.com/tensorflow/tfjs/issues/2868]
tags: [flags, core, compiled]
matrix:
  center: [true, false]
  scale: [true, false]
model:
  batch_norm: {axis: -1, center: $center, scale: $scale}
inputs:
  x: {shape: [2, 4, 5, 3]}
