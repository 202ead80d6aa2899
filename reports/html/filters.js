// The address, which holds the whole view; the filters in it; and the list of the results that pass them.

const FILTERS = ["on", "layer", "verdict", "text"];
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));
const NO_PANEL = { view: "", target: "", id: "", under: "", finding: "", change: "", kind: "", method: "" };

/** A bare `#section` is short for `#at=section`. */
function state() {
  const hash = location.hash.slice(1);
  return new URLSearchParams(!hash || hash.includes("=") ? hash : { at: hash });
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

/**
 * A link that changes some keys of the address, and keeps the others as they are when it is followed.
 * @param {Record<string, string>} changes
 * @param {Child[]} children
 */
function viewLink(changes, ...children) {
  return element("a", { href: addressWith(changes), "data-changes": JSON.stringify(changes) }, ...children);
}

/**
 * @param {Record<string, string>} keys
 * @param {Child[]} children
 */
function panelLink(keys, ...children) {
  return viewLink({ ...NO_PANEL, ...keys }, ...children);
}

function buildFilters() {
  /** @type {(names: string[]) => [string, string][]} */
  const among = (names) => [["", "all"], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))];
  const present = new Set([...data.results, ...data.findings].map(({ verdict }) => verdict));
  const verdicts = among(data.verdicts.filter((verdict) => present.has(verdict)).map(({ name }) => name));
  verdicts.splice(1, 0, ["red", "any red"]);
  if (data.flaky.size) verdicts.push(["flaky", "flaky"]);
  const text = element("input", {
    id: "choose-text",
    name: "text",
    type: "search",
    placeholder: "id, cause or message",
  });
  fill(
    byId("filters"),
    choiceField("Target", "on", among(data.targets)),
    choiceField("Layer", "layer", among(data.layers)),
    choiceField("Verdict", "verdict", verdicts),
    element("div", { class: "field wide" }, element("label", { for: text.id }, "Text"), text),
    element("span", { id: "matches", class: "muted", role: "status" }),
  );
  byId("filters").hidden = false;
}

/**
 * A value that this report lacks, as in a link made for another, is added so that it is seen and can be undone.
 * @param {HTMLElement} form
 */
function showFields(form) {
  const view = state();
  for (const control of form.querySelectorAll("select, input")) {
    const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (control);
    const value = view.get(field.name) ?? "";
    if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)) {
      field.append(element("option", { value }, `${value} (not in this run)`));
    }
    if (field.value !== value) field.value = value;
    field.classList.toggle("set", value !== "");
  }
}

/** @type {Promise<string[]> | undefined} in lower case, unpacked for the first search */
let searchedMessages;

/**
 * Each word must stand in the id, the case's title, the message, or the words of the result's finding.
 * @param {Result[]} results
 * @param {string[]} words
 */
async function withWords(results, words) {
  searchedMessages ??= packed.messages.all().then((messages) => messages.map((message) => message.toLowerCase()));
  const messages = await searchedMessages;
  const findings = data.findings.map((one) =>
    `${one.cause} ${one.title} ${one.conditions}`.replaceAll("`", "").toLowerCase(),
  );
  return results.filter(({ at, instance, findings: own }) => {
    const name = `${instance.id} ${instance.case.title}`.toLowerCase();
    return words.every(
      (word) =>
        name.includes(word) || messages[at]?.includes(word) || own.some((one) => findings[one.at].includes(word)),
    );
  });
}

/**
 * @param {Verdict} verdict
 * @param {string | null} wanted
 */
function verdictFits(verdict, wanted) {
  return !wanted || verdict.name === wanted || (wanted === "red" && verdict.red);
}

/** @param {URLSearchParams} view */
async function matchingResults(view) {
  const [target, layer, verdict, text] = FILTERS.map((name) => view.get(name));
  /** @param {Result} result */
  const hasVerdict = (result) =>
    verdict === "flaky"
      ? data.flaky.has(result.at)
      : verdictFits(result.verdict, verdict) || result.findings.some((one) => verdictFits(one.verdict, verdict));
  const results = data.results.filter(
    (result) =>
      (!target || result.target === target) && (!layer || result.instance.layers.includes(layer)) && hasVerdict(result),
  );
  const words = text?.toLowerCase().match(/\S+/g);
  return words ? withWords(results, words) : results;
}

/** @param {Result} result */
function resultRow({ verdict, target, instance, findings }) {
  const link = panelLink({ view: "instance", target, id: instance.id }, instance.id);
  const cells = [[badge(verdict)], [target], [link, element("small", {}, ...prose(findings[0]?.title ?? ""))]];
  return element("tr", {}, ...cells.map((cell) => element("td", {}, ...cell)));
}

/**
 * @param {Result[]} matching
 * @param {boolean} filtered
 */
function showResults(matching, filtered) {
  const count = `${number(matching.length)} of ${plural(data.results.length, "result")}`;
  byId("count").textContent = count;
  fill(byId("matches"), ...(filtered ? [`${count} `, viewLink(NO_FILTERS, "Clear")] : []));
  const rows = element("tbody", { id: "rows" });
  const more = paged(rows, matching, resultRow, 10, "result");
  fill(byId("result-list"), matching.length > 0 && table(["Verdict", "Target", "Instance"], "results", rows), more);
}
