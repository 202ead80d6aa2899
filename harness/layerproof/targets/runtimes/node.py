"""Node.js: packages installed by npm."""

import json
from pathlib import Path

from layerproof.targets.runtimes.runtime import TRY_AGAIN, Launch, Runtime, Site, tool
from layerproof.targets.target import Target


class Node(Runtime):
    def install(self, site: Site) -> None:
        npm = tool("npm", "Install Node.js 20 or later, with npm.")
        tool("node", "Install Node.js 20 or later.")
        (site.folder / "package.json").write_text(json.dumps({"private": True}), encoding="utf-8")
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
        status, output = site.attempt([npm, "install", *options, "--", *site.target.needs.requirements])
        if status and "ETARGET" in output:
            raise site.no_such_release()
        if status:
            raise site.failure(f"installing {site.target.name} failed", output, TRY_AGAIN)

    def intact(self, folder: Path) -> bool:
        return (folder / "node_modules").is_dir()

    def launch(self, target: Target, folder: Path) -> Launch:
        command = (tool("node", "Install Node.js 20 or later."), str(target.folder / target.family.program))
        return Launch(command, {**target.needs.env, "NODE_PATH": str(folder / "node_modules")})
