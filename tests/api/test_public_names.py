import inspect
import re
import subprocess
import sys

import pytest

from layerproof import api

FUNCTIONS = [name for name in api.__all__ if name.islower()]


def test_each_public_name_resolves_to_what_it_says():
    assert [getattr(api, name).__name__ for name in api.__all__] == api.__all__
    assert dir(api) == sorted(api.__all__)


def test_each_name_that_can_be_imported_is_listed():
    assert sorted(name for names in api._MODULES.values() for name in names) == sorted(api.__all__)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_documents_each_argument(name):
    function = getattr(api, name)
    documented = re.findall(r"^    \*{0,2}(\w+):|`(\w+)`", inspect.getdoc(function), re.MULTILINE)
    assert set(inspect.signature(function).parameters) <= {word for pair in documented for word in pair}


def test_importing_the_package_loads_none_of_its_parts():
    code = "import sys, layerproof.api; print(any(name in sys.modules for name in ('numpy', 'pydantic')))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
