title: A sample has the shape of the requested samples, then the batch, then the event
matrix:
  layout:
    single: {draws: [], batch: []}
    batch_only: {draws: [], batch: [2, 3]}
    grid: {draws: [4, 5], batch: [2, 3]}
  family:
    normal: {normal: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    laplace: {laplace: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    cauchy: {cauchy: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    gumbel: {gumbel: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    half_normal: {half_normal: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    half_cauchy: {half_cauchy: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    student_t: {student_t: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    uniform: {uniform: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    exponential: {exponential: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    gamma: {gamma: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    chi2: {chi2: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    fisher_snedecor: {fisher_snedecor: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    weibull: {weibull: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    pareto: {pareto: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    generalized_pareto: {generalized_pareto: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    beta: {beta: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    kumaraswamy: {kumaraswamy: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    bernoulli: {bernoulli: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    binomial: {binomial: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    negative_binomial: {negative_binomial: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
    geometric: {geometric: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    poisson: {poisson: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    categorical: {categorical: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    one_hot_categorical: {one_hot_categorical: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    multinomial: {multinomial: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    relaxed_bernoulli: {relaxed_bernoulli: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: scalars}}
    relaxed_one_hot_categorical: {relaxed_one_hot_categorical: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: scalars}}
    dirichlet: {dirichlet: {method: sample, draws: $layout.draws, batch: $layout.batch}}
    multivariate_normal: {multivariate_normal: {method: sample, draws: $layout.draws, batch: $layout.batch, broadcast: crossed}}
model: $family
