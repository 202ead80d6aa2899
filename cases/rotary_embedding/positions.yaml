title: A rotary embedding takes each sample's positions, and looks them up in a given table
matrix:
  options:
    any_order: {positions: true}
    own_offsets: {positions: true, operands: {positions: {values: [[3, 4, 5, 6, 7], [0, 1, 2, 3, 4]]}}}
    own_offsets_partial:
      {positions: true, interleaved: true, rotated: 4, operands: {positions: {values: [[0, 1, 2, 3, 4], [9, 10, 11, 12, 13]]}}}
    packed: {positions: true, operands: {positions: {values: [[0, 1, 2, 0, 1], [0, 0, 0, 1, 2]]}}}
    table: {table_length: 5}
    table_offset: {table_length: 8, offset: 3}
    table_positions: {table_length: 8, positions: true}
    table_interleaved: {table_length: 8, positions: true, interleaved: true}
    table_partial: {table_length: 8, positions: true, rotated: 4}
    table_partial_interleaved: {table_length: 5, rotated: 6, interleaved: true}
model:
  rotary_embedding: $options
inputs:
  x: {shape: [2, 4, 5, 8]}
steps: [eval, forward: x, backward]
