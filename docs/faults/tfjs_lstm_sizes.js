// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// An LSTM is right for equal sizes, sizes of one and long sequences
// lstm/sizes[test=one_step,bias=false]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: Error: Argument tensors passed to stack must be a `Tensor[]` or
// `TensorLike[]`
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
let lstm1 = tf.layers.lstm({ units: 4, recurrentActivation: "sigmoid", useBias: false, returnSequences: true });
let model = lstm1;
model.apply(tf.input({ batchShape: [2, 1, 3] })); // builds the weights
lstm1.cell.kernel.write(tf.tensor(Float32Array.from([0.44653535, 0.4526537, 0.16941123, -0.21948127, -0.36124972, 0.6978151, 0.5450948, 0.2451353, -1.4654912, 0.51328456, -0.2730176, -0.32124612, 0.4842475, -0.37910524, 0.5180134, 0.35911, -0.3078379, 1.0690309, 0.36057106, 0.34000266, -0.38404256, -0.48190248, 0.46135852, 0.87700456, -0.61358947, -0.07124436, -0.9837574, 0.07551775, 0.23285659, 0.11728439, -0.043831658, 0.3589831, 0.3393343, -0.93996686, 1.5058235, -0.88840884, -1.0358198, -0.1400361, 0.3515925, 1.5446557, -0.6803451, 0.734074, -1.8490947, -0.16133203, -0.08413515, -0.7987932, -1.711703, 0.1185169]), [3, 16]));
lstm1.cell.recurrentKernel.write(tf.tensor(Float32Array.from(normal(3664047193, 64, 0, 0.5)), [4, 16]));
const x = tf.tensor(Float32Array.from([0.9593143, -0.06752097, -0.04028664, -0.79174525, -0.53989834, 0.16812827]), [2, 1, 3]);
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
[y, backward] = differentiate(() => model.apply(x, { training: true }), [x, lstm1.cell.kernel.read(), lstm1.cell.recurrentKernel.read()], tf.tensor(Float32Array.from([-1.1188905, 0.3179799, -1.3627622, 0.81781894, 1.4968569, 1.7565496, -1.8570483, -0.2336505]), [2, 1, 4]));
gradients = backward();
check("gradient of x", gradients[0], "float32", [2, 1, 3], [0.32486298, 0.493689313, 0.916653695, 0.16777698, 0.11889673, 0.710612701], [3.4e-06, 3.71e-06, 5.07e-06, 3.03e-06, 2.67e-06, 4.51e-06]);
check("gradient of lstm.kernel", gradients[1], "float32", [3, 16], [0.022329593, 0, 0.0397652454, 0, 0.008690267, -0.011442777, 0.011445033, 0.0002819893], [4.95e-07, 7.79e-08, 2.56e-07, 7.79e-08, 1.61e-07, 1.17e-07, 2.05e-07, 8.28e-08], [0, 7, 13, 20, 27, 34, 40, 47]);
check("gradient of lstm.recurrent_kernel", gradients[2], "float32", [4, 16], [0, 0, 0, 0, 0, 0, 0, 0], [2.01e-37, 2.05e-37, 1.99e-37, 1.98e-37, 2.02e-37, 1.96e-37, 2.07e-37, 2.03e-37], [0, 9, 18, 27, 36, 45, 54, 63]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
