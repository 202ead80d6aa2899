// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A max pool is right with dilation, uneven padding and windows as large as the input
// max_pool/edges[test=dilated_same]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected -3.5883219, got 0,
// tolerance 5.4e-06, at [1, 2, 0, 6]; 214 of 336 elements are wrong. Cause: the padding is zeros, which win over
// negative values.
(async () => {

function draw(seed, index) { // uniform in (0, 1), the same in every language
  let bits = Math.imul(index, 0x9e3779b1) + seed;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

function normal(seed, length, mean, std) {
  const radius = (i) => std * Math.sqrt(-2 * Math.log(draw(seed, 2 * i)));
  return Array.from({ length }, (_, i) => mean + radius(i) * Math.cos(2 * Math.PI * draw(seed, 2 * i + 1)));
}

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
    return [shape[0], 3, 7, 8];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.pool(x.transpose([0, 2, 3, 1]), [2, 2], "max", "same", [3, 3], [1, 1]);
    return y.transpose([0, 3, 1, 2]);
  }
}

let max_pool1 = new CustomMaxPool1({});
let model = max_pool1;
model.apply(tf.input({ batchShape: [2, 3, 7, 8] })); // builds the weights
const x = tf.tensor(Float32Array.from(normal(1942230165, 336, -2, 1)), [2, 3, 7, 8]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x], tf.tensor(Float32Array.from(normal(3315225853, 336, 0, 1)), [2, 3, 7, 8]));
check("output", y, "float32", [2, 3, 7, 8], [-2.67889738, -0.795688689, -2.08723521, -0.12592521, -1.36107516, -1.12488103, -3.58832192, -3.43394089, -3.15521574], [4.98e-06, 2.2e-06, 3.94e-06, 1.33e-06, 3.03e-06, 2.54e-06, 5.42e-06, 5.72e-06, 5.14e-06], [0, 48, 96, 144, 191, 239, 286, 287, 335]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
