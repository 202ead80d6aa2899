title: KL divergences and their gradients are right
matrix:
  pair:
    bernoulli: {bernoulli: {method: kl, batch: [3]}}
    bernoulli_logits: {bernoulli: {method: kl, batch: [3], logits: true}}
    beta: {beta: {method: kl, batch: [3]}}
    beta_exponential: {beta: {method: kl, batch: [3], against: exponential}}
    beta_normal: {beta: {method: kl, batch: [3], against: normal}}
    binomial: {binomial: {method: kl, batch: [3]}}
    binomial_logits: {binomial: {method: kl, batch: [3], logits: true}}
    categorical: {categorical: {method: kl, batch: [3]}}
    categorical_logits: {categorical: {method: kl, batch: [3], logits: true}}
    cauchy: {cauchy: {method: kl, batch: [3]}}
    chi2: {chi2: {method: kl, batch: [3]}}
    dirichlet: {dirichlet: {method: kl, batch: [3]}}
    exponential: {exponential: {method: kl, batch: [3]}}
    exponential_gamma: {exponential: {method: kl, batch: [3], against: gamma}}
    exponential_gumbel: {exponential: {method: kl, batch: [3], against: gumbel}}
    exponential_normal: {exponential: {method: kl, batch: [3], against: normal}}
    gamma_exponential: {gamma: {method: kl, batch: [3], against: exponential}}
    gamma: {gamma: {method: kl, batch: [3]}}
    gamma_normal: {gamma: {method: kl, batch: [3], against: normal}}
    geometric: {geometric: {method: kl, batch: [3]}}
    geometric_logits: {geometric: {method: kl, batch: [3], logits: true}}
    gumbel: {gumbel: {method: kl, batch: [3]}}
    gumbel_normal: {gumbel: {method: kl, batch: [3], against: normal}}
    half_normal: {half_normal: {method: kl, batch: [3]}}
    laplace: {laplace: {method: kl, batch: [3]}}
    laplace_normal: {laplace: {method: kl, batch: [3], against: normal}}
    normal_gumbel: {normal: {method: kl, batch: [3], against: gumbel}}
    normal: {normal: {method: kl, batch: [3]}}
    one_hot_categorical: {one_hot_categorical: {method: kl, batch: [3]}}
    one_hot_categorical_logits: {one_hot_categorical: {method: kl, batch: [3], logits: true}}
    pareto: {pareto: {method: kl, batch: [3], weights: {scale: [2, 1.5, 3], other_scale: [0.5, 1.25, 1]}}}
    poisson: {poisson: {method: kl, batch: [3]}}
    uniform_gumbel: {uniform: {method: kl, batch: [3], against: gumbel}}
    uniform_normal: {uniform: {method: kl, batch: [3], against: normal}}
    uniform: {uniform: {method: kl, batch: [3], weights: {low: [-1, 0, 2], high: [0.5, 1, 3], other_low: [-2, -0.5, 1], other_high: [1, 4, 3.5]}}}
    weibull: {weibull: {method: kl, batch: [3]}}
    multivariate_normal_scale_tril: {multivariate_normal: {method: kl, batch: [3], matrix: scale_tril}}
    multivariate_normal_covariance: {multivariate_normal: {method: kl, batch: [3], matrix: covariance}}
    independent: {independent: {method: kl, batch: [5, 3]}}
  dtype: [float32, float64]
dtype: $dtype
model: $pair
