// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each layer's gradients can be differentiated again
// every_layer/second_derivative[layer=cross_entropy]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: second derivative by x at step 1 (second_derivative: x, in
// training): expected 0.95631413, got 0, tolerance 3.4e-06, at [3, 1]; 24 of 24 elements are wrong. Unexplained: no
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

class CustomCrossEntropy1 extends tf.layers.Layer {
  static className = "CustomCrossEntropy1";
  computeOutputShape(shape) {
    return [shape[0]];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const target = tf.tensor(Float32Array.from([2, 1, 2, 2, 2, 1]), [6]).flatten().toInt();
    return tf.losses.softmaxCrossEntropy(tf.oneHot(target, 4).toFloat(), x, undefined, 0, tf.Reduction.NONE).reshape([6]);
  }
}

let cross_entropy1 = new CustomCrossEntropy1({});
let model = cross_entropy1;
model.apply(tf.input({ batchShape: [6, 4] })); // builds the weights
const x = tf.tensor(Float32Array.from([0.38792157, -0.6963657, 0.15491223, 1.5321808, 0.2161701, 1.0586631, -1.5695803, -0.7167011, 0.38811615, 1.0667964, 1.1464653, -1.4359543, -0.46355173, 0.15008418, 0.032075953, -0.42506298, 0.37906247, -1.6171176, -1.6396192, 0.057974912, 0.18661287, -0.4332218, 0.5505205, 1.4098858]), [6, 4]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([0.826691, -1.0174396, 0.9047444, 3.0389495, 0.84253216, -0.7433475]), [6]));
  const sources = [input];
  const directions = [tf.tensor(Float32Array.from([0.07119282, 1.611051, -0.034822844, -0.6982473, -0.2743074, -1.2565101, 0.24019073, -0.9265533, 0.54625124, 0.4285655, -0.15741892, -2.4653046, -0.9891499, 0.09869565, -1.3629985, -1.5550934, -0.58529574, 0.60753804, -1.1122171, 0.1210477, 0.20747451, 0.016087946, -0.39213517, 0.9572013]), [6, 4])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [6, 4], [0.058910547, -0.19399708, 0.002167814, -0.103469871, 0.956314134, -0.128070909, 0.028933821, -0.198743379], [7.03e-07, 1.14e-06, 6.55e-07, 8.42e-07, 3.4e-06, 8.95e-07, 6.2e-07, 1.17e-06], [0, 3, 7, 10, 13, 16, 20, 23]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
