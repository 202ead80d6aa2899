title: At an edge of the support, the density is its limit
why: A formula with `(a - 1) log x` gives NaN there when a is 1.
matrix:
  method: [log_prob, cdf]
  family:
    exponential: {x: [0], model: {exponential: {method: $method, weights: {rate: 1.25}}}}
    half_normal: {x: [0], model: {half_normal: {method: $method, weights: {scale: 1.25}}}}
    half_cauchy: {x: [0], model: {half_cauchy: {method: $method, weights: {scale: 1.25}}}}
    pareto: {x: [1.25], model: {pareto: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    uniform_low: {x: [-1], model: {uniform: {method: $method, weights: {low: -1, high: 3}}}}
    uniform_high: {x: [3], model: {uniform: {method: $method, weights: {low: -1, high: 3}}}}
    generalized_pareto: {x: [1], model: {generalized_pareto: {method: $method, weights: {concentration: 0.25, loc: 1, scale: 2}}}}
    generalized_pareto_top: {x: [5], model: {generalized_pareto: {method: $method, weights: {concentration: -0.5, loc: 1, scale: 2}}}}
    gamma_pole: {x: [0], model: {gamma: {method: $method, weights: {concentration: 0.5, rate: 1.25}}}}
    chi2_pole: {x: [0], model: {chi2: {method: $method, weights: {df: 1}}}}
    weibull_pole: {x: [0], model: {weibull: {method: $method, weights: {concentration: 0.5, scale: 1.25}}}}
    fisher_snedecor_pole: {x: [0], model: {fisher_snedecor: {method: $method, weights: {df1: 1, df2: 5}}}}
    beta_pole: {x: [0, 1], model: {beta: {method: $method, weights: {alpha: 0.5, beta: 0.5}}}}
    kumaraswamy_pole: {x: [0, 1], model: {kumaraswamy: {method: $method, weights: {alpha: 0.5, beta: 0.5}}}}
    gamma_flat: {x: [0], model: {gamma: {method: $method, weights: {concentration: 1, rate: 1.25}}}}
    chi2_flat: {x: [0], model: {chi2: {method: $method, weights: {df: 2}}}}
    weibull_flat: {x: [0], model: {weibull: {method: $method, weights: {concentration: 1, scale: 1.25}}}}
    fisher_snedecor_flat: {x: [0], model: {fisher_snedecor: {method: $method, weights: {df1: 2, df2: 5}}}}
    beta_flat: {x: [0, 1], model: {beta: {method: $method, weights: {alpha: 1, beta: 1}}}}
    kumaraswamy_flat: {x: [0, 1], model: {kumaraswamy: {method: $method, weights: {alpha: 1, beta: 1}}}}
    gamma_zero: {x: [0], model: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}}
    chi2_zero: {x: [0], model: {chi2: {method: $method, weights: {df: 5}}}}
    weibull_zero: {x: [0], model: {weibull: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    fisher_snedecor_zero: {x: [0], model: {fisher_snedecor: {method: $method, weights: {df1: 5, df2: 5}}}}
    beta_zero: {x: [0, 1], model: {beta: {method: $method, weights: {alpha: 2.5, beta: 2.5}}}}
    kumaraswamy_zero: {x: [0, 1], model: {kumaraswamy: {method: $method, weights: {alpha: 2.5, beta: 2.5}}}}
  dtype: [float32, float64]
exclude:
  - {method: cdf, dtype: float64}
dtype: $dtype
model: $family.model
inputs:
  x: {values: $family.x}
steps: [{forward: x}]
