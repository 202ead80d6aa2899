"""How each language's environment is installed, and how an adapter is started in it."""

import json
import os
import platform
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from layerproof import locations
from layerproof.targets.interpreters import choose_python
from layerproof.targets.mirrors import uses_own_index, uv_settings
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, TargetUnavailable

_TRY_AGAIN = "Check the network and your package mirror's settings, then run again."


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

    def attempt(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> tuple[int, str]:
        return self.supervisor.run(command, self.folder, {"NO_COLOR": "1", **(env or {})})

    def failure(self, problem: str, output: str, remedy: str) -> TargetUnavailable:
        details = re.sub(r"(?<=://)[^/@\s]+@", "", " ".join(output.split()))[-600:]  # without an address's password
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
            sources = [[]] if uses_own_index() else [[], ["--index", build.index]]
            if all(site.attempt([*install, *source, *wanted], env)[0] for source in sources):
                site.announce(f"{site.target.name}: {build.otherwise}")

    def _explain(self, site: Site, output: str) -> TargetUnavailable:
        text, target = " ".join(output.split()), site.target
        if re.search(rf"there (is no version|are no versions) of \S+=={re.escape(target.version)}", text):
            return site.no_such_release()
        if re.search(r"no wheels|requires Python|does not satisfy Python|No solution found", text):
            system = f"{platform.system()} {platform.machine()}"
            return site.failure(
                f"{target.family_name} {target.version} cannot be installed for this Python on {system}",
                output,
                "Name another version, or point a target at your own build in layerproof.toml.",
            )
        return site.failure(f"installing {target.family_name} {target.version} failed", output, _TRY_AGAIN)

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


class Node(Runtime):
    def install(self, site: Site) -> None:
        npm = _tool("npm", "Install Node.js 20 or later, with npm.")
        _tool("node", "Install Node.js 20 or later.")
        (site.folder / "package.json").write_text(json.dumps({"private": True}), encoding="utf-8")
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
        status, output = site.attempt([npm, "install", *options, "--", *site.target.needs.requirements])
        if status and "ETARGET" in output:
            raise site.no_such_release()
        if status:
            raise site.failure(f"installing {site.target.name} failed", output, _TRY_AGAIN)

    def intact(self, folder: Path) -> bool:
        return (folder / "node_modules").is_dir()

    def launch(self, target: Target, folder: Path) -> Launch:
        command = (_tool("node", "Install Node.js 20 or later."), str(target.folder / target.family.program))
        return Launch(command, {**target.needs.env, "NODE_PATH": str(folder / "node_modules")})


def _tool(name: str, remedy: str) -> str:
    if found := shutil.which(name):
        return found
    raise TargetUnavailable(f"`{name}` is not on PATH", remedy=remedy)


RUNTIMES: dict[str, Runtime] = {"python": Python(), "node": Node()}
