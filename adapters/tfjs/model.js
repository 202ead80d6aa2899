// Building an instance's model, and finding its weights again.
"use strict";

const { BUILDERS } = require("./layers/index.js");
const { nativeDtype, show } = require("./layers/code.js");
const { Options, Unimplemented } = require("./program.js");

/** @typedef {import("./instance").Node} Node */

class Model {
  /**
   * Add the lines that make the layers, children first.
   * @param {import("./instance").Instance} instance
   * @param {InstanceType<typeof import("./program.js").Program>} program
   * @param {any} tf
   */
  constructor(instance, program, tf) {
    this.instance = instance;
    this.program = program;
    this.tf = tf;
    /** @type {Map<number, import("./layers/code.js").Weight>} by tensor, each with its whole path */
    this.weights = new Map();
    /** @type {number[]} the weights to hold one by one; those of an untrainable node are left to its switch */
    this.held = [];
    /** @type {string[]} */
    this.untrainable = [];
    /** @type {string[]} */
    this.customClasses = [];
    this.#construct(instance.model, true);
  }

  /**
   * @param {Node} node
   * @param {boolean} inTrainable
   */
  #construct(node, inTrainable) {
    if (node.kind === "reuse") return;
    if (!Object.hasOwn(BUILDERS, node.kind)) throw new Unimplemented(`the adapter has no \`${node.kind}\` layer`);
    const { measure, tensors } = this.instance;
    const trainable = inTrainable && node.trainable;
    for (const child of node.children) this.#construct(child, trainable);
    const options = new Options(node.kind, node.options, node.unusual, measure);
    const context = { tf: this.tf, tensors, operand: (/** @type {string} */ name) => this.#operand(node, name) };
    const built = BUILDERS[node.kind](options, node, context);
    options.requireTranslated();
    if (built.definition) this.program.once(built.definition);
    this.program.add(`let ${node.symbol} = ${built.code};`);
    if (built.custom) this.customClasses.push(built.custom);
    if (built.noGradient) this.program.unobserved.gradients ??= built.noGradient;
    if (!node.trainable) this.untrainable.push(node.symbol);
    for (const [name, index] of Object.entries(node.weights)) {
      const weight = built.weights?.[name];
      if (!weight) throw new Unimplemented(`the adapter does not know the weight \`${name}\` of \`${node.kind}\``);
      this.weights.set(index, { ...weight, path: `${node.symbol}.${weight.path}` });
      if (trainable && tensors[index].trainable && tensors[index].grad === "none") this.held.push(index);
    }
  }

  get trainable() {
    return [...this.weights.keys()].filter((index) => this.instance.tensors[index].grad !== "none");
  }

  /**
   * @param {Node} node
   * @param {string} name
   */
  #operand(node, name) {
    if (name in node.constants) return this.literal(node.constants[name]);
    return name in node.weights ? `this.${name}.read()` : name;
  }

  /**
   * Return code for a tensor with the values that the instance gives.
   * @param {number} index
   */
  literal(index) {
    const { shape, dtype } = this.instance.tensors[index];
    return `tf.tensor(DATA[${index}], ${show(shape)}${dtype === "float32" ? "" : `, ${show(nativeDtype(dtype))}`})`;
  }

  /**
   * Return code for a weight's LayerVariable.
   * @param {number} index
   */
  path(index) {
    return this.weights.get(index)?.path;
  }

  /**
   * Return code for a weight or an input, as the framework holds it.
   * @param {number} index
   */
  value(index) {
    return this.weights.has(index) ? `${this.path(index)}.read()` : this.instance.tensors[index].symbol;
  }

  /**
   * @param {number} index
   * @param {string} code for a tensor that is laid out as the reference's tensor `index` is
   */
  toNative(index, code) {
    return this.#layout(index)?.toNative?.(code) ?? code;
  }

  /**
   * @param {number} index
   * @param {string} code for a tensor that is laid out as the framework's tensor `index` is
   */
  fromNative(index, code) {
    return this.#layout(index)?.fromNative?.(code) ?? code;
  }

  /**
   * Return the weight whose layout a tensor has. A tangent or a cotangent has that of its weight.
   * @param {number} index
   */
  #layout(index) {
    return this.weights.get(this.instance.tensors[index].like ?? index);
  }

  /**
   * Point each symbol at its layer in a loaded model. Layers keep their names when they are saved.
   * @param {Node} node
   * @param {string} code
   */
  find(node, code) {
    this.program.add(`${node.symbol} = ${code};`);
    for (const child of node.children) {
      if (child.kind !== "reuse") this.find(child, `${node.symbol}.getLayer(${child.symbol}.name)`);
    }
  }
}

module.exports = { Model };
