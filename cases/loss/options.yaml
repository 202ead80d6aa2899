title: Each loss follows its formula, under each option and reduction
matrix:
  layer:
    mse: mse_loss
    mse_sum: {mse_loss: {reduction: sum}}
    l1: l1_loss
    huber: {huber_loss: {delta: 0.3}}
    huber_wide: {huber_loss: {delta: 2.5, reduction: sum}}
    smooth_l1: {smooth_l1_loss: {beta: 2.5}}
    smooth_l1_zero: {smooth_l1_loss: {beta: 0, reduction: none}}
    log_cosh: log_cosh_loss
    hinge: hinge_loss
    hinge_squared: {hinge_loss: {squared: true, reduction: sum}}
    soft_margin: soft_margin_loss
    focal: {focal_loss: {alpha: 0.25}}
    focal_zero: {focal_loss: {gamma: 0, reduction: none}}
    kl: kl_divergence
    kl_of_logs: {kl_divergence: {log_target: true, reduction: none}}
    poisson: poisson_loss
    poisson_full: {poisson_loss: {full: true, reduction: none}}
    cosine: cosine_similarity
    cosine_middle: {cosine_similarity: {axis: 1, reduction: none}}
    nll: nll_loss
    nll_weighted: {nll_loss: {weighted: true, ignore: 1}}
    nll_each: {nll_loss: {ignore: -100, reduction: none}}
model: $layer
inputs:
  x: {shape: [3, 4, 5], normal: {std: 1.5}}
steps: [eval, forward: x, backward]
