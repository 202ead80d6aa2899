title: A narrow normal has finite gradients where they fit the dtype
why: The quotient rule squares the variance, which leaves float32 long before the gradient does.
model:
  normal: {weights: {loc: 0, scale: 1e-10}}
inputs:
  x: {values: [1]}
