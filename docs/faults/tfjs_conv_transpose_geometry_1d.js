// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// A transposed convolution over one axis crops the right ends
// conv_transpose/geometry_1d[kernel=2,step=dilated,padding=same,layout=last]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): fail: output at step 2 (forward: x, in eval): expected -0.87478394, got
// -2.2399776, tolerance 6.7e-06, at [0, 2, 1]; 16 of 16 elements are wrong. Cause: the taps of a window stand side by
// side, whatever the dilation.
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
    this.layer = tf.layers.conv2dTranspose({ filters: 2, kernelSize: [1, 2], strides: [1, 1], dilationRate: [1, 2], useBias: true, padding: "same" });
    this.layer.build([2, 1, 4, 3]);
    this.layer.built = true;
    this.trainableWeights = [...this.layer.trainableWeights]; // a custom layer does not track its children
  }
  computeOutputShape(shape) {
    return [shape[0], 4, 2];
  }
  call(inputs, { training }) {
    const [x] = [inputs].flat(); // a model passes a list
    const y = this.layer.apply(x.expandDims(1), { training });
    return y.squeeze([1]);
  }
}

let conv_transpose1 = new CustomConvTranspose1({});
let model = conv_transpose1;
model.apply(tf.input({ batchShape: [2, 4, 3] })); // builds the weights
conv_transpose1.layer.kernel.write(tf.tensor(Float32Array.from([-0.046731196, 0.5983243, 0.2241691, -0.5907837, 0.59338444, 0.1814805, 0.76014066, -0.00823948, 0.021461962, -0.18672344, 0.6974641, 0.2095984]), [2, 3, 2]).transpose([0, 2, 1]).expandDims(0));
conv_transpose1.layer.bias.write(tf.tensor(Float32Array.from([-0.57334983, -1.8739468]), [2]));
const x = tf.tensor(Float32Array.from([0.94212914, 0.8740625, 0.97591037, -0.08470012, 1.6273428, 0.57883054, -0.8384812, -0.39847943, 0.4522848, 1.5117636, -0.49145356, -0.07638059, 0.61919874, -0.39327052, -1.5025146, 0.26881647, 0.55340964, -0.57702005, 0.12960032, 2.445284, 0.19499123, -0.1307282, 1.9596548, -0.23695011]), [2, 4, 3]);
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
[y, backward] = differentiate(() => model.apply(x, { training: false }), [x, conv_transpose1.layer.kernel.read(), conv_transpose1.layer.bias.read()], tf.tensor(Float32Array.from([-0.11105266, -0.51578325, -0.4006877, 0.79468745, -2.0758872, -0.19481875, 0.20673417, -0.9253478, -0.066642806, 0.33383885, -0.22235973, 1.2247691, -1.1284845, -0.48743275, 0.023315119, -0.2526518]), [2, 4, 2]));
check("output", y, "float32", [2, 4, 2], [0.13887733, 1.0604576, -0.42523262, -0.874783941, -0.903813201, -2.14477065, -3.45224428, -3.37939056, -2.2907366], [4.05e-06, 5.55e-06, 4.26e-06, 6.71e-06, 5.22e-06, 6.86e-06, 1.07e-05, 8.61e-06, 7.39e-06], [0, 2, 4, 5, 6, 9, 11, 13, 15]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
