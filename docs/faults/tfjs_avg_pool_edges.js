// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// An average pool is right with dilation, uneven padding and windows as large as the input
// avg_pool/edges[test=dilated_same]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected -2.4233773, got
// -0.60584432, tolerance 4.5e-06, at [1, 0, 0, 7]; 216 of 336 elements are wrong. Cause: the average counts the
// padding.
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

class CustomAvgPool1 extends tf.layers.Layer {
  static className = "CustomAvgPool1";
  computeOutputShape(shape) {
    return [shape[0], 3, 7, 8];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.pool(x.transpose([0, 2, 3, 1]), [2, 2], "avg", "same", [3, 3], [1, 1]);
    return y.transpose([0, 3, 1, 2]);
  }
}

let avg_pool1 = new CustomAvgPool1({});
let model = avg_pool1;
model.apply(tf.input({ batchShape: [2, 3, 7, 8] })); // builds the weights
const x = tf.tensor(Float32Array.from(normal(2997362860, 336, 0, 1)), [2, 3, 7, 8]);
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
check("output", y, "float32", [2, 3, 7, 8], [-0.682368457, 0.635902226, 1.95069969, 1.78445596, -2.42337728, 1.37444749, 0.737917602, 1.402542, -2.80988598], [2.11e-06, 1.98e-06, 4.8e-06, 3.74e-06, 4.53e-06, 3.52e-06, 2.33e-06, 3.8e-06, 5.99e-06], [0, 48, 96, 144, 175, 191, 239, 287, 335]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
