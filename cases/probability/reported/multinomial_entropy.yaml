title: The entropy of many trials has the precision of float64
dtype: float64
model:
  multinomial: {method: entropy, trials: 5000, size: 2, weights: {probs: [0.25, 0.75]}}
