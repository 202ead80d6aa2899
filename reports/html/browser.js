// The table of all results, and its filters, which live in the address.

const PAGE = 50;
let rowLimit = PAGE;

/** @type {[string, string, string[]][]} each filter's key in the address, its label and its choices */
const FILTERS = [
  ["on", "Target", data.targets],
  ["layer", "Layer", [...new Set(instances.flatMap((instance) => instance.layers))].sort()],
  ["verdict", "Verdict", [...new Set(results.map((result) => result.verdict.name))]],
];

function buildFilters() {
  const form = byId("filters");
  for (const [name, label, choices] of FILTERS) {
    const options = choices.map((choice) => element("option", { value: choice }, choice));
    form.append(
      element("label", {}, label, element("select", { name }, element("option", { value: "" }, "all"), ...options)),
    );
  }
  form.append(element("label", {}, "Text", element("input", { name: "text", type: "search" })));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    history.replaceState(null, "", addressWith({ [name]: value }));
    rowLimit = PAGE;
    showRows();
  });
  byId("more").addEventListener("click", () => {
    rowLimit *= 4;
    showRows();
  });
}

function showRows() {
  const view = state();
  for (const control of byId("filters").querySelectorAll("select, input")) {
    const field = /** @type {HTMLInputElement} */ (control);
    field.value = view.get(field.name) ?? "";
  }
  const [target, layer, verdict] = FILTERS.map(([name]) => view.get(name));
  const text = view.get("text")?.toLowerCase();
  const matching = results.filter(
    (result) =>
      (!target || result.target === target) &&
      (!layer || result.instance.layers.includes(layer)) &&
      (!verdict || result.verdict.name === verdict) &&
      (!text ||
        `${result.instance.id} ${result.detail.cause ?? ""} ${result.detail.message}`.toLowerCase().includes(text)),
  );
  const rows = matching.slice(0, rowLimit).map((result) => {
    const href = addressWith({ view: "instance", target: result.target, id: result.instance.id });
    const cells = [badge(result.verdict), result.target, element("a", { href }, result.instance.id)];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  });
  byId("rows").replaceChildren(...rows);
  byId("count").textContent =
    `${matching.length.toLocaleString("en")} of ${results.length.toLocaleString("en")} results`;
  byId("more").hidden = matching.length <= rowLimit;
}
