// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// The gradient of LayerNorm's bias depends on the upstream gradient
// layer_norm/second_derivative_of_bias
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: TypeError: Cannot read properties of undefined (reading 'dataId')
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
let layer_norm1 = tf.layers.layerNormalization({ axis: [-1], epsilon: 0.00001, center: true, scale: false });
let model = layer_norm1;
model.apply(tf.input({ batchShape: [2, 4] })); // builds the weights
layer_norm1.beta.write(tf.tensor(Float32Array.from([-0.38321474, -0.4965661, -0.30194744, 1.3482884]), [4]));
const x = tf.tensor(Float32Array.from([-1.3026553, 0.47816783, 0.575394, 0.076423645, -0.86183375, 2.5819964, -3.0530376, 0.27745667]), [2, 4]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([-1.6574727, -0.55192983, 0.44112355, 1.0467962, -0.3562599, -0.6993373, 0.40702102, 1.0162115]), [2, 4]));
  const sources = [layer_norm1.beta.read()];
  const directions = [tf.tensor(Float32Array.from([-1.1034408, -0.639049, 1.5550783, -1.3273196]), [4])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by layer_norm.beta", gradients[0], "float32", [4], [0, 0, 0, 0], [9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38]);
check("second derivative by the upstream gradient", gradients[1], "float32", [2, 4], [-1.10344076, -0.639048994, 1.55507827, -1.32731962, -1.10344076, -0.639048994, 1.55507827, -1.32731962], [2.55e-06, 1.86e-06, 3.32e-06, 2.67e-06, 2.55e-06, 1.86e-06, 3.32e-06, 2.67e-06]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
