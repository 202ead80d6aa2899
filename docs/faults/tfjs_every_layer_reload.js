// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each layer comes back from a file with its options and its weights
// every_layer/reload[layer=gelu_tanh]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: Error: Unknown activation: geluNew. This may be due to one of the
// following reasons:
(async () => {

const tf = require("@tensorflow/tfjs");
await tf.setBackend("cpu");
const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });
let gelu1 = tf.layers.activation({ activation: "gelu_new" });
let model = tf.sequential({ layers: [tf.layers.inputLayer({ batchInputShape: [4, 8] }), gelu1] });
const x = tf.tensor(Float32Array.from([1.8258352, 1.3860883, -1.7581482, -2.0932062, -0.71347725, -0.9262936, 1.260656, -0.44597438, 0.48206168, 1.0564319, 0.92434454, 0.68434066, -1.0344849, -0.85901666, -0.3787679, -2.159986, -0.59102345, 0.100731365, -1.4033893, 0.050912723, 0.00043162866, -0.5174264, 0.17605516, 0.14420784, -1.353378, -0.20424026, 0.048886824, -1.7405084, -0.7357976, -0.80360943, 0.73119307, 1.2125826]), [4, 8]);
let y, backward, gradients;
await model.save(tf.io.withSaveHandler(async (artifacts) => {
  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
}));
gelu1 = model.getLayer(gelu1.name);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
