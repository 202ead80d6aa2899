title: A batch of one works at every rank, bare and inside containers
why: If a container keeps the mode from its children, eval on a single row raises or gives beta.
sources: [https://github.com/dotnet/TorchSharp/issues/500]
tags: [batch_one, containers]
matrix:
  mode: [train, eval]
  rank:
    2: {shape: [1, 3], axis: 1}
    3: {shape: [1, 4, 3], axis: -1}
    4: {shape: [1, 3, 4, 5], axis: 1}
    5: {shape: [1, 3, 2, 4, 2], axis: 1}
  nesting:
    bare: {batch_norm: {axis: $rank.axis}}
    sequential: {sequential: [batch_norm: {axis: $rank.axis}]}
    module: {module: [batch_norm: {axis: $rank.axis}]}
    deep: {sequential: [module: [sequential: [batch_norm: {axis: $rank.axis}]]]}
model: $nesting
inputs:
  x: {shape: $rank.shape}
steps:
  - $mode
  - forward: x
  - backward
