title: Nesterov's momentum holds the decay of the weight from before the step
why: A kernel that updates the weight in place may read the new one. That shows from the second step on.
model:
  dense: {units: 2}
inputs:
  x: {shape: [3, 2]}
steps:
  - forward: x
  - backward
  - update: &step {sgd: {lr: 0.25, momentum: 0.5, nesterov: true, weight_decay: 0.5}}
  - forward: x
  - backward
  - update: *step
