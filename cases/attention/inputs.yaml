title: Attention takes query, key and value as inputs, and gives each its gradient
matrix:
  test:
    plain: {key: [2, 4, 3, 4], value: [2, 4, 3, 4]}
    more_keys: {key: [2, 4, 5, 4], value: [2, 4, 5, 4]}
    grouped: {key: [2, 2, 5, 4], value: [2, 2, 5, 4]}
    value_depth: {key: [2, 4, 5, 4], value: [2, 4, 5, 6]}
  key_grad: [overwrite, none]
model: attention
inputs:
  query: {shape: [2, 4, 3, 4]}
  key: {shape: $test.key, grad: $key_grad}
  value: {shape: $test.value}
steps: [eval, forward, backward]
