format: 1
pairs:
  - {source: "0", port: ["0"]}
excuse:
  - {option: decay, source: "1", reason: never trained again}
input_axes: [0, 1]
