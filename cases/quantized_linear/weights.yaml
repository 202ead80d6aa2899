title: A quantized linear layer applies the right scale and zero point to each code
why: Kernels for one row and for several differ, and so do those for whole blocks and for a short last one.
matrix:
  bits: [8, 4]
  test:
    tensor: {shape: [3, 64], units: 8, scale_by: tensor, block: 32, zero_points: false}
    tensor_zero_point: {shape: [3, 64], units: 8, scale_by: tensor, block: 32, zero_points: true}
    channel: {shape: [3, 64], units: 8, scale_by: channel, block: 32, zero_points: false}
    channel_odd: {shape: [3, 7], units: 5, scale_by: channel, block: 32, zero_points: true}
    block: {shape: [3, 64], units: 8, scale_by: block, block: 32, zero_points: false}
    block_zero_points: {shape: [3, 64], units: 8, scale_by: block, block: 32, zero_points: true}
    one_row: {shape: [1, 128], units: 8, scale_by: block, block: 64, zero_points: true}
    three_blocks: {shape: [2, 3, 96], units: 5, scale_by: block, block: 32, zero_points: true}
    short_block: {shape: [3, 37], units: 5, scale_by: block, block: 16, zero_points: true}
model:
  quantized_linear:
    {bits: $bits, units: $test.units, scale_by: $test.scale_by, block: $test.block, zero_points: $test.zero_points}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
