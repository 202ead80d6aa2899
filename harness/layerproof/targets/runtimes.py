"""How an environment is installed for each runtime (Python, Node.js, .NET), and how a worker is started in it."""

import contextlib
import hashlib
import os
import platform
import re
import secrets
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from layerproof import locations
from layerproof.scrubbing import without_secrets
from layerproof.targets.installers import CHECK_REQUIREMENTS, TRY_AGAIN, Installer, find_program, general_remedy
from layerproof.targets.local_packages import local_packages
from layerproof.targets.manifests import in_range
from layerproof.targets.processes import guard_folder, scratch_folder
from layerproof.targets.requirements import parse_requirement
from layerproof.targets.target import Target, TargetUnavailable, is_series

# Patterns in uv's output.
_INCOMPATIBLE = r"no wheels|no usable wheels|requires Python|does not satisfy Python"
_NO_PYTHON = r"No interpreter found|No download found|Failed to download"
_BAD_REQUIREMENT = r"No solution found|Failed to parse|Distribution not found|404 Not Found|does not appear to be a"

_BUILD_OF_SERIES = re.compile(r"(?<===)\s*\{version\}\+[\w.]+")  # as in `torch=={version}+cpu`
_NPM_OPTIONS = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--no-save", "--loglevel=error")
_INSTALL_NODE = "Install Node.js 20 or later."
_OLDEST_SDK = 8
_INSTALL_SDK = f"Install the .NET SDK, release {_OLDEST_SDK} or later."
_CHECK_SOURCES = "Check the network and the sources that `dotnet nuget list source` shows, then run again."
_SOURCE_SUFFIXES = (".cs", ".csproj", ".fs", ".fsproj", ".props", ".targets")


@dataclass(frozen=True)
class Launch:
    """How to start a worker."""

    command: tuple[str, ...]
    env: Mapping[str, str]
    folder: Path | None = None  # the working folder; None for a scratch folder
    release: str = ""  # that the worker must report; empty if any will do


class Runtime(ABC):
    essential: Path  # in an environment. Without it, no worker can start there

    def fingerprint(self, target: Target) -> object:
        """Return JSON data for whatever else, besides the requirements, calls for another environment."""
        return None

    @abstractmethod
    def install(self, installer: Installer) -> None:
        """Fill the installer's folder. It may hold hard links to an earlier revision: replace, never edit."""

    @abstractmethod
    def launch(self, target: Target, folder: Path) -> Launch:
        """Return how to start the target's worker in the environment in `folder`."""


class PythonRuntime(Runtime):
    """A virtual environment made by uv."""

    # A link, which breaks when its Python is removed.
    essential = Path("venv", "Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def fingerprint(self, target: Target) -> object:
        builds = _builds_of_series(target)
        return [target.needs.python, builds] if builds else target.needs.python

    def install(self, installer: Installer) -> None:
        target = installer.target
        interpreter = installer.folder / self.essential
        is_new = not interpreter.exists()
        if is_new:
            self._make_venv(installer)
        # uv leaves the bytecode of top-level modules, which Python reuses if the source's size and mtime agree.
        for bytecode in installer.folder.glob("venv/lib/*/site-packages/__pycache__"):
            shutil.rmtree(bytecode)
        with scratch_folder() as scratch, _fresh_builds(target, scratch) as env:
            options = ["--python", str(interpreter)]
            if target.needs.overrides:
                overrides = installer.folder / "overrides.txt"
                overrides.unlink(missing_ok=True)
                overrides.write_text("\n".join(target.needs.overrides), encoding="utf-8")
                options += ["--overrides", overrides.as_uri()]  # uv splits a path at spaces
            exact = self._resolve_series(installer, options, scratch)
            # Compiling once, now, halves the import time of a large framework on every start.
            install = ["pip", "install", *options, "--compile-bytecode"]
            if is_new:
                self._prefer_small_builds(installer, exact, install)
            else:
                install.append("--exact")  # a leftover dependency would hide that a local package still imports it
            install += [f"--reinstall-package={name}" for name in installer.reinstall]
            builds = {target.pin(line): exact.pin(line) for line in _builds_of_series(target)}
            wanted = [builds.get(line, line) for line in target.needs.requirements]
            if any(without_secrets(line) != line for line in wanted):
                env["UV_NO_INSTALLER_METADATA"] = "1"  # or the URL is stored with its secret
            status, output = installer.run_uv(*install, "--", *wanted, env=env)
        if status:
            raise self._install_error(installer, output)

    def _make_venv(self, installer: Installer) -> None:
        allowed = installer.target.needs.python
        options = ["--no-project", "--relocatable", "--python", _choose_python(allowed)]
        status, output = installer.run_uv("venv", *options, installer.folder / "venv")
        if not status:
            return
        problem = f"uv cannot make an environment for {installer.target.name}"
        remedy = "Check the paths in this message, and your settings for uv."
        if re.search(_NO_PYTHON, output):
            wanted = f"Python {allowed}".strip()
            problem = f"{installer.target.name} needs {wanted}, and none could be set up"
            remedy = f"Install {wanted}, or let uv download it by leaving UV_PYTHON_DOWNLOADS unset."
        raise installer.error(problem, output, remedy)

    def _resolve_series(self, installer: Installer, options: Sequence[str], scratch: Path) -> Target:
        """Pin a series to its newest release, since `==2.9+cpu` means 2.9.0 and `==2.9.*+cpu` is invalid."""
        target = installer.target
        builds = _builds_of_series(target)
        if not builds:
            return target
        series = target.pin(_BUILD_OF_SERIES.sub("{version}", builds[0]))
        references = {line: parse_requirement(line, "python") for line in target.extra_requirements}
        limits = [line for line, found in references.items() if not (found.path or found.is_url)]
        (scratch / "wanted.in").write_text("\n".join([series, *limits]), encoding="utf-8")
        quiet = ["--no-header", "--no-annotate", "--quiet", *([] if limits else ["--no-deps"])]
        status, output = installer.run_uv("pip", "compile", scratch / "wanted.in", *options, *quiet)
        name = re.escape(canonicalize_name(re.split(r"[^\w.-]", series)[0]))
        chosen = re.search(rf"^{name}(?:\[.*\])?==(\S+)", output, re.MULTILINE)
        if status or not chosen:
            raise self._install_error(installer, output)
        return replace(target, version=Version(chosen[1]).public)

    def _prefer_small_builds(self, installer: Installer, exact: Target, install: Sequence[str]) -> None:
        """Install the small build first, if a source has it. It then satisfies the ordinary requirement."""
        for build in installer.target.applicable(installer.target.family.small_builds):
            wanted = ["--no-deps", "--", exact.pin(build.requirement)]
            sources: list[tuple[str, ...]] = [()] if installer.sources.has_own_index else [(), build.source]
            if all(installer.run_uv(*install, *source, *wanted)[0] for source in sources):
                installer.announce(f"{installer.target.name}: {build.otherwise}")

    def _install_error(self, installer: Installer, output: str) -> TargetUnavailable:
        target = installer.target
        text = " ".join(output.split())
        release = f"{target.family_name} {target.version}"
        problem = f"installing {release} failed"
        if general := general_remedy(output):
            remedy = general
        elif any(_is_absent(target.pin(line), text) for line in target.pin_templates):  # not just any requirement
            return installer.no_such_release()
        elif re.search(_INCOMPATIBLE, text):
            problem = f"{release} cannot be installed for this Python on {platform.system()} {platform.machine()}"
            remedy = "Name another version, or point a target at your own build in layerproof.toml."
        elif re.search(_BAD_REQUIREMENT, text):
            remedy = CHECK_REQUIREMENTS
        elif "Failed to build" in text and "Failed to fetch" not in text:
            remedy = "Fix that package's build, or require a release that has a wheel."
        else:
            remedy = TRY_AGAIN
        return installer.error(problem, output, remedy)

    def launch(self, target: Target, folder: Path) -> Launch:
        search = [str(locations.ADAPTERS / "kit"), *filter(None, [target.needs.env.get("PYTHONPATH")])]
        if target.python and os.environ.get("PYTHONPATH"):
            search.append(os.environ["PYTHONPATH"])  # a source build may be found that way
        env = {**target.needs.env, "PYTHONPATH": os.pathsep.join(search), "PYTHONHASHSEED": "0"}
        interpreter = target.python or folder / self.essential
        return Launch((str(interpreter), str(target.folder / target.family.program)), env)


def _builds_of_series(target: Target) -> list[str]:
    """Return the requirements that name a build, such as `+cpu`, if the target names a series."""
    lines = [*target.pin_templates, *(build.requirement for build in target.applicable(target.family.small_builds))]
    return [line for line in lines if is_series(target.version) and _BUILD_OF_SERIES.search(line)]


@contextlib.contextmanager
def _fresh_builds(target: Target, scratch: Path) -> Iterator[dict[str, str]]:
    """Yield variables under which a local package is built from its sources alone, and installed as a copy.

    setuptools packages whatever an earlier build left in `build/`, so it gets a new folder. That is relative, since
    the packages of one install must not share it.
    """
    name = f".layerproof-build-{secrets.token_hex(4)}"
    folders = [package.path / name for package in local_packages(target)]
    (scratch / "build.cfg").write_text(f"[build]\nbuild_base = {name}\n", encoding="utf-8")
    with contextlib.ExitStack() as stack:
        for folder in folders:
            stack.callback(guard_folder(folder))
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
        yield {"DIST_EXTRA_CONFIG": str(scratch / "build.cfg"), "UV_NO_EDITABLE": "1"} if folders else {}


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

    def install(self, installer: Installer) -> None:
        target = installer.target
        find_program("node", _INSTALL_NODE)
        options = [*_NPM_OPTIONS, "--install-links=false"]  # a folder is linked, so that it runs as it is
        if is_series(target.version):
            options.append("--tag=newest-of-series")  # no release has it. Otherwise `latest` wins over a newer one
        if any(parse_requirement(line, "node").is_url for line in target.needs.requirements):
            options.append("--prefer-online")
        status, output = installer.run_npm("install", *options, "--", *target.needs.requirements)
        (installer.folder / "node_modules" / ".package-lock.json").unlink(missing_ok=True)  # its URLs may hold secrets
        if not status:
            return
        missing = re.search(r"No matching version found for (\S+?)\.?$", output, re.MULTILINE)
        if missing and missing[1] in map(target.pin, target.pin_templates):
            raise installer.no_such_release()
        remedy = CHECK_REQUIREMENTS if re.search(r"\bE(TARGET|404|NOENT|RESOLVE|INVALID\w+)\b", output) else TRY_AGAIN
        raise installer.error(f"installing {target.name} failed", output, remedy)

    def launch(self, target: Target, folder: Path) -> Launch:
        command = (find_program("node", _INSTALL_NODE), str(target.folder / target.family.program))
        return Launch(command, {**target.needs.env, "NODE_PATH": str(folder / self.essential)})


class DotnetRuntime(Runtime):
    """The adapter is a project, which the SDK builds from a copy, with packages from NuGet."""

    essential = Path("build", "adapter.dll")

    def fingerprint(self, target: Target) -> object:
        return {path.as_posix(): hashlib.sha256(text).hexdigest() for path, text in _dotnet_sources(target).items()}

    def install(self, installer: Installer) -> None:
        target = installer.target
        status, output = installer.run_dotnet("--version", if_missing=_INSTALL_SDK)
        release = re.search(r"^(\d+)\.\d+\S*", output, re.MULTILINE)
        if status or not release:
            raise installer.error("`dotnet` finds no SDK", output, _INSTALL_SDK)
        if int(release[1]) < _OLDEST_SDK:
            raise TargetUnavailable(f"the .NET SDK {release[0]} is too old", remedy=_INSTALL_SDK)

        # A build writes beside its project, and the adapter's own folder may be read-only or shared.
        for path, text in _dotnet_sources(target).items():
            copy = installer.folder / "source" / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)
        # MSBuild imports the nearest file of each name, so these also keep out any above the cache.
        (installer.folder / "Directory.Build.props").write_bytes(_package_references(target.needs.requirements))
        for name in ("Directory.Build.targets", "Directory.Packages.props"):
            (installer.folder / name).write_bytes(b"<Project />")

        build = ["build", str(Path("source", target.family.program)), "--output", str(self.essential.parent)]
        options = ["--configuration", "Release", "--disable-build-servers", "--verbosity", "quiet"]
        properties = [f"-p:AssemblyName={self.essential.stem}", "-p:NuGetAudit=false"]
        status, output = installer.run_dotnet(*build, *options, *properties, if_missing=_INSTALL_SDK)
        if status:
            raise _dotnet_error(installer, output)

    def launch(self, target: Target, folder: Path) -> Launch:
        return Launch((find_program("dotnet", _INSTALL_SDK), str(folder / self.essential)), target.needs.env)


def _dotnet_sources(target: Target) -> dict[Path, bytes]:
    """Read the adapter's sources, without what an editor's own build leaves in `bin` and `obj`."""
    paths = (path.relative_to(target.folder) for path in target.folder.rglob("*") if path.is_file())
    kept = (path for path in paths if path.suffix in _SOURCE_SUFFIXES and not {"bin", "obj"} & set(path.parts))
    return {path: (target.folder / path).read_bytes() for path in sorted(kept)}


def _package_references(requirements: Sequence[str]) -> bytes:
    project = ElementTree.Element("Project")
    group = ElementTree.SubElement(project, "ItemGroup")
    for requirement in requirements:
        name, _, version = requirement.partition("@")
        ElementTree.SubElement(group, "PackageReference", Include=name, Version=_nuget_range(version))
    return ElementTree.tostring(project)


def _nuget_range(version: str) -> str:
    """Write a version or series with both bounds. Without an upper one, NuGet would fall back to any later release."""
    if series := re.fullmatch(r"(\d+\.)?(\d+)", version):
        return f"[{version}.*,{series[1] or ''}{int(series[2]) + 1})"
    return f"[{version}]" if version else "*"


def _dotnet_error(installer: Installer, output: str) -> TargetUnavailable:
    target = installer.target
    # MSBuild prints each error twice, between the project's path and the same in brackets.
    errors = dict.fromkeys(re.findall(r"\berror ?(\w*: .*?)(?: \[[^\[\]]*proj\])?\s*$", output, re.MULTILINE))
    details = " ".join(errors) or output
    if re.search(r"\bNU130[01]\b", details):
        return installer.error("a NuGet source cannot be reached", details, _CHECK_SOURCES)
    missing = re.findall(r"\bNU110[23]: Unable to find (?:a stable )?package (\S+)", details)
    is_absent = any(f"{name}@{target.version}" in target.needs.requirements for name in missing)
    if is_absent or "is not a valid version string" in details:
        return installer.no_such_release()
    release = f"{target.family_name} {target.version}"
    if re.search(r"\bNU\d{4}\b", details):
        return installer.error(f"NuGet cannot supply {release}", details, _CHECK_SOURCES)
    remedy = "Name another version, or fix the adapter."
    return installer.error(f"the adapter does not build with {release}", details, remedy)


RUNTIMES: dict[str, Runtime] = {"python": PythonRuntime(), "node": NodeRuntime(), "dotnet": DotnetRuntime()}
