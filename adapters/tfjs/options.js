// The options of a layer or an optimizer. Reading is tracked, so that a builder cannot ignore one unnoticed.
"use strict";

const { Unimplemented } = require("./program.js");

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
   * True if the case leaves this option to the framework, to see what that does.
   * @param {string} option
   */
  isMeasured(option) {
    return this.#measure?.option === option;
  }

  /**
   * What to give the framework for an option. For a measured one that is `undefined`, or the case's untranslated value.
   * @param {string} option
   * @param {unknown} [value] where it is not the option's own
   */
  argument(option, value) {
    const ours = this.get(option);
    if (!this.isMeasured(option)) return value ?? ours;
    this.#unmeasured = undefined;
    return this.#measure?.native ?? undefined;
  }

  requireHeeded() {
    const [unread] = [...this.#unread].sort();
    if (unread) throw new Unimplemented(`the adapter does not know \`${unread}\` of \`${this.kind}\``);
    if (this.#unmeasured) {
      throw new Unimplemented(`the adapter cannot leave \`${this.#unmeasured}\` of \`${this.kind}\` to the framework`);
    }
  }
}

module.exports = { Options };
