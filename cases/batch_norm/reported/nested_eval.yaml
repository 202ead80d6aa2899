title: Eval reaches a nested layer of a loaded model, so one sample can be predicted
why: Up to TorchSharp 0.95.4, eval() on a container did not reach its children, and this raised.
sources: [https://github.com/dotnet/TorchSharp/issues/500]
tags: [batch_one, containers, reload, reported]
model:
  module:
    - sequential:
        - dense: {units: 6}
        - batch_norm: {axis: 1}
        - relu
inputs:
  x: {shape: [1, 28]}
steps:
  - reload
  - eval
  - forward: x
