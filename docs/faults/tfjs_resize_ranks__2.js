// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// Resizing works over one and three axes, and by factors that are not whole
// resize/ranks[method=nearest,coordinates=align_corners,test=image_from_one]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): timeout: no answer within 20 s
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
    return [shape[0], 2, 4, 5];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = tf.image.resizeNearestNeighbor(x.transpose([0, 2, 3, 1]), [4, 5], true);
    return y.transpose([0, 3, 1, 2]);
  }
}

let resize1 = new CustomResize1({});
let model = resize1;
model.apply(tf.input({ batchShape: [1, 2, 1, 3] })); // builds the weights
const x = tf.tensor(Float32Array.from([0.64820516, 1.2825205, 1.4347043, -0.67757136, 0.98649615, 0.90368277]), [1, 2, 1, 3]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x], tf.tensor(Float32Array.from([0.01918803, -0.666023, 0.33825126, -0.001990946, -0.124723695, 1.9310976, -1.1559777, -1.5720886, 1.2050424, 0.4191451, -0.41597924, -0.8678022, -1.3407795, 0.9887526, 0.6052445, 0.24767652, 1.2902173, -0.53620875, 0.9392317, 0.23084499, 0.22364327, -0.11819288, -0.31349975, -1.9723222, -0.49172643, 1.908255, -0.07275654, 0.9873798, -0.96507293, 0.20523079, -0.30220842, 0.5850707, 2.2556438, 1.078731, -1.0401325, -0.28544417, 0.6834888, -1.803113, 0.8091197, -0.33787805]), [1, 2, 4, 5]));
check("output", y, "float32", [1, 2, 4, 5], [0.648205161, 1.28252053, 1.28252053, 1.28252053, 0.98649615, 0.903682768, 0.903682768, 0.903682768], [1.67e-06, 2.55e-06, 2.55e-06, 2.55e-06, 2.01e-06, 2.06e-06, 2.06e-06, 2.06e-06], [0, 6, 11, 17, 22, 28, 33, 39]);
gradients = backward();
check("gradient of x", gradients[0], "float32", [1, 2, 1, 3], [1.78198294, -4.51041129, 4.26154663, 1.54424566, 2.204021, -2.71405073], [8.33e-06, 1.44e-05, 1.22e-05, 8.91e-06, 1.05e-05, 1.08e-05]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
