title: Batch and event shapes follow from parameters that broadcast
matrix:
  method: [batch_shape, event_shape, log_prob, mean, entropy]
  family:
    normal: {normal: {method: $method, batch: [2, 3], broadcast: crossed}}
    laplace: {laplace: {method: $method, batch: [2, 3], broadcast: crossed}}
    cauchy: {cauchy: {method: $method, batch: [2, 3], broadcast: crossed}}
    gumbel: {gumbel: {method: $method, batch: [2, 3], broadcast: crossed}}
    half_normal: {half_normal: {method: $method, batch: [2, 3]}}
    half_cauchy: {half_cauchy: {method: $method, batch: [2, 3]}}
    student_t: {student_t: {method: $method, batch: [2, 3], broadcast: crossed}}
    uniform: {uniform: {method: $method, batch: [2, 3], broadcast: crossed}}
    exponential: {exponential: {method: $method, batch: [2, 3]}}
    gamma: {gamma: {method: $method, batch: [2, 3], broadcast: crossed}}
    chi2: {chi2: {method: $method, batch: [2, 3]}}
    fisher_snedecor: {fisher_snedecor: {method: $method, batch: [2, 3], broadcast: crossed}}
    weibull: {weibull: {method: $method, batch: [2, 3], broadcast: crossed}}
    pareto: {pareto: {method: $method, batch: [2, 3], broadcast: crossed}}
    generalized_pareto: {generalized_pareto: {method: $method, batch: [2, 3], broadcast: crossed}}
    beta: {beta: {method: $method, batch: [2, 3], broadcast: crossed}}
    kumaraswamy: {kumaraswamy: {method: $method, batch: [2, 3], broadcast: crossed}}
    bernoulli: {bernoulli: {method: $method, batch: [2, 3]}}
    binomial: {binomial: {method: $method, batch: [2, 3]}}
    negative_binomial: {negative_binomial: {method: $method, batch: [2, 3], broadcast: crossed}}
    geometric: {geometric: {method: $method, batch: [2, 3]}}
    poisson: {poisson: {method: $method, batch: [2, 3]}}
    categorical: {categorical: {method: $method, batch: [2, 3]}}
    one_hot_categorical: {one_hot_categorical: {method: $method, batch: [2, 3]}}
    multinomial: {multinomial: {method: $method, batch: [2, 3]}}
    relaxed_bernoulli: {relaxed_bernoulli: {method: $method, batch: [2, 3], broadcast: scalars}}
    relaxed_one_hot_categorical: {relaxed_one_hot_categorical: {method: $method, batch: [2, 3], broadcast: scalars}}
    dirichlet: {dirichlet: {method: $method, batch: [2, 3]}}
    multivariate_normal: {multivariate_normal: {method: $method, batch: [2, 3], broadcast: crossed}}
exclude:
  - {method: mean, family: [categorical, relaxed_bernoulli, relaxed_one_hot_categorical]}
  - {method: entropy, family: [relaxed_bernoulli, relaxed_one_hot_categorical]}
  - {method: event_shape, family: [laplace, cauchy, gumbel, half_normal, half_cauchy, student_t, uniform, exponential, gamma, chi2, fisher_snedecor, weibull, pareto, generalized_pareto, beta, kumaraswamy, bernoulli, binomial, negative_binomial, geometric, poisson, relaxed_bernoulli]}
model: $family
