// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A depthwise convolution gives each channel its own run of filters
// conv/depthwise[filters=3,window=dilated,padding=valid,layout=rank3_last]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected the shape [2, 4,
// 3], got [2, 6, 3]. Unexplained: no known fault gives these values.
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

class CustomConv1 extends tf.layers.Layer {
  static className = "CustomConv1";
  build() {
    this.layer = tf.layers.depthwiseConv2d({ depthMultiplier: 1, kernelSize: [1, 3], strides: [1, 1], dilationRate: [1, 2], useBias: true, padding: "valid" });
    this.layer.build([2, 1, 8, 3]);
    this.layer.built = true;
    this.trainableWeights = [...this.layer.trainableWeights]; // a custom layer does not track its children
  }
  computeOutputShape(shape) {
    return [shape[0], 4, 3];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = this.layer.apply(x.expandDims(1), { training });
    return y.squeeze([1]);
  }
}

let conv1 = new CustomConv1({});
let model = conv1;
model.apply(tf.input({ batchShape: [2, 8, 3] })); // builds the weights
conv1.layer.depthwiseKernel.write(tf.tensor(Float32Array.from([-0.3387408, -0.378051, -0.11217678, 0.55739975, -0.19966674, 0.62979466, -1.4767717, -0.8153811, 0.057729986]), [3, 1, 3]).reshape([1, 3, 3, 1]));
conv1.layer.bias.write(tf.tensor(Float32Array.from([-0.28138164, 0.1124002, 0.27213493]), [3]));
const x = tf.tensor(Float32Array.from([1.7618994, -1.6757736, -0.22366951, -1.2459674, 0.6953609, -1.1358417, 0.22834171, 1.0414103, -0.72948205, 0.7042933, 0.46870565, -0.283623, -1.885528, 0.38167277, 1.5331727, 0.5390764, -1.5244504, 1.3479089, 0.19615674, -0.32144883, 1.099292, -0.37431553, -0.7094691, 0.6368212, -1.1113812, -1.1609737, -0.17759113, -0.69427013, -1.3121309, -0.4010323, 0.97627074, 0.7618047, 1.0639044, 0.2949297, 0.381377, 0.41629034, -0.81416243, 0.61414516, -0.41123515, -0.9721497, 1.9942756, -1.077591, 1.437797, -0.85411704, -0.7634633, 1.2145188, 1.0590832, 0.073826924]), [2, 8, 3]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x, conv1.layer.depthwiseKernel.read(), conv1.layer.bias.read()], tf.tensor(Float32Array.from([-1.3802601, 0.7609244, 0.027295457, 0.995468, -0.832818, 0.31295636, 0.8296457, -0.85000634, 1.0239531, 1.1781461, -1.5433338, -0.7375749, 0.16897728, 0.60714936, -1.8161473, -2.0749536, 0.3124774, 0.49430078, 0.09437713, -0.35517916, -0.3449354, 0.30142465, -1.6956692, 0.82361525]), [2, 4, 3]));
check("output", y, "float32", [2, 4, 3], [2.03356315, -0.2628415, -0.095410083, 0.818075279, -0.10156195, -1.09379031, -0.15027887, -0.448962173], [7.43e-06, 3.43e-06, 2.49e-06, 3.35e-06, 2.71e-06, 5.37e-06, 2.05e-06, 2.91e-06], [0, 3, 7, 10, 13, 16, 20, 23]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
