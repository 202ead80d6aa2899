"""Any number of small BatchNorm instances, all different."""

import json
from pathlib import Path
from typing import Any

from layerproof.results.storage import load_run


def matrix_of(count: int) -> dict[str, list[Any]]:
    """`count` is a multiple of 20."""
    return {
        "epsilon": [(step + 1) / 10**6 for step in range(count // 20)],
        "decay": [0.5, 0.75, 0.8, 0.9, 0.99],
        "shape": [[8, 3], [4, 3, 5], [4, 3, 2, 2], [2, 4, 3, 3]],
    }


def write_case(folder: Path, count: int) -> Path:
    """The steps are the default ones: forward and backward, in training and then in eval."""
    case = {
        "title": "Small BatchNorm layers",
        "matrix": matrix_of(count),
        "model": {"batch_norm": {"epsilon": "$epsilon", "decay": "$decay"}},
        "inputs": {"x": {"shape": "$shape"}},
    }
    path = folder / f"batch_norms_{count}.yaml"
    path.write_text(json.dumps(case))
    return path


def require_correct(report: Path, count: int) -> None:
    """A run that judged less, or failed early, must not count as fast."""
    verdicts = [result.verdict for result in load_run(report).results]
    if len(verdicts) != count or not set(verdicts) <= {"pass", "differs"}:
        raise RuntimeError(f"expected {count} correct results, found {len(verdicts)}: {set(verdicts)}")
