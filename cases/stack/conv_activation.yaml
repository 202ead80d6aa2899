title: An activation keeps its options when it is fused into the convolution before it
tags: [optimizer, containers]
matrix:
  activation:
    leaky_relu: {leaky_relu: {slope: 2.5}}
    hard_tanh: {hard_tanh: {low: 0.25, high: 0.75}}
    hard_sigmoid: {hard_sigmoid: {slope: 0.5}}
    relu_then_clip: {sequential: [relu, hard_tanh: {low: -2, high: -1}]}
model:
  sequential: [conv: {filters: 8, kernel: 3}, $activation]
inputs:
  x: {shape: [1, 3, 5, 5]}
observe: [output]
steps: [eval, forward: x]
