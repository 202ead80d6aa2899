"""Any number of small BatchNorm instances, all different."""

import json
from pathlib import Path

from layerproof.results.storage import load_run


def write_case(folder: Path, count: int) -> Path:
    """Each instance takes one forward and one backward in training, with an epsilon of its own."""
    case = {
        "title": "Small BatchNorm layers",
        "matrix": {"epsilon": [(step + 1) / 10**8 for step in range(count)]},
        "model": {"batch_norm": {"epsilon": "$epsilon"}},
        "inputs": {"x": {"shape": [4, 3, 2, 2]}},
        "steps": ["train", "forward", "backward"],
    }
    path = folder / f"batch_norms_{count}.yaml"
    path.write_text(json.dumps(case))
    return path


def require_correct(report: Path, count: int) -> None:
    """A run that judged less, or failed early, must not count as fast."""
    verdicts = [result.verdict for result in load_run(report).results]
    if len(verdicts) != count or not set(verdicts) <= {"pass", "differs"}:
        raise RuntimeError(f"expected {count} correct results, found {len(verdicts)}: {set(verdicts)}")
