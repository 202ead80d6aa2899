title: A loaded model handles a batch of one
why: Loading weights and predicting one sample is how most people first meet a container that ignores eval.
sources: [https://github.com/dotnet/TorchSharp/issues/500]
tags: [batch_one, containers, reload]
matrix:
  mode: [train, eval]
  rank:
    2: {shape: [1, 3], axis: 1}
    3: {shape: [1, 4, 3], axis: -1}
    4: {shape: [1, 3, 4, 5], axis: 1}
    5: {shape: [1, 3, 2, 4, 2], axis: 1}
  nesting:
    bare: {batch_norm: {axis: $rank.axis}}
    deep: {module: [sequential: [batch_norm: {axis: $rank.axis}]]}
model: $nesting
inputs:
  x: {shape: $rank.shape}
steps:
  - reload
  - $mode
  - forward: x
