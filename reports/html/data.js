// The results that the page carries, and the view that the address asks for.

/** @typedef {{name: string, meaning: string, tone: string}} Verdict */
/** @typedef {{title: string, why: string, sources: string[]}} Case */
/** @typedef {{id: string, caseId: string, layers: string[], size: number, selector: string}} Instance */
/**
 * @typedef {object} Mismatch
 * @property {string} tensor
 * @property {string} text
 * @property {number[]} [index]
 * @property {number | string} [expected]
 * @property {number | string} [actual]
 * @property {number | string} [tolerance]
 * @property {number} [wrong]
 * @property {number} [total]
 */
/**
 * @typedef {object} Detail
 * @property {string} message
 * @property {string | null} cause
 * @property {string} [where]
 * @property {Mismatch} [mismatch]
 * @property {string[]} [wrong_tensors]
 * @property {string[]} [weakly_checked]
 * @property {Record<string, string>} [unobserved]
 * @property {string} [upstream]
 * @property {string} [workaround]
 * @property {{verdict: string, message: string, after?: string}} [in_company]
 */
/** @typedef {{instance: Instance, target: string, verdict: Verdict, severity: number, detail: Detail}} Result */

/**
 * @type {{targets: string[], verdicts: Verdict[], cases: Record<string, Case>, details: Detail[], results: number[][],
 *   instances: [string, string, string[], number, string?][], findings: number[][]}}
 */
const data = JSON.parse(byId("data").textContent ?? "");

/** @type {Instance[]} */
const instances = data.instances.map(([id, caseId, layers, size, selector = id]) => ({
  id,
  caseId,
  layers,
  size,
  selector,
}));

/** @type {Result[]} the gravest first, and among equals the smallest */
const results = data.results
  .map(([instance, target, severity, detail]) => ({
    instance: instances[instance],
    target: data.targets[target],
    verdict: data.verdicts[severity],
    severity,
    detail: data.details[detail],
  }))
  .sort((a, b) => a.severity - b.severity || a.instance.size - b.instance.size);

function state() {
  return new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
}

/**
 * The address of the present view with some keys changed. An empty value removes its key.
 * @param {Record<string, string>} changes
 */
function addressWith(changes) {
  const next = state();
  for (const [key, value] of Object.entries(changes)) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return `#${next}`;
}
