title: A strided convolution of one channel has gradients with channels last
why: PyTorch 2.13 corrupts its memory here. From [2, 5, 2, 1] on it sometimes dies of that, and at this size each time.
model:
  conv: {filters: 1, kernel: 1, stride: [1, 2], axis: -1, bias: false}
inputs:
  x: {shape: [2, 20000, 2, 1]}
steps: [forward: x, backward]
