"""Any number of small BatchNorm instances, all different."""

import json
from pathlib import Path

from layerproof.results.storage import load_run


def write_case(folder: Path, count: int) -> Path:
    """Each instance takes one forward and one backward in training. `count` is a multiple of 100."""
    case = {
        "title": "Small BatchNorm layers",
        "matrix": {
            "mean": [step / count for step in range(count // 100)],
            "epsilon": [(step + 1) / 10**5 for step in range(10)],
            "decay": [step / 20 for step in range(10, 20)],
        },
        "model": {"batch_norm": {"epsilon": "$epsilon", "decay": "$decay"}},
        "inputs": {"x": {"shape": [4, 3, 2, 2], "normal": {"mean": "$mean"}}},
        "steps": ["train", "forward", "backward"],
    }
    path = folder / f"batch_norms_{count}.yaml"
    path.write_text(json.dumps(case))
    return path


def require_correct(report: Path, count: int) -> None:
    """A run that judged less, or failed early, must not count as fast. Repeats on further routes do not count."""
    verdicts = [result.verdict for result in load_run(report).results if not result.route]
    if len(verdicts) != count or not set(verdicts) <= {"pass", "differs"}:
        raise RuntimeError(f"expected {count} correct results, found {len(verdicts)}: {set(verdicts)}")
