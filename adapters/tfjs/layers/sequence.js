// Embeddings and recurrent layers.
"use strict";

const { Unsupported } = require("../program.js");
const { lacking, layer, missingKernel } = require("./spelling.js");
const { holding } = require("./wrapping.js");

/** @typedef {import("./spelling.js").Builder} Builder */
/** @typedef {import("./spelling.js").Weight} Weight */

/** @type {Builder} */
function embedding(options, _, context) {
  if (options.get("padding_index") !== null) throw new Unsupported("TensorFlow.js's embedding trains every row");
  return {
    code: layer("embedding", { inputDim: options.get("rows"), outputDim: options.get("units") }),
    weights: { table: { path: "embeddings" } },
    noGradient: missingKernel(context, "UnsortedSegmentSum"),
  };
}

/**
 * TensorFlow.js's GRU has its update gate before its reset gate. The swap is its own inverse.
 * @param {string} code
 */
function swapGates(code) {
  return `(([a, b, c]) => tf.concat([b, a, c], -1))(tf.split(${code}, 3, -1))`;
}

/**
 * @param {string} kind
 * @param {boolean} both
 */
function cellWeights(kind, both) {
  const layout = kind === "gru" ? { toNative: swapGates, fromNative: swapGates } : {};
  /** @type {Record<string, Weight>} */
  const weights = {};
  for (const [prefix, owner] of Object.entries(
    both ? { "": "forwardLayer.", reverse_: "backwardLayer." } : { "": "" },
  )) {
    for (const [ours, theirs] of Object.entries({
      kernel: "kernel",
      recurrent_kernel: "recurrentKernel",
      bias: "bias",
    })) {
      weights[prefix + ours] = { path: `${owner}cell.${theirs}`, ...layout };
    }
  }
  return weights;
}

/** @type {Builder} */
function recurrent(options, node, { literal, tensors }) {
  const [direction, sequences, lengths] = ["direction", "sequences", "lengths"].map((option) => options.get(option));
  if (node.kind === "gru" && options.get("reset_after")) {
    throw new Unsupported("TensorFlow.js's GRU always resets before the recurrent product");
  }
  if (lengths && sequences)
    throw new Unsupported("TensorFlow.js repeats the last output at masked steps, and cannot zero it");
  const both = direction === "both";
  const one = layer(node.kind, {
    name: both ? node.symbol : undefined, // saved weights are found by it, also inside a custom layer
    units: options.get("units"),
    recurrentActivation: "sigmoid",
    useBias: options.get("bias"),
    returnSequences: sequences,
    goBackwards: direction === "reverse" || undefined,
  });
  const code = both ? `tf.layers.bidirectional({ layer: ${one}, mergeMode: "concat" })` : one;
  const inner = { code, weights: cellWeights(node.kind, both) };
  const states = options.get("initial_state") ? ["initial_h", "initial_c"].filter((name) => name in node.weights) : [];
  const flipped = direction === "reverse" && sequences;
  if (!states.length && !lengths && !flipped) return inner;

  const body = [];
  const given = ["training"];
  if (states.length) {
    // Not `unstack`, whose gradient throws where there is one part.
    const part = (/** @type {number} */ pass) =>
      states.map((name) => `this.${name}.read().slice(${pass}, 1).squeeze([0])`);
    const parts = (both ? [0, 1] : [0]).flatMap(part);
    body.push(`const initialState = [${parts.join(", ")}];`);
    given.push("initialState");
  }
  if (lengths) {
    body.push(`const mask = tf.range(0, x.shape[1]).less(${literal(node.constants.lengths)}.expandDims(1));`);
    given.push("mask");
  }
  body.push(`return this.layer.apply(x, { ${given.join(", ")} })${flipped ? ".reverse(1)" : ""};`);
  const own = Object.fromEntries(states.map((name) => [name, tensors[node.weights[name]].shape]));
  return holding(node, inner, node.fixed_shape, body, own);
}

module.exports = {
  embedding,
  lstm: recurrent,
  gru: recurrent,
  attention: lacking("attention"),
  multi_head_attention: lacking("attention"),
};
