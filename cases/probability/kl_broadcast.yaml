title: The two distributions of a KL divergence broadcast against each other
matrix:
  family:
    bernoulli: {bernoulli: {method: kl, batch: [2, 3], broadcast: crossed}}
    geometric: {geometric: {method: kl, batch: [2, 3], broadcast: crossed}}
    poisson: {poisson: {method: kl, batch: [2, 3], broadcast: crossed}}
    normal: {normal: {method: kl, batch: [2, 3], broadcast: crossed}}
model: $family
