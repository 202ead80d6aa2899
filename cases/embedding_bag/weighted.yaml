title: A bag's sum weights each member, and the weights get their gradients
matrix:
  test:
    rows: {offsets: null, shape: [3, 3], padding_index: null}
    padded: {offsets: null, shape: [3, 3], padding_index: 2}
    offsets: {offsets: [0, 4, 4], shape: [9], padding_index: null}
model:
  embedding_bag: {rows: 5, units: 17, mode: sum, weighted: true, padding_index: $test.padding_index, offsets: $test.offsets}
inputs:
  x: {shape: $test.shape, values: [0, 4, 0, 2, 2, 2, 1, 2, 4]}
steps: [eval, forward: x, backward]
