// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each layer's gradients can be differentiated again
// every_layer/second_derivative[layer=sigmoid]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: second derivative by x at step 1 (second_derivative: x, in
// training): expected 0.21432531, got 0, tolerance 8.5e-07, at [1, 4]; 32 of 32 elements are wrong. Unexplained: no
// known fault gives these values.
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
let sigmoid1 = tf.layers.activation({ activation: "sigmoid" });
let model = sigmoid1;
model.apply(tf.input({ batchShape: [4, 8] })); // builds the weights
const x = tf.tensor(Float32Array.from([1.8258352, 1.3860883, -1.7581482, -2.0932062, -0.71347725, -0.9262936, 1.260656, -0.44597438, 0.48206168, 1.0564319, 0.92434454, 0.68434066, -1.0344849, -0.85901666, -0.3787679, -2.159986, -0.59102345, 0.100731365, -1.4033893, 0.050912723, 0.00043162866, -0.5174264, 0.17605516, 0.14420784, -1.353378, -0.20424026, 0.048886824, -1.7405084, -0.7357976, -0.80360943, 0.73119307, 1.2125826]), [4, 8]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([-0.81326675, 0.12047632, -0.6779567, -1.5046501, -0.117985636, 0.095926635, -0.7801728, 1.6084968, -1.5758442, -0.9503524, 0.042705566, -0.24272873, -2.2814474, -1.8643379, -0.40781558, 0.55256134, 0.7755625, 1.457207, -2.011178, 0.8716631, -0.3639667, -0.7493431, 1.4510578, 0.9111481, -0.7573247, 0.47828704, -0.74831474, -1.0249828, 0.8864537, -0.3034805, -1.4896895, -1.2876412]), [4, 8]));
  const sources = [input];
  const directions = [tf.tensor(Float32Array.from([-1.0183765, -1.015323, -0.9360013, 0.77299917, -0.7969538, 0.7355351, 0.55491567, 0.38850465, 1.0651921, -0.8711334, 0.45192927, 1.3277369, -1.0210843, 1.2483169, -0.05634809, 0.8116137, -0.7754319, 0.14322256, -0.6317074, 0.89500463, -1.35765, -1.8623745, 1.109447, -0.23232964, 0.7545982, -1.298625, -0.761133, 1.2116485, -0.3723202, -0.04411123, -1.15705, -1.2259209]), [4, 8])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [4, 8], [-0.0715023523, 0.0071043136, -0.0767085768, 0.214325307, -0.196960601, 0.121810421, -0.035064638, -0.110620417, -0.151035895], [6.12e-07, 2.2e-07, 4.38e-07, 8.47e-07, 8.11e-07, 6.48e-07, 7.91e-07, 5.61e-07, 6.79e-07], [0, 4, 9, 12, 13, 18, 22, 27, 31]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
