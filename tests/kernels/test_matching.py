"""`assert_matches`, its tolerances and its guide, in one process that has PyTorch."""

from pathlib import Path

import pytest

from tests.docs.pages import blocks_of
from tests.frameworks.test_custom_layers import pytest_with_torch

pytestmark = pytest.mark.frameworks

FOLLOWS_THE_GUIDE = """
import re
import runpy
from pathlib import Path


def test_the_guide_prints_what_it_shows(capsys):
    runpy.run_path("guide.py")
    shown, printed = Path("shown.txt").read_text(), capsys.readouterr().out
    assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed), printed
"""


def test_right_kernels_pass_and_each_fault_is_named(space):
    blocks = [*blocks_of("README.md", "python"), *blocks_of("kernels.md", "python")]
    space.write("guide.py", "".join(block.text for block in blocks))
    space.write("shown.txt", blocks_of("kernels.md", "text")[0].text)
    space.write("test_guide.py", FOLLOWS_THE_GUIDE)
    for name in ("on_torch.py", "formulas_on_torch.py"):
        space.write(f"test_{name}", Path(__file__).with_name(name).read_text())
    output = pytest_with_torch(space)
    summary = output.splitlines()[-1]
    assert " passed" in summary and "failed" not in summary and "error" not in summary, output
