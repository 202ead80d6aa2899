"""Python: a virtual environment made by uv."""

import os
import platform
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from layerproof import locations
from layerproof.targets.interpreters import choose_python
from layerproof.targets.mirrors import uses_own_index, uv_settings
from layerproof.targets.runtimes.runtime import TRY_AGAIN, Launch, Runtime, Site
from layerproof.targets.target import Target, TargetUnavailable

_UNFIT = r"no wheels|no usable wheels|requires Python|does not satisfy Python"
_CHECK_REQUIREMENTS = "Check the version, the target's `requirements`, and that your package mirror has them."


class Python(Runtime):
    def fingerprint(self, target: Target) -> object:
        return target.needs.python

    def install(self, site: Site) -> None:
        import uv

        program, needs = uv.find_uv_bin(), site.target.needs
        python = choose_python(needs.python)
        status, output = site.attempt([program, "venv", "--no-project", "--python", python, str(site.folder / "venv")])
        if status:
            wanted = f"Python {needs.python}".strip()
            raise site.failure(
                f"{site.target.name} needs {wanted}, and none could be set up",
                output,
                f"Install {wanted}, or let uv download it by leaving UV_PYTHON_DOWNLOADS unset.",
            )
        options, env = uv_settings()
        # Compiling once, now, halves the import time of a large framework on every start.
        install = [program, "pip", "install", "--python", str(self._interpreter(site.folder)), "--compile-bytecode"]
        if needs.overrides:
            (site.folder / "overrides.txt").write_text("\n".join(needs.overrides), encoding="utf-8")
            options += ["--overrides", "overrides.txt"]
        self._prefer_small_builds(site, [*install, *options], env)
        status, output = site.attempt([*install, *options, "--", *needs.requirements], env)
        if status:
            raise self._explain(site, output)

    def _prefer_small_builds(self, site: Site, install: list[str], env: Mapping[str, str]) -> None:
        """Install the small build alone, if it can be had. It then satisfies the ordinary requirement."""
        for build in site.target.holding(site.target.family.small_builds):
            wanted = ["--no-deps", "--", site.target.pinned(build.requirement)]
            sources: list[tuple[str, ...]] = [()] if uses_own_index() else [(), build.source]
            if all(site.attempt([*install, *source, *wanted], env)[0] for source in sources):
                site.announce(f"{site.target.name}: {build.otherwise}")

    def _explain(self, site: Site, output: str) -> TargetUnavailable:
        text, target = " ".join(output.split()), site.target
        lines = [line for needs in target.holding(target.family.needs) for line in needs.requirements]
        # Only these carry the user's number. Any other requirement can be missing too.
        pins = [target.pinned(line) for line in lines if "{version}" in line]
        if any(_is_absent(pin, text) for pin in pins):
            return site.no_such_release()
        if re.search(_UNFIT, text):
            system = f"{platform.system()} {platform.machine()}"
            return site.failure(
                f"{target.family_name} {target.version} cannot be installed for this Python on {system}",
                output,
                "Name another version, or point a target at your own build in layerproof.toml.",
            )
        remedy = _CHECK_REQUIREMENTS if re.search(r"No solution found|Failed to parse", text) else TRY_AGAIN
        return site.failure(f"installing {target.family_name} {target.version} failed", output, remedy)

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
