title: Far up, the density and the `cdf` are right
matrix:
  method: [log_prob, cdf]
  family:
    normal: {x: [8.202, 8.43, 8.633], model: {normal: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    laplace: {x: [28.17, 29.67, 31.04], model: {laplace: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    cauchy: {x: [3979000000, 13260000000, 39790000000], model: {cauchy: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    gumbel: {x: [29.03, 30.54, 31.91], model: {gumbel: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    student_t: {x: [301.6, 394.1, 503], model: {student_t: {method: $method, weights: {df: 4.5, loc: 0.25, scale: 1.25}}}}
    half_normal: {x: [8.084, 8.308, 8.508], model: {half_normal: {method: $method, weights: {scale: 1.25}}}}
    half_cauchy: {x: [7958000000, 26530000000, 79580000000], model: {half_cauchy: {method: $method, weights: {scale: 1.25}}}}
    exponential: {x: [18.42, 19.38, 20.26], model: {exponential: {method: $method, weights: {rate: 1.25}}}}
    gamma: {x: [22.22, 23.24, 24.16], model: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}}
    chi2: {x: [54.14, 56.66, 58.95], model: {chi2: {method: $method, weights: {df: 4.5}}}}
    fisher_snedecor: {x: [1192, 1644, 2204], model: {fisher_snedecor: {method: $method, weights: {df1: 5.5, df2: 7.5}}}}
    weibull: {x: [4.383, 4.474, 4.554], model: {weibull: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    pareto: {x: [899.6, 1269, 1737], model: {pareto: {method: $method, weights: {concentration: 3.5, scale: 1.25}}}}
    generalized_pareto: {x: [1576, 2131, 2807], model: {generalized_pareto: {method: $method, weights: {concentration: 0.25, loc: 0, scale: 1.25}}}}
    beta: {x: [0.999, 0.9995, 0.9998], model: {beta: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}}
    kumaraswamy: {x: [0.999, 0.9995, 0.9998], model: {kumaraswamy: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}}
    relaxed_bernoulli: {x: [0.9961, 0.997, 0.9981], model: {relaxed_bernoulli: {method: $method, broadcast: scalars, weights: {probs: 0.55, temperature: 1.5}}}}
    poisson: {x: [28, 30, 32], model: {poisson: {method: $method, weights: {rate: 4.5}}}}
    binomial: {x: [82, 84, 86], model: {binomial: {method: $method, trials: 100, weights: {probs: 0.5}}}}
    negative_binomial: {x: [60, 65, 70], model: {negative_binomial: {method: $method, weights: {probs: 0.55, failures: 3.5}}}}
    geometric: {x: [40, 45, 50], model: {geometric: {method: $method, weights: {probs: 0.4}}}}
  dtype: [float32, float64]
dtype: $dtype
model: $family.model
inputs:
  x: {values: $family.x}
