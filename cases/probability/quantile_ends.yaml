title: The quantiles 0 and 1 are the ends of the support
matrix:
  family:
    normal: {normal: {method: icdf, weights: {loc: 0.25, scale: 1.25}}}
    laplace: {laplace: {method: icdf, weights: {loc: 0.25, scale: 1.25}}}
    cauchy: {cauchy: {method: icdf, weights: {loc: 0.25, scale: 1.25}}}
    gumbel: {gumbel: {method: icdf, weights: {loc: 0.25, scale: 1.25}}}
    student_t: {student_t: {method: icdf, weights: {df: 4.5, loc: 0.25, scale: 1.25}}}
    half_normal: {half_normal: {method: icdf, weights: {scale: 1.25}}}
    half_cauchy: {half_cauchy: {method: icdf, weights: {scale: 1.25}}}
    exponential: {exponential: {method: icdf, weights: {rate: 1.25}}}
    gamma: {gamma: {method: icdf, weights: {concentration: 2.5, rate: 1.25}}}
    chi2: {chi2: {method: icdf, weights: {df: 4.5}}}
    fisher_snedecor: {fisher_snedecor: {method: icdf, weights: {df1: 5.5, df2: 7.5}}}
    weibull: {weibull: {method: icdf, weights: {concentration: 2.5, scale: 1.25}}}
    pareto: {pareto: {method: icdf, weights: {concentration: 3.5, scale: 1.25}}}
    generalized_pareto: {generalized_pareto: {method: icdf, weights: {concentration: 0.25, loc: 0, scale: 1.25}}}
    beta: {beta: {method: icdf, weights: {alpha: 3.5, beta: 1.5}}}
    kumaraswamy: {kumaraswamy: {method: icdf, weights: {alpha: 3.5, beta: 1.5}}}
    relaxed_bernoulli: {relaxed_bernoulli: {method: icdf, broadcast: scalars, weights: {probs: 0.55, temperature: 1.5}}}
    uniform: {uniform: {method: icdf, weights: {low: 0, high: 1}}}
model: $family
inputs:
  x: {values: [0, 1]}
steps: [{forward: x}]
