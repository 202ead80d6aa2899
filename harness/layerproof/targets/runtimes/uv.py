"""Running uv with the user's sources, and with none of their settings that would choose another release."""

from collections.abc import Mapping
from pathlib import Path

from layerproof.targets.installer_folders import uv_folders
from layerproof.targets.mirrors import package_sources
from layerproof.targets.runtimes.runtime import Site
from layerproof.targets.scratch import scratch_folder
from layerproof.targets.uv_config import IGNORED_VARIABLES


def run_uv(site: Site, *arguments: str | Path, env: Mapping[str, str] | None = None) -> tuple[int, str]:
    """The exit status and the output. It runs in the working folder, where relative paths in variables start."""
    import tomli_w
    import uv

    sources = package_sources()
    with scratch_folder() as scratch:  # the settings may hold passwords, so they stay out of the cache
        (scratch / "uv.toml").write_text(tomli_w.dumps(sources.config), encoding="utf-8")
        variables = {
            **dict.fromkeys(IGNORED_VARIABLES),
            **sources.env,
            **uv_folders(cache_is_chosen="cache-dir" in sources.config),
            "UV_CONFIG_FILE": str(scratch / "uv.toml"),
            "UV_NO_WRAP": "1",
            **(env or {}),
        }
        status, output = site.attempt([uv.find_uv_bin(), *map(str, arguments)], variables, Path.cwd())
        return status, output.replace(str(scratch / "uv.toml"), "uv's settings")
