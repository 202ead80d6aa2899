title: A gated unit applies its activation to the right factor
matrix:
  test:
    halves: {shape: [2, 3, 8], layout: halves, hidden: null}
    odd_halves: {shape: [3, 34], layout: halves, hidden: null}
    interleaved: {shape: [2, 3, 8], layout: interleaved, hidden: null}
    separate: {shape: [3, 5], layout: separate, hidden: null}
    mlp: {shape: [2, 3, 8], layout: halves, hidden: 5}
    square_mlp: {shape: [4, 4], layout: halves, hidden: 4}
  model:
    swiglu: {swiglu: {layout: $test.layout, hidden: $test.hidden}}
    geglu: {geglu: {layout: $test.layout, hidden: $test.hidden}}
    geglu_tanh: {geglu: {layout: $test.layout, hidden: $test.hidden, form: tanh}}
model: $model
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
