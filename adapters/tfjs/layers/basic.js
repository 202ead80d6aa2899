// Containers, dense layers, activations and losses.
"use strict";

const { Unsupported } = require("../program.js");
const { call, functional, layer, only, sequential } = require("./code.js");
const { custom, Wrapper } = require("./custom.js");

/** @typedef {import("./code.js").Context} Context */
/** @typedef {import("./code.js").Node} Node */
/** @typedef {import("./code.js").Options} Options */

// TensorFlow.js seeds each draw from Math.random. The layer's own `seed` would repeat one mask in every call.
const SEEDING = `let state = 1; // TensorFlow.js seeds its draws from Math.random
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;`;

// The activations that have no options, and the same names in TensorFlow.js.
const NAMED = ["sigmoid", "tanh", "selu", "relu6", "softsign", "mish"];

/**
 * @param {string} name
 * @param {Context} context
 */
function hasActivation(name, { tf }) {
  return name in tf.serialization.SerializationMap.getMap().classNameMap;
}

/**
 * @param {string} name
 * @param {Context} context
 */
function activation(name, context) {
  if (!hasActivation(name, context))
    throw new Unsupported(`this release of TensorFlow.js has no \`${name}\` activation`);
  return { code: layer("activation", { activation: name }) };
}

/**
 * @param {string} name
 * @returns {import("./code.js").Builder}
 */
function named(name) {
  return (_, __, context) => activation(name, context);
}

/**
 * @param {Options} options
 * @param {Node} node
 * @param {string[]} setup lines that come first
 * @param {string} name
 * @param {string[]} codes all arguments before the reduction
 */
function loss(options, node, setup, name, codes) {
  const reduction = options.get("reduction");
  const value = call(`tf.losses.${name}`, [...codes, `tf.Reduction.${reduction.toUpperCase()}`]);
  const body = [...setup, `return ${value}.reshape([${node.output_shape.join(", ")}]);`];
  return custom(node, body, reduction === "none" ? {} : { outputShape: "[1]" });
}

/**
 * Return a builder for a loss of single elements.
 * @param {string} name
 * @param {string[]} more the options that follow the weights
 * @returns {import("./code.js").Builder}
 */
function elementLoss(name, ...more) {
  return (options, node, { operand }) =>
    loss(options, node, [], name, [operand("target"), "x", "undefined", ...more.map((one) => `${options.get(one)}`)]);
}

/**
 * Return code that applies a container's children to `inputs`.
 * @param {Node} node
 */
function chained(node) {
  return node.children.reduce((inner, child) => `${child.symbol}.apply(${inner})`, "inputs");
}

/** @type {Record<string, import("./code.js").Builder>} */
module.exports = {
  dense: (options) => ({
    code: layer("dense", { units: options.get("units"), useBias: options.get("bias") }),
    weights: { kernel: { path: "kernel" }, bias: { path: "bias" } },
  }),

  flatten(_, { input_shape }) {
    if (input_shape.length < 3) throw new Unsupported("TensorFlow.js's flatten needs an input of rank 3 or more");
    return { code: layer("flatten") };
  },

  relu: () => ({ code: layer("reLU") }),
  ...Object.fromEntries(NAMED.map((name) => [name, named(name)])),
  silu: named("swish"),
  exp: (_, node) => new Wrapper(node).toOperation((x) => `tf.exp(${x})`),
  log_sigmoid: (_, node) => new Wrapper(node).toOperation((x) => `tf.logSigmoid(${x})`),
  hard_tanh: (options, node) =>
    new Wrapper(node).toOperation((x) => call("tf.clipByValue", [x], options.get("low"), options.get("high"))),
  elu: only({ alpha: 1 }, () => ({ code: layer("elu") })),
  softplus: only({ beta: 1 }, named("softplus")),
  hard_sigmoid: only({ slope: 0.2 }, named("hardSigmoid")),
  threshold: only({ value: 0 }, (options) => ({ code: layer("thresholdedReLU", { theta: options.get("threshold") }) })),

  leaky_relu(options, { input_shape }) {
    const learned = options.get("learned");
    if (learned === "none") return { code: layer("leakyReLU", { alpha: options.get("slope") }) };
    const own = learned === "channels" ? (options.get("axis") + input_shape.length) % input_shape.length : 0;
    const shape = input_shape.map((size, axis) => (axis === own ? size : 1)).slice(1);
    /** @type {import("./code.js").Weight} */
    const slopes = {
      path: "alpha",
      toNative: (code) => call(`${code}.reshape`, [], shape),
      fromNative: (code) => `${code}.flatten()`,
    };
    const sharedAxes = [...input_shape.keys()].filter((axis) => axis && axis !== own);
    return { code: layer("prelu", { sharedAxes }), weights: { slopes } };
  },

  gelu: (options, _, context) => activation(options.argument("form") === "tanh" ? "gelu_new" : "gelu", context),

  // Both softmaxes refuse any axis but the last.
  softmax: (options, node) =>
    new Wrapper(node).moveLast(options.get("axis")).toLayer({ code: layer("softmax", { axis: -1 }) }),

  log_softmax(options, node, context) {
    const wrapper = new Wrapper(node).moveLast(options.get("axis"));
    if (hasActivation("logSoftmax", context)) return wrapper.toLayer(activation("logSoftmax", context));
    return wrapper.toOperation((x) => `tf.logSoftmax(${x})`);
  },

  dropout: (options) => ({ code: layer("dropout", { rate: options.get("rate") }), definition: SEEDING }),

  // It is documented for [batch, classes] only, and its smoothing takes the number of classes from axis 1.
  cross_entropy(options, node, { operand }) {
    const classes = node.input_shape.at(options.get("axis"));
    const moved = new Wrapper(node).moveLast(options.get("axis")).input.slice("x".length);
    const rows = node.input_shape.length > 2 ? `${moved}.reshape([-1, ${classes}])` : "";
    const indexed = options.get("target") === "classes";
    const [ignore, weighted, smoothing] = ["ignore", "weighted", "smoothing"].map((option) => options.get(option));
    if (weighted && (!indexed || smoothing)) {
      throw new Unsupported("TensorFlow.js weights a whole sample, and not each class's term in it");
    }
    const setup = [`const labels = ${operand("target")}${indexed ? ".flatten()" : rows};`];
    // Not `oneHot`, which refuses a single class.
    if (indexed) setup.push(`const hot = labels.expandDims(1).equal(tf.range(0, ${classes}, 1, "int32")).toFloat();`);
    const factors = weighted ? [`hot.mul(${operand("class_weights")}).sum(1)`] : [];
    if (ignore !== null) factors.push(`labels.notEqual(tf.scalar(${ignore}, "int32")).toFloat()`);
    const weights = factors.length ? factors.reduce((a, b) => `${a}.mul(${b})`) : "undefined";
    const codes = [indexed ? "hot" : "labels", `x${rows}`, weights, `${smoothing}`];
    return loss(options, node, setup, "softmaxCrossEntropy", codes);
  },

  binary_cross_entropy(options, node, { operand }) {
    if (options.get("positive_weight") !== 1) {
      throw new Unsupported("TensorFlow.js's binary cross-entropy cannot weight the positive class");
    }
    const [logits, smoothing] = [options.get("logits"), options.get("smoothing")];
    if (smoothing && !logits) throw new Unsupported("TensorFlow.js smooths labels only in the loss on logits");
    // The fourth argument is the smoothing, and for `logLoss` an epsilon, which the reference does not have.
    const codes = [operand("target"), "x", "undefined", `${smoothing}`];
    return loss(options, node, [], logits ? "sigmoidCrossEntropy" : "logLoss", codes);
  },

  mse_loss: elementLoss("meanSquaredError"),
  l1_loss: elementLoss("absoluteDifference"),
  huber_loss: elementLoss("huberLoss", "delta"),
  // Its labels are 0 and 1.
  hinge_loss: (options, node, { operand }) =>
    loss(options, node, [], "hingeLoss", [`${operand("target")}.relu()`, "x", "undefined"]),

  sequential(_, node) {
    const symbols = node.children.map((child) => child.symbol);
    return { code: sequential(node, symbols) };
  },

  // A custom layer does not track its children's weights, so users nest a functional model.
  module: (_, node) => ({ code: functional(node, chained(node)) }),
  residual: (_, node) => ({ code: functional(node, `${layer("add")}.apply([inputs, ${chained(node)}])`) }),
};
