title: Attention gives the right numbers for upstream reports
sources: [https://github.com/jax-ml/jax/issues/32300]
tags: [reported]
matrix:
  test:
    window: {queries: 3, options: {window: [1, 0], operands: {value: {values: [1, 2, 6]}}}}
    softcap:
      queries: 1
      options: {softcap: 2, key_length: 2, mask: pairs, operands: {value: {values: [1, 100]}, mask: {values: [1, 0]}}}
model:
  attention: $test.options
inputs:
  x: {shape: [1, 1, $test.queries, 1], constant: 0}
steps: [eval, forward: x]
