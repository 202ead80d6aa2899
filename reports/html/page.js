// Wiring the page to clicks, keys and its address.

/** What each part was last drawn for. A part is drawn again only if that changes, so that it keeps its focus. */
const drawn = new Map();
/** @type {Result[]} */
let matching = [];
let drawing = Promise.resolve();
/** Whether the newest entry of the history is a search that is still being typed. */
let typing = false;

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
  const sticks = getComputedStyle(byId("filters")).position === "sticky"; // on a narrow screen, following would hide them
  if (!sticks || byId("filtered").getBoundingClientRect().top >= 0 || edge <= 0) return "";
  const sections = [...byId("filtered").querySelectorAll("section")];
  return sections.find((section) => section.getBoundingClientRect().bottom > edge + innerHeight / 4)?.id ?? "results";
}

/** @typedef {"focus" | "scroll" | "stay"} Travel how to reach the section that the address names */

/** @param {Travel} [travel] if left out, the focus goes there when the address names another than before */
async function draw(travel) {
  const view = state();
  for (const form of document.forms) showFields(form);
  if (isStale("filters", view, FILTERS)) {
    const filtered = await applyFilters(view);
    matching = filtered.matching;
    showFindings(filtered);
    showMatrices(matching);
    showResults(
      matching,
      FILTERS.some((name) => view.get(name)),
    );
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
 * An entry of the history holds how many panels were opened since the page behind them, so that closing can return.
 * @param {Record<string, string>} changes
 * @param {boolean} remembered whether Back returns from it
 * @param {Travel} travel
 */
function go(changes, remembered = false, travel = changes.at ? "focus" : "stay") {
  const address = addressWith(changes);
  if (remembered && address !== addressWith({})) {
    const opensPanel = changes.view && !state().has("view");
    history.pushState(opensPanel ? 1 : history.state && history.state + 1, "", address);
  } else {
    history.replaceState(history.state, "", address);
  }
  typing = false;
  redraw(travel);
}

/**
 * What a link within the page changes. Those that came with the HTML say it in their address, and one that leads to a
 * list has counted it without the filters.
 * @param {HTMLAnchorElement} link
 * @returns {Record<string, string>}
 */
function changesOf(link) {
  if (link.dataset.changes) return JSON.parse(link.dataset.changes);
  const keys = link.hash.slice(1);
  if (!keys.includes("=")) return { at: keys };
  const changes = Object.fromEntries(new URLSearchParams(keys));
  return { ...NO_PANEL, ...(changes.at ? NO_FILTERS : {}), ...changes };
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
    const changes = { [name]: value, at: porting ? "porting" : sectionInView() };
    go(changes, !(typing && name === "text"), porting ? "stay" : "scroll");
    typing = name === "text";
  });
  for (const event of ["change", "popstate"]) {
    addEventListener(event, () => {
      typing = false;
    });
  }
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
    if (panel.open || !state().has("view")) return;
    if (history.state) history.go(-history.state);
    else go(NO_PANEL);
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
