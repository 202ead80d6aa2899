"""Where the shipped folders and the user's cache are, in a wheel and in a checkout alike."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

CASES = _DATA / "cases"
ADAPTERS = _DATA / "adapters"
REPORTS = _DATA / "reports"

# In the working folder.
DEFAULT_OUTPUT = "layerproof-report"
DEFAULT_SITE = "layerproof-site"
DEFAULT_FINDINGS = "layerproof-findings"


def cache_folder() -> Path:
    """Return the folder that LAYERPROOF_CACHE names, or else the user's cache folder for layerproof."""
    chosen = os.environ.get("LAYERPROOF_CACHE")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("layerproof")
