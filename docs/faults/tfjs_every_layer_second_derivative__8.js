// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Each layer's gradients can be differentiated again
// every_layer/second_derivative[layer=softmax]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: second derivative by x at step 1 (second_derivative: x, in
// training): expected 0.3012297, got 0, tolerance 1.7e-06, at [1, 1, 0]; 24 of 24 elements are wrong. Unexplained: no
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

class CustomSoftmax1 extends tf.layers.Layer {
  static className = "CustomSoftmax1";
  build() {
    this.layer = tf.layers.softmax({ axis: -1 });
    this.layer.build([2, 4, 3]);
    this.layer.built = true;
    this.trainableWeights = [...this.layer.trainableWeights]; // a custom layer does not track its children
  }
  computeOutputShape(shape) {
    return [shape[0], 3, 4];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = this.layer.apply(x.transpose([0, 2, 1]), { training });
    return y.transpose([0, 2, 1]);
  }
}

let softmax1 = new CustomSoftmax1({});
let model = softmax1;
model.apply(tf.input({ batchShape: [2, 3, 4] })); // builds the weights
const x = tf.tensor(Float32Array.from([-0.48076013, 0.5162852, -0.63032186, 1.1948664, -0.005559382, -0.43438908, -0.06662163, -1.2020662, 0.8464578, 0.1767875, 0.6213454, 0.3327623, -1.4204899, -0.8011565, -0.4432757, 0.77294564, -0.66905963, 0.3799005, -1.6232914, 1.3216519, 0.15511084, -0.42396557, 0.30212054, -0.74030495]), [2, 3, 4]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([0.4018426, -1.6279726, 0.8584296, -0.37823695, 0.15382493, 0.05527997, 0.21498609, 0.9136117, 1.1231292, -0.88929737, 1.1450889, 0.08247595, 1.6774813, 1.5907773, -0.841607, -0.011469674, -0.49506876, 0.8645837, -1.2727094, -1.2102089, 0.5221854, -0.22710013, -0.06788317, -0.43700832]), [2, 3, 4]));
  const sources = [input];
  const directions = [tf.tensor(Float32Array.from([1.0688112, -0.44179657, -0.74685574, -0.6115431, 1.3912876, -0.77197057, 1.6443137, 0.48692065, -0.19160073, -0.46631414, 0.85846204, -0.6772245, 1.7237705, 0.9868714, -0.27036756, 0.40188715, -0.91742796, -0.4396481, -1.852474, 0.72565216, 1.7901944, 1.0037541, 0.7794342, -0.76268095]), [2, 3, 4])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [2, 3, 4], [0.011694683, -0.037799618, 0.064560909, 0.08601546, 0.146424502, 0.301229703, -0.328593198, -0.020676697], [8.04e-07, 7.98e-07, 7.5e-07, 1.6e-06, 8.97e-07, 1.7e-06, 1.91e-06, 6.86e-07], [0, 3, 7, 10, 13, 16, 20, 23]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
