// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// The gradients of LayerNorm can be differentiated again
// layer_norm/second_derivative[center=false,scale=true,layout=rows]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: TypeError: Cannot read properties of undefined (reading 'id')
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
let layer_norm1 = tf.layers.layerNormalization({ axis: [-1], epsilon: 0.00001, center: false, scale: true });
let model = layer_norm1;
model.apply(tf.input({ batchShape: [6, 5] })); // builds the weights
layer_norm1.gamma.write(tf.tensor(Float32Array.from([0.8752152, 1.6968877, 0.56232303, 1.7571323, 1.4555501]), [5]));
const x = tf.tensor(Float32Array.from([0.9428307, 1.2635556, 0.48206505, -0.79010624, 0.9281078, -0.12777835, -0.042097297, -0.9958773, 1.4659998, 0.4313474, -1.1284359, 0.17016104, -0.46113294, -0.935909, -1.2042443, 0.11358953, -0.46158987, -0.01576072, 1.6299083, 0.1630564, -0.9915282, -2.387346, -0.82873887, -2.068369, 0.8237435, -1.2117064, -0.42249337, -1.1355951, -3.0058324, 0.77747494]), [6, 5]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([0.24341075, 0.6401454, -0.9465775, 0.12784511, -0.39446166, 0.8282902, 0.6594663, -0.3307226, -0.89222777, -1.4744333, -0.70806164, -0.3824482, -0.010001868, 0.4284635, 1.1831577, 2.138893, 0.02613322, 1.405251, 0.30524167, -0.37046325, -0.68326354, 0.40736717, -0.16175243, 1.2946538, -0.12728778, -0.36781424, 0.6691275, 0.7802795, -0.33178914, -0.5249448]), [6, 5]));
  const sources = [input, layer_norm1.gamma.read()];
  const directions = [tf.tensor(Float32Array.from([0.041791644, 0.34805846, 1.7139515, 0.2679315, -0.30846038, 0.767224, -0.21540378, 0.6764327, -0.27736863, 0.18726718, 1.7392389, -0.5193664, 0.9248492, 0.2274498, 1.3085436, 1.9998627, 0.44137654, 0.11500621, -0.28776002, -1.327726, -0.1492035, 1.1325504, -1.813517, -0.097974226, -0.39357087, 0.249425, 0.7486813, -1.1061635, 2.4414206, -1.3319818]), [6, 5]), tf.tensor(Float32Array.from([-1.7718798, -0.68569195, 0.4880659, -1.4129543, -1.25508]), [5])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [6, 5], [-0.15476889, 1.04477787, 0.090910374, 1.36239828, 2.65547438, 0.61763247, 0.053185776, -0.3802288], [4.99e-06, 5.96e-06, 7.4e-06, 1.29e-05, 1.21e-05, 6.71e-06, 4.66e-06, 6.07e-06], [0, 4, 8, 12, 17, 21, 25, 29]);
check("second derivative by layer_norm.gamma", gradients[1], "float32", [5], [4.90798506, 0.60126735, -2.77052923, -1.10984823, 0.85243952], [2.71e-05, 9.35e-06, 1.26e-05, 1.03e-05, 1.39e-05]);
check("second derivative by the upstream gradient", gradients[2], "float32", [6, 5], [-1.31321227, -1.98395119, -2.30293315, 0.79423404, -0.35573595, 2.0868877, 0.20617481, -1.75604533], [9.87e-06, 1.01e-05, 1.05e-05, 8.21e-06, 5.77e-06, 9.97e-06, 6.91e-06, 1.04e-05], [0, 4, 8, 12, 17, 21, 25, 29]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
