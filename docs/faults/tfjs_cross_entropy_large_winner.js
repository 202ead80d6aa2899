// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// The gradient is right where one large logit leads by a little
// cross_entropy/large_winner
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): imprecise: gradient of x at step 2 (backward, in training): expected
// 2.0097867, got 2.0098479, tolerance 6.8e-06, at [0, 2]; 1 of 3 elements is wrong. Cause: the shares are recomputed
// as exp(score - logsumexp), which cancels when the scores are large.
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

class CustomCrossEntropy1 extends tf.layers.Layer {
  static className = "CustomCrossEntropy1";
  computeOutputShape(shape) {
    return [1];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const target = tf.tensor(Float32Array.from([0]), [1]).flatten().toInt();
    return tf.losses.softmaxCrossEntropy(tf.oneHot(target, 3).toFloat(), x, undefined, 0, tf.Reduction.SUM_BY_NONZERO_WEIGHTS).reshape([1]);
  }
}

let cross_entropy1 = new CustomCrossEntropy1({});
let model = cross_entropy1;
model.apply(tf.input({ batchShape: [1, 3] })); // builds the weights
const x = tf.tensor(Float32Array.from([689.85, -0.75, 700.25]), [1, 3]);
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
[y, backward] = differentiate(() => model.apply(x, { training: true }), [x], tf.tensor(Float32Array.from([2.0098479]), [1]));
gradients = backward();
check("gradient of x", gradients[0], "float32", [1, 3], [-2.00978672, 7.29e-305, 2.00978672], [5.32e-06, 2.18e-06, 6.84e-06]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
