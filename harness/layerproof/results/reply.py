"""What a target gave back for one instance, before it is judged."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Observation:
    dtype: str
    values: NDArray[np.float64]


@dataclass(frozen=True)
class Problem:
    """Why the instance did not run to its end."""

    kind: Literal["error", "crash", "timeout", "unsupported", "not_implemented", "broken"]
    message: str
    step: int | None = None


@dataclass(frozen=True)
class Reply:
    # By probe index. None is a gradient that the framework did not produce.
    observations: Mapping[int, Observation | None] = field(default_factory=dict)
    unobserved: Mapping[str, str] = field(default_factory=dict)  # what this target cannot show, and why
    problem: Problem | None = None
    spelling: str = ""  # the lines that build the model in the framework's own language
