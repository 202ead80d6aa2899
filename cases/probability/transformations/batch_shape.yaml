title: A transform's parameters widen the batch of a transformed distribution
matrix:
  method: [batch_shape, log_prob, sample]
model:
  transformed: {method: $method, base: exponential, transforms: [affine], batch: [2, 3], broadcast: crossed}
