format: 1
title: A sample of a distribution
matrix:
  use:
    density: {method: log_prob, draws: []}
    draws: {method: sample, draws: [40]}
model:
  normal: {method: $use.method, draws: $use.draws, batch: [2], weights: {loc: [0, 1], scale: 2}}
