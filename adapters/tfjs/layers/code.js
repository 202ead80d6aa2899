// What builders get and give, and the pieces of code that they share.
"use strict";

const { Unsupported } = require("../program.js");

/** @typedef {import("../instance").Node} Node */
/** @typedef {InstanceType<typeof import("../options.js").Options>} Options */

/** @typedef {(code: string) => string} Change code on a tensor */

/**
 * Where a layer keeps a weight, and how its layout differs from the reference's.
 * @typedef {{path: string, toNative?: Change, fromNative?: Change}} Weight
 */

/**
 * @typedef {object} Built
 * @property {string} code an expression for the layer
 * @property {string} [definition] what must stand before it
 * @property {string} [custom] the name of its class, if that is a user's own
 * @property {Record<string, Weight>} [weights]
 * @property {string} [noGradient] why the framework cannot differentiate it
 */

/**
 * @typedef {object} Context
 * @property {any} tf the loaded release, to ask what it has
 * @property {(index: number) => string} literal code for a tensor of the instance
 * @property {import("../instance").Tensor[]} tensors
 */

/** @typedef {(options: Options, node: Node, context: Context) => Built} Builder */

/**
 * @param {unknown} value
 * @returns {string}
 */
function show(value) {
  return Array.isArray(value) ? `[${value.map(show).join(", ")}]` : (JSON.stringify(value) ?? "undefined");
}

/**
 * @param {string} name
 * @param {object} options those that are `undefined` are left to the framework
 */
function layer(name, options = {}) {
  const fields = Object.entries(options).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${show(value)}`,
  );
  return `tf.layers.${name}({${fields.length ? ` ${fields.join(", ")} ` : ""}})`;
}

/**
 * @param {string} name
 * @param {string[]} codes
 * @param {unknown[]} values
 */
function call(name, codes, ...values) {
  while (values.length && values.at(-1) === undefined) values.pop();
  return `${name}(${[...codes, ...values.map(show)].join(", ")})`;
}

/** @param {Node} node */
function inputOf(node) {
  return `tf.input({ batchShape: ${show(node.fixed_shape)} })`;
}

/**
 * @param {Node} node
 * @param {string[]} symbols
 */
function sequence(node, symbols) {
  const layers = [layer("inputLayer", { batchInputShape: node.fixed_shape }), ...symbols];
  return `tf.sequential({ layers: [${layers.join(", ")}] })`;
}

/**
 * A builder for a layer that no release has.
 * @param {string} title
 * @returns {Builder}
 */
function lacking(title) {
  return () => {
    throw new Unsupported(`TensorFlow.js has no ${title}`);
  };
}

/**
 * The WebAssembly backend has only some of the kernels that gradients need.
 * @param {Context} context
 * @param {string} kernel
 */
function missingKernel({ tf }, kernel) {
  const missing = tf.getBackend() === "wasm" && !tf.getKernel(kernel, "wasm");
  return missing ? `the WebAssembly backend has no ${kernel} kernel` : undefined;
}

module.exports = { call, inputOf, lacking, layer, missingKernel, sequence, show };
