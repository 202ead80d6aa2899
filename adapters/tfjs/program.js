// A program: lines of TensorFlow.js code, which can be run or listed.
"use strict";

const vm = require("node:vm");

const FILE = "layerproof-program.js";

/** The framework has no such feature. */
class Unsupported extends Error {}

/** The framework has the feature, but this adapter does not. */
class Unimplemented extends Error {}

class Program {
  constructor() {
    /** @type {{code: string, step: number | null, probe?: number}[]} with `probe`, the code is an expression */
    this.lines = [];
    /** @type {number | null} */
    this.step = null;
    this.spelling = "";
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
   * The program defines `read`, which turns a tensor into its values, shape and dtype.
   * @param {Float32Array[]} arrays
   * @returns {Promise<{reply: {tensors: object[], problem?: {kind: string, step: number | null, message: string}, spelling: string, unobserved: object}, payload: Buffer}>}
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
    /** @type {(probe: number, seen: {values: ArrayLike<number>, shape: number[], dtype: string}) => void} */
    const observe = (probe, { values, shape, dtype }) => {
      tensors.push({ probe, dtype, shape });
      chunks.push(Buffer.from(Float32Array.from(values).buffer));
    };
    const progress = { step: null };
    let problem;
    try {
      await main(require, arrays, progress, observe);
    } catch (error) {
      problem = { kind: isSlip(error) ? "broken" : "error", step: progress.step, message: String(error) };
    }
    const { spelling, unobserved } = this;
    return { reply: { tensors, problem, spelling, unobserved }, payload: Buffer.concat(chunks) };
  }
}

/**
 * An error thrown by a generated line itself, with no frame of the framework's above it, is the adapter's.
 * @param {unknown} error
 */
function isSlip(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return Boolean(
    stack
      .split("\n")
      .find((line) => /^\s+at /.test(line))
      ?.includes(FILE),
  );
}

module.exports = { Program, Unimplemented, Unsupported };
