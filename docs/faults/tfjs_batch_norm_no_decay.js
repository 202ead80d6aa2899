// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// With no decay, the running mean is the batch's whatever it was before
// batch_norm/no_decay
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): imprecise: batch_norm.running_mean at the end: expected 0.012, got
// 0.012001038, tolerance 3.3e-08. Cause: a running statistic moves by a share of its distance to the batch's, which
// cancels when the decay is small.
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
let batch_norm1 = tf.layers.batchNormalization({ axis: 1, momentum: 0, epsilon: 0.00001, center: true, scale: true });
let model = batch_norm1;
model.apply(tf.input({ batchShape: [2, 1] })); // builds the weights
batch_norm1.gamma.write(tf.tensor(Float32Array.from([0.98678845]), [1]));
batch_norm1.beta.write(tf.tensor(Float32Array.from([-1.3712295]), [1]));
batch_norm1.movingMean.write(tf.tensor(Float32Array.from([100]), [1]));
batch_norm1.movingVariance.write(tf.tensor(Float32Array.from([1.1889752]), [1]));
const x = tf.tensor(Float32Array.from([0.011, 0.013]), [2, 1]);
let y, backward, gradients;
// Backward runs together with forward. If it throws, the output can still be looked at first.
function differentiate(forward, sources, upstream) {
  let output;
  try {
    const found = tf.grads(() => {
      const value = forward();
      output = tf.variable(value, false); // outlives the scope
      return value;
    })(sources, upstream);
    return [output, () => found];
  } catch (error) {
    if (!output) throw error;
    return [output, () => { throw error; }];
  }
}
[y, backward] = differentiate(() => model.apply(x, { training: true }), [x, batch_norm1.gamma.read(), batch_norm1.beta.read()], tf.tensor(Float32Array.from([-0.20023331, 1.5765346]), [2, 1]));
gradients = backward();
check("batch_norm.running_mean", batch_norm1.movingMean.read(), "float32", [1], [0.0120000001], [3.33e-08]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
