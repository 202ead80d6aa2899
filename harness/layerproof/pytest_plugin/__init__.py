"""`pytest --layerproof`. pytest loads this module in every run, so it holds the options and imports nothing else."""

import pytest

_SWITCHES = {
    "--layerproof": "Collect layerproof's cases as tests, one for each instance and target.",
    "--layerproof-all": "Run every case also on targets that compile for each shape.",
    "--layerproof-isolate": "Give every instance a fresh process.",
}
_LISTS = {
    "--layerproof-target": ("TARGET", "Instead of the configured targets and the baseline's. Repeat it for several."),
    "--layerproof-cases": (
        "CASES",
        "Only this file, folder, id or glob over ids, built in or not. Repeat it for more.",
    ),
}
_FILES = {
    "--layerproof-baseline": "Instead of the configured baseline.",
    "--layerproof-config": "Instead of the nearest layerproof.toml.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("layerproof", "conformance of neural-network layers; each option implies --layerproof")
    for flag, text in _SWITCHES.items():
        group.addoption(flag, action="store_true", help=text)
    for flag, (metavar, text) in _LISTS.items():
        group.addoption(flag, action="append", default=[], metavar=metavar, help=text)
    for flag, text in _FILES.items():
        group.addoption(flag, metavar="FILE", help=text)
    parser.addini("layerproof", "The same as --layerproof.", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    if config.getini("layerproof") or any(config.getoption(flag) for flag in (*_SWITCHES, *_LISTS, *_FILES)):
        from layerproof.pytest_plugin.collection import register

        register(config)
