// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Resizing works over one and three axes, and by factors that are not whole
// resize/ranks[method=nearest,coordinates=align_corners,test=line_doubled]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: gradient of x at step 3 (backward, in eval): expected -0.25366199,
// got -2.52903533, tolerance 1.6e-06, at [1, 1, 1]; 12 of 24 elements are wrong. Unexplained: no known fault gives
// these values.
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

class CustomResize1 extends tf.layers.Layer {
  static className = "CustomResize1";
  computeOutputShape(shape) {
    return [shape[0], 3, 8];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.image.resizeNearestNeighbor(x.transpose([0, 2, 1]).expandDims(1), [1, 8], true);
    return y.squeeze([1]).transpose([0, 2, 1]);
  }
}

let resize1 = new CustomResize1({});
let model = resize1;
model.apply(tf.input({ batchShape: [2, 3, 4] })); // builds the weights
const x = tf.tensor(Float32Array.from([-0.48076013, 0.5162852, -0.63032186, 1.1948664, -0.005559382, -0.43438908, -0.06662163, -1.2020662, 0.8464578, 0.1767875, 0.6213454, 0.3327623, -1.4204899, -0.8011565, -0.4432757, 0.77294564, -0.66905963, 0.3799005, -1.6232914, 1.3216519, 0.15511084, -0.42396557, 0.30212054, -0.74030495]), [2, 3, 4]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x], tf.tensor(Float32Array.from([-0.3976191, -0.056984093, 0.45924273, -0.6948248, 0.30978423, 2.0951138, 1.5912365, -0.049444504, 1.7777146, -0.706515, 0.00034030844, 1.8272454, 0.65014714, -0.04966354, -0.8150099, -1.7140255, -0.2123005, 0.08474625, -1.1694169, 1.8495046, -0.3683137, -0.04328264, 0.09367112, 0.015017746, -0.42942962, -0.24924469, 0.7117599, 0.6731907, -0.29516557, -0.10771829, -0.3862952, 2.1980207, -1.4268322, 0.018897882, -0.07214117, -0.18152082, -0.35409328, 2.5090458, -0.43045327, 1.0971134, -0.39210156, 1.2210063, -1.1871297, -0.41277748, 1.7116681, 0.5110904, -0.4902281, -0.088708006]), [2, 3, 8]));
gradients = backward();
check("gradient of x", gradients[0], "float32", [2, 3, 4], [-0.454603191, 1.54179197, -2.52903539, -0.411596339, 1.38495064, -1.40793432, -0.25366199, 0.828904718, -0.578936093], [1.93e-06, 3.65e-06, 4.74e-06, 1.85e-06, 3.24e-06, 3.68e-06, 1.55e-06, 2.45e-06, 2.23e-06], [0, 3, 7, 10, 13, 16, 17, 20, 23]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
