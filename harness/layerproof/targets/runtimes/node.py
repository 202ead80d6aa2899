"""Node.js: packages installed by npm."""

import json
import re
from pathlib import Path

from layerproof.targets import requirements
from layerproof.targets.installer_folders import npm_folders
from layerproof.targets.runtimes.runtime import CHECK_REQUIREMENTS, TRY_AGAIN, Launch, Runtime, Site, tool
from layerproof.targets.target import Target, TargetUnavailable
from layerproof.targets.versions import is_series

_OPTIONS = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--no-save", "--loglevel=error")


class Node(Runtime):
    def install(self, site: Site) -> None:
        npm, target = tool("npm", "Install Node.js 20 or later, with npm."), site.target
        tool("node", "Install Node.js 20 or later.")
        if not (site.folder / "package.json").exists():
            (site.folder / "package.json").write_text(json.dumps({"private": True}), encoding="utf-8")
        options = [*_OPTIONS, "--install-links=false"]  # a folder is linked, so that it runs as it is
        if is_series(target.version):
            options.append("--tag=newest-of-series")  # no release has it. Otherwise `latest` wins over a newer one
        if any(requirements.parse(line, "node").is_address for line in target.needs.requirements):
            options.append("--prefer-online")
        status, output = site.attempt([npm, "install", *options, "--", *target.needs.requirements], npm_folders())
        (site.folder / "node_modules" / ".package-lock.json").unlink(missing_ok=True)  # it has addresses in full
        if status:
            raise _explain(site, output)

    def intact(self, folder: Path) -> bool:
        return (folder / "node_modules").is_dir()

    def launch(self, target: Target, folder: Path) -> Launch:
        command = (tool("node", "Install Node.js 20 or later."), str(target.folder / target.family.program))
        return Launch(command, {**target.needs.env, "NODE_PATH": str(folder / "node_modules")})


def _explain(site: Site, output: str) -> TargetUnavailable:
    missing = re.search(r"No matching version found for (\S+?)\.?$", output, re.MULTILINE)
    if missing and missing[1] in site.pins:
        return site.no_such_release()
    remedy = CHECK_REQUIREMENTS if re.search(r"\bE(TARGET|404|NOENT|RESOLVE|INVALID\w+)\b", output) else TRY_AGAIN
    return site.failure(f"installing {site.target.name} failed", output, remedy)
