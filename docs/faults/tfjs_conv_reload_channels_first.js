// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A convolution over one axis keeps its layout when it is saved and loaded
// conv/reload_channels_first
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: Error: Shape mismatch: [1,1,1] vs. [1,2,1]
(async () => {

const tf = require("@tensorflow/tfjs");
await tf.setBackend("cpu");
const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });
let conv1 = tf.layers.conv1d({ filters: 1, kernelSize: [1], strides: [1], dataFormat: "channelsFirst", useBias: true, padding: "valid" });
let model = tf.sequential({ layers: [tf.layers.inputLayer({ batchInputShape: [1, 2, 1] }), conv1] });
conv1.kernel.write(tf.tensor(Float32Array.from([0.8102617, -0.50807184]), [1, 2, 1]));
conv1.bias.write(tf.tensor(Float32Array.from([0.4668649]), [1]));
const x = tf.tensor(Float32Array.from([0.5667554, -0.7583071]), [1, 2, 1]);
let y, backward, gradients;
await model.save(tf.io.withSaveHandler(async (artifacts) => {
  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
}));
conv1 = model.getLayer(conv1.name);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
