"""Following each link of a page that promises a count."""

import re
from contextlib import contextmanager

# For each link to a panel: its text, the count in it, and how many instances the panel then steps through.
_PANELS = """async () => {
    const until = async (done) => { while (!done()) await new Promise((resolve) => setTimeout(resolve)); };
    const numbers = (text) => text.replaceAll(/,(?=\\d)/g, "").match(/\\d+/g).map(Number);
    const dialog = document.querySelector("dialog");
    const found = [];
    for (const link of document.querySelectorAll("main a:is([href*='view=cell'], [href*='finding='])")) {
        const promised = link.closest(".cell") ? numbers(link.text).reduce((a, b) => a + b) : numbers(link.text)[0];
        link.click();
        await until(() => dialog.open);
        const place = dialog.querySelector(".controls span");
        const shown = place ? numbers(place.textContent)[1] : dialog.querySelectorAll(".facts").length;
        found.push([link.hash, promised, shown]);
        dialog.close();
        await until(() => !location.hash.includes("view="));
    }
    return found;
}"""


def require_counts(page, view):
    """Check the cells, the findings, the scores and the severities of the page at `view`."""
    page.goto(f"{page.url.partition('#')[0]}#{view}")
    page.reload()
    page.wait_for_selector("body.ready")
    panels = page.evaluate(_PANELS)
    assert panels
    assert [panel for panel in panels if panel[1] != panel[2]] == []
    lists = page.locator("#scores a, .chips a")
    for at in range(lists.count()):
        promise = lists.nth(at).inner_text()
        with _redrawn(page):
            lists.nth(at).click()
        said = page.locator(".apart").first if promise.startswith("intended") else page.locator("#fault-count")
        assert _count_in(said.inner_text()) == _count_in(promise)
        with _redrawn(page):
            page.go_back()


def _count_in(text):
    return re.search(r"\d[\d,]*", text)[0]


@contextmanager
def _redrawn(page):
    old = page.locator("#finding-list > p").first.element_handle()
    yield
    old.wait_for_element_state("hidden")
