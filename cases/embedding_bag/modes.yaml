title: Each bag is reduced over its own members, without its padding
why: With offsets, the first, a middle and the last bag are empty. With padding, one bag holds nothing else.
matrix:
  mode: [mean, sum, max]
  padding_index: [null, 2]
  bags:
    rows: {offsets: null, shape: [3, 3]}
    offsets: {offsets: [0, 0, 3, 3, 4, 9], shape: [9]}
model:
  embedding_bag: {rows: 5, units: 3, mode: $mode, padding_index: $padding_index, offsets: $bags.offsets}
inputs:
  x: {shape: $bags.shape, values: [0, 4, 0, 2, 2, 2, 1, 2, 4]}
steps: [eval, forward: x, backward]
