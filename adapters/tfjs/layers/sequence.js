// Embeddings and recurrent layers.
"use strict";

const { Unimplemented, Unsupported } = require("../program.js");
const { config, layer, missingKernel, only, packed, unsupported } = require("./code.js");
const { holding } = require("./custom.js");

/** @typedef {import("./code.js").Builder} Builder */
/** @typedef {import("./code.js").Weight} Weight */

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
 * Swap a GRU's reset and update gates, which TensorFlow.js orders the other way. The swap is its own inverse.
 * @param {string} code
 */
function swapGates(code) {
  return `(([a, b, c]) => tf.concat([b, a, c], -1))(tf.split(${code}, 3, -1))`;
}

/**
 * @param {string} kind
 * @param {Record<string, string>} cells the path to each cell, by the prefix of its weights
 */
function cellWeights(kind, cells) {
  const layout = kind === "gru" ? { toNative: swapGates, fromNative: swapGates } : {};
  /** @type {Record<string, Weight>} */
  const weights = {};
  for (const [prefix, cell] of Object.entries(cells)) {
    for (const [ours, theirs] of Object.entries({
      kernel: "kernel",
      recurrent_kernel: "recurrentKernel",
      bias: "bias",
    })) {
      weights[prefix + ours] = { path: `${cell}.${theirs}`, ...layout };
    }
  }
  return weights;
}

/** @type {Builder} */
function recurrent(options, node, { operand, tensors }) {
  const [direction, sequences, lengths] = ["direction", "sequences", "lengths"].map((option) => options.get(option));
  if (node.kind === "gru" && options.get("reset_after")) {
    throw new Unsupported("TensorFlow.js's GRU always resets before the recurrent product");
  }
  if (lengths && sequences)
    throw new Unsupported("TensorFlow.js repeats the last output at masked steps, and cannot zero it");
  const both = direction === "both";
  const returnsState = options.get("return_state");
  /** @type {string[]} */
  const prefixes = options.get("prefixes").flat();
  const stacked = options.get("layers") > 1;
  if (stacked && both) throw new Unsupported("TensorFlow.js stacks cells only within one direction");
  if (stacked && (returnsState || options.get("initial_state"))) {
    throw new Unimplemented("the adapter does not pass the states of stacked cells");
  }
  const name = node.kind === "rnn" ? "simpleRNN" : node.kind;
  const cell = {
    units: options.get("units"),
    ...(node.kind === "rnn" ? { activation: options.get("activation") } : { recurrentActivation: "sigmoid" }),
    useBias: options.get("bias"),
  };
  const loop = {
    name: both ? node.symbol : undefined, // saved weights are found by it, also inside a custom layer
    returnSequences: sequences,
    returnState: returnsState || undefined,
    goBackwards: direction === "reverse" || undefined,
  };
  let code = layer(name, { ...cell, ...loop });
  let paths = ["cell"];
  if (stacked) {
    const stack = prefixes.map(() => layer(`${name}Cell`, cell));
    code = `tf.layers.rnn({ cell: [${stack.join(", ")}], ...${config(loop)} })`;
    paths = prefixes.map((_, depth) => `cell.cells[${depth}]`);
  } else if (both) {
    code = `tf.layers.bidirectional({ layer: ${code}, mergeMode: "concat" })`;
    paths = ["forwardLayer.cell", "backwardLayer.cell"];
  }
  const cells = Object.fromEntries(prefixes.map((prefix, position) => [prefix, paths[position]]));
  const inner = { code, weights: cellWeights(node.kind, cells) };
  const states = node.kind === "lstm" ? ["initial_h", "initial_c"] : ["initial_h"];
  const directions = both ? [0, 1] : [0];
  const flipped = direction === "reverse" && sequences;
  if (!options.get("initial_state") && !lengths && !flipped && !returnsState) return inner;

  const body = [];
  const given = ["training"];
  if (options.get("initial_state")) {
    // Not `unstack`, whose gradient throws where there is one part.
    const parts = directions.flatMap((pass) => states.map((name) => `${operand(name)}.slice(${pass}, 1).squeeze([0])`));
    body.push(`const initialState = [${parts.join(", ")}];`);
    given.push("initialState");
  }
  if (lengths) {
    body.push(`const mask = tf.range(0, x.shape[1], 1, "int32").less(${operand("lengths")}.expandDims(1));`);
    given.push("mask");
  }
  body.push(`const ${returnsState ? "[y, ...states]" : "y"} = this.layer.apply(x, { ${given.join(", ")} });`);
  const outputs = [flipped ? "y.reverse(1)" : "y"];
  for (const position of returnsState ? states.keys() : []) {
    const parts = directions.map((pass) => `states[${pass * states.length + position}].expandDims(0)`);
    outputs.push(both ? `tf.concat([${parts.join(", ")}])` : parts[0]);
  }
  body.push(`return ${packed(outputs)};`);
  const held = states.filter((name) => name in node.weights);
  const own = Object.fromEntries(held.map((name) => [name, tensors[node.weights[name]].shape]));
  return holding(node, inner, node.fixed_shape, body, own);
}

module.exports = {
  embedding,
  rnn: recurrent,
  lstm: only({ projection: null }, recurrent),
  gru: recurrent,
  attention: unsupported("attention"),
  multi_head_attention: unsupported("attention"),
};
