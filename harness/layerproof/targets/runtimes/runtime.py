"""What every runtime does, and what it is given to do it with."""

import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from layerproof.scrubbing import without_secrets
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable

TRY_AGAIN = "Check the network and your package mirror's settings, then run again."
CHECK_REQUIREMENTS = "Check the version, the target's `requirements`, and that your package mirror has them."
# Causes that any installer can meet, whatever it was doing.
_REMEDIES = {
    r"No space left|ENOSPC|quota exceeded": "Free some space, or set LAYERPROOF_CACHE to a folder that has it.",
    r"Failed to initialize cache": "Set UV_CACHE_DIR to a writable folder, or leave it unset.",
    r"Permission denied(?! \(publickey)|Read-only file system|\bE(ACCES|ROFS|NOTDIR)\b": (
        "Make the path in this message accessible, or name another."
    ),
    r"Failed to parse:? `?uv's settings": "Fix that setting in your uv.toml, or under [tool.uv] in pyproject.toml.",
    r"401 Unauthorized|403 Forbidden|\bE40[13]\b|Authentication failed|\(publickey": (
        "Check your credentials for that address."
    ),
    r"network was disabled|Network connectivity is disabled|ENOTCACHED": (
        "The installer is set to work offline. Allow the network once, or give it a folder of packages."
    ),
    r"invalid peer certificate|SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER": (
        "Name your certificate authority's file in SSL_CERT_FILE, or for npm in NODE_EXTRA_CA_CERTS."
    ),
}


@dataclass(frozen=True)
class Launch:
    command: tuple[str, ...]
    env: Mapping[str, str]
    folder: Path | None = None  # None for a scratch folder
    release: str = ""  # that the worker must report; empty if any will do


@dataclass(frozen=True)
class Site:
    """Where and for whom an environment is being built."""

    target: Target
    folder: Path
    supervisor: Supervisor
    announce: Callable[[str], None]
    locks: tuple[int, ...] = ()  # file descriptors, which each installer holds for as long as it lives
    renew: tuple[str, ...] = ()  # packages of which neither the installed copy nor a cached one will do

    @property
    def pins(self) -> list[str]:
        """The requirements that carry the release that was asked for."""
        return [self.target.pinned(line) for line in pin_templates(self.target)]

    def attempt(
        self, command: Sequence[str], env: Mapping[str, str | None] | None = None, folder: Path | None = None
    ) -> tuple[int, str]:
        return self.supervisor.run(command, folder or self.folder, {"NO_COLOR": "1", **(env or {})}, self.locks)

    def failure(self, problem: str, output: str, remedy: str) -> TargetUnavailable:
        """`remedy` is for the likeliest cause. One that the output shows takes its place."""
        text = without_secrets(" ".join(output.split()))
        details = text if len(text) <= 800 else f"{text[:200]} ... {text[-600:]}"
        remedy = general_remedy(output) or self.target.remedy_for(output, remedy)
        return TargetUnavailable(f"{problem}: {details}", remedy=remedy)

    def no_such_release(self) -> TargetUnavailable:
        return TargetUnavailable(
            f"the package index has no release {self.target.version} of {self.target.family_name}",
            remedy=f"Check the number. Without `@VERSION` you get {self.target.family.version}.",
        )


class Runtime:
    def fingerprint(self, target: Target) -> object:
        """What else, beyond the requirements, calls for another environment."""
        return None

    def install(self, site: Site) -> None:
        """The folder is empty, or holds hard links to an earlier revision: replace its files, never edit them."""
        raise NotImplementedError

    def intact(self, folder: Path) -> bool:
        raise NotImplementedError

    def launch(self, target: Target, folder: Path) -> Launch:
        raise NotImplementedError


def pin_templates(target: Target) -> list[str]:
    return [line for needs in target.holding(target.family.needs) for line in needs.requirements if "{version}" in line]


def general_remedy(output: str) -> str | None:
    """If an installer failed for a reason that has nothing to do with the release."""
    text = " ".join(output.split())
    return next((remedy for pattern, remedy in _REMEDIES.items() if re.search(pattern, text)), None)


def tool(name: str, remedy: str) -> str:
    if found := shutil.which(name):
        return found
    raise TargetUnavailable(f"`{name}` is not on PATH", remedy=remedy)
