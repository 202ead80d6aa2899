// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A max pool in ceil mode keeps an overhanging window, but none that starts after the input
// max_pool/ceil_mode[test=line_late_start,padding=valid]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: gradient of x at step 3 (backward, in eval): expected -1.0178794,
// got 0, tolerance 1.1e-06, at [0, 1, 4]; 6 of 30 elements are wrong. Unexplained: no known fault gives these values.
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

class CustomMaxPool1 extends tf.layers.Layer {
  static className = "CustomMaxPool1";
  computeOutputShape(shape) {
    return [shape[0], 3, 3];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.maxPool(x.transpose([0, 2, 1]).expandDims(1), [1, 2], [1, 2], [[0, 0], [0, 0], [0, 0], [0, 0]], "ceil");
    return y.squeeze([1]).transpose([0, 2, 1]);
  }
}

let max_pool1 = new CustomMaxPool1({});
let model = max_pool1;
model.apply(tf.input({ batchShape: [2, 3, 5] })); // builds the weights
const x = tf.tensor(Float32Array.from([-2.2351897, -2.073138, -2.5427153, -2.702333, -2.626571, -2.0846374, -1.9591488, -1.4890703, -1.0297153, -3.6123707, -4.020343, -2.770891, -1.3081979, -2.7206376, -1.5509231, -0.47857258, -1.9004656, -1.2128643, 0.023862392, -1.436821, -1.2053537, -1.076597, -0.95769155, -2.4094875, -1.068822, -2.2779748, -4.7121367, -0.8781258, -0.82136065, -2.0456982]), [2, 3, 5]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x], tf.tensor(Float32Array.from([-0.38633463, 0.6041084, 0.28860474, -1.1181397, 1.5173823, -1.0178794, -1.0122932, 0.76187915, -1.1607114, -0.019624602, -0.032935016, 0.16694662, 0.15524611, -1.0503557, -0.004253379, 0.95271415, 1.1766495, -0.46090025]), [2, 3, 3]));
gradients = backward();
check("gradient of x", gradients[0], "float32", [2, 3, 5], [0, 0.288604736, 1.51738226, -1.01787937, 0.761879146, 0, 0.155246109, 0.952714145, -0.460900247], [4.81e-08, 3.52e-07, 1.66e-06, 1.11e-06, 8.68e-07, 4.81e-08, 2.01e-07, 1.07e-06, 5.19e-07], [0, 4, 8, 9, 12, 17, 21, 25, 29]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
