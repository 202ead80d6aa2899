import contextlib

import pytest

from layerproof.report.html import render_html
from layerproof.results.findings import findings_of
from tests import chromium
from tests.report.written_run import run_of


@pytest.fixture(scope="module")
def tab():
    with chromium.launched() as browser:
        yield chromium.new_tab(browser)


@pytest.fixture
def show(tab, tmp_path):
    with contextlib.ExitStack() as stack:

        def show(view="", run=None, scheme="light", width=1280, scripts=True):
            run, path = run or run_of(), tmp_path / "index.html"
            path.write_text(render_html(run, findings_of(run)), encoding="utf-8")
            page = tab if scripts else chromium.new_tab(tab.context.browser, java_script_enabled=False)
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 720})
            stack.enter_context(chromium.opened(page, path, view))
            if scripts:
                page.wait_for_selector("body.ready")
            return page

        yield show
