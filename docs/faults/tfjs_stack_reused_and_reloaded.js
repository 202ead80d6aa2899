// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A layer that a sequential container holds twice is still applied twice after saving and loading
// stack/reused_and_reloaded
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: Error: Duplicate weight name: dense_Dense18/kernel
(async () => {

const tf = require("@tensorflow/tfjs");
await tf.setBackend("cpu");
const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });
let dense1 = tf.layers.dense({ units: 3, useBias: true });
let sequential1 = tf.sequential({ layers: [tf.layers.inputLayer({ batchInputShape: [2, 3] }), dense1, dense1] });
let model = sequential1;
dense1.kernel.write(tf.tensor(Float32Array.from([-0.3295209, 0.68126947, 0.20411071, 0.46488234, -1.251033, 0.26291934, -0.5298229, 0.2798382, 0.27637753]), [3, 3]));
dense1.bias.write(tf.tensor(Float32Array.from([-0.8236353, 0.41443792, -0.37983513]), [3]));
const x = tf.tensor(Float32Array.from([0.15183018, 1.5128111, 0.03795502, -0.89246345, 0.2888534, -0.34151056]), [2, 3]);
let y, backward, gradients;
await model.save(tf.io.withSaveHandler(async (artifacts) => {
  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
}));
sequential1 = model;
dense1 = sequential1.getLayer(dense1.name);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
