// The matrices: subjects that open into cases, and distributions that open into methods.

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} [title]
 * @property {Record<string, string>} keys what names its results in the address
 * @property {Result[]} results
 * @property {string} [noun] of its parts, if it has any
 * @property {() => Row[]} [parts]
 */

const BAR_ORDER = ["pass", "differs", "imprecise", "red", "unjudged"];
const MOST_THAT_FIT = 8; // columns, on a wide screen

/**
 * How many have each verdict, in the order of the results.
 * @param {Result[]} results
 */
function tally(results) {
  /** @type {Map<Verdict, number>} */
  const counts = new Map();
  for (const { verdict } of results) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  return [...counts];
}

/**
 * The red verdicts lead, or else the green ones. Where room is short, "1 fail, 8 pass, 3 unsupported" is "1 fail of 9".
 * @param {Result[]} results
 * @param {Record<string, string>} keys
 */
function matrixCell(results, keys) {
  const counts = tally(results);
  const red = counts.filter(([verdict]) => verdict.red || verdict.name === "broken");
  const green = counts.filter(([verdict]) => verdict.judged && !verdict.red).reverse();
  const lead = red.length ? red : green.length ? green : counts;
  const ordered = [...new Set([...lead, ...green, ...counts])];
  const mixed = red.length > 0 && green.length > 0;
  const words = ordered.map(([verdict, count]) => `${number(count)} ${spoken(verdict)}`);
  const parts = ordered.flatMap(([verdict], at) => {
    const kind = at < lead.length ? `lead ${verdict.tone}` : mixed ? "rest" : "";
    return [at > 0 && element("i", { class: kind }, ", "), element("span", { class: kind }, words[at])];
  });
  const bar = counts
    .sort(([a], [b]) => BAR_ORDER.indexOf(a.tone) - BAR_ORDER.indexOf(b.tone))
    .map(([{ tone }, count]) => element("i", { class: tone, style: `flex-grow: ${count}` }));
  const judged = [...red, ...green].reduce((sum, [, count]) => sum + count, 0);
  const said = element("div", mixed ? { "data-of": number(judged) } : {}, ...parts, " ");
  const link = panelLink({ view: "cell", ...keys }, said, element("div", { class: "bar" }, ...bar));
  furnished(link, { title: words.join(", "), "aria-label": words.join(", ") }, []);
  return element("td", { class: `cell ${lead[0][0].tone}` }, link);
}

/**
 * A name that may wrap after each underscore.
 * @param {string} name
 */
function breakable(name) {
  return element("span", {}, ...name.split(/(?<=[_/])/).flatMap((part) => [part, element("wbr")]));
}

/**
 * @param {Row} row
 * @param {string[]} targets
 * @param {Child[]} head
 */
function matrixRow(row, targets, ...head) {
  const byTarget = grouped(row.results, ({ target }) => [target]);
  const narrowed = ["layer", "verdict", "text"].some((name) => state().get(name));
  const cells = targets.map((target) => {
    const own = byTarget.get(target);
    const absent = data.unavailable.includes(target) ? "unavailable" : narrowed ? "no match" : "not run";
    return own ? matrixCell(own, { target, ...row.keys }) : element("td", { class: "cell absent" }, absent);
  });
  const title = row.title && element("small", { title: printable(row.title) }, ...prose(row.title));
  return element("tr", {}, element("th", { scope: "row" }, ...head, title), ...cells);
}

/**
 * @param {Row} row
 * @param {string[]} targets
 */
function matrixBody(row, targets) {
  const { parts, noun = "" } = row;
  if (!parts) return element("tbody", {}, matrixRow(row, targets, breakable(row.name)));
  const button = element("button", { type: "button", class: "expand", "aria-expanded": "false" }, breakable(row.name));
  const head = matrixRow(row, targets, button);
  const body = element("tbody", {}, head);
  button.addEventListener("click", () => {
    const open = button.getAttribute("aria-expanded") !== "true";
    button.setAttribute("aria-expanded", String(open));
    while (head.nextSibling) head.nextSibling.remove();
    if (!open) return;
    /** @param {Row} part */
    const draw = (part) => furnished(matrixRow(part, targets, breakable(part.name)), { class: "case" }, []);
    const more = paged(body, parts(), draw, 100, noun);
    if (!more) return;
    const last = element("tr", {}, element("td", { colspan: targets.length + 1 }, more));
    more.addEventListener("click", () => (more.isConnected ? body.append(last) : last.remove()));
    body.append(last);
  });
  return body;
}

/** @param {Map<string, Result[]>} groups */
function byName(groups) {
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * @param {Result[]} results
 * @returns {Row[]}
 */
function subjectRows(results) {
  return byName(grouped(results, ({ instance }) => instance.case.id.split("/", 1))).map(([name, own]) => {
    const row = { name, keys: { under: name }, results: own };
    if (own.every(({ instance }) => instance.case.id === name)) return { ...row, title: own[0].instance.case.title };
    const parts = () =>
      byName(grouped(own, ({ instance }) => [instance.case.id])).map(([id, ofCase]) => ({
        name: id.slice(name.length + 1) || id,
        title: ofCase[0].instance.case.title,
        keys: { under: id },
        results: ofCase,
      }));
    return { ...row, parts, noun: "case" };
  });
}

/**
 * A block has no methods, and opens into its cases instead.
 * @param {Instance} instance
 */
function methodsOf({ methods, case: { id } }) {
  return methods.length ? methods : id.split("/").slice(-1);
}

/**
 * @param {Result[]} results
 * @param {string[]} kinds
 * @returns {Row[]}
 */
function probabilityRows(results, kinds) {
  const byKind = grouped(results, ({ instance }) => instance.layers.filter((kind) => kinds.includes(kind)));
  return byName(byKind).map(([kind, own]) => {
    const parts = () =>
      byName(grouped(own, ({ instance }) => methodsOf(instance))).map(([method, ofMethod]) => ({
        name: method,
        keys: { kind, method },
        results: ofMethod,
      }));
    return { name: kind, keys: { kind }, results: own, parts, noun: "method" };
  });
}

/**
 * @param {string} id
 * @param {string} noun
 * @param {string[]} columns
 * @param {Result[]} results
 * @param {(results: Result[]) => Row[]} rowsOf
 */
function showMatrix(id, noun, columns, results, rowsOf) {
  if (!columns.length) return;
  const only = state().get("on");
  const targets = columns.filter((target) => !only || target === only);
  const rows = rowsOf(results.filter(({ target }) => targets.includes(target)));
  const made = table([noun[0].toUpperCase() + noun.slice(1), ...targets], "matrix");
  const more = paged(made, rows, (row) => matrixBody(row, targets), 80, noun);
  const kind = targets.length <= MOST_THAT_FIT ? "scroll fits" : "scroll";
  const frame = element("div", { class: kind, style: `--columns: ${targets.length}` }, made);
  fill(byId(id), rows.length ? frame : muted("Nothing here matches the filters."), more);
}

/** @param {Result[]} matching */
function showMatrices(matching) {
  const parts = grouped(matching, ({ instance }) => [instance.probability]);
  showMatrix("matrix-table", "subject", data.columns, parts.get(false) ?? [], subjectRows);
  for (const [at, { noun, kinds, targets }] of data.probability.entries()) {
    showMatrix(`probability-${at}`, noun, targets, parts.get(true) ?? [], (own) => probabilityRows(own, kinds));
  }
}

/**
 * Whether a result belongs to the cell that the address names.
 * @param {URLSearchParams} view
 * @returns {(result: Result) => boolean}
 */
function inCell(view) {
  const [target, under, kind, method] = ["target", "under", "kind", "method"].map((key) => view.get(key));
  return ({ target: own, instance }) =>
    own === target &&
    (kind
      ? instance.layers.includes(kind) && (!method || methodsOf(instance).includes(method))
      : !instance.probability && `${instance.case.id}/`.startsWith(`${under}/`));
}
