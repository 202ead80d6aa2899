// What to change when a model moves from one target to another.

/** @typedef {{what: Child[], from: Child[], to: Child[], advice: string}} Difference */

function targetsThatRan() {
  return data.targets.filter((target) => !data.unavailable.includes(target));
}

function buildPair() {
  /** @type {[string, string][]} */
  const choices = targetsThatRan().map((target) => [target, target]);
  choices.unshift(["", "choose"]);
  const swap = element("button", { type: "button" }, "Swap");
  swap.addEventListener("click", () => go({ from: state().get("to") ?? "", to: state().get("from") ?? "" }));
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
  return conventions.flatMap(({ name, question, meanings, advice, targets }) => {
    const [a, b] = [targets[from], targets[to]];
    if (!a || !b || a.choice === b.choice || a.evidence === "lacking" || b.evidence === "lacking") return [];
    const [left, right] = [a, b].map(({ choice, evidence }) => [
      choice,
      Object.hasOwn(meanings, choice) && element("small", {}, meanings[choice]),
      evidence === "unchecked" && element("small", {}, "(not checked in this run)"),
    ]);
    return [{ what: [name, element("small", {}, question)], from: left, to: right, advice }];
  });
}

/**
 * @param {Default[]} measured on both targets
 * @param {string} from
 * @param {string} to
 * @returns {Difference[]}
 */
function defaultDifferences(measured, from, to) {
  return measured.flatMap(({ id, title, option, advice, targets }) => {
    const [a, b] = [from, to].map((target) => targets[target]?.value ?? "");
    if (a === b) return [];
    const setting = Number.isNaN(Number(a)) ? `so that it is “${a}”` : `to ${a}`;
    return [
      {
        what: prose(title),
        from: [panelLink({ view: "instance", target: from, id }, a)],
        to: [panelLink({ view: "instance", target: to, id }, b)],
        advice: advice.replaceAll("{value}", () => a) || `On ${to}, set \`${option}\` ${setting}.`,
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
  const lines = findingLines(matches, (finding) => finding.fault && badge(finding.verdict), 5);
  return element("div", {}, element("h3", {}, title), ...(matches.length ? lines : [muted(none)]));
}

/**
 * @param {Result[]} results
 * @param {string} target
 * @param {string} other
 */
function lacksList(results, target, other) {
  const lacking = results.filter(
    (result) =>
      result.target === target &&
      result.verdict.name === "unsupported" &&
      result.instance.results.some((sibling) => sibling.target === other && sibling.verdict.judged),
  );
  const matches = findingsAmong(lacking).sort((a, b) => b.count - a.count);
  return portingList(`What ${target} lacks and ${other} has`, matches, "Nothing, among the cases that both ran.");
}

/**
 * @param {Result[]} results
 * @param {string} target
 */
function faultsList(results, target) {
  const own = findingsAmong(results.filter((result) => result.target === target));
  const faults = own.filter(({ finding }) => finding.fault);
  return portingList(`Faults in ${target}`, faults, "None was found.");
}

function showPorting() {
  const [from, to, layer] = ["from", "to", "layer"].map((key) => state().get(key) ?? "");
  if (from === to || ![from, to].every((target) => targetsThatRan().includes(target))) {
    fill(byId("port"), muted("Choose two targets to see what to change when a model moves between them."));
    return;
  }
  /** @param {{layers: string[]}} thing one without layers, such as an optimizer's convention, concerns them all */
  const concerned = ({ layers }) => !layer || !layers.length || layers.includes(layer);
  const results = data.results.filter(({ instance }) => concerned(instance));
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
      `${from} and ${to} differ on ${plural(conventions.length, "convention")}`,
      measured.length ? ` and on ${ofDefaults}.` : `; ${ofDefaults}.`,
      layer && ` Only what concerns ${layer} is shown. `,
      layer && viewLink({ layer: "" }, "Show all layers"),
    ),
    differenceTable(defaults, ["Default", from, to, "What to set"]),
    defaults.length > 0 && element("small", {}, "Options go by layerproof's names, which may not be the framework's."),
    differenceTable(conventions, ["Convention", from, to, "What to do"]),
    element(
      "div",
      { class: "sides" },
      lacksList(results, to, from),
      lacksList(results, from, to),
      faultsList(results, to),
      faultsList(results, from),
    ),
  );
}
