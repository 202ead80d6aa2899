// How TensorFlow.js performs each step.
"use strict";

const { call, inputOf, sequence } = require("./layers/spelling.js");
const { Model } = require("./model.js");
const { Options } = require("./options.js");
const { Program, Unimplemented, Unsupported } = require("./program.js");

/** @typedef {import("./instance").Instance} Instance */
/** @typedef {import("./instance").Probe} Probe */
/** @typedef {import("./instance").Step} Step */

/** @type {Record<string, string>} */
const LOSSES = { mse: "meanSquaredError" };

const DIFFERENTIATE = `// Backward runs together with forward. If it throws, the output can still be looked at first.
function differentiate(forward, sources, upstream) {
  let output;
  try {
    const found = tf.grads(() => {
      const value = forward();
      output = tf.variable(value, false); // outlives the scope
      return value;
    })(sources, upstream);
    return [output, () => found];
  } catch (error) {
    if (!output) throw error;
    return [output, () => { throw error; }];
  }
}`;

class Translator {
  /**
   * @param {Instance} instance
   * @param {string[]} imports the lines that load the framework and choose its backend
   * @param {any} tf
   */
  constructor(instance, imports, tf) {
    if (instance.dtype !== "float32") throw new Unsupported("TensorFlow.js computes in float32 only");
    if (instance.compute) throw new Unsupported("TensorFlow.js has no mixed precision");
    this.instance = instance;
    this.program = new Program();
    this.emit(...imports);
    this.emit("const read = (tensor) => ({ values: tensor.dataSync(), shape: tensor.shape, dtype: tensor.dtype });");
    const start = this.program.lines.length;
    this.model = new Model(instance, this.program, tf);
    this.program.spelling = this.program.lines
      .slice(start)
      .map((line) => line.code)
      .join("\n");
    /** @type {number[]} the tensors of `gradients`, in order */
    this.differentiated = [];
    /** @type {number[] | undefined} those for which the last forward has left gradients in `backward` */
    this.pending = undefined;
    // Only a model can be fitted or saved.
    this.wrapped = !instance.model.children.length && this.has("fit", "reload");
  }

  translate() {
    const { gradients: lacking } = this.program.unobserved;
    if (lacking && this.has("update", "fit", "second_derivative")) throw new Unsupported(lacking);
    this.prepare();
    this.instance.steps.forEach((step, index) => {
      this.program.step = index;
      this.observe(step.probes.filter((probe) => probe.kind === "state"));
      this.perform(step);
      this.observe(step.probes.filter((probe) => probe.kind !== "state"));
    });
    return this.program;
  }

  /** @param {string[]} ops */
  has(...ops) {
    return this.instance.steps.some(({ op }) => ops.includes(op));
  }

  /** @param {string[]} lines */
  emit(...lines) {
    for (const line of lines) this.program.add(line);
  }

  /** @param {Probe[]} probes */
  observe(probes) {
    for (const { id, kind, tensor, optional } of probes) {
      if (optional || kind in this.program.unobserved) continue;
      if (tensor === undefined) this.program.add("y", id);
      else
        this.program.add(
          this.model.fromNative(tensor, kind === "state" ? this.model.value(tensor) : this.gradient(tensor)),
          id,
        );
    }
  }

  /** @param {number} index */
  gradient(index) {
    return `gradients[${this.differentiated.indexOf(index)}]`;
  }

  prepare() {
    const { model: root, steps, tensors } = this.instance;
    const { model } = this;
    this.emit(`let model = ${this.wrapped ? sequence(root, [root.symbol]) : root.symbol};`);
    if (!this.wrapped && !root.children.length) this.emit(`model.apply(${inputOf(root)}); // builds the weights`);
    for (const index of model.weights.keys()) {
      this.emit(`${model.path(index)}.write(${model.toNative(index, model.literal(index))});`);
    }
    this.emit(...model.untrainable.map((symbol) => `${symbol}.trainable = false;`));
    const feeding = steps.filter(({ op }) => op === "forward" || op === "second_derivative");
    for (const index of new Set(feeding.map((step) => step.input))) {
      this.emit(`const ${tensors[index].symbol} = ${model.literal(index)};`);
    }
    this.emit(`let y, backward, gradients${this.has("update") ? ", optimizer" : ""};`);
  }

  /** @param {Step} step */
  perform(step) {
    // The mode is an argument of each call, and gradients are values.
    if (["train", "eval", "zero_grad", "expect", "end"].includes(step.op)) return;
    if (step.op === "forward") this.forward(step);
    else if (step.op === "backward") this.backward();
    else if (step.op === "second_derivative") this.secondDerivative(step);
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
    const run = `model.apply(${this.model.value(step.input)}, { training: ${step.training} })`;
    const candidates = step.backwards.length ? [step.input, ...this.model.trainable] : [];
    const sources = candidates.filter((index) => tensors[index].grad !== "none");
    if (sources.some((index) => tensors[index].grad === "accumulate" || tensors[index].initial_grad !== null)) {
      throw new Unsupported("TensorFlow.js returns gradients as values, and has no buffer to accumulate in");
    }
    if (sources.length && step.backwards.length > 1) {
      throw new Unsupported("TensorFlow.js cannot differentiate one forward twice");
    }
    this.pending = sources.length && !this.program.unobserved.gradients ? sources : undefined;
    if (!this.pending) {
      this.emit(`y = ${run};`);
      return;
    }
    const values = sources.map((index) => this.model.value(index)).join(", ");
    const upstream = this.model.literal(steps[step.backwards[0]].upstream);
    this.program.once(DIFFERENTIATE);
    this.emit(`[y, backward] = differentiate(() => ${run}, [${values}], ${upstream});`);
  }

  backward() {
    if (!this.pending) return;
    this.differentiated = this.pending;
    this.emit("gradients = backward();");
  }

  /**
   * Unlike `grads`, `variableGrads` accepts a source that the result does not depend on.
   * @param {Step} step
   */
  secondDerivative(step) {
    const { model } = this;
    const sources = step.tensors.map((index) => (index === step.input ? "input" : model.value(index)));
    const directions = step.tensors.map((index, at) => model.toNative(index, model.literal(step.directions[at])));
    this.differentiated = [...step.tensors, step.upstream];
    this.emit(
      [
        "{",
        `  const input = tf.variable(${model.value(step.input)});`,
        `  const upstream = tf.variable(${model.literal(step.upstream)});`,
        `  const sources = [${sources.join(", ")}];`,
        `  const directions = [${directions.join(", ")}];`,
        `  const first = () => tf.grads(() => model.apply(input, { training: ${step.training} }))(sources, upstream);`,
        "  const total = () => first().map((gradient, i) => gradient.mul(directions[i]).sum()).reduce((a, b) => a.add(b));",
        "  const { grads } = tf.variableGrads(total, [...sources, upstream]);",
        "  gradients = [...sources, upstream].map((source) => grads[source.name] ?? tf.zerosLike(source));",
        "}",
      ].join("\n"),
    );
  }

  /** @param {Step} step */
  optimizer({ optimizer }) {
    const options = new Options(optimizer.kind, optimizer, optimizer.unusual, this.instance.measure);
    const code = spellOptimizer(options);
    options.requireHeeded();
    return code;
  }

  /** @param {Step} step */
  update(step) {
    const named = this.model.trainable.map((index) => `[${this.model.value(index)}.name]: ${this.gradient(index)}`);
    if (!named.length) return;
    if (step.fresh) this.emit(`optimizer = ${this.optimizer(step)};`);
    this.emit(`optimizer.applyGradients({ ${named.join(", ")} });`);
  }

  /** @param {Step} step */
  fit(step) {
    if (step.accumulate_steps > 1) throw new Unsupported("TensorFlow.js's optimizers cannot accumulate gradients");
    const { batch_size: size, epochs } = step;
    const { model } = this;
    if (model.trainable.length) {
      const schedule = `{ epochs: ${epochs}, batchSize: ${size}, shuffle: false, verbose: 0 }`;
      this.emit(`model.compile({ optimizer: ${this.optimizer(step)}, loss: "${LOSSES[step.loss]}" });`);
      // After `compile`, since a sequential model makes all its weights trainable again there.
      this.emit(...model.held.map((index) => `${model.path(index)}.trainable = false;`));
      this.emit(`await model.fit(${model.literal(step.x)}, ${model.literal(step.y)}, ${schedule});`);
      return;
    }
    // With nothing to optimize, training is the forward passes, which move the statistics.
    const rows = this.instance.tensors[step.x].shape[0];
    this.emit(
      [
        `for (let data = ${model.literal(step.x)}, epoch = 0; epoch < ${epochs}; epoch++) {`,
        `  for (let row = 0; row < ${rows}; row += ${size}) {`,
        `    model.apply(data.slice(row, Math.min(${size}, ${rows} - row)), { training: true });`,
        "  }",
        "}",
      ].join("\n"),
    );
  }

  reload() {
    for (const name of this.model.customClasses) this.program.once(`tf.serialization.registerClass(${name});`);
    this.emit(
      [
        "await model.save(tf.io.withSaveHandler(async (artifacts) => {",
        "  model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));",
        "}));",
      ].join("\n"),
    );
    const root = this.instance.model;
    this.model.find(root, this.wrapped ? `model.getLayer(${root.symbol}.name)` : "model");
  }
}

/** @param {import("./layers/spelling.js").Options} options */
function spellOptimizer(options) {
  if (options.kind === "adamw") throw new Unsupported("TensorFlow.js has no AdamW");
  if (options.get("weight_decay")) throw new Unsupported("TensorFlow.js's optimizers have no weight decay");
  const rate = options.get("lr");
  if (options.kind === "adam") {
    return call(
      "tf.train.adam",
      [],
      rate,
      options.argument("beta1"),
      options.argument("beta2"),
      options.argument("epsilon"),
    );
  }
  if (options.kind !== "sgd") throw new Unimplemented(`the adapter has no \`${options.kind}\` optimizer`);
  const [momentum, nesterov] = [options.get("momentum"), options.get("nesterov")];
  return momentum ? call("tf.train.momentum", [], rate, momentum, nesterov) : call("tf.train.sgd", [], rate);
}

module.exports = { Translator };
