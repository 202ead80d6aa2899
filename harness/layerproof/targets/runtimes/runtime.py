"""What every runtime does, and what it is given to do it with."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from layerproof.scrubbing import without_secrets
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable

TRY_AGAIN = "Check the network and your package mirror's settings, then run again."


@dataclass(frozen=True)
class Launch:
    command: tuple[str, ...]
    env: Mapping[str, str]
    folder: Path | None = None  # None for a scratch folder


@dataclass(frozen=True)
class Site:
    """Where and for whom an environment is being built."""

    target: Target
    folder: Path
    supervisor: Supervisor
    announce: Callable[[str], None]
    locks: tuple[int, ...] = ()  # file descriptors, which each installer holds for as long as it lives

    def attempt(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> tuple[int, str]:
        return self.supervisor.run(
            command, self.folder, {"NO_COLOR": "1", "UV_NO_WRAP": "1", **(env or {})}, self.locks
        )

    def failure(self, problem: str, output: str, remedy: str) -> TargetUnavailable:
        details = without_secrets(" ".join(output.split()))[-600:]
        return TargetUnavailable(f"{problem}: {details}", remedy=self.target.remedy_for(output, remedy))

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
        raise NotImplementedError

    def intact(self, folder: Path) -> bool:
        raise NotImplementedError

    def launch(self, target: Target, folder: Path) -> Launch:
        raise NotImplementedError


def tool(name: str, remedy: str) -> str:
    if found := shutil.which(name):
        return found
    raise TargetUnavailable(f"`{name}` is not on PATH", remedy=remedy)
