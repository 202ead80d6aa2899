title: Far down, the density and the `cdf` keep their relative precision
why: The `cdf` is near 1e-10 here, where a formula that subtracts from 1 or from 1/2 has no digits left in float32.
matrix:
  method: [log_prob, cdf]
  family:
    normal: {x: [-8.133, -7.93, -7.702], model: {normal: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    laplace: {x: [-30.54, -29.17, -27.67], model: {laplace: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    cauchy: {x: [-39790000000, -13260000000, -3979000000], model: {cauchy: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    gumbel: {x: [-3.79, -3.734, -3.671], model: {gumbel: {method: $method, weights: {loc: 0.25, scale: 1.25}}}}
    student_t: {x: [-502.5, -393.6, -301.1], model: {student_t: {method: $method, weights: {df: 4.5, loc: 0.25, scale: 1.25}}}}
    half_normal: {x: [1.567e-11, 4.7e-11, 1.567e-10], model: {half_normal: {method: $method, weights: {scale: 1.25}}}}
    half_cauchy: {x: [1.963e-11, 5.89e-11, 1.963e-10], model: {half_cauchy: {method: $method, weights: {scale: 1.25}}}}
    exponential: {x: [8e-12, 2.4e-11, 8e-11], model: {exponential: {method: $method, weights: {rate: 1.25}}}}
    gamma: {x: [5.149e-5, 7.991e-5, 0.0001293], model: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}}
    chi2: {x: [3.915e-5, 6.38e-5, 0.0001089], model: {chi2: {method: $method, weights: {df: 4.5}}}}
    fisher_snedecor: {x: [5.13e-5, 7.649e-5, 0.0001185], model: {fisher_snedecor: {method: $method, weights: {df1: 5.5, df2: 7.5}}}}
    weibull: {x: [4.976e-5, 7.723e-5, 0.000125], model: {weibull: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    generalized_pareto: {x: [1.25e-11, 3.75e-11, 1.25e-10], model: {generalized_pareto: {method: $method, weights: {concentration: 0.25, loc: 0, scale: 1.25}}}}
    beta: {x: [0.0005653, 0.0007738, 0.001092], model: {beta: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}}
    kumaraswamy: {x: [0.000641, 0.0008773, 0.001238], model: {kumaraswamy: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}}
    relaxed_bernoulli: {x: [5.306e-8, 1.104e-7, 2.463e-7], model: {relaxed_bernoulli: {method: $method, broadcast: scalars, weights: {probs: 0.55, temperature: 1.5}}}}
    poisson: {x: [20, 21, 22], model: {poisson: {method: $method, weights: {rate: 70.5}}}}
    binomial: {x: [14, 15, 16], model: {binomial: {method: $method, trials: 100, weights: {probs: 0.5}}}}
    negative_binomial: {x: [3, 4, 5], model: {negative_binomial: {method: $method, weights: {probs: 0.75, failures: 25}}}}
    geometric: {x: [0, 1, 2], model: {geometric: {method: $method, weights: {probs: 1e-10}}}}
  dtype: [float32, float64]
dtype: $dtype
model: $family.model
inputs:
  x: {values: $family.x}
