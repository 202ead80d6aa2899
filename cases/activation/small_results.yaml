title: An activation keeps its relative precision where its result is small
why: exp(x) - 1 and log(1 + exp(x)), taken as they are written, round such results to zero.
tags: [hard_data]
matrix:
  test:
    elu: {model: elu, low: -1e-5, high: -1e-8}
    celu: {model: {celu: {alpha: 2}}, low: -1e-5, high: -1e-8}
    selu: {model: selu, low: -1e-5, high: -1e-8}
    softplus: {model: softplus, low: -25, high: -12}
    log_sigmoid: {model: log_sigmoid, low: 12, high: 25}
    mish: {model: mish, low: -25, high: -12}
model: $test.model
inputs:
  x: {shape: [5, 7], uniform: {low: $test.low, high: $test.high}}
steps: [eval, forward: x]
