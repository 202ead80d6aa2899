// What to change when a model moves from one target to another.

/** @typedef {{what: Child[], from: Child[], to: Child[], advice: string}} Difference */

function targetsThatRan() {
  return data.targets.filter((target) => !data.unavailable.includes(target));
}

function buildPair() {
  /** @type {[string, string][]} */
  const choices = targetsThatRan().map((target) => [target, titleOf(target)]);
  choices.unshift(["", "choose"]);
  const swap = element("button", { type: "button" }, "Swap");
  swap.addEventListener("click", () => go({ from: state().get("to") ?? "", to: state().get("from") ?? "" }, true));
  fill(byId("pair"), choiceField("From", "from", choices), choiceField("To", "to", choices), swap);
}

/**
 * Where either lacks the feature, there is no choice to differ on.
 * @param {Convention[]} conventions
 * @param {string} from
 * @param {string} to
 * @returns {Difference[]}
 */
function conventionDifferences(conventions, from, to) {
  return conventions.flatMap(({ question, targets }) => {
    const [a, b] = [targets[from], targets[to]];
    if (!a || !b || a.meaning === b.meaning || a.evidence === "lacking" || b.evidence === "lacking") return [];
    const [left, right] = [a, b].map(({ meaning, evidence }) => [
      ...prose(meaning),
      evidence === "unchecked" && element("small", {}, "(not checked in this run)"),
    ]);
    return [{ what: prose(question), from: left, to: right, advice: a.advice[to] }];
  });
}

/**
 * @param {Default[]} measured on both targets
 * @param {string} from
 * @param {string} to
 * @returns {Difference[]}
 */
function defaultDifferences(measured, from, to) {
  return measured.flatMap(({ id, title, targets }) => {
    const [a, b] = [from, to].map((target) => targets[target]?.value ?? "");
    if (a === b) return [];
    return [
      {
        what: prose(title),
        from: [panelLink({ view: "instance", target: from, id }, a)],
        to: [panelLink({ view: "instance", target: to, id }, b)],
        advice: targets[from]?.advice[to] ?? "",
      },
    ];
  });
}

/**
 * @param {Difference[]} differences
 * @param {string[]} heads
 */
function differenceTable(differences, heads) {
  const rows = differences.map(({ what, from, to, advice }) => {
    const cells = [from, to, prose(advice)].map((cell, at) => element("td", { "data-head": heads[at + 1] }, ...cell));
    return element("tr", {}, element("th", { scope: "row" }, ...what), ...cells);
  });
  return rows.length > 0 && table(heads, "differences", element("tbody", {}, ...rows));
}

/**
 * @param {string} title
 * @param {Match[]} matches
 * @param {string} none
 */
function portingList(title, matches, none) {
  const lines = findingLines(matches, (finding) => finding.fault && severityBadge(finding), 5, "ported");
  return element("div", {}, element("h3", {}, title), ...(matches.length ? lines : [muted(none)]));
}

/**
 * Whether it concerns the layer of the filter. One without layers, such as an optimizer's convention, concerns all.
 * @param {{layers: string[]}} thing
 * @param {string | null} layer
 */
function concerns({ layers }, layer) {
  return !layer || !layers.length || layers.includes(layer);
}

/**
 * The results of one side of the port. What it lacks counts only if the other side has it.
 * @param {URLSearchParams} view
 * @param {string | null} target
 */
function portedResults(view, target) {
  const [from, to, layer] = ["from", "to", "layer"].map((key) => view.get(key));
  /** @param {Result} sibling */
  const otherHasIt = (sibling) => sibling.target === (target === to ? from : to) && sibling.verdict.judged;
  return data.results.filter(
    (result) =>
      result.target === target &&
      concerns(result, layer) &&
      (result.verdict.name !== "unsupported" || result.instance.results.some(otherHasIt)),
  );
}

/**
 * What a target lacks, and its faults.
 * @param {string} target
 * @param {string} other
 */
function sideLists(target, other) {
  const results = portedResults(state(), target);
  const matches = findingsAmong(results);
  const lacks = matches
    .filter(({ finding }) => finding.verdict.name === "unsupported")
    .sort((a, b) => b.count - a.count);
  const faults = matches.filter(({ finding }) => finding.fault);
  return [
    portingList(
      `What ${titleOf(target)} lacks and ${titleOf(other)} has`,
      lacks,
      "Nothing, among the cases that both ran.",
    ),
    portingList(`Faults in ${titleOf(target)}`, faults, notJudged(results) || "None was found."),
  ];
}

function showPorting() {
  const [from, to, layer] = ["from", "to", "layer"].map((key) => state().get(key) ?? "");
  if (from === to || ![from, to].every((target) => targetsThatRan().includes(target))) {
    fill(byId("port"), muted("Choose two frameworks to see what to change when a model moves between them."));
    return;
  }
  /** @param {{layers: string[]}} row */
  const concerned = (row) => concerns(row, layer);
  const [source, destination] = [from, to].map(titleOf);
  const [[toLacks, toFaults], [fromLacks, fromFaults]] = [sideLists(to, from), sideLists(from, to)];
  const measured = data.defaults.filter((row) => concerned(row) && row.targets[from]?.value && row.targets[to]?.value);
  const defaults = defaultDifferences(measured, from, to);
  const conventions = conventionDifferences(data.conventions.filter(concerned), from, to);
  const ofDefaults = measured.length
    ? `${defaults.length} of the ${plural(measured.length, "default")} measured on both`
    : "no default was measured on both";
  fill(
    byId("port"),
    element(
      "p",
      { role: "status" },
      `${source} and ${destination} differ on ${plural(conventions.length, "convention")}`,
      measured.length ? ` and on ${ofDefaults}.` : `; ${ofDefaults}.`,
      layer && ` Only what concerns ${layer} is shown. `,
      layer && viewLink({ layer: "" }, "Show all layers"),
    ),
    differenceTable(defaults, ["Default", source, destination, `What to write in ${destination}`]),
    differenceTable(conventions, ["Convention", source, destination, `What to do in ${destination}`]),
    element("div", { class: "sides" }, toLacks, fromLacks, toFaults, fromFaults),
  );
}
