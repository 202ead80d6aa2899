import pytest

from tests import chromium


@pytest.fixture(scope="module")
def tab():
    with chromium.launched() as browser:
        yield chromium.new_tab(browser)
