// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// In ceil mode, a window may be larger than the input
// avg_pool/window_beyond_input[shape=1x2x1x1x1]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 1 (forward: x, in training): expected the shape [1,
// 2, 1, 1, 1], got [1, 2, 0, 0, 0]. Unexplained: no known fault gives these values.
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

class CustomAvgPool1 extends tf.layers.Layer {
  static className = "CustomAvgPool1";
  computeOutputShape(shape) {
    return [shape[0], 2, 1, 1, 1];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.avgPool3d(x.transpose([0, 2, 3, 4, 1]), [2, 2, 2], [2, 2, 2], 0, "ceil");
    return y.transpose([0, 4, 1, 2, 3]);
  }
}

let avg_pool1 = new CustomAvgPool1({});
let model = avg_pool1;
model.apply(tf.input({ batchShape: [1, 2, 1, 1, 1] })); // builds the weights
const x = tf.tensor(Float32Array.from([-1.0325218, -0.91630435]), [1, 2, 1, 1, 1]);
let y, backward, gradients;
y = model.apply(x, { training: true });
check("output", y, "float32", [1, 2, 1, 1, 1], [-1.03252184, -0.91630435], [4.96e-06, 4.66e-06]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
