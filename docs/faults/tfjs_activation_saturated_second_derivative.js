// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// The second derivative of a saturated tanh is zero
// activation/saturated_second_derivative
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: second derivative by x at step 1 (second_derivative: x, in
// training): expected 0.18856673, got 0, tolerance 1.1e-06, at [0, 2]; 1 of 3 elements is wrong. Unexplained: no known
// fault gives these values.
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
let tanh1 = tf.layers.activation({ activation: "tanh" });
let model = tanh1;
model.apply(tf.input({ batchShape: [1, 3] })); // builds the weights
const x = tf.tensor(Float32Array.from([100, -100, 0.5]), [1, 3]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([0.45838264, 0.28465515, -0.63571435]), [1, 3]));
  const sources = [input];
  const directions = [tf.tensor(Float32Array.from([-0.26223275, 0.6744419, 0.40808544]), [1, 3])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [1, 3], [0, 0, 0.188566728], [1.39e-06, 1.7e-06, 1.09e-06]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
