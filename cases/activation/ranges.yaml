title: Activations and their slopes are right near zero, in the tails and far beyond
why: exp overflows float32 at 89 and a cube at 7e12, which turns a careless formula's slope into NaN.
tags: [hard_data]
matrix:
  layer:
    gelu_erf: {gelu: {form: erf}}
    gelu_tanh: {gelu: {form: tanh}}
    silu: silu
    sigmoid: sigmoid
    tanh: tanh
  x:
    usual: {shape: [4, 9], normal: {std: 1.5}}
    wide: {shape: [3, 67], uniform: {low: -8, high: 8}}
    around_zero: {shape: [1, 9], values: [-1, -0.01, -1e-4, -0.0, 0, 1e-20, 1e-4, 0.01, 1]}
    tails: {shape: [1, 13], values: [-1000, -100, -88, -20, -10, -1, 0.5, 1, 10, 20, 88, 100, 1000]}
    huge: {shape: [1, 7], values: [-1e9, -1e5, -1, 0.5, 1, 1e5, 1e9]}
    image: {shape: [2, 3, 4, 5]}
model: $layer
inputs:
  x: $x
steps: [eval, forward: x, backward]
