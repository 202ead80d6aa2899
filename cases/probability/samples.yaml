title: Samples lie in the support, follow the distribution, and are independent
matrix:
  family:
    normal: {normal: {method: sample, draws: [100000], batch: [2], weights: {loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    laplace: {laplace: {method: sample, draws: [100000], batch: [2], weights: {loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    cauchy: {cauchy: {method: sample, draws: [100000], batch: [2], weights: {loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    gumbel: {gumbel: {method: sample, draws: [100000], batch: [2], weights: {loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    half_normal: {half_normal: {method: sample, draws: [100000], batch: [2], weights: {scale: [0.5, 1.25]}}}
    half_cauchy: {half_cauchy: {method: sample, draws: [100000], batch: [2], weights: {scale: [0.5, 1.25]}}}
    student_t: {student_t: {method: sample, draws: [100000], batch: [2], weights: {df: [3, 4.5], loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    student_t_no_mean: {student_t: {method: sample, draws: [100000], batch: [2], weights: {df: [0.7, 0.85], loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    uniform: {uniform: {method: sample, draws: [100000], batch: [2], weights: {low: [-1.5, 0], high: [0.5, 1]}}}
    exponential: {exponential: {method: sample, draws: [100000], batch: [2], weights: {rate: [0.5, 1.25]}}}
    gamma: {gamma: {method: sample, draws: [100000], batch: [2], weights: {concentration: [1.5, 2.5], rate: [0.5, 1.25]}}}
    gamma_below_one: {gamma: {method: sample, draws: [100000], batch: [2], weights: {concentration: [0.3, 0.5], rate: [0.5, 1.25]}}}
    gamma_large: {gamma: {method: sample, draws: [100000], batch: [2], weights: {concentration: [80, 150], rate: [20, 50]}}}
    chi2: {chi2: {method: sample, draws: [100000], batch: [2], weights: {df: [3, 4.5]}}}
    fisher_snedecor: {fisher_snedecor: {method: sample, draws: [100000], batch: [2], weights: {df1: [3, 5.5], df2: [5, 7.5]}}}
    weibull: {weibull: {method: sample, draws: [100000], batch: [2], weights: {concentration: [1.5, 2.5], scale: [0.5, 1.25]}}}
    weibull_below_one: {weibull: {method: sample, draws: [100000], batch: [2], weights: {concentration: [0.5, 0.7], scale: [0.5, 1.25]}}}
    pareto: {pareto: {method: sample, draws: [100000], batch: [2], weights: {concentration: [2.5, 3.5], scale: [0.5, 1.25]}}}
    generalized_pareto: {generalized_pareto: {method: sample, draws: [100000], batch: [2], weights: {concentration: [0.1, 0.25], loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    generalized_pareto_exponential: {generalized_pareto: {method: sample, draws: [100000], batch: [2], weights: {concentration: 0, loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    generalized_pareto_bounded: {generalized_pareto: {method: sample, draws: [100000], batch: [2], weights: {concentration: [-0.2, -0.5], loc: [-1.5, 0.25], scale: [0.5, 1.25]}}}
    beta: {beta: {method: sample, draws: [100000], batch: [2], weights: {alpha: [2, 3.5], beta: [3, 1.5]}}}
    beta_u_shaped: {beta: {method: sample, draws: [100000], batch: [2], weights: {alpha: [0.5, 0.7], beta: [0.6, 0.5]}}}
    kumaraswamy: {kumaraswamy: {method: sample, draws: [100000], batch: [2], weights: {alpha: [2, 3.5], beta: [3, 1.5]}}}
    bernoulli: {bernoulli: {method: sample, draws: [100000], batch: [2], weights: {probs: [0.2, 0.55]}}}
    bernoulli_logits: {bernoulli: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [-1.5, 0.25]}}}
    binomial: {binomial: {method: sample, draws: [100000], batch: [2], weights: {probs: [0.2, 0.55]}}}
    binomial_logits: {binomial: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [-1.5, 0.25]}}}
    negative_binomial: {negative_binomial: {method: sample, draws: [100000], batch: [2], weights: {probs: [0.2, 0.55], failures: [2, 3.5]}}}
    negative_binomial_logits: {negative_binomial: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [-1.5, 0.25], failures: [2, 3.5]}}}
    negative_binomial_below_one: {negative_binomial: {method: sample, draws: [100000], batch: [2], weights: {probs: [0.4, 0.55], failures: [0.3, 0.6]}}}
    geometric: {geometric: {method: sample, draws: [100000], batch: [2], weights: {probs: [0.2, 0.55]}}}
    geometric_logits: {geometric: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [-1.5, 0.25]}}}
    poisson: {poisson: {method: sample, draws: [100000], batch: [2], weights: {rate: [0.7, 2.5]}}}
    poisson_large: {poisson: {method: sample, draws: [100000], batch: [2], weights: {rate: [80.5, 150.25]}}}
    categorical: {categorical: {method: sample, draws: [100000], batch: [2], weights: {probs: [[0.125, 0.25, 0.625], [0.5, 0.3125, 0.1875]]}}}
    categorical_logits: {categorical: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [[1, 2, 3], [0.5, -1, 0]]}}}
    one_hot_categorical: {one_hot_categorical: {method: sample, draws: [100000], batch: [2], weights: {probs: [[0.125, 0.25, 0.625], [0.5, 0.3125, 0.1875]]}}}
    one_hot_categorical_logits: {one_hot_categorical: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [[1, 2, 3], [0.5, -1, 0]]}}}
    multinomial: {multinomial: {method: sample, draws: [100000], batch: [2], weights: {probs: [[0.125, 0.25, 0.625], [0.5, 0.3125, 0.1875]]}}}
    multinomial_logits: {multinomial: {method: sample, draws: [100000], batch: [2], logits: true, weights: {logits: [[1, 2, 3], [0.5, -1, 0]]}}}
    relaxed_bernoulli: {relaxed_bernoulli: {method: sample, draws: [100000], batch: [2], broadcast: scalars, weights: {probs: [0.2, 0.55], temperature: 1.5}}}
    relaxed_bernoulli_logits: {relaxed_bernoulli: {method: sample, draws: [100000], batch: [2], logits: true, broadcast: scalars, weights: {logits: [-1.5, 0.25], temperature: 0.75}}}
    relaxed_one_hot_categorical: {relaxed_one_hot_categorical: {method: sample, draws: [100000], batch: [2], broadcast: scalars, weights: {probs: [[0.125, 0.25, 0.625], [0.5, 0.3125, 0.1875]], temperature: 1.5}}}
    relaxed_one_hot_categorical_logits: {relaxed_one_hot_categorical: {method: sample, draws: [100000], batch: [2], logits: true, broadcast: scalars, weights: {logits: [[1, 2, 3], [0.5, -1, 0]], temperature: 0.5}}}
    dirichlet: {dirichlet: {method: sample, draws: [100000], batch: [2], weights: {concentration: [[2, 3.5, 1.25], [4, 1.5, 6]]}}}
    dirichlet_sparse: {dirichlet: {method: sample, draws: [100000], batch: [2], weights: {concentration: [[0.5, 0.2, 0.8], [0.3, 0.3, 0.1]]}}}
    binomial_many: {binomial: {method: sample, draws: [100000], batch: [2], trials: 200, weights: {probs: [0.2, 0.55]}}}
    multivariate_normal_scale_tril: {multivariate_normal: {method: sample, draws: [100000], matrix: scale_tril, weights: {scale_tril: [[1.5, 0, 0], [0.75, 1, 0], [-0.5, 0.25, 0.625]]}}}
    multivariate_normal_covariance: {multivariate_normal: {method: sample, draws: [100000], matrix: covariance, weights: {covariance: [[2, 1, 0.25], [1, 2, -0.5], [0.25, -0.5, 1]]}}}
    multivariate_normal_precision: {multivariate_normal: {method: sample, draws: [100000], matrix: precision, weights: {precision: [[2, 1, 0.25], [1, 2, -0.5], [0.25, -0.5, 1]]}}}
    independent: {independent: {method: sample, draws: [100000], batch: [2]}}
    transformed: {transformed: {method: sample, draws: [100000], batch: [2], transforms: [affine, exp], weights: {factor1: -0.5}}}
  dtype: [float32, float64]
exclude:
  - {family: [student_t_no_mean, gamma_below_one, gamma_large, weibull_below_one, generalized_pareto_exponential, generalized_pareto_bounded, beta_u_shaped, bernoulli_logits, binomial_logits, negative_binomial_logits, negative_binomial_below_one, geometric_logits, poisson_large, categorical_logits, one_hot_categorical_logits, multinomial_logits, relaxed_bernoulli_logits, relaxed_one_hot_categorical_logits, dirichlet_sparse, binomial_many, multivariate_normal_covariance, multivariate_normal_precision], dtype: float64}
dtype: $dtype
model: $family
