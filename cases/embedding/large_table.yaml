title: An index survives in a model whose floats could not hold it
why: Under mixed precision a layer that casts its input would round the index.
tags: [mixed_precision, sizes]
matrix:
  compute: [null, float16, bfloat16]
compute: $compute
model:
  embedding: {rows: 2100, units: 2}
inputs:
  x: {shape: [1, 4], values: [0, 257, 2049, 2099]}
steps: [eval, forward: x, backward]
