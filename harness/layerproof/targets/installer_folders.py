"""Places for the installers' own files, where the user's home cannot be written."""

import os
import sys
import tempfile
from pathlib import Path

from layerproof import locations


def uv_folders(*, cache_is_chosen: bool) -> dict[str, str]:
    if sys.platform == "win32":
        return {}
    cache = Path(os.environ.get("XDG_CACHE_HOME") or _home() / ".cache", "uv")
    pythons = Path(os.environ.get("XDG_DATA_HOME") or _home() / ".local" / "share", "uv", "python")
    env = {} if cache_is_chosen else _fallback("UV_CACHE_DIR", cache, "uv")
    if not os.access(pythons, os.R_OK):  # those that are there can be used without writing
        env |= _fallback("UV_PYTHON_INSTALL_DIR", pythons, "python")
    return env


def npm_folders() -> dict[str, str]:
    return {} if sys.platform == "win32" else _fallback("npm_config_cache", _home() / ".npm", "npm")


def dotnet_folders() -> dict[str, str]:
    return {
        **_fallback("DOTNET_CLI_HOME", _home() / ".dotnet", "dotnet"),
        **_fallback("NUGET_PACKAGES", _home() / ".nuget" / "packages", "nuget"),
        **_fallback("NUGET_HTTP_CACHE_PATH", _home() / ".local" / "share" / "NuGet", "nuget-http"),
    }


def _home() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111  # `Path.home` raises for a user without one


def _fallback(variable: str, usual: Path, name: str) -> dict[str, str]:
    if os.environ.get(variable) or os.environ.get(variable.upper()) or _can_write(usual):
        return {}
    return {variable: str(locations.cache_folder() / "installers" / name)}


def _can_write(folder: Path) -> bool:
    """Whether the folder can be written or made. Only trying tells, for root and on a network drive."""
    if not folder.is_absolute():
        return False
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError:
        return False
    return True
