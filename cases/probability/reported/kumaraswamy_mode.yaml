title: The mode of Kumaraswamy(2, 3) is 0.4472
model:
  kumaraswamy: {method: mode, weights: {alpha: 2, beta: 3}}
