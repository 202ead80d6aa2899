title: An embedding of thousands of rows is right
why: A large batch is sorted or scattered in parallel, and many of its indices collide.
tags: [real_size]
model:
  embedding: {rows: 8192, units: 256}
inputs:
  x: {shape: [8, 512], integers: {high: 8191}}
steps: [forward, backward]
