"""Finding and starting Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


def find() -> str | None:
    for name in (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"):
        if name and (found := shutil.which(name)):
            return found
    mac = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    return str(mac) if mac.exists() else None


@contextmanager
def launched() -> Iterator[Browser]:
    expect.set_options(timeout=60_000)  # a busy machine must not fail a test
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find(), args=_QUIET)


def new_tab(browser: Browser, **options: Any) -> Page:
    """Tests share one where they can, since each costs a process."""
    return browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"], **options)


@contextmanager
def opened(page: Page, path: Path, view: str = "") -> Iterator[Page]:
    """A page that must raise nothing, and ask for nothing but itself."""
    address = path.as_uri()
    trouble: list[object] = []
    listeners: dict[Any, Any] = {
        "pageerror": lambda error: trouble.append(error),
        "console": lambda message: trouble.append(message.text),
        "request": lambda request: None if request.url.startswith(address) else trouble.append(request.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    page.goto(address + view)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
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
