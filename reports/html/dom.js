// Building elements. Text only ever enters the page as a text node.
// The scripts of this folder are joined into one module, in the order that report/html.py lists them.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Verdict} verdict */
function badge(verdict) {
  return element("span", { class: `badge ${verdict.tone}` }, verdict.name.replace("_", " "));
}

/** @param {string} text */
function snippet(text) {
  const copy = element("button", { type: "button", class: "copy" }, "Copy");
  return element("div", { class: "snippet" }, copy, element("pre", { tabindex: "0" }, text));
}

/**
 * A link if the text is a web address, and plain text if it is anything else.
 * @param {string} address
 */
function webLink(address) {
  return /^https?:\/\/\S+$/.test(address) ? element("a", { href: address, rel: "noreferrer" }, address) : address;
}

/** @param {HTMLElement} button */
async function copySnippet(button) {
  const text = /** @type {HTMLElement} */ (button.nextElementSibling);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(text); // a page served over plain HTTP has no clipboard
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => button.replaceChildren("Copy"), 1500);
}
