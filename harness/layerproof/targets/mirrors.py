"""The user's package sources: uv's own settings first, and then pip's, which uv does not read."""

import configparser
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

import platformdirs

from layerproof.targets.uv_config import Table, is_set, is_true, read_uv_config

_KEYS = ("index-url", "extra-index-url", "find-links", "no-index", "cert", "trusted-host", "proxy")


@dataclass(frozen=True)
class Sources:
    config: Table  # for uv, in the place of the files that it would find
    env: dict[str, str]
    own_index: bool  # the user has chosen indexes, and so may not want another one contacted


def package_sources() -> Sources:
    config, pip = read_uv_config(), pip_settings()
    default, further = _uv_indexes(config)
    extra = _existing(pip.get("extra-index-url", "")) if not os.environ.get("UV_EXTRA_INDEX_URL") else []
    no_index = is_true(pip.get("no-index", ""))
    uv_has_index = bool(default or further)
    if is_set("PIP_NO_INDEX") or (no_index and not uv_has_index):
        config["pip"] = {**config.get("pip", {}), "no-index": True}
    elif not default and (fallback := further[0] if no_index else pip.get("index-url")):
        config["index-url"] = fallback
    if extra and not uv_has_index:
        # Extra indexes that were set up for pip count on its way of choosing: the best match from any of them.
        config.setdefault("index-strategy", "unsafe-best-match")
    if extra and not (no_index and uv_has_index):
        # uv asks its default index last. Named once more, that comes before those of pip.
        _extend(config, "extra-index-url", [default, *extra] if default else extra)
    if not os.environ.get("UV_FIND_LINKS"):
        _extend(config, "find-links", _existing(pip.get("find-links", "")))
    env = {
        "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
        "SSL_CERT_FILE": os.path.expanduser(pip.get("cert", "")),  # noqa: PTH111
        "HTTPS_PROXY": "" if "https-proxy" in config else pip.get("proxy", ""),
    }
    own_index = uv_has_index or no_index or "index-url" in pip or any(_values(config, "no-index"))
    return Sources(config, {key: value for key, value in env.items() if value and key not in os.environ}, own_index)


def wheel_folders() -> list[Path]:
    """The local folders among `find-links`, and among the indexes of that format."""
    config = package_sources().config
    flat = [index["url"] for index in _indexes(config) if index.get("format") == "flat"]
    places = [*re.split(r"[,\s]+", os.environ.get("UV_FIND_LINKS", "")), *_values(config, "find-links"), *flat]
    return [path for place in places if place and (path := _local(str(place)))]


def _uv_indexes(config: Table) -> tuple[str | None, list[str]]:
    """The address of uv's default index if the user has set one, and those of the indexes that come before it."""

    def from_variables(*names: str) -> list[str]:
        return [re.sub(r"^[\w.-]+=", "", word) for name in names for word in os.environ.get(name, "").split()]

    indexes = [index for index in _indexes(config) if index.get("default") or not index.get("explicit")]
    defaults = from_variables("UV_DEFAULT_INDEX", "UV_INDEX_URL")
    defaults += [index["url"] for index in indexes if index.get("default")] + _values(config, "index-url")
    further = from_variables("UV_INDEX", "UV_EXTRA_INDEX_URL")
    further += [index["url"] for index in indexes if not index.get("default")] + _values(config, "extra-index-url")
    return next(iter(defaults), None), further


def _indexes(config: Table) -> list[Table]:
    return [index for index in _values(config, "index") if isinstance(index, dict) and "url" in index]


def _values(config: Table, key: str) -> list[Any]:
    """From the table `pip`, and then from the top level."""
    found = [table[key] for table in (config.get("pip"), config) if isinstance(table, dict) and key in table]
    return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _extend(config: Table, key: str, more: list[str]) -> None:
    if more and isinstance(config.setdefault(key, []), list):  # or else uv will say what is wrong with it
        config[key] += more


def pip_settings() -> dict[str, str]:
    """From pip's files and then its environment variables, the later winning."""
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in _pip_files():
        parser = configparser.RawConfigParser(strict=False)
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeDecodeError):
            continue  # pip cannot use that file either
        for name in sections.keys() & parser.sections():
            sections[name].update((key.replace("_", "-").removeprefix("--"), text) for key, text in parser.items(name))
    settings = {key: text for section in sections.values() for key, text in section.items() if text}
    for key in _KEYS:
        if value := os.environ.get(f"PIP_{key.upper().replace('-', '_')}"):
            settings[key] = value
    return settings


def _pip_files() -> list[Path]:
    """In pip's order: global, user, site, and PIP_CONFIG_FILE, which also takes the place of the user's."""
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  # `Path.home` raises for a user without one
    name, legacy = ("pip.ini", "pip") if sys.platform == "win32" else ("pip.conf", ".pip")
    system = [
        Path(folder)
        for folder in (*platformdirs.site_config_dir("pip", False, multipath=True).split(os.pathsep), "/etc")
    ]
    current = platformdirs.user_config_path("pip", False, roaming=True)
    if sys.platform == "darwin" and not current.is_dir():
        current = home / ".config" / "pip"
    user = [] if chosen and os.access(chosen, os.F_OK) else [home / legacy, current]
    return [folder / name for folder in (*system, *user, Path(sys.prefix))] + ([Path(chosen)] if chosen else [])


def _existing(places: str) -> list[str]:
    """pip passes over a folder that does not exist, where uv stops."""
    kept = []
    for place in places.split():
        if (path := _local(place)) is None:
            kept.append(place)
        elif os.access(path, os.F_OK):
            kept.append(path.as_uri())
    return kept


def _local(place: str) -> Path | None:
    if place.startswith(("http:", "https:")):
        return None
    path = url2pathname(urlparse(place).path) if place.startswith("file:") else place
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111
