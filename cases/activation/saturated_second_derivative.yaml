title: The second derivative of a saturated tanh is zero
why: Written with cosh, it overflows to infinity over infinity.
model: tanh
inputs:
  x: {shape: [1, 3], values: [100, -100, 0.5]}
steps: [second_derivative: x]
