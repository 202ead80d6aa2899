"""Runs actionlint on the files named. If there is none, it installs conda-forge's into the virtual environment."""

import shutil
import subprocess
import sys
from pathlib import Path

import uv

SPEC = "actionlint=1.7.12"  # pinned, so that a new rule cannot fail an unchanged tree
PREFIX = Path(sys.prefix, "actionlint")
# What micromamba does, for a machine that has only Python.
WITH_RATTLER = """
import asyncio, sys, rattler

async def main(spec, prefix):
    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)

asyncio.run(main(*sys.argv[1:]))
"""


def find():
    return shutil.which("actionlint", path=PREFIX / "bin") or shutil.which("actionlint")


def install():
    if micromamba := shutil.which("micromamba"):
        command = [micromamba, "create", "--quiet", "--yes", "--prefix", PREFIX, "--channel", "conda-forge", SPEC]
    else:
        with_rattler = [uv.find_uv_bin(), "run", "--no-project", "--python", sys.executable, "--with", "py-rattler"]
        command = [*with_rattler, "python", "-c", WITH_RATTLER, SPEC, PREFIX]
    if subprocess.run(command).returncode or not find():
        sys.exit("actionlint could not be installed from conda-forge. Put one on PATH.")


if __name__ == "__main__":
    if not find():
        install()
    sys.exit(subprocess.run([find(), *sys.argv[1:]]).returncode)
