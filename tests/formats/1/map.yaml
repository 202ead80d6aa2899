format: 1
pairs:
  - source: conv1
    port: [conv2d, bias_add]
excuse:
  - {option: epsilon, reason: changed on purpose}
  - {source: "head.*"}
input_axes: [0, 2, 3, 1]
