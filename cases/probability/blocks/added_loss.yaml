title: A loss that a layer adds is reported once for each call, and is differentiated
matrix:
  model:
    alone: latent
    vae: {sequential: [{dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, latent, {dense: {units: 3, weights: {kernel: {normal: {std: 0.25}}}}}]}
    own_class: {module: [{dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, latent, {dense: {units: 3, weights: {kernel: {normal: {std: 0.25}}}}}]}
    in_sequence: {sequential: [latent, {dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, {latent: {strength: 0.5}}]}
    nested: {sequential: [{module: [{sequential: [latent]}, {dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}]}, {sequential: [{latent: {strength: 0.5}}, {dense: {units: 3, weights: {kernel: {normal: {std: 0.25}}}}}]}]}
    reused: {sequential: [{latent: {name: shared}}, {dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, {reuse: shared}]}
  calls:
    once: [{forward: x}, backward]
    several: [{forward: x}, backward, {forward: x2}, backward, eval, {forward: x}]
    compiled_once: [compile, {forward: x}, backward]
    compiled_several: [compile, {forward: x}, backward, {forward: x2}, backward, eval, {forward: x}]
model: $model
inputs:
  x: {shape: [5, 4], normal: {std: 0.5}}
  x2: {shape: [5, 4], normal: {std: 0.75}}
steps: $calls
