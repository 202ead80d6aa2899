// Wiring the page to clicks, keys and its address.

/** What each part was last drawn for. A part is drawn again only if that changes, so that it keeps its focus. */
const drawn = new Map();
/** @type {Result[]} */
let matching = [];
let drawing = Promise.resolve();

/**
 * @param {string} part
 * @param {URLSearchParams} view
 * @param {string[]} keys
 */
function isStale(part, view, keys) {
  const [before, now] = [drawn.get(part), JSON.stringify(keys.map((key) => view.get(key)))];
  drawn.set(part, now);
  return before !== now;
}

/**
 * @param {string | null} id
 * @param {boolean} withFocus
 */
function goToSection(id, withFocus) {
  const heading = id && document.querySelector(`section#${CSS.escape(id)} > h2`);
  if (!(heading instanceof HTMLElement)) return;
  heading.tabIndex = -1;
  if (withFocus) heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/** The section under the filters once they have stuck to the top. Filtering moves it, and the reader goes along. */
function sectionInView() {
  const edge = byId("filters").getBoundingClientRect().bottom;
  if (byId("filtered").getBoundingClientRect().top >= 0 || edge <= 0) return "";
  const sections = [...byId("filtered").querySelectorAll("section")];
  return sections.find((section) => section.getBoundingClientRect().bottom > edge + innerHeight / 4)?.id ?? "results";
}

/** @typedef {"focus" | "scroll" | "stay"} Travel how to reach the section that the address names */

/** @param {Travel} [travel] if left out, the focus goes there when the address names another than before */
async function draw(travel) {
  const view = state();
  for (const form of document.forms) showFields(form);
  if (isStale("filters", view, FILTERS)) {
    const filtered = FILTERS.some((name) => view.get(name));
    matching = await matchingResults(view);
    showFindings(matching, filtered);
    showMatrices(matching);
    showResults(matching, filtered);
  }
  if (byId("port") && isStale("porting", view, ["from", "to", "layer"])) showPorting();
  const moved = isStale("section", view, ["at"]);
  if (travel ? travel !== "stay" : moved) goToSection(view.get("at"), travel !== "scroll");
  if (isStale("panel", view, Object.keys(NO_PANEL))) await showInstance(view, matching);
  document.body.classList.add("ready");
}

/**
 * Drawing waits for blocks to unpack, so each one queues behind the last.
 * @param {Travel} [travel]
 */
function redraw(travel) {
  drawing = drawing.then(() => draw(travel)).catch(reportError);
}

/**
 * @param {Record<string, string>} changes
 * @param {boolean} remembered whether Back returns from it
 */
function go(changes, remembered = false) {
  history[remembered ? "pushState" : "replaceState"](null, "", addressWith(changes));
  redraw(changes.at ? "focus" : "stay");
}

/**
 * What a link within the page changes. Those that came with the HTML say it in their address.
 * @param {HTMLAnchorElement} link
 * @returns {Record<string, string>}
 */
function changesOf(link) {
  if (link.dataset.changes) return JSON.parse(link.dataset.changes);
  const keys = link.hash.slice(1);
  return keys.includes("=") ? { ...NO_PANEL, ...Object.fromEntries(new URLSearchParams(keys)) } : { at: keys };
}

function listen() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changesOf(link), true);
  });
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("input", (event) => {
    const { name, value, form } = /** @type {HTMLInputElement} */ (event.target);
    const porting = form?.id === "pair";
    // With its section, a link to this view opens where it was made.
    history.replaceState(null, "", addressWith({ [name]: value, at: porting ? "porting" : sectionInView() }));
    redraw(porting ? "stay" : "scroll");
  });
  const panel = /** @type {HTMLDialogElement} */ (byId("instance"));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || panel.open || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    byId("choose-text").focus();
  });
  panel.addEventListener("click", (event) => {
    if (event.target === panel && event.clientX < panel.getBoundingClientRect().left) panel.close();
  });
  panel.addEventListener("close", () => {
    if (!panel.open && state().has("view")) go(NO_PANEL);
  });
  addEventListener("hashchange", () => redraw());
}

async function start() {
  const plain = byId("finding-list");
  plain.hidden = true;
  try {
    data = await loadData();
  } finally {
    plain.hidden = false; // a browser that cannot unpack the data still shows the findings that came as HTML
  }
  buildFilters();
  if (byId("pair")) buildPair();
  document.body.classList.add("scripted");
  listen();
  redraw();
}

start();
