title: Gradients flow correctly through reparameterized samples
why: Where correct samplers take different paths, their gradients must agree on average over a large batch.
matrix:
  family:
    normal: {normal: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    laplace: {laplace: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    cauchy: {cauchy: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    gumbel: {gumbel: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    student_t: {student_t: {method: sample, reparameterized: true, batch: [16000]}}
    half_normal: {half_normal: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    half_cauchy: {half_cauchy: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    exponential: {exponential: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    gamma: {gamma: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    chi2: {chi2: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    fisher_snedecor: {fisher_snedecor: {method: sample, reparameterized: true, batch: [16000]}}
    weibull: {weibull: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    pareto: {pareto: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    generalized_pareto: {generalized_pareto: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    beta: {beta: {method: sample, reparameterized: true, batch: [16000]}}
    kumaraswamy: {kumaraswamy: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    relaxed_bernoulli: {relaxed_bernoulli: {method: sample, reparameterized: true, logits: true, broadcast: scalars, draws: [5], batch: [3]}}
    uniform: {uniform: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    dirichlet: {dirichlet: {method: sample, reparameterized: true, batch: [16000]}}
    relaxed_one_hot_categorical: {relaxed_one_hot_categorical: {method: sample, reparameterized: true, logits: true, broadcast: scalars, draws: [5], batch: [3]}}
    multivariate_normal: {multivariate_normal: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
    transformed: {transformed: {method: sample, reparameterized: true, draws: [5], batch: [3]}}
  dtype: [float32, float64]
exclude:
  - {family: [student_t, fisher_snedecor, beta, dirichlet], dtype: float64}
dtype: $dtype
model: $family
