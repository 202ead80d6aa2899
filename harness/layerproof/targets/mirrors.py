"""The user's package mirrors. uv reads none of pip's settings, so they are passed on to it."""

import configparser
import os
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import platformdirs

_KEYS = ("index-url", "extra-index-url", "find-links", "no-index", "cert", "trusted-host", "proxy")


def pip_settings() -> dict[str, str]:
    """From pip's files and then its environment variables, the later winning."""
    parser = configparser.RawConfigParser(strict=False)
    for file in _pip_files():
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeDecodeError):
            continue  # pip cannot use that file either
    settings = {
        key.replace("_", "-"): value
        for section in ("global", "install")
        if parser.has_section(section)
        for key, value in parser.items(section)
    }
    for key in _KEYS:
        if value := os.environ.get(f"PIP_{key.upper().replace('-', '_')}"):
            settings[key] = value
    return settings


def _pip_files() -> list[Path]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    name = "pip.ini" if sys.platform == "win32" else "pip.conf"
    user = [
        Path.home() / ".pip",
        Path.home() / ".config" / "pip",
        platformdirs.user_config_path("pip", False, roaming=True),
    ]
    folders = [platformdirs.site_config_path("pip", False), Path("/etc"), *user, Path(sys.prefix)]
    return [folder / name for folder in folders] + ([Path(chosen)] if chosen else [])


def uv_settings() -> tuple[list[str], dict[str, str]]:
    """Arguments and variables for `uv pip`. Addresses go in variables, since they may hold passwords.

    What the user has set for uv itself wins.
    """
    pip = pip_settings()
    extra = _existing(pip.get("extra-index-url", ""))
    env = {
        "UV_FIND_LINKS": ",".join(_existing(pip.get("find-links", ""))),
        "UV_EXTRA_INDEX_URL": " ".join(extra),
        # Extra indexes that were set up for pip count on its way of choosing: the best match from any of them.
        "UV_INDEX_STRATEGY": "unsafe-best-match" if extra else "",
        "UV_INDEX_URL": "" if "UV_DEFAULT_INDEX" in os.environ else pip.get("index-url", ""),
        "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
        "SSL_CERT_FILE": pip.get("cert", ""),
        "HTTPS_PROXY": pip.get("proxy", ""),
    }
    arguments = ["--no-index"] if _no_index(pip) else []
    return arguments, {key: value for key, value in env.items() if value and key not in os.environ}


def uses_own_index() -> bool:
    """True if the user has replaced the public index, and so may not want another one contacted."""
    pip = pip_settings()
    return "index-url" in pip or _no_index(pip) or any(map(os.environ.get, ("UV_DEFAULT_INDEX", "UV_INDEX_URL")))


def _no_index(pip: dict[str, str]) -> bool:
    return pip.get("no-index", "").lower() in ("1", "true", "yes", "on")


def _existing(places: str) -> list[str]:
    """pip passes over a folder that does not exist, where uv stops."""
    kept = []
    for place in places.split():
        address = urlparse(place)
        if address.scheme in ("http", "https"):
            kept.append(place)
        elif (path := Path(url2pathname(address.path) if address.scheme == "file" else place).expanduser()).exists():
            kept.append(path.absolute().as_uri())
    return kept
