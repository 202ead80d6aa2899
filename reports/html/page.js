// Wiring the page to clicks and to its address.

/** @param {HTMLElement} button */
function toggleCases(button) {
  const open = button.getAttribute("aria-expanded") !== "true";
  button.setAttribute("aria-expanded", String(open));
  for (const row of button.closest("tbody")?.querySelectorAll(".case") ?? []) row.toggleAttribute("hidden", !open);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.matches(".copy")) copySnippet(target);
  else if (target.matches(".expand")) toggleCases(target);
});

const panel = /** @type {HTMLDialogElement} */ (byId("instance"));
panel.addEventListener("click", (event) => {
  if (event.target === panel && event.clientX < panel.getBoundingClientRect().left) panel.close();
});
panel.addEventListener("close", () => {
  if (panel.open || !state().has("view")) return;
  history.replaceState(null, "", addressWith({ view: "", target: "", id: "", under: "", finding: "" }));
});

addEventListener("hashchange", () => {
  showInstance();
  if (!panel.open) showRows(); // rebuilding the rows under the panel would lose the link that gets the focus back
});

buildFilters();
showRows();
showInstance();
