title: A probability of exactly 0 or 1 gives an exact answer
matrix:
  method: [log_prob, entropy]
  family:
    bernoulli_never: {x: [0, 1], model: {bernoulli: {method: $method, weights: {probs: 0}}}}
    bernoulli_always: {x: [0, 1], model: {bernoulli: {method: $method, weights: {probs: 1}}}}
    binomial_never: {x: [0, 3], model: {binomial: {method: $method, weights: {probs: 0}}}}
    binomial_always: {x: [7, 10], model: {binomial: {method: $method, weights: {probs: 1}}}}
    geometric: {x: [0, 2], model: {geometric: {method: $method, weights: {probs: 1}}}}
    negative_binomial: {x: [0, 2], model: {negative_binomial: {method: $method, weights: {probs: 0, failures: 3}}}}
    categorical_probs: {x: [0, 1, 2], model: {categorical: {method: $method, weights: {probs: [0.25, 0, 0.75]}}}}
    categorical_logits: {x: [0, 1, 2], model: {categorical: {method: $method, logits: true, weights: {logits: [0, -.inf, 1]}}}}
    one_hot_categorical: {x: [1, 0, 0, 0, 1, 0], model: {one_hot_categorical: {method: $method, weights: {probs: [0.25, 0, 0.75]}}}}
    multinomial: {x: [3, 0, 7, 3, 1, 6], model: {multinomial: {method: $method, weights: {probs: [0.25, 0, 0.75]}}}}
  dtype: [float32, float64]
dtype: $dtype
model: $family.model
inputs:
  x: {values: $family.x}
steps: [{forward: x}]
