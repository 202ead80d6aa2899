"""Judge PyTorch's own operators by the tolerances of `assert_matches`, on the samples of its OpInfo database.

    python -m benchmarks.opinfo [--compile] [--samples N] [--dtypes NAME...] [OPERATOR...]

Each operator is the formula. Its outputs and gradients in eager mode, or under `torch.compile`, are the kernel's. A
tolerance that had to be widened for PyTorch's own result counts as an alarm. It needs torch, expecttest and hypothesis.
"""

import argparse
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from layerproof.judge.comparison import compare_tensor
from layerproof.kernels.expected import UnmodelledOperation, expect
from layerproof.targets.custom import import_kit

Tensors = dict[str, Any]
# What `--compile` checks if no operator is named, since each takes seconds to compile.
TO_COMPILE = """
    addcdiv cumsum div erfinv lerp log_softmax logaddexp logit logsumexp nn.functional.avg_pool2d
    nn.functional.binary_cross_entropy_with_logits nn.functional.cosine_similarity nn.functional.cross_entropy
    nn.functional.gelu nn.functional.group_norm nn.functional.hardswish nn.functional.layer_norm nn.functional.mish
    nn.functional.rms_norm nn.functional.silu nn.functional.softplus remainder sinc softmax var
"""


def with_gradients(operator: Callable[..., Any], sample: Any) -> tuple[Callable[[Tensors], Tensors], Tensors]:
    """Return a function that gives the operator's outputs and gradients, and its argument."""
    leaves, structure = tree_flatten(((sample.input, *sample.args), sample.kwargs))
    given = {str(place): leaf for place, leaf in enumerate(leaves) if torch.is_tensor(leaf)}

    def function(tensors: Tensors) -> Tensors:
        inputs = {name: x.detach().clone().requires_grad_(x.requires_grad) for name, x in tensors.items()}
        args, kwargs = tree_unflatten([inputs.get(str(place), leaf) for place, leaf in enumerate(leaves)], structure)
        outputs = [y for y in tree_leaves(operator(*args, **kwargs)) if torch.is_tensor(y)]
        results = {f"output {place}": y.detach() for place, y in enumerate(outputs)}
        tracked = {name: x for name, x in inputs.items() if x.requires_grad}
        outputs = [y for y in outputs if y.requires_grad]
        if outputs and tracked:
            gradients = torch.autograd.grad(
                outputs, list(tracked.values()), [*map(upstream, outputs)], allow_unused=True
            )
            results |= {f"gradient {name}": g for name, g in zip(tracked, gradients, strict=True) if g is not None}
        return results

    return function, given


def upstream(output: Any) -> Any:
    """Return the same scattered values each time, without a random or rounding operator."""
    integers = (torch.arange(output.numel()) + 3) ** 2 * 7919 % 509 - 254
    return torch.from_numpy(integers.numpy() / 128).reshape(output.shape).to(output.dtype)


def samples_of(info: Any, dtype: Any, count: int) -> Iterator[Any]:
    """Yield samples from all over the operator's list."""
    torch.manual_seed(0)
    differentiable = info.supports_autograd and dtype in info.supported_backward_dtypes("cpu")
    samples = list(info.sample_inputs("cpu", dtype, requires_grad=differentiable))
    yield from samples[:: -max(len(samples) // count, 1)][:count]


def check(info: Any, sample: Any, compiled: bool) -> tuple[str, str]:
    """Return the outcome for one sample, and what there is to say about it."""
    formula, tensors = with_gradients(info.op, sample)
    if compiled:
        torch.compiler.reset()
    kernel = with_gradients(torch.compile(info.op), sample)[0] if compiled else formula
    try:
        observed = kernel(tensors)
    except Exception as error:
        return "not run", f"{type(error).__name__}: {error}".partition("\n")[0]
    if not observed:
        return "not run", "it returns no tensor"
    try:
        found = expect(import_kit("loading").find_backend(torch.zeros(())), formula, tensors)
    except UnmodelledOperation as error:
        return "refused", error.problem.partition("uses ")[2]
    alarms = dict(found.widened)
    for name, expected in found.tensors.items():
        if mismatch := compare_tensor(observed[name].double().numpy(), expected, found.dtypes[name]):
            alarms.setdefault(name, mismatch.text)
    if alarms:
        return "alarm", "; ".join(f"{name}: {text}" for name, text in alarms.items())
    return ("inconclusive" if found.inconclusive else "pass"), ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("operators", nargs="*", metavar="OPERATOR", help="all if none")
    parser.add_argument("--compile", action="store_true")
    parser.add_argument("--samples", type=int, default=3, help="for each operator and dtype")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "float16", "bfloat16"])
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    chosen = given.operators or (TO_COMPILE.split() if given.compile else [])
    outcomes: dict[str, Counter[str]] = {}
    for info in op_db:
        if chosen and info.name not in chosen:
            continue
        if "empty" in info.name:  # its values are whatever was in the memory
            continue
        counts, said = outcomes.setdefault(info.name, Counter()), set()
        for dtype in (getattr(torch, name) for name in given.dtypes):
            for sample in samples_of(info, dtype, given.samples) if info.supports_dtype(dtype, "cpu") else ():
                outcome, text = check(info, sample, given.compile)
                counts[outcome] += 1
                if text and text not in said:
                    said.add(text)
                    print(f"{outcome}: {info.full_name} in {dtype}: {text}", flush=True)
    judged = [counts for counts in outcomes.values() if counts["pass"]]
    whole = sum(not counts["refused"] for counts in judged)
    print(f"Of {len(outcomes)} operators, {whole} are modelled in every sample, and {len(judged) - whole} in some.")
    print("Samples:", dict(sum(outcomes.values(), Counter())))


if __name__ == "__main__":
    main()
