title: GELU's form
tags: [defaults]
measure:
  option: gelu.form
  candidates: [erf, tanh]
observe: [output]
model:
  gelu: {form: $measured}
inputs:
  x: {shape: [4, 9], normal: {std: 2}}
steps: [eval, forward: x]
