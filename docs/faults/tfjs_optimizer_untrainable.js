// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// An untrainable layer keeps its weights, even under weight decay, and passes gradients on
// optimizer/untrainable[middle=batch_norm_inside,optimizer=momentum,first=reload]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: dense.kernel before step 4 (forward: x): expected 0.24709481, got
// 0.24572919, tolerance 1.3e-06, at [3, 1]; 11 of 12 elements are wrong. Cause: saving and loading makes untrainable
// layers train again.
(async () => {

function check(name, tensor, dtype, shape, expected, tolerance, at = [...expected.keys()]) {
  const found = read(tensor);
  if (!dtype.split(" ").includes(found.dtype) || `${found.shape}` !== `${shape}`) {
    throw new Error(`${name}: got ${found.dtype} [${found.shape}]`);
  }
  const actual = at.map((position) => found.values[position]);
  const right = (value, i) => (isFinite(expected[i]) ? Math.abs(value - expected[i]) <= tolerance[i] : !isFinite(value));
  if (!actual.every(right)) throw new Error(`${name}: expected [${expected}], got [${actual}]`);
}

const tf = require("@tensorflow/tfjs");
await tf.setBackend("cpu");
const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });
let dense1 = tf.layers.dense({ units: 3, useBias: true });
let batch_norm1 = tf.layers.batchNormalization({ axis: 1, momentum: 0.9, epsilon: 0.00001, center: true, scale: true });
let tanh1 = tf.layers.activation({ activation: "tanh" });
let sequential2 = tf.sequential({ layers: [tf.layers.inputLayer({ batchInputShape: [null, 3] }), batch_norm1, tanh1] });
let dense2 = tf.layers.dense({ units: 2, useBias: true });
let sequential1 = tf.sequential({ layers: [tf.layers.inputLayer({ batchInputShape: [null, 4] }), dense1, sequential2, dense2] });
let model = sequential1;
dense1.kernel.write(tf.tensor(Float32Array.from([0.63545895, 0.44785097, -0.286747, -0.4839766, 0.7330359, -0.62526107, 0.5016293, 0.3618397, -0.19970784, -0.9056779, 0.18940659, 0.36581826]), [4, 3]));
dense1.bias.write(tf.tensor(Float32Array.from([-0.9077475, 0.93608046, -1.5184184]), [3]));
batch_norm1.gamma.write(tf.tensor(Float32Array.from([1.6162014, 1.6492802, 1.5707065]), [3]));
batch_norm1.beta.write(tf.tensor(Float32Array.from([-0.23819819, -0.31658053, 0.66406786]), [3]));
batch_norm1.movingMean.write(tf.tensor(Float32Array.from([-1.0716919, 0.10410197, -1.0797061]), [3]));
batch_norm1.movingVariance.write(tf.tensor(Float32Array.from([1.2583075, 0.9026168, 1.6392274]), [3]));
dense2.kernel.write(tf.tensor(Float32Array.from([0.102147475, -0.2751346, 0.81127346, -0.92653066, -0.56421757, -0.34712577]), [3, 2]));
dense2.bias.write(tf.tensor(Float32Array.from([0.5115433, -0.14745274]), [2]));
sequential2.trainable = false;
const x = tf.tensor(Float32Array.from([0.82259417, 0.059180856, 2.1287174, -0.8937449, 0.45735547, 0.8720616, 1.0718828, -1.672155, -2.391447, 1.4612645, -1.8486832, 0.19828548, -0.7755765, -0.87695545, -0.4773068, -0.6805311, 0.34980658, 1.0102172, -0.035722185, -1.8780084, 0.5688637, -1.4585599, 0.63654613, -0.51502264, 0.18354006, -0.47215262, -0.81789637, -1.6313024, -0.8245039, -0.23586643, -0.45618802, -0.1469736]), [8, 4]);
let y, backward, gradients;
await model.save(tf.io.withSaveHandler(async (artifacts) => {
  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
}));
sequential1 = model;
dense1 = sequential1.getLayer(dense1.name);
sequential2 = sequential1.getLayer(sequential2.name);
batch_norm1 = sequential2.getLayer(batch_norm1.name);
tanh1 = sequential2.getLayer(tanh1.name);
dense2 = sequential1.getLayer(dense2.name);
model.compile({ optimizer: tf.train.momentum(0.1, 0.5, false), loss: "meanSquaredError" });
await model.fit(tf.tensor(Float32Array.from([0.82259417, 0.059180856, 2.1287174, -0.8937449, 0.45735547, 0.8720616, 1.0718828, -1.672155, -2.391447, 1.4612645, -1.8486832, 0.19828548, -0.7755765, -0.87695545, -0.4773068, -0.6805311, 0.34980658, 1.0102172, -0.035722185, -1.8780084, 0.5688637, -1.4585599, 0.63654613, -0.51502264, 0.18354006, -0.47215262, -0.81789637, -1.6313024, -0.8245039, -0.23586643, -0.45618802, -0.1469736]), [8, 4]), tf.tensor(Float32Array.from([0.35862815, 0.38385093, -0.8726877, -0.53689283, 0.11164907, 0.55232805, 1.3228327, 1.2756473, 0.4824982, -0.073602974, 0.98022866, -0.5589627, 0.14821693, -0.62852305, 0.33271918, -1.0663993]), [8, 2]), { epochs: 1, batchSize: 4, shuffle: false, verbose: 0 });
check("dense.kernel", dense1.kernel.read(), "float32", [4, 3], [0.633318418, -0.286104168, -0.499198075, -0.628059293, 0.493676722, -0.207256697, -0.903407729, 0.247094811, 0.357370992], [1.74e-06, 1.22e-06, 1.49e-06, 1.95e-06, 1.47e-06, 1.11e-06, 1.93e-06, 1.34e-06, 1.33e-06], [0, 2, 3, 5, 6, 8, 9, 10, 11]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
