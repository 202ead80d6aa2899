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
 * @property {number} at
 * @property {Result[]} results
 */
/**
 * @typedef {object} Result
 * @property {number} at
 * @property {Instance} instance
 * @property {string} target
 * @property {Verdict} verdict
 * @property {string[]} layers those of the instance that it counts for
 * @property {Finding[]} findings
 */
/**
 * @typedef {object} FindingText
 * @property {string} target
 * @property {boolean} fault
 * @property {string} layers
 * @property {string} cause
 * @property {string} title
 * @property {string} severity
 * @property {string} error
 * @property {string} conditions
 * @property {string} explanation
 * @property {string} intended the address of its source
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
 * @property {string} [explanation]
 * @property {string} [intended]
 * @property {{tensor: string, index: number[], wrong: number, total: number, values: (Real | null)[]}} [mismatch]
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
/** @typedef {Record<string, string>} Advice for a port to each target */
/**
 * @typedef {object} Convention
 * @property {string} question
 * @property {string[]} layers
 * @property {Record<string, {meaning: string, evidence: string, advice: Advice} | undefined>} targets
 */
/**
 * @typedef {object} Default
 * @property {string} id
 * @property {string} title
 * @property {string[]} layers
 * @property {Record<string, {value: string | null, verdict: string, advice: Advice} | undefined>} targets
 */
/**
 * @typedef {object} Index
 * @property {string[]} targets
 * @property {[target: string, title: string][]} titles
 * @property {[target: string, framework: string, packages: string[]][]} builds
 * @property {[family: string, title: string][]} frameworks all that layerproof knows
 * @property {[kind: string, names: string[]][]} layerNames
 * @property {[key: string, label: string][]} severities
 * @property {string[]} tones in the order of a bar
 * @property {string[]} unavailable
 * @property {string[]} columns of the layers' matrix
 * @property {{noun: string, kinds: string[], targets: string[]}[]} probability
 * @property {Verdict[]} verdicts
 * @property {[string, string, string?][]} cases
 * @property {{case: number[], suffix: string[], traits: number[], size: number[],
 *   layersAndMethods: [string[], string[]][]}} instances
 * @property {{instance: number[], target: number[], verdict: number[], blamed: Record<number, string[]>}} results
 * @property {(FindingText & {verdict: string, members: number[]})[]} findings
 * @property {number[][]} changes
 * @property {number[]} flaky
 * @property {Convention[]} conventions
 * @property {Default[]} defaults
 */
/**
 * @typedef {Omit<Index, "cases" | "instances" | "results" | "findings" | "changes" | "flaky" | "severities"> & {
 *   instances: Instance[], results: Result[], findings: Finding[], changes: Result[][], layers: string[],
 *   flaky: Set<number>, severities: Map<string, string>}} Data
 */

/** @type {Data} results come the most severe first, and among equals the smallest */
let data;

/** @param {string} target */
function titleOf(target) {
  return data.titles.find(([name]) => name === target)?.[1] ?? target;
}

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
  /** @type {Instance[]} */
  const instances = index.instances.suffix.map((suffix, at) => {
    const own = cases[index.instances.case[at]];
    const [kinds, methods] = index.instances.layersAndMethods[index.instances.traits[at]];
    const layers = kinds.length ? kinds : own.id.split("/", 1); // a user's kernel goes by its own name
    return { at, id: own.id + suffix, case: own, layers, methods, size: index.instances.size[at], results: [] };
  });
  /** @type {Result[]} */
  const results = index.results.instance.map((instance, at) => ({
    at,
    instance: instances[instance],
    target: index.targets[index.results.target[at]],
    verdict: verdicts[index.results.verdict[at]],
    layers: index.results.blamed[at] ?? instances[instance].layers,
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
  const layers = [...new Set(instances.flatMap((instance) => instance.layers))].sort();
  const [flaky, severities] = [new Set(index.flaky), new Map(index.severities)];
  return { ...index, verdicts, instances, results, findings, changes, layers, flaky, severities };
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
  code: /** @type {PackedList<{id: string, script: string, models: [string, string][]} | null>} */ (
    new PackedList("code")
  ),
  cases: /** @type {PackedList<[why: string, sources: string[]] | null>} */ (new PackedList("cases")),
  options: /** @type {PackedList<string>} */ (new PackedList("options")),
  messages: /** @type {PackedList<string>} */ (new PackedList("messages")),
  facts: /** @type {PackedList<Facts | null>} */ (new PackedList("facts")),
  profiles: /** @type {PackedList<Profile | null>} */ (new PackedList("profiles")),
};
