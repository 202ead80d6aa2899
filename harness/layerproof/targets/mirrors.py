"""The user's Python package sources: uv's settings first, and then pip's, which uv does not read.

uv cannot be told to read only the sources in its files. A project's overrides or constraints would change which release
is tested, so uv gets a filtered copy of the files instead.
"""

import ast
import glob
import operator
import os
import re
import subprocess
import sys
import tomllib
from functools import reduce
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from platformdirs.unix import Unix
from platformdirs.windows import Windows

from layerproof.files import shown
from layerproof.targets.target import TargetUnavailable

Table = dict[str, Any]

_PIP_KEYS = ("index-url", "extra-index-url", "find-links", "no-index", "cert", "trusted-host", "proxy")
# Taken from a project's file. Its other keys are about the project's own environment.
_SOURCE_KEYS = re.compile(
    r"index|(extra-)?index-url|no-index|find-links|index-strategy|keyring-provider|allow-insecure-host|native-tls"
    r"|system-certs|(https?|no)-proxy|offline|cache-dir|no-cache|python-downloads|python-install-mirror"
)
# Taken from no file, since they change which releases are installed, or where.
_RELEASE_KEYS = re.compile(
    r"(override|constraint|exclude)-dependencies|dependency-metadata|resolution|(prerelease|upgrade|reinstall).*"
    r"|python|python-version|python-platform|system|target|prefix|no-deps|require-hashes|universal|output-file"
    r"|(no-)?extra|all-extras|group|no-emit-package|required-version"
)
IGNORED_UV_VARIABLES = (
    *("UV_OVERRIDE", "UV_CONSTRAINT", "UV_EXCLUDE", "UV_RESOLUTION", "UV_PRERELEASE", "UV_REQUIRE_HASHES"),
    *("UV_PYTHON", "UV_SYSTEM_PYTHON", "UV_PIP_SYSTEM_PYTHON", "UV_PROJECT", "UV_WORKING_DIR", "UV_WORKING_DIRECTORY"),
    *("UV_NO_CONFIG", "UV_ISOLATED"),
)


class Sources:
    """uv's settings, with pip's merged into them by the rules in docs/configuration.md."""

    def __init__(self) -> None:
        self.config = config = _uv_config()  # a uv.toml, in place of the files that uv would find
        pip = pip_settings()
        default, others = self.indexes()
        uv_has_index = bool(default or others)
        no_index = is_true(pip.get("no-index", ""))
        extra = [] if os.environ.get("UV_EXTRA_INDEX_URL") else _existing(pip.get("extra-index-url", ""))

        if is_enabled("PIP_NO_INDEX") or (no_index and not uv_has_index):
            config["pip"] = {**config.get("pip", {}), "no-index": True}
        elif not default and (fallback := others[0]["url"] if no_index else pip.get("index-url")):
            config["index-url"] = fallback
        if extra and not uv_has_index:
            # Extra indexes that were set up for pip rely on its strategy: the best match from any of them.
            config.setdefault("index-strategy", "unsafe-best-match")
        if extra and not (no_index and uv_has_index):
            # uv asks its default index last, so it is named again to come before pip's.
            self._extend("extra-index-url", [default["url"], *extra] if default else extra)
        if not os.environ.get("UV_FIND_LINKS"):
            self._extend("find-links", _existing(pip.get("find-links", "")))

        from_pip = {
            "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
            "SSL_CERT_FILE": os.path.expanduser(pip.get("cert", "")),  # noqa: PTH111
            "HTTPS_PROXY": "" if "https-proxy" in config else pip.get("proxy", ""),
        }
        self.env = {key: value for key, value in from_pip.items() if value and key not in os.environ}  # for uv
        # If the user chose indexes, no other may be contacted.
        self.has_own_index = uv_has_index or no_index or "index-url" in pip or any(self.values("no-index"))

    def values(self, key: str, variable: str = "") -> list[Any]:
        """Return the words of a variable, then a key's values from the `pip` table, then those at the top."""
        words = os.environ.get(variable, "").split()
        found = [one[key] for one in (self.config.get("pip"), self.config) if isinstance(one, dict) and key in one]
        return words + [item for value in found for item in (value if isinstance(value, list) else [value])]

    def setting(self, key: str) -> str:
        """Return one of uv's settings as text, from its variable or else from the files. Empty if it is not set."""
        return str(next(iter(self.values(key, f"UV_{key.upper().replace('-', '_')}")), ""))

    def indexes(self) -> tuple[Table | None, list[Table]]:
        """Return the default index, if the user set one, and those that are asked before it, as `[[index]]` tables."""

        def from_variables(*names: str) -> list[Table]:
            text = " ".join(os.environ.get(name, "") for name in names)
            return [match.groupdict() for match in re.finditer(r"(?:(?P<name>[\w.-]+)=)?(?P<url>\S+)", text)]

        defaults = from_variables("UV_DEFAULT_INDEX", "UV_INDEX_URL")
        defaults += [index for index in self._tables if index.get("default")]
        defaults += [{"url": url} for url in self.values("index-url")]
        others = from_variables("UV_INDEX", "UV_EXTRA_INDEX_URL")
        others += [index for index in self._tables if not (index.get("default") or index.get("explicit"))]
        others += [{"url": url} for url in self.values("extra-index-url")]
        return next(iter(defaults), None), others

    @property
    def find_links(self) -> list[str]:
        return [*re.findall(r"[^,\s]+", os.environ.get("UV_FIND_LINKS", "")), *map(str, self.values("find-links"))]

    @property
    def insecure_hosts(self) -> list[str]:
        named = [*self.values("allow-insecure-host", "UV_INSECURE_HOST"), *self.env.get("UV_INSECURE_HOST", "").split()]
        return [str(host).rpartition("://")[2].rstrip("/") for host in named]

    @property
    def wheel_folders(self) -> list[Path]:
        """The local folders among `find-links` and the flat indexes."""
        flat = [index["url"] for index in self._tables if index.get("format") == "flat"]
        return [path for location in (*self.find_links, *flat) if (path := local_path(str(location)))]

    @property
    def _tables(self) -> list[Table]:
        return [index for index in self.values("index") if isinstance(index, dict) and "url" in index]

    def _extend(self, key: str, more: list[str]) -> None:
        if more and isinstance(self.config.setdefault(key, []), list):  # uv reports a value that is not a list
            self.config[key] += more


def local_path(location: str) -> Path | None:
    """Return the absolute path that a path or `file:` URL names, or None for an HTTP URL."""
    if location.startswith(("http:", "https:")):
        return None
    path = url2pathname(urlparse(location).path) if location.startswith("file:") else location
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111  # `Path` raises for an unknown user


def is_enabled(variable: str) -> bool:
    return is_true(os.environ.get(variable, ""))


def is_true(text: str) -> bool:
    return text.lower() in ("1", "true", "yes", "on", "y", "t")


def _existing(locations: str) -> list[str]:
    """Drop the folders that do not exist. pip skips them, but uv would fail."""
    paths = {location: local_path(location) for location in locations.split()}
    return [path.as_uri() if path else url for url, path in paths.items() if not path or os.access(path, os.F_OK)]


def pip_settings() -> dict[str, str]:
    """Return the source and network settings that `pip install` would use."""
    listed: dict[str, list[str]] = {}
    for name, value in re.findall(r"^(\S+?)=(['\"].*)$", _pip_config("list"), re.MULTILINE):
        listed.setdefault(name, []).append(ast.literal_eval(value))
    settings = {}
    for section in ("global", "install", ":env:"):
        for key in _PIP_KEYS:
            name = f"{section}.{key}"
            values = listed.get(name, [""])
            # `list` shows a key once for each file that sets it, and only `get` tells which one wins.
            value = values[0] if len(set(values)) == 1 else _pip_config("get", name).strip()
            if value:
                settings[key] = value
    return settings


def _pip_config(*arguments: str) -> str:
    # The user's defaults for these options would silence the answer, add to it, or limit it to one file.
    options = dict.fromkeys(("PIP_QUIET", "PIP_VERBOSE", "PIP_USER", "PIP_GLOBAL", "PIP_SITE"), "0")
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pip", "config", *arguments],
        env={**os.environ, **options, "PIP_LOG": os.devnull, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        problem = f"pip's settings cannot be read: {' '.join((done.stdout + done.stderr).split())}"
        raise TargetUnavailable(problem, remedy=f"Fix them, or set PIP_CONFIG_FILE={os.devnull} to ignore pip's files.")
    return done.stdout


def _uv_config() -> Table:
    """Merge uv's files as uv does: the project's wins over the user's, and that over the system's. Lists are joined."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        return _filtered(_read(Path(chosen)), Path(chosen).absolute().parent, is_project=False)
    if is_enabled("UV_NO_CONFIG"):
        return {}
    config: Table = {}
    start = workspace_root(Path(os.environ.get("UV_PROJECT", "")).resolve())  # uv ignores the settings of members
    for folder in (start, *start.parents):
        if (has_file := os.access(folder / "uv.toml", os.R_OK)) or "uv" in pyproject_table(folder, "tool"):
            table = _read(folder / "uv.toml") if has_file else pyproject_table(folder, "tool", "uv")
            config = _filtered(table, folder, is_project=True)
            break
    # uv takes the XDG folders on macOS too.
    folders = (Windows if sys.platform == "win32" else Unix)("uv", appauthor=False, roaming=True)
    user, *system = (folder.absolute() / "uv.toml" for folder in (*folders.iter_config_paths(), Path("/etc/uv")))
    for candidates in ([user], [] if is_enabled("UV_NO_SYSTEM_CONFIG") else system):
        if file := next((file for file in candidates if os.access(file, os.R_OK)), None):
            config = _merged(config, _filtered(_read(file), file.parent, is_project=False))
    return config


def workspace_root(start: Path) -> Path:
    """Return the root of the uv workspace of which `start` is in a member, or else `start`."""
    projects = [folder for folder in (start, *start.parents) if os.access(folder / "pyproject.toml", os.R_OK)]
    if len(projects) < 2 or "workspace" in pyproject_table(projects[0], "tool", "uv"):
        return start
    return projects[1] if projects[0] in workspace_members(projects[1]) else start


def workspace_members(root: Path) -> set[Path]:
    def listed(key: str) -> set[Path]:
        patterns = pyproject_table(root, "tool", "uv", "workspace").get(key, ())
        # `Path.glob` refuses `.` and absolute patterns.
        return {(root / name).resolve() for one in patterns for name in glob.glob(one, root_dir=root, recursive=True)}  # noqa: PTH207

    return {root} | listed("members") - listed("exclude")


def pyproject_table(folder: Path, *keys: str) -> Table:
    """Return the table at `keys` in a folder's pyproject.toml. It is empty if the file is missing or invalid."""
    try:
        table = reduce(operator.getitem, keys, _read(folder / "pyproject.toml"))
    except (TargetUnavailable, KeyError, TypeError):
        return {}
    return table if isinstance(table, dict) else {}


def _read(file: Path) -> Table:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        problem = f"uv's settings in {shown(file)} cannot be read: {getattr(error, 'strerror', error)}"
        raise TargetUnavailable(problem, remedy="Fix that file.") from None


def _filtered(table: Table, folder: Path, *, is_project: bool) -> Table:
    kept: Table = {}
    for key, value in table.items():
        if key == "pip" and isinstance(value, dict):
            kept[key] = _filtered(value, folder, is_project=is_project)
        elif key in ("index", "index-url", "extra-index-url", "find-links"):
            kept[key] = _with_absolute_paths(value, folder)
        elif _SOURCE_KEYS.fullmatch(key) or not (is_project or _RELEASE_KEYS.fullmatch(key)):
            kept[key] = value
    return kept


def _with_absolute_paths(value: Any, folder: Path) -> Any:
    if isinstance(value, list):
        return [_with_absolute_paths(item, folder) for item in value]
    if isinstance(value, dict) and "url" in value:
        return {**value, "url": _with_absolute_paths(value["url"], folder)}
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
    """Tell whether an earlier index has the same name, or is the default too. uv allows neither in one file."""
    tables = [other for other in earlier if isinstance(other, dict)] if isinstance(index, dict) else []
    return any(index.get(key) and index[key] == other.get(key) for other in tables for key in ("name", "default"))
