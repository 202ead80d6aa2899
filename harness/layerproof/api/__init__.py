"""The public functions, one for each command, and the types of their results.

The functions raise `LayerproofError` where the command exits with 2.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from layerproof.api.bisecting import IncompleteBisection, bisect
    from layerproof.api.conforming import assert_conforms
    from layerproof.api.debugging import Fuzzed, Shrunk, explain, fuzz, repro, shrink
    from layerproof.api.diffing import diff
    from layerproof.api.gating import check
    from layerproof.api.matching import assert_matches
    from layerproof.api.porting import Recorded, compare, record
    from layerproof.api.project import Validation, list_ids, list_instances, schema, validate
    from layerproof.api.running import IncompleteRun, run
    from layerproof.api.stored import export_csv, list_faults, report, site, to_dataframe
    from layerproof.api.targets import TargetListing, install_targets, list_targets, remove_targets, test_target
    from layerproof.bisection.result import Bisection
    from layerproof.catalogue.instance import Instance
    from layerproof.errors import LayerproofError
    from layerproof.fuzz.fuzzing import FuzzFinding, FuzzRun
    from layerproof.report.explanation import Explanation
    from layerproof.report.faults_page import FaultsPage
    from layerproof.report.ports import PortComparison
    from layerproof.report.site.records import Site
    from layerproof.results.differences import Diff
    from layerproof.results.findings import Finding, findings_of
    from layerproof.results.records import Change, Gate, Result, Run, TargetInfo
    from layerproof.results.storage import load_run
    from layerproof.runner.inspection import Verification
    from layerproof.runner.progress import Progress
    from layerproof.targets.environments import Environment

__all__ = [
    "Bisection",
    "Change",
    "Diff",
    "Environment",
    "Explanation",
    "FaultsPage",
    "Finding",
    "FuzzFinding",
    "FuzzRun",
    "Fuzzed",
    "Gate",
    "IncompleteBisection",
    "IncompleteRun",
    "Instance",
    "LayerproofError",
    "PortComparison",
    "Progress",
    "Recorded",
    "Result",
    "Run",
    "Shrunk",
    "Site",
    "TargetInfo",
    "TargetListing",
    "Validation",
    "Verification",
    "assert_conforms",
    "assert_matches",
    "bisect",
    "check",
    "compare",
    "diff",
    "explain",
    "export_csv",
    "findings_of",
    "fuzz",
    "install_targets",
    "list_faults",
    "list_ids",
    "list_instances",
    "list_targets",
    "load_run",
    "record",
    "remove_targets",
    "report",
    "repro",
    "run",
    "schema",
    "shrink",
    "site",
    "test_target",
    "to_dataframe",
    "validate",
]

# Each name is imported on first use, so that a command pays only for what it needs.
_MODULES = {
    "api.bisecting": ("IncompleteBisection", "bisect"),
    "api.conforming": ("assert_conforms",),
    "api.debugging": ("Fuzzed", "Shrunk", "explain", "fuzz", "repro", "shrink"),
    "api.diffing": ("diff",),
    "api.gating": ("check",),
    "api.matching": ("assert_matches",),
    "api.porting": ("Recorded", "compare", "record"),
    "api.project": ("Validation", "list_ids", "list_instances", "schema", "validate"),
    "api.running": ("IncompleteRun", "run"),
    "api.stored": ("export_csv", "list_faults", "report", "site", "to_dataframe"),
    "api.targets": ("TargetListing", "install_targets", "list_targets", "remove_targets", "test_target"),
    "catalogue.instance": ("Instance",),
    "errors": ("LayerproofError",),
    "bisection.result": ("Bisection",),
    "fuzz.fuzzing": ("FuzzFinding", "FuzzRun"),
    "report.explanation": ("Explanation",),
    "report.faults_page": ("FaultsPage",),
    "report.ports": ("PortComparison",),
    "report.site.records": ("Site",),
    "results.differences": ("Diff",),
    "results.findings": ("Finding", "findings_of"),
    "results.records": ("Change", "Gate", "Result", "Run", "TargetInfo"),
    "results.storage": ("load_run",),
    "runner.inspection": ("Verification",),
    "runner.progress": ("Progress",),
    "targets.environments": ("Environment",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(importlib.import_module(f"layerproof.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
