// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A max pool places its windows and its padding rightly
// max_pool/geometry[window=uneven,padding=1,layout=first]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected the shape [2, 3, 6,
// 3], got [2, 3, 6, 7]. Unexplained: no known fault gives these values.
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
    return [shape[0], 3, 6, 3];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.maxPool(x.transpose([0, 2, 3, 1]), [2, 3], [1, 2], 1);
    return y.transpose([0, 3, 1, 2]);
  }
}

let max_pool1 = new CustomMaxPool1({});
let model = max_pool1;
model.apply(tf.input({ batchShape: [2, 3, 5, 6] })); // builds the weights
const x = tf.tensor(Float32Array.from(normal(130189443, 180, -2, 1)), [2, 3, 5, 6]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x], tf.tensor(Float32Array.from(normal(2567489569, 108, 0, 1)), [2, 3, 6, 3]));
check("output", y, "float32", [2, 3, 6, 3], [-2.21750474, -0.936089814, -0.789083838, -0.544279516, -0.491628826, -1.02606332, -0.852498114, -1.17423427], [3.6e-06, 2.09e-06, 1.85e-06, 1.42e-06, 1.47e-06, 2.13e-06, 1.93e-06, 2.31e-06], [0, 15, 31, 46, 61, 76, 92, 107]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
