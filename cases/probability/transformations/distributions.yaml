title: A transformed distribution is right, also under decreasing transforms
matrix:
  made:
    log_normal: {base: normal, maps: [exp], weights: {}}
    affine: {base: normal, maps: [affine], weights: {}}
    mirrored: {base: exponential, maps: [affine], weights: {factor1: -1.5}}
    inverse_gamma: {base: gamma, maps: [power], weights: {exponent1: -1}}
    frechet: {base: exponential, maps: [power, affine], weights: {exponent1: -0.5}}
    logit_normal: {base: normal, maps: [sigmoid], weights: {loc: [-0.5, 0, 0.5], scale: [0.5, 1, 0.75]}}
    twice_decreasing: {base: uniform, maps: [affine, exp, power], weights: {factor1: -0.75, exponent3: -0.5}}
    mixed_signs: {base: gumbel, maps: [affine], weights: {factor1: [-2, 0.5, -0.25]}}
  method: [log_prob, cdf, icdf]
  dtype: [float32, float64]
dtype: $dtype
model:
  transformed: {method: $method, base: $made.base, transforms: $made.maps, batch: [3], weights: $made.weights}
