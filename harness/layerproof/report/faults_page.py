"""A Markdown page of the faults that stored results show, with each one's script in a file beside it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from layerproof.report.templates import environment
from layerproof.results.findings import Finding, findings_of
from layerproof.results.records import Run, TargetInfo

# A stored script does not name its language, and its opening lines tell.
_SUFFIXES = {"\nimport numpy as np\n": ".py", "\n(async () => {\n": ".js", "\nusing ": ".cs"}


@dataclass(frozen=True)
class ListedFault:
    finding: Finding
    notes: tuple[str, ...]
    script: str | None  # its address, relative to the page


@dataclass(frozen=True)
class FaultsPage:
    targets: tuple[tuple[TargetInfo, tuple[ListedFault, ...]], ...]
    files: dict[Path, str]  # the page, and then the scripts

    @property
    def faults(self) -> int:
        return sum(len(entries) for _, entries in self.targets)


def faults_page(run: Run, notes: Mapping[tuple[str, str], str], page: Path) -> FaultsPage:
    """Render the page and its scripts, and write nothing.

    Args:
        run: The results whose faults are listed.
        notes: The baselines' notes, by target and instance.
        page: Where the page will stand. The scripts go to a folder of the same name.
    """
    folder = page.with_suffix("")
    files = {page: ""}
    targets = []
    scripts = {(script.target, script.id): script.text for script in run.scripts}
    findings = [finding for finding in findings_of(run) if finding.is_fault and finding.verdict != "broken"]
    for target in (target for target in run.targets if target.unavailable is None):
        entries = []
        used = Counter[str]()
        for finding in sorted((f for f in findings if f.target == target.name), key=lambda f: (f.layers, f.example.id)):
            address = None
            if text := scripts.get((target.name, finding.example.id)):
                stem = re.sub(r"[^a-z0-9]+", "_", f"{target.name} {finding.example.id.partition('[')[0]}".lower())
                used[stem] += 1
                suffix = next((suffix for opening, suffix in _SUFFIXES.items() if opening in text), ".txt")
                name = f"{stem}__{used[stem]}{suffix}" if used[stem] > 1 else stem + suffix
                files[folder / name] = text
                address = quote(f"{folder.name}/{name}")
            written = (notes.get((target.name, result.id)) for result in finding.results)
            entries.append(ListedFault(finding, tuple(dict.fromkeys(filter(None, written))), address))
        targets.append((target, tuple(entries)))
    files[page] = environment("markdown").get_template("faults.md.j2").render(run=run, targets=targets)
    return FaultsPage(tuple(targets), files)


def scripts_of(page: Path, text: str) -> list[Path]:
    """Return the scripts to which an earlier page links."""
    folder = page.with_suffix("")
    return [folder / name for name in re.findall(rf"\[Script\]\(<{re.escape(quote(folder.name))}/(\w+\.\w+)>\)", text)]
