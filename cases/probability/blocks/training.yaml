title: Training a small variational autoencoder minimizes its added loss too
matrix:
  container:
    sequential: {sequential: [{dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, latent, {dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}]}
    module: {module: [{dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, latent, {dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}]}
  dtype: [float32, float64]
dtype: $dtype
model: $container
inputs:
  x: {shape: [5, 4], normal: {std: 0.5}}
  x2: {shape: [5, 4], normal: {std: 0.75}}
steps: [{fit: {x: x, y: x2, optimizer: {sgd: {lr: 0.015625}}, epochs: 2, batch_size: 3}}, {forward: x}]
