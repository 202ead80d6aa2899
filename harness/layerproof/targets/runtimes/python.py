"""Python: a virtual environment made by uv."""

import contextlib
import os
import platform
import re
import secrets
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from layerproof import locations
from layerproof.scrubbing import without_secrets
from layerproof.targets import requirements
from layerproof.targets.guards import guard_folder
from layerproof.targets.interpreters import choose_python
from layerproof.targets.local_packages import local_packages
from layerproof.targets.mirrors import package_sources
from layerproof.targets.runtimes.runtime import (
    CHECK_REQUIREMENTS,
    TRY_AGAIN,
    Launch,
    Runtime,
    Site,
    general_remedy,
    pin_templates,
)
from layerproof.targets.runtimes.uv import run_uv
from layerproof.targets.scratch import scratch_folder
from layerproof.targets.target import Target, TargetUnavailable
from layerproof.targets.versions import is_series

_UNFIT = r"no wheels|no usable wheels|requires Python|does not satisfy Python"
_NO_PYTHON = r"No interpreter found|No download found|Failed to download"
_BAD_REQUIREMENT = r"No solution found|Failed to parse|Distribution not found|404 Not Found|does not appear to be a"
_BUILD_OF_SERIES = re.compile(r"(?<===)\s*\{version\}\+[\w.]+")  # as in `torch=={version}+cpu`


class Python(Runtime):
    def fingerprint(self, target: Target) -> object:
        builds = _builds_of_series(target)
        return [target.needs.python, builds] if builds else target.needs.python

    def install(self, site: Site) -> None:
        is_new = not self.intact(site.folder)
        if is_new:
            self._make_venv(site)
        # uv leaves the bytecode of top-level modules, which Python takes for current if size and second agree.
        for bytecode in site.folder.glob("venv/lib/*/site-packages/__pycache__"):
            shutil.rmtree(bytecode)
        with scratch_folder() as scratch, _fresh_builds(site.target, scratch) as env:
            options = ["--python", str(self._interpreter(site.folder))]
            if overrides := site.target.needs.overrides:
                (site.folder / "overrides.txt").unlink(missing_ok=True)
                (site.folder / "overrides.txt").write_text("\n".join(overrides), encoding="utf-8")
                options += ["--overrides", (site.folder / "overrides.txt").as_uri()]  # a path is split at spaces
            exact = self._newest_of_series(site, options, scratch)
            # Compiling once, now, halves the import time of a large framework on every start.
            install = ["pip", "install", *options, "--compile-bytecode"]
            if is_new:
                self._prefer_small_builds(site, exact, install)
            else:
                install.append("--exact")  # what a local package no longer needs must not hide that it still uses it
            install += [f"--reinstall-package={name}" for name in site.renew]
            builds = {site.target.pinned(line): exact.pinned(line) for line in _builds_of_series(site.target)}
            wanted = [builds.get(line, line) for line in site.target.needs.requirements]
            if any(without_secrets(line) != line for line in wanted):
                env["UV_NO_INSTALLER_METADATA"] = "1"  # or the address is stored in full
            status, output = run_uv(site, *install, "--", *wanted, env=env)
        if status:
            raise self._explain(site, output)

    def _make_venv(self, site: Site) -> None:
        allowed = site.target.needs.python
        options = ["--no-project", "--relocatable", "--python", choose_python(allowed)]
        status, output = run_uv(site, "venv", *options, site.folder / "venv")
        if status and re.search(_NO_PYTHON, output):
            wanted = f"Python {allowed}".strip()
            raise site.failure(
                f"{site.target.name} needs {wanted}, and none could be set up",
                output,
                f"Install {wanted}, or let uv download it by leaving UV_PYTHON_DOWNLOADS unset.",
            )
        if status:
            remedy = "Check the paths in this message, and your settings for uv."
            raise site.failure(f"uv cannot make an environment for {site.target.name}", output, remedy)

    def _newest_of_series(self, site: Site, options: Sequence[str], scratch: Path) -> Target:
        """`==2.9+cpu` means 2.9.0, and `==2.9.*+cpu` is invalid. So the release is chosen first, and then its build."""
        target, builds = site.target, _builds_of_series(site.target)
        if not builds:
            return target
        series = target.pinned(_BUILD_OF_SERIES.sub("{version}", builds[0]))
        references = {line: requirements.parse(line, "python") for line in target.extra_requirements}
        limits = [line for line, found in references.items() if not (found.path or found.is_address)]
        (scratch / "wanted.in").write_text("\n".join([series, *limits]), encoding="utf-8")
        quiet = ["--no-header", "--no-annotate", "--quiet", *([] if limits else ["--no-deps"])]
        status, output = run_uv(site, "pip", "compile", scratch / "wanted.in", *options, *quiet)
        name = re.escape(canonicalize_name(re.split(r"[^\w.-]", series)[0]))
        chosen = re.search(rf"^{name}(?:\[.*\])?==(\S+)", output, re.MULTILINE)
        if status or not chosen:
            raise self._explain(site, output)
        return replace(target, version=Version(chosen[1]).public)

    def _prefer_small_builds(self, site: Site, exact: Target, install: Sequence[str]) -> None:
        """Install the small build alone, if it can be had. It then satisfies the ordinary requirement."""
        for build in site.target.holding(site.target.family.small_builds):
            wanted = ["--no-deps", "--", exact.pinned(build.requirement)]
            sources: list[tuple[str, ...]] = [()] if package_sources().own_index else [(), build.source]
            if all(run_uv(site, *install, *source, *wanted)[0] for source in sources):
                site.announce(f"{site.target.name}: {build.otherwise}")

    def _explain(self, site: Site, output: str) -> TargetUnavailable:
        text, target = " ".join(output.split()), site.target
        problem = f"installing {target.family_name} {target.version} failed"
        if remedy := general_remedy(output):
            return site.failure(problem, output, remedy)
        if any(_is_absent(pin, text) for pin in site.pins):  # any other requirement can be missing too
            return site.no_such_release()
        if re.search(_UNFIT, text):
            system = f"{platform.system()} {platform.machine()}"
            return site.failure(
                f"{target.family_name} {target.version} cannot be installed for this Python on {system}",
                output,
                "Name another version, or point a target at your own build in layerproof.toml.",
            )
        if re.search(_BAD_REQUIREMENT, text):
            return site.failure(problem, output, CHECK_REQUIREMENTS)
        if "Failed to build" in text and "Failed to fetch" not in text:
            return site.failure(problem, output, "Fix that package's build, or require a release that has a wheel.")
        return site.failure(problem, output, TRY_AGAIN)

    def _interpreter(self, folder: Path) -> Path:
        return folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def intact(self, folder: Path) -> bool:
        return self._interpreter(folder).exists()  # a link, which breaks when its Python is removed

    def launch(self, target: Target, folder: Path) -> Launch:
        search = [str(locations.ADAPTERS / "kit"), *filter(None, [target.needs.env.get("PYTHONPATH")])]
        if target.python and os.environ.get("PYTHONPATH"):
            search.append(os.environ["PYTHONPATH"])  # a source build may be found that way
        env = {**target.needs.env, "PYTHONPATH": os.pathsep.join(search), "PYTHONHASHSEED": "0"}
        interpreter = target.python or self._interpreter(folder)
        return Launch((str(interpreter), str(target.folder / target.family.program)), env)


def _builds_of_series(target: Target) -> list[str]:
    lines = [*pin_templates(target), *(build.requirement for build in target.holding(target.family.small_builds))]
    return [line for line in lines if is_series(target.version) and _BUILD_OF_SERIES.search(line)]


@contextlib.contextmanager
def _fresh_builds(target: Target, scratch: Path) -> Iterator[dict[str, str]]:
    """Variables under which a local package is built from its sources alone, and installed as a copy.

    setuptools packages whatever an earlier build left in `build/`, so it gets a new folder. That is relative, since
    the packages of one install must not share it.
    """
    name = f".layerproof-build-{secrets.token_hex(4)}"
    folders = [package.path / name for package in local_packages(target)]
    (scratch / "build.cfg").write_text(f"[build]\nbuild_base = {name}\n", encoding="utf-8")
    with contextlib.ExitStack() as stack:
        for folder in folders:
            stack.callback(guard_folder(folder).dismiss)
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
        yield {"DIST_EXTRA_CONFIG": str(scratch / "build.cfg"), "UV_NO_EDITABLE": "1"} if folders else {}


def _is_absent(pin: str, output: str) -> bool:
    """True if uv's output says that the package exists, but not in this release or series."""
    try:
        name = re.escape(canonicalize_name(Requirement(pin).name)) + r"(\[\S+\])?"
    except InvalidRequirement:
        return f"Failed to parse: `{pin}`" in output  # no release can have such a number
    release = rf"there (is no version|are no versions) of {name}=="
    series = rf"Because only (the following versions of )?{name}[ <>=].* you require {name}==\S+\*"
    only_one_reason = output.count(" we can conclude ") == 1 and not re.search(_UNFIT, output)
    return bool(re.search(release, output) or (only_one_reason and re.search(series, output)))
