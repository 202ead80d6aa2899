title: A layer that a sequential container holds twice is still applied twice after saving and loading
model:
  sequential:
    - dense: {units: 3, name: shared}
    - reuse: shared
inputs:
  x: {shape: [2, 3]}
steps: [reload, forward: x]
