"""The user's settings for uv, found and merged as uv documents it, without those that choose releases.

uv cannot be told to read only a part of its files, so it gets this copy of them instead.
"""

import fnmatch
import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

from layerproof.files import shown
from layerproof.targets.target import TargetUnavailable

Table = dict[str, Any]

# All that a project's file gives: where packages come from. The rest is about the project's own environment.
_SOURCE_KEYS = re.compile(
    r"index|(extra-)?index-url|no-index|find-links|index-strategy|keyring-provider|allow-insecure-host|native-tls"
    r"|system-certs|(https?|no)-proxy|offline|cache-dir|no-cache|python-downloads|python-install-mirror"
)
# What no file gives, since it changes which releases are installed, or where.
_RELEASE_KEYS = re.compile(
    r"(override|constraint|exclude)-dependencies|dependency-metadata|resolution|(prerelease|upgrade|reinstall).*"
    r"|python|python-version|python-platform|system|target|prefix|no-deps|require-hashes|universal|output-file"
    r"|(no-)?extra|all-extras|group|no-emit-package|required-version"
)
IGNORED_VARIABLES = (
    *("UV_OVERRIDE", "UV_CONSTRAINT", "UV_EXCLUDE", "UV_RESOLUTION", "UV_PRERELEASE", "UV_REQUIRE_HASHES"),
    *("UV_PYTHON", "UV_SYSTEM_PYTHON", "UV_PIP_SYSTEM_PYTHON", "UV_PROJECT", "UV_WORKING_DIR", "UV_WORKING_DIRECTORY"),
    *("UV_NO_CONFIG", "UV_ISOLATED"),
)


def read_uv_config() -> Table:
    """The project's file wins over the user's, and that over the system's. Lists are joined in that order."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        return _usable(_read(Path(chosen)), Path(chosen).absolute().parent, of_project=False)
    if is_set("UV_NO_CONFIG"):
        return {}
    config = _project_config()
    for file in _machine_files():
        config = _merged(config, _usable(_read(file), file.parent, of_project=False))
    return config


def is_set(variable: str) -> bool:
    return is_true(os.environ.get(variable, ""))


def is_true(text: str) -> bool:
    return text.lower() in ("1", "true", "yes", "on", "y", "t")


def _machine_files() -> list[Path]:
    if sys.platform == "win32":
        user, system = os.environ.get("APPDATA", ""), [os.environ.get("SYSTEMDRIVE", "C:") + "\\ProgramData"]
    else:
        user = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")  # noqa: PTH111
        system = [*(os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc"]

    def first_in(folders: list[str]) -> list[Path]:
        files = (Path(folder, "uv", "uv.toml").absolute() for folder in folders if folder)
        return [file for file in files if os.access(file, os.R_OK)][:1]

    return first_in([user]) + ([] if is_set("UV_NO_SYSTEM_CONFIG") else first_in(system))


def _project_config() -> Table:
    start = _workspace_root(Path(os.environ.get("UV_PROJECT", "")).resolve())
    for folder in (start, *start.parents):
        table = _read(folder / "uv.toml") if os.access(folder / "uv.toml", os.R_OK) else _tool_uv(folder)
        if table is not None:
            return _usable(table, folder, of_project=True)
    return {}


def _workspace_root(start: Path) -> Path:
    """The settings of a workspace's members do not count."""
    projects = [folder for folder in (start, *start.parents) if os.access(folder / "pyproject.toml", os.R_OK)]
    if len(projects) < 2 or "workspace" in (_tool_uv(projects[0]) or {}):
        return start
    workspace = (_tool_uv(projects[1]) or {}).get("workspace", {})
    member = projects[0].relative_to(projects[1]).as_posix()

    def listed(key: str) -> bool:
        return any(fnmatch.fnmatch(member, os.path.normpath(pattern)) for pattern in workspace.get(key, ()))

    return projects[1] if listed("members") and not listed("exclude") else start


def _tool_uv(folder: Path) -> Table | None:
    try:
        table = _read(folder / "pyproject.toml")["tool"]["uv"]
    except (TargetUnavailable, KeyError, TypeError):  # uv passes over an invalid pyproject.toml too
        return None
    return table if isinstance(table, dict) else None


def _read(file: Path) -> Table:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        problem = f"uv's settings in {shown(file)} cannot be read: {getattr(error, 'strerror', error)}"
        raise TargetUnavailable(problem, remedy="Fix that file.") from None


def _usable(table: Table, folder: Path, *, of_project: bool) -> Table:
    kept: Table = {}
    for key, value in table.items():
        if key == "pip" and isinstance(value, dict):
            kept[key] = _usable(value, folder, of_project=of_project)
        elif key in ("index", "index-url", "extra-index-url", "find-links"):
            kept[key] = _absolute(value, folder)
        elif _SOURCE_KEYS.fullmatch(key) or not (of_project or _RELEASE_KEYS.fullmatch(key)):
            kept[key] = value
    return kept


def _absolute(value: Any, folder: Path) -> Any:
    """A path in a file starts at the file's folder."""
    if isinstance(value, list):
        return [_absolute(item, folder) for item in value]
    if isinstance(value, dict) and "url" in value:
        return {**value, "url": _absolute(value["url"], folder)}
    if isinstance(value, str) and not re.match(r"[a-z+]{2,}:|\$", value):
        return str(folder / value)
    return value


def _merged(first: Table, second: Table) -> Table:
    merged = {**second, **first}
    for key in first.keys() & second.keys():
        if isinstance(first[key], dict) and isinstance(second[key], dict):
            merged[key] = _merged(first[key], second[key])
        elif isinstance(first[key], list) and isinstance(second[key], list):
            merged[key] = first[key] + [item for item in second[key] if not _is_shadowed(item, first[key])]
    return merged


def _is_shadowed(index: Any, earlier: list[Any]) -> bool:
    """One file may have only one default index, and one of each name."""
    tables = [other for other in earlier if isinstance(other, dict)] if isinstance(index, dict) else []
    return any(index.get(key) and index[key] == other.get(key) for other in tables for key in ("name", "default"))
