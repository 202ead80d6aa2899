// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each channel gets its own gamma when channels come first
// batch_norm/reported/channels_first
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected 3.99998, got
// 39.9998016, tolerance 2.9e-05, at [0, 0, 1, 1]; 4 of 8 elements are wrong. Cause: the weights are laid along the
// last axis instead of their own.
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
let batch_norm1 = tf.layers.batchNormalization({ axis: 1, momentum: 0.9, epsilon: 0.00001, center: true, scale: true });
let model = batch_norm1;
model.apply(tf.input({ batchShape: [1, 2, 2, 2] })); // builds the weights
batch_norm1.gamma.write(tf.tensor(Float32Array.from([1, 10]), [2]));
batch_norm1.beta.write(tf.tensor(Float32Array.from([0, 0]), [2]));
batch_norm1.movingMean.write(tf.tensor(Float32Array.from([0, 0]), [2]));
batch_norm1.movingVariance.write(tf.tensor(Float32Array.from([1, 1]), [2]));
const x = tf.tensor(Float32Array.from([1, 2, 3, 4, 5, 6, 7, 8]), [1, 2, 2, 2]);
let y, backward, gradients;
y = model.apply(x, { training: false });
check("output", y, "float32", [1, 2, 2, 2], [0.999995, 1.99999, 2.999985, 3.99998, 49.99975, 59.9997, 69.99965, 79.9996], [2.51e-05, 2.68e-05, 2.77e-05, 2.9e-05, 9.06e-05, 0.000118, 0.000122, 0.00016]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
