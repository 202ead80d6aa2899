title: In float64 the softplus differs from its argument beyond 20
dtype: float64
model: softplus
inputs:
  x: {shape: [5, 7], uniform: {low: 18, high: 26}}
steps: [eval, forward: x]
