// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// With a stride longer than the window, `same` pads nothing and starts at the first value
// max_pool/long_stride
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 1 (forward: x, in training): expected 1, got 2,
// tolerance 2.1e-06, at [0, 0, 0, 0, 0]; 2 of 2 elements are wrong. Cause: where the stride is longer than the kernel,
// `same` padding comes out negative and the input is cropped.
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
let max_pool1 = tf.layers.maxPooling3d({ poolSize: [1, 1, 1], strides: [2, 2, 2], padding: "same" });
let model = max_pool1;
model.apply(tf.input({ batchShape: [1, 4, 1, 1, 1] })); // builds the weights
const x = tf.tensor(Float32Array.from([1, 2, 3, 4]), [1, 4, 1, 1, 1]);
let y, backward, gradients;
y = model.apply(x, { training: true });
check("output", y, "float32", [1, 2, 1, 1, 1], [1, 3], [2.12e-06, 4.29e-06]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
