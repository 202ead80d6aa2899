// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// An average pool in ceil mode keeps an overhanging window, but none that starts after the input
// avg_pool/ceil_mode[test=line_late_start,padding=1,counted=false]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: gradient of x at step 3 (backward, in eval): expected -1.0122932,
// got -0.50614661, tolerance 1.5e-06, at [0, 2, 0]; 6 of 30 elements are wrong. Cause: the backward pass divides by
// the whole window, although the forward pass left the padding out.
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
    return [shape[0], 3, 3];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.avgPool(x.transpose([0, 2, 1]).expandDims(1), [1, 2], [1, 2], [[0, 0], [0, 0], [1, 1], [0, 0]], "ceil");
    return y.slice([0, 0, 0, 0], [-1, -1, y.shape[2] - 1, -1]).squeeze([1]).transpose([0, 2, 1]);
  }
}

let avg_pool1 = new CustomAvgPool1({});
let model = avg_pool1;
model.apply(tf.input({ batchShape: [2, 3, 5] })); // builds the weights
const x = tf.tensor(Float32Array.from([0.8287986, -0.48017797, -0.29234043, 0.9680759, -1.152011, -1.0119416, -0.8028234, 0.60091853, -0.4811939, -1.1831412, -0.7301948, -0.8381145, -0.94700885, 0.22400178, -0.15093763, 0.25686947, -0.86075085, 0.3215145, 0.49894565, -1.4176439, -1.0955962, 3.1969934, -0.0076480913, -1.0402728, -1.8911617, -0.70967066, -0.09999491, -0.3418124, -0.4326277, 0.051130608]), [2, 3, 5]);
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
check("gradient of x", gradients[0], "float32", [2, 3, 5], [-0.386334628, 0.144302368, -0.508939683, -1.01229322, 0.380939573, -0.016467508, -0.525177836, 0.952714145, -0.230450124], [6.99e-07, 4.28e-07, 8.81e-07, 1.48e-06, 7.17e-07, 2.81e-07, 8.74e-07, 1.46e-06, 5.29e-07], [0, 4, 8, 10, 12, 17, 21, 25, 29]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
