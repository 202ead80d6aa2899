"""How an environment is installed for each runtime (Python, Node.js, .NET), and how a worker is started in it."""

import contextlib
import hashlib
import os
import platform
import re
import secrets
import shutil
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar
from xml.etree import ElementTree

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from layerproof import locations
from layerproof.scrubbing import without_secrets
from layerproof.targets.local_packages import local_packages
from layerproof.targets.manifests import in_range
from layerproof.targets.mirrors import IGNORED_UV_VARIABLES, Sources
from layerproof.targets.processes import Supervisor, guard_folder, scratch_folder
from layerproof.targets.requirements import parse_requirement
from layerproof.targets.target import Target, TargetUnavailable, is_series

_TRY_AGAIN = "Check the network and your package mirror's settings, then run again."
_CHECK_REQUIREMENTS = "Check the version, the target's `requirements`, and that your package mirror has them."
_CHECK_SOURCES = "Check the network and the sources that `dotnet nuget list source` shows, then run again."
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
_INCOMPATIBLE = r"no wheels|no usable wheels|requires Python|does not satisfy Python"  # in uv's output
_BUILD_OF_SERIES = re.compile(r"(?<===)\s*\{version\}\+[\w.]+")  # as in `torch=={version}+cpu`
_OLDEST_SDK = 8
_SOURCE_SUFFIXES = (".cs", ".csproj", ".fs", ".fsproj", ".props", ".targets")
_TO_INSTALL = {
    "node": "Install Node.js 20 or later.",
    "npm": "Install Node.js 20 or later, with npm.",
    "dotnet": f"Install the .NET SDK, release {_OLDEST_SDK} or later.",
}


@dataclass(frozen=True)
class Launch:
    """How to start a worker."""

    command: tuple[str, ...]
    env: Mapping[str, str]
    folder: Path | None = None  # the working folder; None for a scratch folder
    release: str = ""  # that the worker must report; empty if any will do


@dataclass(frozen=True)
class Runtime(ABC):
    """A target's environment in one folder, and the package manager that fills it."""

    essential: ClassVar[Path]  # in the folder. Without it, no worker can start there

    target: Target
    folder: Path
    supervisor: Supervisor
    announce: Callable[[str], None] = print  # a message that must stay visible
    lock_fds: tuple[int, ...] = ()  # file descriptors that each child holds for as long as it lives

    @staticmethod
    def fingerprint(target: Target) -> object:
        """Return JSON data for whatever else, besides the requirements, calls for another environment."""
        return None

    @abstractmethod
    def run(self, *arguments: str) -> tuple[int, str]:
        """Run the package manager, and return its exit status and its output."""

    @abstractmethod
    def install(self, stale: Sequence[str]) -> None:
        """Fill the folder. It may hold hard links to an earlier revision: replace, never edit.

        For the packages in `stale`, neither the installed copy nor a cached one may be used.
        """

    @abstractmethod
    def launch(self) -> Launch:
        """Return how to start the target's worker."""

    def error(self, problem: str, output: str, remedy: str = _TRY_AGAIN) -> TargetUnavailable:
        """Make an error that quotes the output. `remedy` is used unless the output shows another cause."""
        text = without_secrets(" ".join(output.split()))
        details = text if len(text) <= 800 else f"{text[:200]} ... {text[-600:]}"
        remedy = _general_remedy(output) or self.target.remedy_for(output, remedy)
        return TargetUnavailable(f"{problem}: {details}", remedy=remedy)

    def _no_such_release(self) -> TargetUnavailable:
        problem = f"the package index has no release {self.target.version} of {self.target.family_name}"
        remedy = f"Check the number. Without `@VERSION` you get {self.target.family.version}."
        return TargetUnavailable(problem, remedy=remedy)

    def _run(self, command: Sequence[str], env: Mapping[str, str | None], folder: Path) -> tuple[int, str]:
        return self.supervisor.run(command, folder, {"NO_COLOR": "1", **_fallback_folders(), **env}, self.lock_fds)


def _general_remedy(output: str) -> str | None:
    """Return the remedy for a failure that has nothing to do with the release, if the output shows one."""
    text = " ".join(output.split())
    return next((remedy for pattern, remedy in _GENERAL_REMEDIES.items() if re.search(pattern, text)), None)


def _find_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise TargetUnavailable(f"`{name}` is not on PATH", remedy=_TO_INSTALL[name])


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


class PythonRuntime(Runtime):
    """A virtual environment made by uv."""

    # A link, which breaks when its Python is removed.
    essential = Path("venv", "Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @staticmethod
    def fingerprint(target: Target) -> object:
        builds = _builds_of_series(target)
        return [target.needs.python, builds] if builds else target.needs.python

    @cached_property
    def sources(self) -> Sources:
        return Sources()

    def run(self, *arguments: str, **env: str) -> tuple[int, str]:
        """Run uv with the user's sources, in the working folder, where relative paths in their variables start."""
        import tomli_w  # late: a run with a built environment needs neither
        import uv

        with scratch_folder() as scratch:  # the settings may hold passwords, so they stay out of the cache
            settings = scratch / "uv.toml"
            settings.write_text(tomli_w.dumps(self.sources.config), encoding="utf-8")
            variables = {**dict.fromkeys(IGNORED_UV_VARIABLES), **self.sources.env, **env}
            variables |= {"UV_CONFIG_FILE": str(settings), "UV_NO_WRAP": "1"}
            if "cache-dir" in self.sources.config:  # the user's choice, which no fallback may override
                variables["UV_CACHE_DIR"] = os.environ.get("UV_CACHE_DIR")
            status, output = self._run([uv.find_uv_bin(), *arguments], variables, Path.cwd())
        return status, output.replace(str(settings), "uv's settings")

    def install(self, stale: Sequence[str]) -> None:
        target = self.target
        if is_new := not (self.folder / self.essential).exists():
            self._make_venv()
        # uv leaves the bytecode of top-level modules, which Python reuses if the source's size and mtime agree.
        for bytecode in self.folder.glob("venv/lib/*/site-packages/__pycache__"):
            shutil.rmtree(bytecode)
        with scratch_folder() as scratch, contextlib.ExitStack() as cleanup:
            options = ["--python", str(self.folder / self.essential)]
            if target.needs.overrides:
                overrides = scratch / "overrides.txt"
                overrides.write_text("\n".join(target.needs.overrides), encoding="utf-8")
                options += ["--overrides", overrides.as_uri()]  # uv splits a path at spaces
            builds = _builds_of_series(target)
            exact = self._resolve_series(builds[0], options, scratch) if builds else target
            exact_builds = {target.pin(line): exact.pin(line) for line in builds}
            wanted = [exact_builds.get(line, line) for line in target.needs.requirements]
            install = ["pip", "install", *options]
            if sys.dont_write_bytecode:  # nor will the workers, and each start would take twice as long
                install.append("--compile-bytecode")
            if is_new:
                self._prefer_small_builds(exact, install)
            else:
                install.append("--exact")  # a leftover dependency would hide that a local package still imports it
            install += [f"--reinstall-package={name}" for name in stale]
            env = _fresh_builds(target, scratch, cleanup)
            if any(without_secrets(line) != line for line in wanted):
                env["UV_NO_INSTALLER_METADATA"] = "1"  # or the URL is stored with its secret
            status, output = self.run(*install, "--", *wanted, **env)
        if status:
            raise self._install_error(output)

    def _make_venv(self) -> None:
        allowed = self.target.needs.python
        options = ["--no-project", "--relocatable", "--python", _choose_python(allowed)]
        status, output = self.run("venv", *options, str(self.folder / "venv"))
        if status and re.search("No interpreter found|No download found|Failed to download", output):
            wanted = f"Python {allowed}".strip()
            remedy = f"Install {wanted}, or let uv download it by leaving UV_PYTHON_DOWNLOADS unset."
            raise self.error(f"{self.target.name} needs {wanted}, and none could be set up", output, remedy)
        if status:
            remedy = "Check the paths in this message, and your settings for uv."
            raise self.error(f"uv cannot make an environment for {self.target.name}", output, remedy)

    def _resolve_series(self, build: str, options: Sequence[str], scratch: Path) -> Target:
        """Pin a series to its newest release, since `==2.9+cpu` means 2.9.0 and `==2.9.*+cpu` is invalid."""
        series = self.target.pin(_BUILD_OF_SERIES.sub("{version}", build))
        references = {line: parse_requirement(line, "python") for line in self.target.extra_requirements}
        limits = [line for line, found in references.items() if not (found.path or found.is_url)]
        (scratch / "wanted.in").write_text("\n".join([series, *limits]), encoding="utf-8")
        quiet = ["--no-header", "--no-annotate", "--quiet", *([] if limits else ["--no-deps"])]
        status, output = self.run("pip", "compile", str(scratch / "wanted.in"), *options, *quiet)
        name = re.escape(canonicalize_name(re.split(r"[^\w.-]", series)[0]))
        chosen = re.search(rf"^{name}(?:\[.*\])?==(\S+)", output, re.MULTILINE)
        if status or not chosen:
            raise self._install_error(output)
        return replace(self.target, version=Version(chosen[1]).public)

    def _prefer_small_builds(self, exact: Target, install: Sequence[str]) -> None:
        """Install the small build first, if a source has it. It then satisfies the ordinary requirement."""
        for build in self.target.applicable(self.target.family.small_builds):
            sources: list[tuple[str, ...]] = [()] if self.sources.has_own_index else [(), build.source]
            if all(self.run(*install, *one, "--no-deps", "--", exact.pin(build.requirement))[0] for one in sources):
                self.announce(build.otherwise)

    def _install_error(self, output: str) -> TargetUnavailable:
        text = " ".join(output.split())
        problem = f"installing {self.target.release} failed"
        if _general_remedy(output):
            return self.error(problem, output)
        if any(_is_absent(self.target.pin(line), text) for line in self.target.pin_templates):
            return self._no_such_release()
        if re.search(_INCOMPATIBLE, text):
            system = f"{platform.system()} {platform.machine()}"
            remedy = "Name another version, or point a target at your own build in layerproof.toml."
            return self.error(f"{self.target.release} cannot be installed for this Python on {system}", output, remedy)
        if re.search("No solution found|Failed to parse|Distribution not found|404 Not Found|not appear to be a", text):
            return self.error(problem, output, _CHECK_REQUIREMENTS)
        if "Failed to build" in text and "Failed to fetch" not in text:
            return self.error(problem, output, "Fix that package's build, or require a release that has a wheel.")
        return self.error(problem, output)

    def launch(self) -> Launch:
        target = self.target
        inherited = os.environ.get("PYTHONPATH") if target.python else None  # a source build may be found that way
        search = filter(None, [str(locations.ADAPTERS / "kit"), target.needs.env.get("PYTHONPATH"), inherited])
        env = {**target.needs.env, "PYTHONPATH": os.pathsep.join(search), "PYTHONHASHSEED": "0"}
        interpreter = target.python or self.folder / self.essential
        return Launch((str(interpreter), str(target.folder / target.family.program)), env)


def _builds_of_series(target: Target) -> list[str]:
    """Return the requirements that name a build, such as `+cpu`, if the target names a series."""
    lines = [*target.pin_templates, *(build.requirement for build in target.applicable(target.family.small_builds))]
    return [line for line in lines if is_series(target.version) and _BUILD_OF_SERIES.search(line)]


def _fresh_builds(target: Target, scratch: Path, cleanup: contextlib.ExitStack) -> dict[str, str]:
    """Return variables under which a local package is built from its sources alone, and installed as a copy.

    setuptools packages whatever an earlier build left in `build/`, so it gets a new folder. That is relative, since
    the packages of one install must not share it.
    """
    name = f".layerproof-build-{secrets.token_hex(4)}"
    (scratch / "build.cfg").write_text(f"[build]\nbuild_base = {name}\n", encoding="utf-8")
    packages = local_packages(target)
    for path in packages:
        cleanup.callback(guard_folder(path / name))
        cleanup.callback(shutil.rmtree, path / name, ignore_errors=True)
    return {"DIST_EXTRA_CONFIG": str(scratch / "build.cfg"), "UV_NO_EDITABLE": "1"} if packages else {}


def _is_absent(pin: str, output: str) -> bool:
    """Tell whether uv's output says that the package exists, but not in this release or series."""
    try:
        name = re.escape(canonicalize_name(Requirement(pin).name)) + r"(\[\S+\])?"
    except InvalidRequirement:
        return f"Failed to parse: `{pin}`" in output  # no release can have such a number
    release = rf"there (is no version|are no versions) of {name}=="
    series = rf"Because only (the following versions of )?{name}[ <>=].* you require {name}==\S+\*"
    only_one_reason = output.count(" we can conclude ") == 1 and not re.search(_INCOMPATIBLE, output)
    return bool(re.search(release, output) or (only_one_reason and re.search(series, output)))


def _choose_python(allowed: str) -> str:
    """Return uv's `--python`: this Python if it is in the range, else pyenv's newest that is, else the range itself.

    Given the range, uv searches PATH and may download one. It cannot use pyenv's shims, hence the full paths.
    """
    if in_range(platform.python_version(), allowed):
        return sys.executable
    versions = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")) / "versions"  # noqa: PTH111
    names = [folder.name for folder in versions.glob("3.*")] if os.access(versions, os.R_OK) else []
    fitting = [name for name in names if re.fullmatch(r"3\.\d+\.\d+", name) and in_range(name, allowed)]
    return str(versions / max(fitting, key=Version) / "bin" / "python") if fitting else allowed


class NodeRuntime(Runtime):
    """Packages installed by npm."""

    essential = Path("node_modules")

    def run(self, *arguments: str) -> tuple[int, str]:
        if not (self.folder / "package.json").exists():  # or npm would work in a project further up
            (self.folder / "package.json").write_text('{"private": true}', encoding="utf-8")
        return self._run([_find_program("npm"), *arguments], {}, self.folder)

    def install(self, stale: Sequence[str]) -> None:
        target = self.target
        _find_program("node")
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--no-save", "--loglevel=error"]
        options.append("--install-links=false")  # a folder is linked, so that it runs as it is
        if is_series(target.version):
            options.append("--tag=newest-of-series")  # no release has it. Otherwise `latest` wins over a newer one
        if any(parse_requirement(line, "node").is_url for line in target.needs.requirements):
            options.append("--prefer-online")
        status, output = self.run("install", *options, "--", *target.needs.requirements)
        (self.folder / self.essential / ".package-lock.json").unlink(missing_ok=True)  # its URLs may hold secrets
        if not status:
            return
        missing = re.search(r"No matching version found for (\S+?)\.?$", output, re.MULTILINE)
        if missing and missing[1] in map(target.pin, target.pin_templates):
            raise self._no_such_release()
        remedy = _CHECK_REQUIREMENTS if re.search(r"\bE(TARGET|404|NOENT|RESOLVE|INVALID\w+)\b", output) else _TRY_AGAIN
        raise self.error(f"installing {target.name} failed", output, remedy)

    def launch(self) -> Launch:
        command = (_find_program("node"), str(self.target.folder / self.target.family.program))
        return Launch(command, {**self.target.needs.env, "NODE_PATH": str(self.folder / self.essential)})


class DotnetRuntime(Runtime):
    """The adapter is a project, which the SDK builds from a copy, with packages from NuGet."""

    essential = Path("build", "adapter.dll")

    @staticmethod
    def fingerprint(target: Target) -> dict[str, str]:
        """Return the digest of each of the adapter's sources, without what an editor leaves in `bin` and `obj`."""
        paths = sorted(path.relative_to(target.folder) for path in target.folder.rglob("*") if path.is_file())
        kept = (path for path in paths if path.suffix in _SOURCE_SUFFIXES and not {"bin", "obj"} & set(path.parts))
        return {path.as_posix(): hashlib.sha256((target.folder / path).read_bytes()).hexdigest() for path in kept}

    def run(self, *arguments: str) -> tuple[int, str]:
        return self._run([_find_program("dotnet"), *arguments], {**_QUIET_DOTNET, **self.target.needs.env}, self.folder)

    def install(self, stale: Sequence[str]) -> None:
        target = self.target
        status, output = self.run("--version")
        release = re.search(r"^(\d+)\.\d+\S*", output, re.MULTILINE)
        if status or not release:
            raise self.error("`dotnet` finds no SDK", output, _TO_INSTALL["dotnet"])
        if int(release[1]) < _OLDEST_SDK:
            raise TargetUnavailable(f"the .NET SDK {release[0]} is too old", remedy=_TO_INSTALL["dotnet"])

        # A build writes beside its project, and the adapter's own folder may be read-only or shared.
        for path in self.fingerprint(target):
            (self.folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / "source" / path).write_bytes((target.folder / path).read_bytes())
        project = ElementTree.Element("Project")
        # MSBuild imports the nearest file of each name, so these also keep out any above the cache.
        for name in ("Directory.Build.targets", "Directory.Packages.props"):
            (self.folder / name).write_bytes(ElementTree.tostring(project))
        group = ElementTree.SubElement(project, "ItemGroup")
        for requirement in target.needs.requirements:
            name, _, version = requirement.partition("@")
            ElementTree.SubElement(group, "PackageReference", Include=name, Version=_nuget_range(version))
        (self.folder / "Directory.Build.props").write_bytes(ElementTree.tostring(project))

        build = ["build", str(Path("source", target.family.program)), "--output", str(self.essential.parent)]
        options = ["--configuration", "Release", "--disable-build-servers", "--verbosity", "quiet"]
        status, output = self.run(*build, *options, f"-p:AssemblyName={self.essential.stem}", "-p:NuGetAudit=false")
        if status:
            raise self._build_error(output)

    def _build_error(self, output: str) -> TargetUnavailable:
        target = self.target
        # MSBuild prints each error twice, between the project's path and the same in brackets.
        errors = dict.fromkeys(re.findall(r"\berror ?(\w*: .*?)(?: \[[^\[\]]*proj\])?\s*$", output, re.MULTILINE))
        details = " ".join(errors) or output
        if re.search(r"\bNU130[01]\b", details):
            return self.error("a NuGet source cannot be reached", details, _CHECK_SOURCES)
        missing = re.findall(r"\bNU110[23]: Unable to find (?:a stable )?package (\S+)", details)
        is_absent = any(f"{name}@{target.version}" in target.needs.requirements for name in missing)
        if is_absent or "is not a valid version string" in details:
            return self._no_such_release()
        if re.search(r"\bNU\d{4}\b", details):
            return self.error(f"NuGet cannot supply {target.release}", details, _CHECK_SOURCES)
        remedy = "Name another version, or fix the adapter."
        return self.error(f"the adapter does not build with {target.release}", details, remedy)

    def launch(self) -> Launch:
        return Launch((_find_program("dotnet"), str(self.folder / self.essential)), self.target.needs.env)


def _nuget_range(version: str) -> str:
    """Write a version or series with both bounds. Without an upper one, NuGet would fall back to any later release."""
    if series := re.fullmatch(r"(\d+\.)?(\d+)", version):
        return f"[{version}.*,{series[1] or ''}{int(series[2]) + 1})"
    return f"[{version}]" if version else "*"


RUNTIMES: dict[str, type[Runtime]] = {"python": PythonRuntime, "node": NodeRuntime, "dotnet": DotnetRuntime}
