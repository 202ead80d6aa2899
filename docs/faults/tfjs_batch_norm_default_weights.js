// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A layer with its initial weights is right, whatever is fetched
// batch_norm/default_weights[mode=eval,fetch=everything,layout=channels_first]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: Error: Size(120) must match the product of shape 1,3,1,1
(async () => {

function draw(seed, index) { // uniform in (0, 1), the same in every language
  let bits = Math.imul(index, 0x9e3779b1) + seed;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

function normal(seed, length, mean, std) {
  const radius = (i) => std * Math.sqrt(-2 * Math.log(draw(seed, 2 * i)));
  return Array.from({ length }, (_, i) => mean + radius(i) * Math.cos(2 * Math.PI * draw(seed, 2 * i + 1)));
}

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
let batch_norm1 = tf.layers.batchNormalization({ axis: 1, momentum: 0.5, epsilon: 0.00001, center: true, scale: true });
let model = batch_norm1;
model.apply(tf.input({ batchShape: [2, 3, 4, 5] })); // builds the weights
batch_norm1.gamma.write(tf.tensor(Float32Array.from([1, 1, 1]), [3]));
batch_norm1.beta.write(tf.tensor(Float32Array.from([0, 0, 0]), [3]));
batch_norm1.movingMean.write(tf.tensor(Float32Array.from([0, 0, 0]), [3]));
batch_norm1.movingVariance.write(tf.tensor(Float32Array.from([1, 1, 1]), [3]));
const x = tf.tensor(Float32Array.from(normal(813179772, 120, 2, 3)), [2, 3, 4, 5]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x, batch_norm1.gamma.read(), batch_norm1.beta.read()], tf.tensor(Float32Array.from(normal(651480684, 120, 0, 1)), [2, 3, 4, 5]));
gradients = backward();
check("gradient of x", gradients[0], "float32", [2, 3, 4, 5], [0.25701606, 0.615745982, -1.99602607, -0.765562283, 1.68532137, -0.088976289, 0.637064073, -0.515637979], [2.91e-06, 4.35e-06, 8.94e-06, 4.86e-06, 8.51e-06, 2.35e-06, 4.13e-06, 3.91e-06], [0, 17, 34, 51, 68, 85, 102, 119]);
check("gradient of batch_norm.gamma", gradients[1], "float32", [3], [-13.204879, -10.44907, -24.6736167], [0.000158, 0.000173, 0.00024]);
check("gradient of batch_norm.beta", gradients[2], "float32", [3], [-6.75561254, -11.6097798, -3.119639], [6.08e-05, 8.57e-05, 5e-05]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
