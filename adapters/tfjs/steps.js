// How TensorFlow.js performs each step.
"use strict";

const { BUILDERS, inputOf, sequence } = require("./layers.js");
const { Program, Unimplemented, Unsupported } = require("./program.js");

/** @typedef {import("./instance").Instance} Instance */
/** @typedef {import("./instance").Node} Node */
/** @typedef {import("./instance").Probe} Probe */
/** @typedef {import("./instance").Step} Step */

/** @type {Record<string, string>} */
const LOSSES = { mse: "meanSquaredError" };

class Translator {
  /**
   * @param {Instance} instance
   * @param {string[]} imports the lines that load the framework and choose its backend
   */
  constructor(instance, imports) {
    this.instance = instance;
    this.imports = imports;
    this.program = new Program();
    /** @type {Map<number, string>} code for each weight's LayerVariable, by tensor */
    this.weights = new Map();
    /** @type {number[]} the tensors of `gradients`, in order */
    this.differentiated = [];
    // Only a model can be fitted or saved.
    this.wrapped = !instance.model.children.length && instance.steps.some(({ op }) => op === "fit" || op === "reload");
  }

  translate() {
    const { dtype, model, steps } = this.instance;
    if (dtype !== "float32") throw new Unsupported("TensorFlow.js computes in float32 only");
    this.emit(...this.imports);
    this.emit("const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });");
    const start = this.program.lines.length;
    this.construct(model);
    this.program.spelling = this.program.lines
      .slice(start)
      .map((line) => line.code)
      .join("\n");
    this.prepare();
    steps.forEach((step, index) => {
      this.program.step = index;
      this.observe(step.probes.filter((probe) => probe.kind === "state"));
      this.perform(step);
      this.observe(step.probes.filter((probe) => probe.kind !== "state"));
    });
    return this.program;
  }

  /** @param {string[]} lines */
  emit(...lines) {
    for (const line of lines) this.program.add(line);
  }

  /** @param {Probe[]} probes */
  observe(probes) {
    for (const { id, kind, tensor, optional } of probes) {
      if (optional) continue;
      if (tensor === undefined) this.program.add("y", id);
      else this.program.add(kind === "state" ? this.value(tensor) : this.gradient(tensor), id);
    }
  }

  /** @param {number} index */
  literal(index) {
    return `tf.tensor(DATA[${index}], ${JSON.stringify(this.instance.tensors[index].shape)})`;
  }

  /** @param {number} index */
  value(index) {
    return this.weights.has(index) ? `${this.weights.get(index)}.read()` : this.instance.tensors[index].symbol;
  }

  /** @param {number} index */
  gradient(index) {
    return `gradients[${this.differentiated.indexOf(index)}]`;
  }

  get trainable() {
    return [...this.weights.keys()].filter((index) => this.instance.tensors[index].grad !== "none");
  }

  /** @param {Node} node */
  construct(node) {
    if (node.kind === "reuse") return;
    if (!Object.hasOwn(BUILDERS, node.kind)) throw new Unimplemented(`the adapter has no \`${node.kind}\` layer`);
    for (const child of node.children) this.construct(child);
    const { code, weights = {} } = BUILDERS[node.kind](node);
    this.emit(`let ${node.symbol} = ${code};`);
    for (const [name, index] of Object.entries(node.weights))
      this.weights.set(index, `${node.symbol}.${weights[name]}`);
  }

  prepare() {
    const { model, steps, tensors } = this.instance;
    this.emit(`let model = ${this.wrapped ? sequence(model, [model.symbol]) : model.symbol};`);
    if (!this.wrapped && !model.children.length) this.emit(`model.apply(${inputOf(model)}); // builds the weights`);
    for (const [index, variable] of this.weights) this.emit(`${variable}.write(${this.literal(index)});`);
    const inputs = new Set(steps.filter((step) => step.op === "forward").map((step) => step.input));
    for (const index of inputs) this.emit(`const ${tensors[index].symbol} = ${this.literal(index)};`);
    this.emit("let y, gradients;");
  }

  /** After `compile`, since a sequential model makes all its weights trainable again there. */
  holdFixedWeights() {
    for (const [index, variable] of this.weights) {
      const { trainable, grad } = this.instance.tensors[index];
      if (trainable && grad === "none") this.emit(`${variable}.trainable = false;`);
    }
  }

  /** @param {Step} step */
  perform(step) {
    // The mode is an argument of each call, gradients are values, and backward runs with its forward.
    if (["train", "eval", "zero_grad", "backward", "expect", "end"].includes(step.op)) return;
    if (step.op === "forward") this.forward(step);
    else if (step.op === "update") this.update(step);
    else if (step.op === "fit") this.fit(step);
    else if (step.op === "reload") this.reload();
    else throw new Unimplemented(`the adapter has no \`${step.op}\` step`);
  }

  /**
   * Gradients need a closure. Running it again for the backward would move the statistics twice.
   * @param {Step} step
   */
  forward(step) {
    const { steps, tensors } = this.instance;
    const run = `model.apply(${this.value(step.input)}, { training: ${step.training} })`;
    const sources = [step.input, ...this.trainable].filter((index) => tensors[index].grad !== "none");
    if (!step.backwards.length || !sources.length) {
      this.emit(`y = ${run};`);
      return;
    }
    if (sources.some((index) => tensors[index].grad === "accumulate" || tensors[index].initial_grad !== null)) {
      throw new Unsupported("TensorFlow.js returns gradients as values, and has no buffer to accumulate in");
    }
    if (step.backwards.length > 1) throw new Unsupported("TensorFlow.js cannot differentiate one forward twice");
    this.differentiated = sources;
    const values = sources.map((index) => this.value(index)).join(", ");
    const upstream = this.literal(steps[step.backwards[0]].upstream);
    this.emit(`({ value: y, grads: gradients } = tf.valueAndGrads(() => ${run})([${values}], ${upstream}));`);
  }

  /** @param {Step} step */
  optimizer(step) {
    return `tf.train.sgd(${step.optimizer.lr})`;
  }

  /** @param {Step} step */
  update(step) {
    const named = this.trainable.map((index) => `[${this.value(index)}.name]: ${this.gradient(index)}`);
    if (named.length) this.emit(`${this.optimizer(step)}.applyGradients({ ${named.join(", ")} });`);
  }

  /** @param {Step} step */
  fit(step) {
    if (step.accumulate_steps > 1) throw new Unsupported("TensorFlow.js's optimizers cannot accumulate gradients");
    const { batch_size: size, epochs } = step;
    if (this.trainable.length) {
      const schedule = `{ epochs: ${epochs}, batchSize: ${size}, shuffle: false, verbose: 0 }`;
      this.emit(`model.compile({ optimizer: ${this.optimizer(step)}, loss: "${LOSSES[step.loss]}" });`);
      this.holdFixedWeights();
      this.emit(`await model.fit(${this.literal(step.x)}, ${this.literal(step.y)}, ${schedule});`);
      return;
    }
    // With nothing to optimize, training is the forward passes, which move the statistics.
    const rows = this.instance.tensors[step.x].shape[0];
    this.emit(
      [
        `for (let data = ${this.literal(step.x)}, epoch = 0; epoch < ${epochs}; epoch++) {`,
        `  for (let row = 0; row < ${rows}; row += ${size}) {`,
        `    model.apply(data.slice(row, Math.min(${size}, ${rows} - row)), { training: true });`,
        "  }",
        "}",
      ].join("\n"),
    );
  }

  reload() {
    this.emit(
      [
        "await model.save(tf.io.withSaveHandler(async (artifacts) => {",
        "  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));",
        "}));",
      ].join("\n"),
    );
    // Layers keep their names when they are saved.
    const root = this.instance.model;
    this.find(root, this.wrapped ? `model.getLayer(${root.symbol}.name)` : "model");
  }

  /**
   * Point each symbol at its layer in the loaded model.
   * @param {Node} node
   * @param {string} code
   */
  find(node, code) {
    this.emit(`${node.symbol} = ${code};`);
    for (const child of node.children) {
      if (child.kind !== "reuse") this.find(child, `${node.symbol}.getLayer(${child.symbol}.name)`);
    }
  }
}

module.exports = { Translator };
