title: Members of a batch that share a parameter do not share their randomness
matrix:
  family:
    normal: {normal: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    laplace: {laplace: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    cauchy: {cauchy: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    gumbel: {gumbel: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    student_t: {student_t: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    uniform: {uniform: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    gamma: {gamma: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    beta: {beta: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    weibull: {weibull: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    pareto: {pareto: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    fisher_snedecor: {fisher_snedecor: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    negative_binomial: {negative_binomial: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    kumaraswamy: {kumaraswamy: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    generalized_pareto: {generalized_pareto: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
    multivariate_normal: {multivariate_normal: {method: sample, draws: [20000], batch: [2, 2], broadcast: crossed}}
model: $family
