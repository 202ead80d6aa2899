// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each layer's gradients can be differentiated again
// every_layer/second_derivative[layer=lstm]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: second derivative by x at step 1 (second_derivative: x, in
// training): expected -1.792988, got -0.7781749, tolerance 2.4e-05, at [0, 1, 0]; 18 of 18 elements are wrong.
// Unexplained: no known fault gives these values.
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
let lstm1 = tf.layers.lstm({ units: 4, recurrentActivation: "sigmoid", useBias: true, returnSequences: true });
let model = lstm1;
model.apply(tf.input({ batchShape: [2, 3, 3] })); // builds the weights
lstm1.cell.kernel.write(tf.tensor(Float32Array.from([0.44653535, 0.4526537, 0.16941123, -0.21948127, -0.36124972, 0.6978151, 0.5450948, 0.2451353, -1.4654912, 0.51328456, -0.2730176, -0.32124612, 0.4842475, -0.37910524, 0.5180134, 0.35911, -0.3078379, 1.0690309, 0.36057106, 0.34000266, -0.38404256, -0.48190248, 0.46135852, 0.87700456, -0.61358947, -0.07124436, -0.9837574, 0.07551775, 0.23285659, 0.11728439, -0.043831658, 0.3589831, 0.3393343, -0.93996686, 1.5058235, -0.88840884, -1.0358198, -0.1400361, 0.3515925, 1.5446557, -0.6803451, 0.734074, -1.8490947, -0.16133203, -0.08413515, -0.7987932, -1.711703, 0.1185169]), [3, 16]));
lstm1.cell.recurrentKernel.write(tf.tensor(Float32Array.from(normal(3664047193, 64, 0, 0.5)), [4, 16]));
lstm1.cell.bias.write(tf.tensor(Float32Array.from([0.22183731, 0.5058857, -0.38007265, -0.7255689, 0.25553942, -1.1603208, 0.7927945, -0.36284423, 0.1686702, -0.6681225, -0.05540868, 0.3198658, 0.36844134, 0.059920643, 0.10528233, 0.57452023]), [16]));
const x = tf.tensor(Float32Array.from([-2.5284407, -0.31531447, -0.2597426, 1.2290995, -0.08384917, -2.8628912, -1.4506367, -0.638249, -0.2154777, 1.2817564, 0.7732743, -0.049327157, -1.0855463, -2.5019886, 0.49518183, 0.6512666, -1.8798622, 0.78277326]), [2, 3, 3]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([0.4018426, -1.6279726, 0.8584296, -0.37823695, 0.15382493, 0.05527997, 0.21498609, 0.9136117, 1.1231292, -0.88929737, 1.1450889, 0.08247595, 1.6774813, 1.5907773, -0.841607, -0.011469674, -0.49506876, 0.8645837, -1.2727094, -1.2102089, 0.5221854, -0.22710013, -0.06788317, -0.43700832]), [2, 3, 4]));
  const sources = [input, lstm1.cell.kernel.read(), lstm1.cell.recurrentKernel.read(), lstm1.cell.bias.read()];
  const directions = [tf.tensor(Float32Array.from([1.5010676, -0.1345815, -0.9668374, 1.331251, 0.90762913, 0.56061417, -1.2736242, 0.48632842, -0.6435217, 1.4413326, 0.26212057, -0.5589992, -0.61102366, -0.67533785, 1.8328928, 0.34308267, 0.18387575, 0.5404499]), [2, 3, 3]), tf.tensor(Float32Array.from([-0.6812175, 0.1521181, -0.8279959, 0.6330423, 0.6575718, -0.32298383, -1.202421, -0.13295518, -2.2109232, 0.58825195, -0.6420224, -0.4135635, 0.72773457, 0.556891, -0.9258152, 0.2898264, -1.470523, 2.2476327, -0.6874455, -0.13416158, -0.06859208, 0.14241593, -0.8438198, 0.66585636, -2.4502501, 0.2770559, 0.63108915, 1.1803099, 0.41310117, -0.9657683, 0.6716778, -0.57498825, 0.34234685, 0.5311921, 1.3786889, 1.0212196, 0.021239206, 0.03557476, 0.21821213, 0.7649375, -0.77315235, 0.111240454, -1.2312969, 0.13031077, -1.7998968, 1.5451335, 0.16751875, 1.4226477]), [3, 16]), tf.tensor(Float32Array.from(normal(2920081402, 64, 0, 1)), [4, 16]), tf.tensor(Float32Array.from([0.63473004, 0.9551303, 0.58392066, -0.16071917, 1.1015538, -0.047563825, 0.725751, 0.90426546, -0.8171403, 0.6524087, -1.224254, -0.04537645, 0.2107218, 0.5859739, -0.4506825, 1.5352869]), [16])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [2, 3, 3], [0.11220992, 0.57138138, -1.7929885, -0.5441594, 0.12517296, 0.5634289, 0.10339914, -0.5478925, -0.30092907], [7.21e-06, 7.89e-06, 2.39e-05, 1.2e-05, 6.89e-06, 1.5e-05, 6.75e-06, 1.1e-05, 7.27e-06], [0, 2, 3, 5, 7, 10, 12, 15, 17]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
