title: Each activation follows its formula, with its options at both ends
why: The 35 elements fill vectorized kernels and leave a tail. They lie on each side of every kink, and on it.
matrix:
  layer:
    leaky_relu: {leaky_relu: {slope: 0.3}}
    leaky_relu_flat: {leaky_relu: {slope: 0}}
    leaky_relu_steep: {leaky_relu: {slope: 2.5}}
    leaky_relu_negative: {leaky_relu: {slope: -0.5}}
    elu: {elu: {alpha: 2.5}}
    elu_flat: {elu: {alpha: 0}}
    celu: {celu: {alpha: 2.5}}
    celu_narrow: {celu: {alpha: 0.05}}
    hard_tanh: {hard_tanh: {low: -0.5, high: 3}}
    hard_tanh_positive: {hard_tanh: {low: 0.3, high: 2}}
    hard_sigmoid: {hard_sigmoid: {slope: 0.2}}
    sparse_sigmoid: {hard_sigmoid: {slope: 0.5}}
    threshold: {threshold: {threshold: 0.5, value: 7}}
    threshold_negative: {threshold: {threshold: -1}}
    hard_shrink: {hard_shrink: {threshold: 2}}
    hard_shrink_nothing: {hard_shrink: {threshold: 0}}
    soft_shrink: {soft_shrink: {threshold: 1.3}}
    soft_shrink_nothing: {soft_shrink: {threshold: 0}}
    softplus_sharp: {softplus: {beta: 5}}
    softplus_blunt: {softplus: {beta: 0.1}}
    squareplus: {squareplus: {b: 0.5}}
    exp: exp
model: $layer
inputs:
  x:
    shape: [5, 7]
    values:
      - [0, -7, -3.5, -3, -2.75, -2.25, -2]
      - [-1.5, -1, -0.75, -0.5, -0.4, -0.1, -0.001]
      - [-0.0, 0.001, 0.1, 0.4, 0.5, 0.75, 1]
      - [1.5, 2, 2.25, 2.75, 3, 3.5, 5.5]
      - [6, 6.5, 9, -0.2, 0.2, -1.25, 0]
steps: [eval, forward: x, backward]
