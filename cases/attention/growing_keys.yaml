title: Attention follows keys, values and a mask that grow from step to step
why: This is how a decoder calls it. A layer that is built for one length may keep that length.
model:
  attention: {mask: keys}
inputs:
  query: {shape: [2, 2, 1, 4]}
  key: {shape: [2, 2, 3, 4]}
  value: {}
  mask: {dtype: bool, values: [[1, 1, 0], [1, 0, 1]]}
  key2: {shape: [2, 2, 4, 4]}
  value2: {}
  mask2: {dtype: bool, values: [[1, 1, 0, 1], [1, 0, 1, 1]]}
steps: [eval, forward, forward: {key: key2, value: value2, mask: mask2}, backward]
