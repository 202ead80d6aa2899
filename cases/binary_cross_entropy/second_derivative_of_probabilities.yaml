title: The loss on probabilities has a second derivative to float64's digits
dtype: float64
model:
  binary_cross_entropy: {logits: false}
inputs:
  x: {shape: [2, 3], uniform: {low: 0.1, high: 0.9}}
steps: [second_derivative: x]
