// The findings that have a result which passes the filters, the most severe first.

/** @typedef {{finding: Finding, count: number}} Match a finding, and how many of its instances are meant */

/**
 * @param {Result[]} results
 * @returns {Match[]}
 */
function findingsAmong(results) {
  const counts = new Uint32Array(data.findings.length);
  for (const result of results) for (const { at } of result.findings) counts[at]++;
  return data.findings.map((finding) => ({ finding, count: counts[finding.at] })).filter(({ count }) => count);
}

/** @param {Match} match */
function instancesLink({ finding, count }) {
  const all = plural(finding.results.length, "instance");
  const keys = { view: "finding", target: finding.target, finding: String(finding.at) };
  return panelLink(keys, count < finding.results.length ? `${number(count)} of ${all}` : all);
}

/**
 * @param {Finding} finding
 * @returns {Promise<Child[]>}
 */
async function codeOf(finding) {
  const code = await packed.code.entry(finding.at);
  if (!code) return [];
  const models = () =>
    code.models.flatMap(([target, text]) => [element("h4", {}, target), snippet(text, `the code for ${target}`)]);
  return [
    fold(["Script that shows it"], () => [snippet(code.script, "the script")]),
    code.models.length > 1 && fold(["The same model in each framework"], models),
  ];
}

/** @param {Match} match */
function findingCard(match) {
  const { finding } = match;
  const upstream = webLink(finding.upstream, "Upstream report");
  const folds = element("div", { class: "folds" });
  codeOf(finding).then((code) => fill(folds, ...code));
  return element(
    "article",
    { class: "finding" },
    element(
      "p",
      { class: "about" },
      badge(finding.verdict),
      element("span", { class: "target" }, finding.target),
      element("span", { class: "muted" }, finding.layers),
      upstream,
    ),
    element("h3", {}, ...prose(finding.title)),
    muted(instancesLink(match), ...prose(finding.conditions && `, ${finding.conditions}`), "."),
    finding.workaround && muted("Workaround: ", ...prose(finding.workaround)),
    folds,
  );
}

/**
 * A short list, for findings that need no card.
 * @param {Match[]} matches
 * @param {(finding: Finding) => Child} label
 * @param {number} first
 */
function findingLines(matches, label, first) {
  const list = element("ul", { class: "gaps" });
  /** @param {Match} match */
  function line(match) {
    const { title, layers, conditions } = match.finding;
    const about = element("small", {}, layers && `${layers}: `, instancesLink(match));
    furnished(about, {}, prose(conditions && `, ${conditions}`));
    return element("li", {}, label(match.finding), " ", ...prose(title), about);
  }
  return [list, paged(list, matches, line, first, "finding")];
}

/**
 * @param {Verdict} verdict
 * @param {Match[]} matches
 * @param {boolean} open
 */
function gapsFold(verdict, matches, open) {
  const instances = matches.reduce((sum, { count }) => sum + count, 0);
  const made = fold([badge(verdict), ` ${plural(instances, "result")}. ${verdict.meaning}`], () =>
    findingLines(matches, ({ target }) => element("span", { class: "target" }, target), 10),
  );
  made.open = open;
  return made;
}

/**
 * @param {Result[]} matching
 * @param {boolean} filtered
 */
function showFindings(matching, filtered) {
  const asked = state().get("verdict");
  const wanted = asked === "flaky" ? null : asked; // a mark on results, which findings of any verdict may hold
  const matches = findingsAmong(matching).filter(({ finding }) => verdictFits(finding.verdict, wanted));
  const faults = matches.filter(({ finding }) => finding.fault);
  const byVerdict = [...grouped(matches, ({ finding }) => [finding.verdict])];
  const chips = byVerdict
    .filter(([, [{ finding }]]) => finding.fault)
    .map(([verdict, { length }]) => {
      const chip = viewLink({ verdict: verdict.name }, `${number(length)} ${spoken(verdict)}`);
      chip.className = `badge ${verdict.tone}`;
      return chip;
    });
  const gaps = byVerdict
    .filter(([, [{ finding }]]) => !finding.fault)
    .map(([verdict, own]) => gapsFold(verdict, own, verdict.name === wanted));
  const cards = element("div");
  fill(
    byId("finding-list"),
    element("p", { class: "chips" }, ...chips),
    cards,
    paged(cards, faults, findingCard, innerWidth < 700 ? 5 : 12, "finding"),
    !faults.length && muted(filtered ? "No fault matches the filters." : "No result is red."),
    gaps.length > 0 && element("div", { id: "gaps" }, element("h3", {}, "Differences and gaps"), ...gaps),
  );
}
