title: A GRU applies its reset gate on the side that is asked for
why: The two forms have weights of the same shapes, and different outputs.
matrix:
  form:
    before: {reset_after: false, bias: true, recurrent_bias: false}
    before_without_bias: {reset_after: false, bias: false, recurrent_bias: false}
    after_with_second_bias: {reset_after: true, bias: true, recurrent_bias: true}
  direction: [forward, both]
  initial_state: [false, true]
model:
  gru:
    units: 4
    reset_after: $form.reset_after
    bias: $form.bias
    recurrent_bias: $form.recurrent_bias
    direction: $direction
    initial_state: $initial_state
inputs:
  x: {shape: [2, 3, 3]}
steps: [eval, forward: x, backward]
