"""Finding and starting Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find() -> str | None:
    for name in (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"):
        if name and (found := shutil.which(name)):
            return found
    mac = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    return str(mac) if mac.exists() else None


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find(), args=_QUIET)


@contextmanager
def opened(browser: Browser, path: Path, view: str = "", **options: Any) -> Iterator[Page]:
    """A page that must raise nothing, and ask for nothing but itself."""
    address, trouble = path.as_uri(), []
    with browser.new_context(**{"offline": True, "viewport": {"width": 1280, "height": 720}, **options}) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page = context.new_page()
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: None if request.url.startswith(address) else trouble.append(request.url))
        page.goto(address + view)
        yield page
    assert trouble == [], trouble


def install() -> None:
    """Debian's package where there is one; else Playwright's own build, which Playwright finds by itself."""
    if Path("/etc/debian_version").exists() and "ubuntu" not in Path("/etc/os-release").read_text().lower():
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", "chromium", "fonts-dejavu-core"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find():
    install()
