title: The gradient of Gumbel's cdf is zero far below its location
why: The inner exponential overflows float32 there, and zero times infinity is NaN.
model:
  gumbel: {method: cdf, weights: {loc: 100, scale: 1}}
inputs:
  x: {values: [1]}
