title: Losses are right at their kinks, for targets of zero, and for errors that overflow an exponential
tags: [hard_data, core, compiled]
matrix:
  layer:
    mse: {mse_loss: &numbers {reduction: none, operands: {target: [0, 0, 0, 0, 0, 0, 1, 0, 2, 3, 0.5, 0.25, 1, 0]}}}
    l1: {l1_loss: *numbers}
    huber: {huber_loss: *numbers}
    smooth_l1: {smooth_l1_loss: *numbers}
    log_cosh: {log_cosh_loss: *numbers}
    kl: {kl_divergence: *numbers}
    cosine: {cosine_similarity: *numbers}
    hinge: {hinge_loss: &signs {reduction: none, operands: {target: [1, 1, -1, -1, 1, 1, 1, -1, 1, -1, 1, -1, 1, -1]}}}
    soft_margin: {soft_margin_loss: *signs}
    focal: {focal_loss: {gamma: 0.5, reduction: none, operands: {target: [1, 1, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 0]}}}
    nll: {nll_loss: {ignore: 0, operands: {target: [0, 3]}}}
model: $layer
inputs:
  x: {shape: [2, 7], values: [-100, 100, -200, 200, 0, 1, 1, -1, 0.5, 2, -0.25, 0.75, 1.5, 0.125]}
steps: [eval, forward: x, backward]
