title: An activation comes back from a file with its options
tags: [reload]
matrix:
  layer:
    leaky_relu: {leaky_relu: {slope: 0.125}}
    elu: {elu: {alpha: 2.5}}
    learned_slopes: {leaky_relu: {learned: channels, axis: -1}}
model: $layer
inputs:
  x: {shape: [5, 7]}
steps: [reload, eval, forward: x]
