// What builders get and give, and the pieces of code that they share.
"use strict";

const { Unsupported } = require("../program.js");

/** @typedef {import("../instance").Node} Node */
/** @typedef {InstanceType<typeof import("../program.js").Options>} Options */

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
 * @property {(name: string) => string} operand code for an operand of the node, inside the `call` of a custom layer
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

/** @param {object} options those that are `undefined` are left to the framework */
function config(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length ? `{ ${given.map(([key, value]) => `${key}: ${show(value)}`).join(", ")} }` : "{}";
}

/**
 * @param {string} name
 * @param {object} options as for `config`
 */
function layer(name, options = {}) {
  return `tf.layers.${name}(${config(options)})`;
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

/**
 * Return the name of a dtype in TensorFlow.js, whose only integers have 32 bits.
 * @param {string} dtype
 */
function nativeDtype(dtype) {
  return dtype === "int64" ? "int32" : dtype;
}

/**
 * Return code for the value of a variable or an argument that holds one tensor, or a list of several.
 * @param {string[]} codes
 */
function packed(codes) {
  return codes.length === 1 ? codes[0] : `[${codes.join(", ")}]`;
}

/**
 * Return the dtype of a node's first input, unless that is float32.
 * @param {Node} node
 * @returns {string | undefined}
 */
function inputDtype(node) {
  if (node.children?.length) return inputDtype(node.children[0]);
  return node.kind === "embedding" ? "int32" : undefined;
}

/**
 * Return code for the node's symbolic inputs.
 * @param {Node} node
 */
function symbolicInputs(node) {
  const inputs = [{ batchShape: node.fixed_shape, dtype: inputDtype(node) }];
  for (const fed of Object.values(node.inputs ?? {})) {
    inputs.push({ batchShape: fed.fixed_shape, dtype: nativeDtype(fed.dtype) });
  }
  return packed(inputs.map((input) => `tf.input(${config(input)})`));
}

/**
 * @param {Node} node
 * @param {string[]} symbols
 */
function sequential(node, symbols) {
  const layers = [layer("inputLayer", { batchInputShape: node.fixed_shape, dtype: inputDtype(node) }), ...symbols];
  return `tf.sequential({ layers: [${layers.join(", ")}] })`;
}

/**
 * Return code for a functional model of the node's inputs.
 * @param {Node} node
 * @param {string} outputs code on `inputs`
 */
function functional(node, outputs) {
  return `((inputs) => tf.model({ inputs, outputs: ${outputs} }))(${symbolicInputs(node)})`;
}

/**
 * Return a builder for a layer that no release has.
 * @param {string} title
 * @returns {Builder}
 */
function unsupported(title) {
  return () => {
    throw new Unsupported(`TensorFlow.js has no ${title}`);
  };
}

/**
 * Return the builder for a layer that has some options at one value only.
 * @param {Record<string, unknown>} fixed
 * @param {Builder} builder
 * @returns {Builder}
 */
function only(fixed, builder) {
  return (options, node, context) => {
    for (const [option, value] of Object.entries(fixed)) {
      if (options.get(option) !== value) {
        throw new Unsupported(`in TensorFlow.js, \`${option}\` of \`${node.kind}\` is always ${value}`);
      }
    }
    return builder(options, node, context);
  };
}

/**
 * Return why a gradient cannot be taken, if the WebAssembly backend lacks a kernel that it needs.
 * @param {Context} context
 * @param {string} kernel
 */
function missingKernel({ tf }, kernel) {
  const missing = tf.getBackend() === "wasm" && !tf.getKernel(kernel, "wasm");
  return missing ? `the WebAssembly backend has no ${kernel} kernel` : undefined;
}

module.exports = {
  call,
  config,
  functional,
  layer,
  missingKernel,
  nativeDtype,
  only,
  packed,
  sequential,
  show,
  symbolicInputs,
  unsupported,
};
