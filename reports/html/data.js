// What the page carries, as report/page_data.py packs it.

/** @typedef {{name: string, meaning: string, tone: string, red: boolean, judged: boolean, rank: number}} Verdict */
/** @typedef {{id: string, title: string, file?: string | null, at: number}} Case */
/**
 * @typedef {object} Instance
 * @property {string} id
 * @property {Case} case
 * @property {string[]} layers
 * @property {string[]} methods
 * @property {number} size
 * @property {boolean} probability
 * @property {Result[]} results
 */
/** @typedef {{at: number, instance: Instance, target: string, verdict: Verdict, findings: Finding[]}} Result */
/**
 * @typedef {object} FindingText
 * @property {string} target
 * @property {boolean} fault
 * @property {boolean} measured
 * @property {string} layers
 * @property {string} cause
 * @property {string} title
 * @property {string} conditions
 * @property {string} upstream
 * @property {string} workaround
 */
/** @typedef {FindingText & {at: number, verdict: Verdict, results: Result[]}} Finding */
/** @typedef {number | string} Real a number, "nan", "inf" or "-inf" */
/**
 * @typedef {object} Facts
 * @property {string} [where]
 * @property {string} [cause]
 * @property {string} [measured]
 * @property {{tensor: string, index: number[], wrong: number, total: number, numbers: (Real | null)[]}} [mismatch]
 * @property {boolean} [plotted]
 * @property {string} [alsoWrong]
 * @property {string} [hidden]
 * @property {string} [parts]
 * @property {string} [weak]
 * @property {string} [unobserved]
 * @property {string} [upstream]
 * @property {string} [workaround]
 * @property {string} [afterOthers]
 * @property {string} [flaky]
 * @property {string} [call] the Python call that repeats a check of a user's kernel
 */
/** @typedef {[positions: number[], errors: Real[], tolerances: Real[], drift: [number, string, Real][]]} Profile */
/**
 * @typedef {object} Convention
 * @property {string} name
 * @property {string} question
 * @property {string} default
 * @property {Record<string, string>} meanings
 * @property {string} advice
 * @property {string[]} layers
 * @property {Record<string, {choice: string, evidence: string} | undefined>} targets
 */
/**
 * @typedef {object} Default
 * @property {string} id
 * @property {string} title
 * @property {string} option
 * @property {string} advice
 * @property {string[]} layers
 * @property {Record<string, {value: string | null, verdict: string} | undefined>} targets
 */
/**
 * @typedef {object} Index
 * @property {string[]} targets
 * @property {string[]} unavailable
 * @property {string[]} columns of the layers' matrix
 * @property {{noun: string, kinds: string[], targets: string[]}[]} probability
 * @property {Verdict[]} verdicts
 * @property {[string, string, string?][]} cases
 * @property {{case: number[], suffix: string[], traits: number[], size: number[],
 *   layersAndMethods: [string[], string[]][]}} instances
 * @property {{instance: number[], target: number[], verdict: number[]}} results
 * @property {(FindingText & {verdict: string, members: number[]})[]} findings
 * @property {number[][]} changes
 * @property {number[]} flaky
 * @property {Convention[]} conventions
 * @property {Default[]} defaults
 */
/**
 * @typedef {Omit<Index, "cases" | "instances" | "results" | "findings" | "changes" | "flaky"> & {
 *   instances: Instance[], results: Result[], findings: Finding[], changes: Result[][], layers: string[],
 *   flaky: Set<number>}} Data
 */

/** @type {Data} results come the most severe first, and among equals the smallest */
let data;

/** @param {string} block */
function unpack(block) {
  const text = atob(block);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @returns {Promise<Data>} */
async function loadData() {
  /** @type {Index} */
  const index = await unpack(byId("index").textContent ?? "");
  const verdicts = index.verdicts.map((verdict, rank) => ({ ...verdict, rank }));
  const cases = index.cases.map(([id, title, file], at) => ({ id, title, file, at }));
  const stochastic = new Set(index.probability.flatMap(({ kinds }) => kinds));
  /** @type {Instance[]} */
  const instances = index.instances.suffix.map((suffix, at) => {
    const own = cases[index.instances.case[at]];
    const [layers, methods] = index.instances.layersAndMethods[index.instances.traits[at]];
    const probability = layers.some((kind) => stochastic.has(kind));
    return {
      id: own.id + suffix,
      case: own,
      layers,
      methods,
      size: index.instances.size[at],
      probability,
      results: [],
    };
  });
  /** @type {Result[]} */
  const results = index.results.instance.map((instance, at) => ({
    at,
    instance: instances[instance],
    target: index.targets[index.results.target[at]],
    verdict: verdicts[index.results.verdict[at]],
    findings: [],
  }));
  for (const result of results) result.instance.results.push(result);
  const findings = index.findings.map(({ members, verdict: name, ...text }, at) => {
    const verdict = /** @type {Verdict} */ (verdicts.find((one) => one.name === name));
    const finding = { ...text, at, verdict, results: members.map((member) => results[member]) };
    for (const result of finding.results) result.findings.push(finding);
    return finding;
  });
  const changes = index.changes.map((members) => members.map((member) => results[member]));
  results.sort((a, b) => a.verdict.rank - b.verdict.rank || a.instance.size - b.instance.size);
  const layers = [...new Set(index.instances.layersAndMethods.flatMap(([kinds]) => kinds))].sort();
  return { ...index, verdicts, instances, results, findings, changes, layers, flaky: new Set(index.flaky) };
}

/**
 * A list that is unpacked a block at a time. Entries past `kept` were left out for size, and read as undefined.
 * @template T
 */
class PackedList {
  /** @param {string} name */
  constructor(name) {
    this.holder = byId(`packed-${name}`);
    this.stride = Number(this.holder.dataset.stride);
    this.kept = Number(this.holder.dataset.kept);
    /** @type {Promise<T[]>[]} */
    this.unpacked = [];
    /** @type {string[] | undefined} */
    this.blocks = undefined;
  }

  /** @param {number} at */
  block(at) {
    this.blocks ??= (this.holder.textContent ?? "").split(" ");
    this.unpacked[at] ??= unpack(this.blocks[at]);
    return this.unpacked[at];
  }

  /** @param {number} at */
  async entry(at) {
    return at < this.kept ? (await this.block(Math.floor(at / this.stride)))[at % this.stride] : undefined;
  }

  async all() {
    const count = Math.ceil(this.kept / this.stride);
    return (await Promise.all(Array.from({ length: count }, (_, at) => this.block(at)))).flat();
  }
}

const packed = {
  code: /** @type {PackedList<{script: string, models: [string, string][]} | null>} */ (new PackedList("code")),
  cases: /** @type {PackedList<[why: string, sources: string[]] | null>} */ (new PackedList("cases")),
  messages: /** @type {PackedList<string>} */ (new PackedList("messages")),
  facts: /** @type {PackedList<Facts | null>} */ (new PackedList("facts")),
  profiles: /** @type {PackedList<Profile | null>} */ (new PackedList("profiles")),
};
