"""The public functions, one for each command. They raise `LayerproofError` where the command exits with 2."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from layerproof.api.bisecting import bisect as bisect
    from layerproof.api.cases import list_ids as list_ids
    from layerproof.api.cases import list_instances as list_instances
    from layerproof.api.cases import schema as schema
    from layerproof.api.cases import validate as validate
    from layerproof.api.conforming import assert_conforms as assert_conforms
    from layerproof.api.diffing import diff as diff
    from layerproof.api.examining import explain as explain
    from layerproof.api.examining import repro as repro
    from layerproof.api.fuzzing import fuzz as fuzz
    from layerproof.api.fuzzing import list_faults as list_faults
    from layerproof.api.fuzzing import shrink as shrink
    from layerproof.api.gating import check as check
    from layerproof.api.porting import compare as compare
    from layerproof.api.porting import record as record
    from layerproof.api.running import report as report
    from layerproof.api.running import run as run
    from layerproof.api.tables import export_csv as export_csv
    from layerproof.api.tables import to_dataframe as to_dataframe
    from layerproof.api.targets import install_targets as install_targets
    from layerproof.api.targets import list_targets as list_targets
    from layerproof.api.targets import remove_targets as remove_targets
    from layerproof.api.targets import test_target as test_target
    from layerproof.results.findings import findings_of as findings_of
    from layerproof.results.storage import load_run as load_run
    from layerproof.runner.progress import Progress as Progress

# Imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "api.cases": ("list_ids", "list_instances", "schema", "validate"),
    "api.examining": ("explain", "repro"),
    "api.gating": ("check",),
    "api.bisecting": ("bisect",),
    "api.conforming": ("assert_conforms",),
    "api.diffing": ("diff",),
    "api.fuzzing": ("fuzz", "list_faults", "shrink"),
    "api.porting": ("compare", "record"),
    "api.tables": ("export_csv", "to_dataframe"),
    "api.running": ("report", "run"),
    "api.targets": ("install_targets", "list_targets", "remove_targets", "test_target"),
    "results.findings": ("findings_of",),
    "results.storage": ("load_run",),
    "runner.progress": ("Progress",),
}

DEFAULT_OUTPUT = "layerproof-report"

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"layerproof.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted(name for names in _HOMES.values() for name in names)
