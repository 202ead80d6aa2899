title: A beta with tiny concentrations draws numbers between 0 and 1
why: As a quotient of two gamma draws that both underflow, it is 0 / 0.
model:
  beta: {method: sample, draws: [20], weights: {alpha: 0.001, beta: 0.001}}
steps: [forward: x]
