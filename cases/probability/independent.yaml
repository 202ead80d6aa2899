title: Batch axes that become an event are summed over
matrix:
  base: [normal, bernoulli]
  axes: [1, 2]
  method: [log_prob, entropy, mean, variance, mode, batch_shape, event_shape]
model:
  independent: {method: $method, base: $base, batch: [2, 3], axes: $axes}
