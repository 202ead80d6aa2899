"""Running uv, npm and dotnet for a target, and turning their failures into errors with a remedy."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from layerproof import locations
from layerproof.scrubbing import without_secrets
from layerproof.targets.mirrors import IGNORED_UV_VARIABLES, Sources, package_sources
from layerproof.targets.processes import Supervisor, scratch_folder
from layerproof.targets.target import Target, TargetUnavailable

TRY_AGAIN = "Check the network and your package mirror's settings, then run again."
CHECK_REQUIREMENTS = "Check the version, the target's `requirements`, and that your package mirror has them."
# By a pattern in the output: failures that any installer can have, whatever it was installing.
_GENERAL_REMEDIES = {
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
    r"invalid peer certificate|CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER": (
        "Name your certificate authority's file in SSL_CERT_FILE, or for npm in NODE_EXTRA_CA_CERTS."
    ),
}
_QUIET_DOTNET = {
    "DOTNET_NOLOGO": "1",
    "DOTNET_CLI_UI_LANGUAGE": "en",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
}


@dataclass(frozen=True)
class Installer:
    """Runs package managers for one target and one folder. Each `run_` method returns the exit status and output."""

    target: Target
    folder: Path
    supervisor: Supervisor
    announce: Callable[[str], None]  # prints a message for the user
    lock_fds: tuple[int, ...] = ()  # file descriptors that each child holds for as long as it lives
    reinstall: tuple[str, ...] = ()  # packages for which neither the installed copy nor a cached one may be used

    @cached_property
    def sources(self) -> Sources:
        return package_sources()

    def run_uv(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> tuple[int, str]:
        """Run uv with the user's sources, in the working folder, where relative paths in their variables start."""
        import tomli_w  # late: a run with a built environment needs neither
        import uv

        with scratch_folder() as scratch:  # the settings may hold passwords, so they stay out of the cache
            settings = scratch / "uv.toml"
            settings.write_text(tomli_w.dumps(self.sources.config), encoding="utf-8")
            variables = {**dict.fromkeys(IGNORED_UV_VARIABLES), **self.sources.env, **(env or {})}
            variables |= {"UV_CONFIG_FILE": str(settings), "UV_NO_WRAP": "1"}
            if "cache-dir" in self.sources.config:  # the user's choice, which no fallback may override
                variables["UV_CACHE_DIR"] = os.environ.get("UV_CACHE_DIR")
            status, output = self._run([uv.find_uv_bin(), *map(str, arguments)], variables, Path.cwd())
        return status, output.replace(str(settings), "uv's settings")

    def run_npm(self, *arguments: str) -> tuple[int, str]:
        npm = find_program("npm", "Install Node.js 20 or later, with npm.")
        if not (self.folder / "package.json").exists():  # or npm would work in a project further up
            (self.folder / "package.json").write_text('{"private": true}', encoding="utf-8")
        return self._run([npm, *arguments], {}, self.folder)

    def run_dotnet(self, *arguments: str, if_missing: str) -> tuple[int, str]:
        """Run dotnet with the target's variables. `if_missing` is the remedy if there is none on PATH."""
        env = {**_QUIET_DOTNET, **self.target.needs.env}
        return self._run([find_program("dotnet", if_missing), *arguments], env, self.folder)

    def error(self, problem: str, output: str, remedy: str) -> TargetUnavailable:
        """Make an error that quotes the output. `remedy` is used unless the output shows another cause."""
        text = without_secrets(" ".join(output.split()))
        details = text if len(text) <= 800 else f"{text[:200]} ... {text[-600:]}"
        remedy = general_remedy(output) or self.target.remedy_for(output, remedy)
        return TargetUnavailable(f"{problem}: {details}", remedy=remedy)

    def no_such_release(self) -> TargetUnavailable:
        return TargetUnavailable(
            f"the package index has no release {self.target.version} of {self.target.family_name}",
            remedy=f"Check the number. Without `@VERSION` you get {self.target.family.version}.",
        )

    def _run(self, command: Sequence[str], env: Mapping[str, str | None], folder: Path) -> tuple[int, str]:
        return self.supervisor.run(command, folder, {"NO_COLOR": "1", **_fallback_folders(), **env}, self.lock_fds)


def general_remedy(output: str) -> str | None:
    """Return the remedy for a failure that has nothing to do with the release, if the output shows one."""
    text = " ".join(output.split())
    return next((remedy for pattern, remedy in _GENERAL_REMEDIES.items() if re.search(pattern, text)), None)


def find_program(name: str, remedy: str) -> str:
    """Return the path of a program on PATH, or raise `TargetUnavailable` with the remedy."""
    if found := shutil.which(name):
        return found
    raise TargetUnavailable(f"`{name}` is not on PATH", remedy=remedy)


def _fallback_folders() -> dict[str, str]:
    """Point each of the installers' folders into layerproof's cache, if it is not set and cannot be written."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  # `Path.home` raises for a user without one
    usual = {
        "UV_CACHE_DIR": Path(os.environ.get("XDG_CACHE_HOME") or home / ".cache", "uv"),
        "npm_config_cache": home / ".npm",
        "DOTNET_CLI_HOME": home / ".dotnet",
        "NUGET_PACKAGES": home / ".nuget/packages",
        "NUGET_HTTP_CACHE_PATH": home / ".local/share/NuGet",
    }
    pythons = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share", "uv/python")
    if not os.access(pythons, os.R_OK):  # those that are there can be used without writing
        usual["UV_PYTHON_INSTALL_DIR"] = pythons
    return {
        variable: str(locations.cache_folder() / "installers" / folder.name.lstrip("."))
        for variable, folder in usual.items()
        if not (os.environ.get(variable) or os.environ.get(variable.upper()) or _can_write(folder))
    }


def _can_write(folder: Path) -> bool:
    """Try to write in the folder or its nearest parent. Permission bits mislead for root and on a network drive."""
    if not folder.is_absolute():
        return False
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError:
        return False
    return True
