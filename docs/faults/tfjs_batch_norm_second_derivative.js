// Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
//
// The gradients of BatchNorm can be differentiated again
// batch_norm/second_derivative[mode=train,center=false,scale=false,layout=rows]
// Seen on tfjs (tfjs 4.22.0, node 20.20.2): error: TypeError: Cannot read properties of undefined (reading 'read')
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
let batch_norm1 = tf.layers.batchNormalization({ axis: 1, momentum: 0.9, epsilon: 0.00001, center: false, scale: false });
let model = batch_norm1;
model.apply(tf.input({ batchShape: [6, 3] })); // builds the weights
batch_norm1.movingMean.write(tf.tensor(Float32Array.from([-1.0716919, 0.10410197, -1.0797061]), [3]));
batch_norm1.movingVariance.write(tf.tensor(Float32Array.from([1.2583075, 0.9026168, 1.6392274]), [3]));
const x = tf.tensor(Float32Array.from([-0.27618027, -1.0247263, -0.6332561, -0.28626662, 0.95149195, 0.2927805, -1.1975858, -0.25256428, -0.33504108, 1.5945901, -0.09261096, -0.10870656, 0.9436222, -0.43317974, 1.1120672, 1.0114318, 0.34490833, 0.2605539]), [6, 3]);
let y, backward, gradients;
{
  const input = tf.variable(x);
  const upstream = tf.variable(tf.tensor(Float32Array.from([-0.94291186, 0.17168579, -0.6562832, 1.6740484, -0.3202031, -0.37201217, -0.047808718, 0.2840604, 0.82154363, -0.6031858, 0.20625536, 2.423042, -2.0069728, -0.2808605, 0.35104144, 0.11321698, -1.2562399, 0.29512534]), [6, 3]));
  const sources = [input];
  const directions = [tf.tensor(Float32Array.from([-1.7440298, -1.4556925, 1.2560058, 1.083295, 0.45832658, -0.5043624, 1.2671235, -0.5444177, 0.75580925, -0.10735328, 1.1413889, -1.6161202, 0.8410981, -1.4234753, 0.83574545, 0.19073178, 0.5686836, 1.0884343]), [6, 3])];
  const first = () => tf.grads(() => model.apply(input, { training: true }))(sources, upstream);
  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));
  const { grads } = tf.variableGrads(total, [...sources, upstream]);
  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));
}
check("second derivative by x", gradients[0], "float32", [6, 3], [-0.905051224, -2.90108497, 0.764121008, -0.839564422, 0.18973475, -0.17739034, -0.084757766, 0.69442853], [6.84e-06, 1.59e-05, 6.88e-06, 5.76e-06, 6.09e-06, 4.77e-06, 4.79e-06, 7.98e-06], [0, 2, 5, 7, 10, 12, 15, 17]);
check("second derivative by the upstream gradient", gradients[1], "float32", [6, 3], [-2.19250838, 1.72360348, -1.45290883, -0.22590802, 2.20073723, 0.731674414, 0.065964136, 1.41002388], [7.45e-06, 7.34e-06, 6.39e-06, 5.24e-06, 8.38e-06, 4.9e-06, 3.74e-06, 6.79e-06], [0, 2, 5, 7, 10, 12, 15, 17]);
console.log("all as expected");
})().catch((error) => { console.error(error); process.exit(1); });
