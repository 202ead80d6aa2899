// How TensorFlow.js spells each layer and container.
"use strict";

const { Unsupported } = require("./program.js");

/** @typedef {import("./instance").Node} Node */

/**
 * Code for the layer, and the attribute that holds each of its weights.
 * @typedef {{code: string, weights?: Record<string, string>}} Built
 */

/**
 * @param {string} name
 * @param {object} options
 */
function layer(name, options = {}) {
  const fields = Object.entries(options).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `tf.layers.${name}(${fields.length ? `{ ${fields.join(", ")} }` : ""})`;
}

/** @param {Node} node */
function inputOf(node) {
  return `tf.input({ batchShape: ${JSON.stringify(node.fixed_shape)} })`;
}

/**
 * @param {Node} node
 * @param {string[]} symbols
 */
function sequence(node, symbols) {
  return `tf.sequential({ layers: [${[layer("inputLayer", { batchInputShape: node.fixed_shape }), ...symbols].join(", ")}] })`;
}

/** @type {Record<string, (node: Node) => Built>} */
const BUILDERS = {
  batch_norm({ options, input_shape }) {
    if (input_shape.length > 4) throw new Unsupported("TensorFlow.js has no batch normalization above rank 4");
    if (!options.track) throw new Unsupported("TensorFlow.js's batch normalization always keeps running statistics");
    if (options.frozen) throw new Unsupported("TensorFlow.js's batch normalization cannot be frozen in training");
    const { axis, decay: momentum, epsilon, center, scale } = options;
    return {
      code: layer("batchNormalization", { axis, momentum, epsilon, center, scale }),
      weights: { gamma: "gamma", beta: "beta", running_mean: "movingMean", running_var: "movingVariance" },
    };
  },

  dense: ({ options }) => ({
    code: layer("dense", { units: options.units, useBias: options.bias }),
    weights: { kernel: "kernel", bias: "bias" },
  }),

  relu: () => ({ code: layer("reLU") }),

  flatten({ input_shape }) {
    if (input_shape.length < 3) throw new Unsupported("TensorFlow.js's flatten needs an input of rank 3 or more");
    return { code: layer("flatten") };
  },

  sequential: (node) => ({
    code: sequence(
      node,
      node.children.map((child) => child.symbol),
    ),
  }),

  // A custom layer does not track its children's weights, so users nest a functional model.
  module(node) {
    const outputs = node.children.reduce((inner, child) => `${child.symbol}.apply(${inner})`, "inputs");
    return { code: `((inputs) => tf.model({ inputs, outputs: ${outputs} }))(${inputOf(node)})` };
  },
};

module.exports = { BUILDERS, inputOf, sequence };
