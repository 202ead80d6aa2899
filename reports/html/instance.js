// The panel that shows one instance, with the others of its matrix cell or finding below it.

const MOST_SIBLINGS = 200;

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

/**
 * @param {string} verb
 * @param {Result} result
 */
function commandFor(verb, { instance: { selector }, target }) {
  const words = selector.startsWith("-") ? ["-t", target, "--", selector] : [selector, "-t", target];
  return `layerproof ${verb} ${words.map(shellQuoted).join(" ")}`;
}

/**
 * With as many digits as the tolerance makes meaningful.
 * @param {number | string | undefined} value
 * @param {number | string | undefined} tolerance
 */
function digitsOf(value, tolerance) {
  if (typeof value !== "number") return value;
  const needed = value && typeof tolerance === "number" && tolerance ? Math.log10(Math.abs(value) / tolerance) + 3 : 6;
  return String(Number(value.toPrecision(Math.min(17, Math.max(2, Math.floor(needed))))));
}

/** @param {Detail} detail */
function factsOf(detail) {
  const { mismatch, in_company: company } = detail;
  /** @type {[string, Node | string | null | undefined][]} */
  const facts = [
    ["Step", detail.where],
    ["Tensor", mismatch?.tensor],
    [
      "Worst element",
      mismatch?.total ? `[${(mismatch.index ?? []).join(", ")}]; ${mismatch.wrong} of ${mismatch.total} wrong` : "",
    ],
    ["Expected", digitsOf(mismatch?.expected, mismatch?.tolerance)],
    ["Actual", digitsOf(mismatch?.actual, mismatch?.tolerance)],
    ["Tolerance", digitsOf(mismatch?.tolerance, mismatch?.tolerance)],
    ["Cause", detail.cause ?? (mismatch && "unexplained")],
    ["Also wrong", detail.wrong_tensors?.slice(1).join(", ")],
    ["Weakly checked", detail.weakly_checked?.join(", ")],
    [
      "Not observed",
      Object.entries(detail.unobserved ?? {})
        .map(([kind, why]) => `${kind}: ${why}`)
        .join("; "),
    ],
    [
      "After other instances",
      company && `${company.verdict}${company.after ? `, after ${company.after}` : ""}: ${company.message}`,
    ],
    ["Workaround", detail.workaround],
    ["Upstream report", detail.upstream && webLink(detail.upstream)],
  ];
  return facts.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : []));
}

/**
 * @param {string} title
 * @param {Result[]} listed
 * @param {(result: Result) => HTMLElement} linkTo
 */
function resultList(title, listed, linkTo) {
  const items = listed
    .slice(0, MOST_SIBLINGS)
    .map((result) => element("li", {}, badge(result.verdict), " ", linkTo(result)));
  if (listed.length > MOST_SIBLINGS)
    items.push(element("li", {}, `and ${listed.length - MOST_SIBLINGS} more, under All results`));
  return listed.length ? [element("h3", {}, title), element("ul", { class: "gaps" }, ...items)] : [];
}

/**
 * @param {Result} result
 * @param {Result[]} siblings
 */
function instanceView(result, siblings) {
  const { instance, target, verdict, detail } = result;
  const about = Object.hasOwn(data.cases, instance.caseId) ? data.cases[instance.caseId] : undefined;
  const elsewhere = results.filter((other) => other.instance === instance && other !== result);
  return [
    element("h2", { id: "instance-title" }, about?.title ?? instance.caseId),
    element("p", {}, element("code", {}, instance.id), " on ", element("span", { class: "target" }, target)),
    element("p", {}, badge(verdict), ` ${verdict.meaning}`),
    element("dl", { class: "facts" }, ...factsOf(detail)),
    ...(detail.message ? [element("h3", {}, "Message"), snippet(detail.message)] : []),
    element("h3", {}, "Run it again, explain it, or print it as a script"),
    ...["run", "explain", "repro"].map((verb) => snippet(commandFor(verb, result))),
    ...(about?.why || about?.sources.length ? [element("h3", {}, "About this case"), element("p", {}, about.why)] : []),
    ...(about?.sources ?? []).map((source) => element("p", {}, webLink(source))),
    ...resultList("On the other targets", elsewhere, (other) => {
      return element(
        "a",
        { href: addressWith({ view: "instance", target: other.target, id: instance.id }) },
        other.target,
      );
    }),
    ...resultList(
      "The others in this list",
      siblings.filter((other) => other !== result),
      (other) => {
        return element("a", { href: addressWith({ id: other.instance.id }) }, other.instance.id);
      },
    ),
  ];
}

/** @param {URLSearchParams} view */
function resultsOfView(view) {
  const ofTarget = results.filter((result) => result.target === view.get("target"));
  if (view.get("view") === "finding") {
    const members = new Set(data.findings[Number(view.get("finding"))]?.map((position) => instances[position]));
    return ofTarget.filter((result) => members.has(result.instance));
  }
  if (view.get("view") === "cell") {
    return ofTarget.filter(({ instance }) => `${instance.caseId}/`.startsWith(`${view.get("under")}/`));
  }
  return ofTarget.filter((result) => result.instance.id === view.get("id"));
}

function showInstance() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("instance"));
  const view = state();
  const siblings = view.has("view") ? resultsOfView(view) : [];
  const result = siblings.find((other) => other.instance.id === view.get("id")) ?? siblings[0];
  if (!result) {
    dialog.close();
    return;
  }
  const close = element("button", { type: "button", class: "close" }, "Close");
  close.addEventListener("click", () => dialog.close());
  dialog.replaceChildren(close, ...instanceView(result, siblings));
  if (!dialog.open) dialog.showModal();
  close.focus();
}
