// The parts that know no framework: generated lines, which can be run or listed, and options whose use is tracked.
"use strict";

const vm = require("node:vm");

const FILE = "layerproof-program.js";

/** The framework has no such feature. */
class Unsupported extends Error {}

/** The framework has the feature, but this adapter does not. */
class Unimplemented extends Error {}

/** The options of a layer or an optimizer. Reading is tracked, so that a builder cannot ignore one unnoticed. */
class Options {
  #values;
  #unread;
  #measure;
  #unmeasured;

  /**
   * @param {string} kind
   * @param {Record<string, unknown>} values
   * @param {string[]} unusual those that are not at their defaults
   * @param {import("./instance").Measure | null} measure
   */
  constructor(kind, values, unusual, measure) {
    this.kind = kind;
    this.#values = values;
    this.#unread = new Set(unusual);
    this.#measure = measure?.kind === kind ? measure : null;
    this.#unmeasured = this.#measure?.option;
  }

  /**
   * @param {string} option
   * @returns {any}
   */
  get(option) {
    this.#unread.delete(option);
    return this.#values[option];
  }

  /**
   * Return whether the case leaves this option to the framework, to see what that does.
   * @param {string} option
   */
  isMeasured(option) {
    return this.#measure?.option === option;
  }

  /**
   * Return the framework's argument for an option: for a measured one `undefined`, or the case's untranslated value.
   * @param {string} option
   * @param {unknown} [value] where it is not the option's own
   */
  argument(option, value) {
    const ours = this.get(option);
    if (!this.isMeasured(option)) return value ?? ours;
    this.#unmeasured = undefined;
    return this.#measure?.native ?? undefined;
  }

  requireTranslated() {
    const [unread] = [...this.#unread].sort();
    if (unread) throw new Unimplemented(`the adapter does not know \`${unread}\` of \`${this.kind}\``);
    if (this.#unmeasured) {
      throw new Unimplemented(`the adapter cannot leave \`${this.#unmeasured}\` of \`${this.kind}\` to the framework`);
    }
  }
}

class Program {
  constructor() {
    /** @type {{code: string, step: number | null, probe?: number}[]} with `probe`, the code is an expression */
    this.lines = [];
    /** @type {number | null} */
    this.step = null;
    this.modelCode = "";
    /** @type {Record<string, string>} for each kind of probe that cannot be observed, the reason */
    this.unobserved = {};
  }

  /**
   * @param {string} code
   * @param {number} [probe]
   */
  add(code, probe) {
    this.lines.push({ code, step: this.step, probe });
  }

  /**
   * Add a definition unless it already stands.
   * @param {string} code
   */
  once(code) {
    if (!this.lines.some((line) => line.code === code)) this.add(code);
  }

  /**
   * Run the lines. They define `read`, which turns a tensor into its values, shape and dtype.
   * @param {Float32Array[]} arrays
   * @returns {Promise<{reply: {tensors: object[], missing: number[], problem?: {kind: string, step: number | null, message: string}, spelling: string, unobserved: object}, payload: Buffer}>}
   */
  async run(arrays) {
    const body = this.lines.map(({ code, step, probe }) => {
      return `progress.step = ${step};\n${probe === undefined ? code : `observe(${probe}, read(${code}));`}`;
    });
    const source = `(async (require, DATA, progress, observe) => {\n${body.join("\n")}\n})`;
    const main = vm.runInThisContext(source, { filename: FILE });
    /** @type {object[]} */
    const tensors = [];
    /** @type {Buffer[]} */
    const chunks = [];
    /** @type {number[]} */
    const missing = [];
    /** @type {(probe: number, seen?: {values: ArrayLike<number>, shape: number[], dtype: string}) => void} */
    const observe = (probe, seen) => {
      if (!seen) {
        missing.push(probe);
        return;
      }
      tensors.push({ probe, dtype: seen.dtype, shape: seen.shape });
      chunks.push(Buffer.from(Float32Array.from(seen.values).buffer));
    };
    const progress = { step: null };
    let problem;
    try {
      await main(require, arrays, progress, observe);
    } catch (error) {
      problem = { kind: isAdaptersFault(error) ? "broken" : "error", step: progress.step, message: String(error) };
    }
    const reply = { tensors, missing, problem, spelling: this.modelCode, unobserved: this.unobserved };
    return { reply, payload: Buffer.concat(chunks) };
  }
}

/**
 * Return whether a generated line itself threw the error, with no frame of the framework's above it.
 * @param {unknown} error
 */
function isAdaptersFault(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return Boolean(
    stack
      .split("\n")
      .find((line) => /^\s+at /.test(line))
      ?.includes(FILE),
  );
}

module.exports = { Options, Program, Unimplemented, Unsupported };
