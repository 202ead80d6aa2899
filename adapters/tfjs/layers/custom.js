// Custom layers, for operations and for what TensorFlow.js's layers have no option for.
"use strict";

const { call, packed, show } = require("./code.js");

/** @typedef {import("./code.js").Built} Built */
/** @typedef {import("./code.js").Change} Change */
/** @typedef {import("./code.js").Node} Node */

/**
 * @param {Node} node
 * @param {string[]} body code on `x`, the node's further inputs and `training` that ends in a `return`
 * @param {{build?: string[], outputShape?: string}} parts
 * @returns {Built}
 */
function custom(node, body, { build = [], outputShape } = {}) {
  const name = `Custom${node.symbol.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}`;
  /** @type {(head: string, lines: string[]) => string[]} */
  const method = (head, lines) => (lines.length ? [`  ${head} {`, ...lines.map((line) => `    ${line}`), "  }"] : []);
  const inputs = ["x", ...Object.keys(node.inputs ?? {})];
  const batch = node.inputs ? "shape[0][0]" : "shape[0]";
  const shapes = [outputShape ?? `[${[batch, ...node.output_shape.slice(1)].join(", ")}]`];
  for (const [directions, , units] of Object.values(node.outputs ?? {}).slice(1)) {
    shapes.push(`[${directions}, ${batch}, ${units}]`); // the only further outputs are recurrent states
  }
  const unpack = `const [${inputs.join(", ")}] = [inputs].flat(); // a model passes a list`;
  const lines = [
    `class ${name} extends tf.layers.Layer {`,
    `  static className = "${name}";`,
    ...method("build()", build),
    ...method("computeOutputShape(shape)", [`return ${packed(shapes)};`]),
    ...method("call(inputs, { training })", [unpack, ...body]),
    "}",
  ];
  return { code: `new ${name}({})`, definition: lines.join("\n"), custom: name };
}

/**
 * Return a custom layer that holds one of the framework's as `this.layer`.
 * @param {Node} node
 * @param {Built} inner
 * @param {(number | null)[]} shape what the inner layer needs to know of its input
 * @param {string[]} body
 * @param {Record<string, number[]>} own the shapes of further weights, which become attributes of the same names
 * @returns {Built}
 */
function holding(node, inner, shape, body, own = {}) {
  const zeros = "tf.initializers.zeros()";
  const build = [
    `this.layer = ${inner.code};`,
    `this.layer.build(${show(shape)});`,
    "this.layer.built = true;",
    "this.trainableWeights = [...this.layer.trainableWeights]; // a custom layer does not track its children",
    "this.nonTrainableWeights = [...this.layer.nonTrainableWeights];",
    ...Object.entries(own).map(
      ([name, size]) => `this.${name} = this.addWeight("${name}", ${show(size)}, "float32", ${zeros});`,
    ),
  ];
  const weights = Object.fromEntries([
    ...Object.entries(inner.weights ?? {}).map(([name, weight]) => [name, { ...weight, path: `layer.${weight.path}` }]),
    ...Object.keys(own).map((name) => [name, { path: name }]),
  ]);
  return { ...inner, ...custom(node, body, { build }), weights };
}

/** The steps that prepare an input for a layer or an operation, and those that undo them on its output. */
class Wrapper {
  /** @param {Node} node */
  constructor(node) {
    this.node = node;
    /** @type {(number | null)[]} of the prepared input */
    this.shape = [...node.fixed_shape];
    this.input = "x";
    /** @type {Change[]} */
    this.returns = [];
  }

  /**
   * @param {number} axis
   * @param {boolean} back false where the output no longer has the axis
   */
  moveLast(axis, back = true) {
    const from = (axis + this.shape.length) % this.shape.length;
    if (from === this.shape.length - 1) return this;
    const order = [...[...this.shape.keys()].filter((other) => other !== from), from];
    const undone = order.map((_, position) => order.indexOf(position));
    this.shape = order.map((position) => this.shape[position]);
    this.input += `.transpose(${show(order)})`;
    if (back) this.returns.unshift((y) => `${y}.transpose(${show(undone)})`);
    return this;
  }

  /**
   * Make a line an image of one row.
   * @param {number} axis where the rows stand
   */
  addRow(axis) {
    this.shape.splice(axis, 0, 1);
    this.input += `.expandDims(${axis})`;
    this.returns.unshift((y) => `${y}.squeeze([${axis}])`);
    return this;
  }

  /**
   * @param {number[][]} pads for each spatial axis
   * @param {number} first the first spatial axis
   * @param {string} [fill]
   */
  pad(pads, first, fill) {
    if (!pads.flat().some(Boolean)) return this;
    const all = this.shape.map((_, axis) => pads[axis - first] ?? [0, 0]);
    this.input = call(`${this.input}.pad`, [show(all), ...(fill ? [fill] : [])]);
    return this;
  }

  /**
   * Cut the output. Its own shape gives the sizes, so that a wrong one stays wrong.
   * @param {number[][]} cuts for each spatial axis
   * @param {number} first the first spatial axis
   */
  crop(cuts, first) {
    if (!cuts.flat().some(Boolean)) return this;
    const all = this.shape.map((_, axis) => cuts[axis - first] ?? [0, 0]);
    const sizes = all.map(([before, after], axis) => (after ? `y.shape[${axis}] - ${before + after}` : -1));
    this.returns.unshift((y) => `${y}.slice(${show(all.map(([before]) => before))}, [${sizes.join(", ")}])`);
    return this;
  }

  /** @param {string} output */
  #body(output) {
    if (!this.returns.length) return [`return ${output};`];
    return [`const y = ${output};`, `return ${this.returns.reduce((code, change) => change(code), "y")};`];
  }

  /**
   * @param {Built} inner
   * @returns {Built} the layer itself, if it needs no wrapper
   */
  toLayer(inner) {
    if (this.input === "x" && !this.returns.length) return inner;
    return holding(this.node, inner, this.shape, this.#body(`this.layer.apply(${this.input}, { training })`));
  }

  /** @param {Change} operation */
  toOperation(operation) {
    return custom(this.node, this.#body(operation(this.input)));
  }
}

module.exports = { custom, Wrapper, holding };
