// Containers, dense layers, activations and losses.
"use strict";

const { Unsupported } = require("../program.js");
const { call, functional, layer, sequential } = require("./code.js");
const { custom, Wrapper } = require("./custom.js");

/** @typedef {import("./code.js").Context} Context */
/** @typedef {import("./code.js").Node} Node */
/** @typedef {import("./code.js").Options} Options */

// TensorFlow.js seeds each draw from Math.random. The layer's own `seed` would repeat one mask in every call.
const SEEDING = `let state = 1; // TensorFlow.js seeds its draws from Math.random
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;`;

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
  sigmoid: (_, __, context) => activation("sigmoid", context),
  silu: (_, __, context) => activation("swish", context),
  tanh: (_, __, context) => activation("tanh", context),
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

  sequential(_, node) {
    const symbols = node.children.map((child) => child.symbol);
    return { code: sequential(node, symbols) };
  },

  // A custom layer does not track its children's weights, so users nest a functional model.
  module: (_, node) => ({ code: functional(node, chained(node)) }),
  residual: (_, node) => ({ code: functional(node, `${layer("add")}.apply([inputs, ${chained(node)}])`) }),
};
