title: The `log_prob` is right where the density itself underflows
matrix:
  family:
    normal: {x: [-60, 55, 70], model: {normal: {weights: {loc: 0.25, scale: 1.25}}}}
    laplace: {x: [-1500, 1200, 2000], model: {laplace: {weights: {loc: 0.25, scale: 1.25}}}}
    gumbel: {x: [1200, 1500, 2000], model: {gumbel: {weights: {loc: 0.25, scale: 1.25}}}}
    half_normal: {x: [55, 60, 70], model: {half_normal: {weights: {scale: 1.25}}}}
    exponential: {x: [700, 800, 900], model: {exponential: {weights: {rate: 1.25}}}}
    gamma: {x: [700, 800, 900], model: {gamma: {weights: {concentration: 2.5, rate: 1.25}}}}
    chi2: {x: [1800, 2000, 2400], model: {chi2: {weights: {df: 4.5}}}}
    weibull: {x: [20, 22, 25], model: {weibull: {weights: {concentration: 2.5, scale: 1.25}}}}
    cauchy: {x: [-1000000000000000, 2000000000000000, 5000000000000000], model: {cauchy: {weights: {loc: 0.25, scale: 1.25}}}}
    student_t: {x: [-1000000000000000, 2000000000000000, 5000000000000000], model: {student_t: {weights: {df: 4.5, loc: 0.25, scale: 1.25}}}}
    pareto: {x: [1e25, 2e25, 5e25], model: {pareto: {weights: {concentration: 3.5, scale: 1.25}}}}
    poisson: {x: [300, 350, 400], model: {poisson: {weights: {rate: 2.5}}}}
    bernoulli: {x: [0, 1], model: {bernoulli: {logits: true, weights: {logits: -120}}}}
    binomial: {x: [0, 4, 9], model: {binomial: {logits: true, weights: {logits: 120}}}}
    geometric: {x: [1, 2, 3], model: {geometric: {logits: true, weights: {logits: 120}}}}
    negative_binomial: {x: [1, 2, 3], model: {negative_binomial: {logits: true, weights: {logits: -120, failures: 3.5}}}}
    categorical: {x: [0, 1, 2], model: {categorical: {logits: true, weights: {logits: [-120, 0, -150]}}}}
    multinomial: {x: [1, 8, 1], model: {multinomial: {logits: true, weights: {logits: [-120, 0, -150]}}}}
    relaxed_bernoulli: {x: [0.2, 0.5, 0.7], model: {relaxed_bernoulli: {logits: true, broadcast: scalars, weights: {logits: 120, temperature: 1.5}}}}
  dtype: [float32, float64]
dtype: $dtype
model: $family.model
inputs:
  x: {values: $family.x}
