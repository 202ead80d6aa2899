title: At an infinity the density is zero, and the `cdf` is 0 or 1
why: A formula such as `(a - 1) log x - x` gives NaN there. The largest numbers are judged where the formula does not overflow.
tags: [hard_data]
matrix:
  method: [log_prob, cdf]
  family:
    normal: {x: &real [.inf, -.inf, 3.4028234e38, -3.4028234e38, -0.0, 2], model: {normal: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    laplace: {x: *real, model: {laplace: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    cauchy: {x: *real, model: {cauchy: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    gumbel: {x: *real, model: {gumbel: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    student_t: {x: *real, model: {student_t: {method: $method, weights: {df: 4.5, loc: 0.25, scale: 1.25}}}}
    half_normal: {x: &positive [.inf, 3.4028234e38, 2], model: {half_normal: {method: $method, weights: {scale: 1.25}}}}
    half_cauchy: {x: *positive, model: {half_cauchy: {method: $method, weights: {scale: 1.25}}}}
    exponential: {x: *positive, model: {exponential: {method: $method, weights: {rate: 1.25}}}}
    gamma: {x: *positive, model: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}}
    chi2: {x: *positive, model: {chi2: {method: $method, weights: {df: 4.5}}}}
    fisher_snedecor: {x: *positive, model: {fisher_snedecor: {method: $method, weights: {df1: 5.5, df2: 7.5}}}}
    weibull: {x: *positive, model: {weibull: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    generalized_pareto: {x: *positive, model: {generalized_pareto: {method: $method, weights: {concentration: 0.25, loc: 0, scale: 1.25}}}}
    pareto: {x: [.inf, 2], model: {pareto: {method: $method, weights: {concentration: 3.5, scale: 1.25}}}}
model: $family.model
inputs:
  x: {values: $family.x}
steps: [{forward: x}]
