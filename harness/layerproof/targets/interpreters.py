"""Choosing a Python that a framework's release can run on."""

import os
import platform
import re
import sys
from pathlib import Path

from layerproof.targets.manifests import in_range


def choose_python(allowed: str) -> str:
    """A request for uv: this Python if it fits, else the newest fitting one of pyenv's, else the range itself.

    Given the range, uv searches PATH and may download one. It cannot use pyenv's shims, hence the full paths.
    """
    if in_range(platform.python_version(), allowed):
        return sys.executable
    versions = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")) / "versions"  # noqa: PTH111
    fitting = [
        folder
        for folder in (versions.glob("3.*") if os.access(versions, os.R_OK) else ())
        if re.fullmatch(r"3\.\d+\.\d+", folder.name) and in_range(folder.name, allowed)
    ]
    if fitting:
        return str(max(fitting, key=lambda folder: [int(part) for part in folder.name.split(".")]) / "bin" / "python")
    return allowed
