from layerproof.targets.installers import Installer; run_uv = Installer.run_uv  # noqa: E702, I001  # fmt: skip  # MOVED
