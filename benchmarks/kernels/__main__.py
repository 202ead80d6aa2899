"""`python -m benchmarks.kernels [PATTERN...]`, in an environment with PyTorch. It exits 1 if a bar is missed."""

import argparse
import fnmatch
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import torch

from benchmarks.kernels.attention import Attention, Rotary
from benchmarks.kernels.kernel import COMMON_FAULTS, COMMON_VARIATIONS, Kernel, Tensors
from benchmarks.kernels.norms import LayerNorm, RmsNorm
from benchmarks.kernels.softmax import CrossEntropy, Softmax
from benchmarks.kernels.swiglu import SwiGlu
from layerproof import api

FAMILIES = (RmsNorm, LayerNorm, Softmax, CrossEntropy, Attention, Rotary, SwiGlu)
DTYPES = (torch.bfloat16, torch.float16, torch.float32)
SHARE_TO_CATCH = 0.95


class Entry(NamedTuple):
    name: str
    kernel: Callable[[], Kernel]
    is_wrong: bool


def entries(every_dtype: bool) -> Iterator[Entry]:
    """Yield each kernel in every dtype, or with the dtypes taking turns."""
    for start, family in enumerate(FAMILIES):
        faults = [*family.faults, *COMMON_FAULTS, *family.memory_faults]
        for turn, trait in enumerate([*faults, *COMMON_VARIATIONS, *family.variations], start):
            dtypes = family.only_in.get(trait, DTYPES)
            for dtype in dtypes if every_dtype else [dtypes[turn % len(dtypes)]]:
                name = f"{family.name}/{trait}/{str(dtype).removeprefix('torch.')}"
                yield Entry(name, partial(family, trait, dtype), trait in faults)


def results_of(function: Callable[..., Any], kernel: Kernel, dtype: torch.dtype | None = None) -> Tensors:
    """Return the outputs and gradients at the typical sizes. `dtype` widens the same inputs and upstream gradients."""
    torch.manual_seed(0)
    inputs = [x.detach().to(dtype).requires_grad_() if x.requires_grad else x for x in kernel.inputs()()]
    returned = function(*inputs)
    outputs = returned if isinstance(returned, tuple) else (returned,)
    upstream = [torch.randn(y.shape).to(kernel.dtype).to(y.dtype) for y in outputs]
    kept = [y.detach().clone() for y in outputs]
    return [*kept, *torch.autograd.grad(outputs, [x for x in inputs if x.requires_grad], upstream)]


def by_assert_close(kernel: Kernel) -> None:
    torch.testing.assert_close(results_of(kernel, kernel), results_of(kernel.reference, kernel))


def by_twice_the_error(kernel: Kernel) -> None:
    """Flash-attention's rule: the largest error is at most twice that of plain PyTorch in the same dtype."""
    exact = results_of(kernel.reference, kernel, torch.float64)
    for got, plain, right in zip(results_of(kernel, kernel), results_of(kernel.reference, kernel), exact, strict=True):
        assert (got - right).abs().max() <= 2 * (plain - right).abs().max()


def by_assert_matches(kernel: Kernel) -> None:
    api.assert_matches(kernel, kernel.reference, kernel.inputs())


RULES = {"assert_close": by_assert_close, "twice the error": by_twice_the_error, "assert_matches": by_assert_matches}


def objection(rule: Callable[[Kernel], None], kernel: Kernel) -> str | None:
    """Return the rule's message if it rejects the kernel. Autograd raises RuntimeError for a missing gradient."""
    try:
        rule(kernel)
    except (AssertionError, RuntimeError) as error:
        if rule is by_assert_matches and not isinstance(error, AssertionError):
            raise
        return str(error)
    return None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.kernels", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], metavar="PATTERN", help="Such as 'softmax/*/float16'.")
    parser.add_argument("--every-dtype", action="store_true", help="Try each kernel in all three dtypes.")
    given = parser.parse_args()
    torch.set_num_threads(1)
    tried: Counter[bool] = Counter()
    rejected: Counter[tuple[str, bool]] = Counter()
    for entry in entries(given.every_dtype):
        if not any(fnmatch.fnmatch(entry.name, pattern) for pattern in given.patterns):
            continue
        start = time.process_time()
        objections = {name: objection(rule, entry.kernel()) for name, rule in RULES.items()}
        tried[entry.is_wrong] += 1
        rejected.update((name, entry.is_wrong) for name, message in objections.items() if message is not None)
        message = objections["assert_matches"]
        outcomes = ("MISSED", "caught") if entry.is_wrong else ("passed", "FALSE ALARM")
        first_line = (message or "").partition("\n")[0]
        print(
            f"{outcomes[message is not None]} {entry.name} {time.process_time() - start:.1f} s {first_line}", flush=True
        )
    for name in RULES:
        caught, alarms = (f"{rejected[name, is_wrong]} of {tried[is_wrong]}" for is_wrong in (True, False))
        print(f"{name} rejects {caught} wrong kernels and {alarms} right ones")
    holds = rejected["assert_matches", True] >= SHARE_TO_CATCH * tried[True] and not rejected["assert_matches", False]
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
