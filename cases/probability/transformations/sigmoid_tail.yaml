title: The sigmoid's log-determinant has float64's digits far from zero
why: A softplus that returns its argument above 20 is right to float32's digits only.
dtype: float64
model:
  sigmoid_transform: {method: log_det}
inputs:
  x: {values: [-25, 25]}
steps: [forward: x]
