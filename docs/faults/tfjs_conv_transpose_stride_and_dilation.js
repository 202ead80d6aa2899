// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A transposed convolution over one axis takes a stride and a dilation together in each dtype
// conv_transpose/stride_and_dilation[dtype=float32]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 1 (forward: x, in training): expected the shape [1,
// 1, 5], got [1, 1, 4]. Unexplained: no known fault gives these values.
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

class CustomConvTranspose1 extends tf.layers.Layer {
  static className = "CustomConvTranspose1";
  build() {
    this.layer = tf.layers.conv2dTranspose({ filters: 1, kernelSize: [1, 2], strides: [1, 2], dilationRate: [1, 2], dataFormat: "channelsFirst", useBias: false, padding: "valid" });
    this.layer.build([1, 1, 1, 2]);
    this.layer.built = true;
    this.trainableWeights = [...this.layer.trainableWeights]; // a custom layer does not track its children
  }
  computeOutputShape(shape) {
    return [shape[0], 1, 5];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = this.layer.apply(x.expandDims(2), { training });
    return y.squeeze([2]);
  }
}

let conv_transpose1 = new CustomConvTranspose1({});
let model = conv_transpose1;
model.apply(tf.input({ batchShape: [1, 1, 2] })); // builds the weights
conv_transpose1.layer.kernel.write(tf.tensor(Float32Array.from([1, 10]), [2, 1, 1]).transpose([0, 2, 1]).expandDims(0));
const x = tf.tensor(Float32Array.from([1, 2]), [1, 1, 2]);
let y, backward, gradients;
y = model.apply(x, { training: true });
check("output", y, "float32", [1, 1, 5], [1, 0, 12, 0, 20], [3.28e-06, 1.4e-06, 2.01e-05, 1.4e-06, 3.98e-05]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
