"""`assert_matches` as kernel authors call it. test_matching.py runs this file in a process that has PyTorch."""

import json
import random
import re
from functools import partial

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from layerproof import LayerproofError
from layerproof.api import assert_matches, load_run

ONE_SIZE = {"sizes": {"rows": 5, "hidden": 12}}


def inputs(rows=4, hidden=16):
    return torch.randn(rows, hidden, requires_grad=True), torch.randn(hidden, requires_grad=True)


def scale(x, weight):
    return x * weight


def kernel_of(forward=None, backward=None):
    """Return `scale` as an autograd function, with either half replaced."""

    class Scale(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, weight):
            ctx.x, ctx.weight = x.detach().clone(), weight.detach().clone()
            return forward(ctx, x, weight) if forward else x * weight

        @staticmethod
        def backward(ctx, dy):
            return backward(ctx, dy) if backward else right_backward(ctx, dy)

    return Scale.apply


def right_backward(ctx, dy):
    return dy * ctx.weight, (dy * ctx.x).sum(0)


def failure(kernel, reference=scale, given=inputs, **options):
    """Return the message of a failure, after checking that the call which it prints fails in the same way."""
    with pytest.raises(AssertionError) as raised:
        assert_matches(kernel, reference, given, **options)
    message = str(raised.value)
    with pytest.raises(AssertionError) as again:
        eval(message.splitlines()[-1].strip())
    heading, what = str(again.value).split("\n\n")[:2]
    assert heading.partition(". ")[2] in message
    assert what.splitlines()[0] in message
    return message


def ids(results):
    return [result.id for result in results]


def tried(results, name):
    return {int(re.search(rf"\b{name}=(\d+)", id_)[1]) for id_ in ids(results)}


def flat(tensor, count):
    """Return the memory at a tensor's address, as a pointer shows it."""
    return tensor.detach().as_strided((count,), (1,))


def rms_norm(x, weight):
    wide = x.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + 1e-6) * weight.float()).to(x.dtype)


# Sizes.


def test_a_right_kernel_passes_at_all_sizes_and_leaves_the_random_numbers_alone():
    def given(rows=32, hidden=768):
        np.random.rand(), random.random()
        return inputs(rows, hidden)

    def states():
        return torch.get_rng_state().tolist(), np.random.get_state()[1].tolist(), random.getstate()

    before = states()
    results = assert_matches(kernel_of(), scale, given)
    assert states() == before
    assert {1, 31, 33, 129, 1025} <= tried(results, "rows")
    assert {1, 33, 767, 769, 1025, 4099} <= tried(results, "hidden")
    assert {"x small", "x large", "transposed x", "expanded weight"} <= {id_.split("[")[0] for id_ in ids(results)}


def test_a_fault_beyond_100_rows_is_shrunk_to_the_first_size_that_shows_it():
    message = failure(kernel_of(backward=lambda ctx, dy: (dy * ctx.weight, (dy * ctx.x)[:100].sum(0))))
    assert "The smallest failure found is at rows=101, hidden=1:" in message
    assert "gradient of weight: expected" in message
    passes, fails = re.search(r"With hidden=1, it passes at rows=(.*), and fails at rows=(.*)\.", message).groups()
    assert max(map(int, passes.split(","))) == 100
    assert min(map(int, fails.split(","))) == 101


def test_a_fault_at_every_size_is_told_at_the_typical_one():
    message = failure(lambda x, weight: 1.5 * x * weight)
    assert message.startswith("kernel does not match scale at rows=4, hidden=16.")
    assert "all values times 1.50" in message
    assert "It passes at none of the sizes that were tried." in message


def test_a_kernel_that_raises_at_some_size_fails_unless_its_sizes_are_declared():
    def kernel(x, weight):
        assert len(weight) % 8 == 0, "needs whole blocks"
        return x * weight

    assert "the forward pass raised AssertionError: needs whole blocks" in failure(kernel, sizes={"rows": 2})
    assert tried(assert_matches(kernel, scale, inputs, sizes={"rows": 2, "hidden": [8, 24]}), "hidden") == {8, 24}


def test_sizes_that_the_reference_takes_only_by_broadcasting_are_left_out():
    def gated(x):
        gate, value = x.chunk(2, -1)  # which broadcasts at a width of 3
        return gate * value

    def kernel(x):
        return x.reshape(len(x), 2, -1).prod(1)

    widths = tried(assert_matches(kernel, gated, lambda width=4: torch.randn(2, width)), "width")
    assert {2, 34, 130} <= widths
    assert not any(width % 2 for width in widths)


def test_equal_defaults_do_not_hide_a_swap():
    message = failure(lambda x: x.sum(1) / x.shape[0], lambda x: x.mean(1), lambda m=4, n=4: (torch.randn(m, n),))
    assert "at m=1, n=2:" in message


# Memory.


def unmasked_load(ctx, x, weight):
    return x * weight + 0 * flat(weight, len(weight) + 1)[-1]


def unmasked_maximum(ctx, x, weight):
    return x * weight + (flat(weight, len(weight) + 1)[-1] > 100)


def store_past_an_input(ctx, x, weight):
    flat(weight, len(weight) + 1)[-1:].data.mul_(2)
    return x * weight


def store_past_the_output(ctx, x, weight):
    y = torch.empty(x.shape)
    flat(y, y.numel() + 1).zero_()
    return y.copy_(x * weight)


def adds_to_an_empty_buffer(ctx, dy):
    return dy * ctx.weight, dy.new_empty(dy.shape[1]).add_((dy * ctx.x).sum(0))


def ignores_strides(ctx, x, weight):
    return flat(x, x.numel()).view(x.shape) * weight


def ignores_the_offset(ctx, x, weight):
    return x.as_strided(x.shape, x.stride(), 0) * weight


def ignores_upstream_strides(ctx, dy):
    return right_backward(ctx, flat(dy, dy.numel()).view(dy.shape))


def takes_a_zero_stride_for_none(ctx, dy):
    return right_backward(ctx, dy.as_strided(dy.shape, (dy.stride(0) or dy.shape[1], dy.stride(1))))


def overwrites_x(ctx, x, weight):
    y = x * weight
    x.data.zero_()
    return y


def overwrites_upstream(ctx, dy):
    gradients = right_backward(ctx, dy)
    return dy.copy_(gradients[0]), gradients[1]


def overwrites_output(ctx, dy):
    ctx.y.zero_()
    return right_backward(ctx, dy)


def keeps_output(ctx, x, weight):
    ctx.y = x * weight
    return ctx.y.data


KEPT = {}


def reuses_its_output(ctx, x, weight):
    return KEPT.setdefault(x.shape, torch.ones(x.shape)).copy_(x * weight).data


def reuses_a_gradient(ctx, dy):
    dx, dweight = right_backward(ctx, dy)
    return dx, KEPT.setdefault(dweight.shape, dweight).copy_(dweight)


def saves_globally(ctx, x, weight):
    ctx.x = KEPT.setdefault(x.shape, ctx.x).copy_(ctx.x)
    return x * weight


def caches_by_identity(ctx, x, weight):
    return x * KEPT.setdefault(id(weight), (weight, weight.clone()))[1]


def needs_the_gradient_of_x(ctx, dy):
    return right_backward(ctx, dy) if ctx.needs_input_grad[0] else (None, None)


@pytest.mark.parametrize(
    ("kernel", "cause", "declaration"),
    [
        (kernel_of(unmasked_load), "out_of_bounds_read", None),
        (kernel_of(unmasked_maximum), "out_of_bounds_read", None),
        (kernel_of(store_past_an_input), "out_of_bounds_write", None),
        (kernel_of(store_past_the_output), "out_of_bounds_write", None),
        (kernel_of(backward=adds_to_an_empty_buffer), "uninitialized_memory", None),
        (kernel_of(ignores_strides), "input_layout", {"layouts": {"x": "contiguous"}}),
        (kernel_of(ignores_the_offset), "input_layout", {"layouts": "aligned"}),
        (kernel_of(backward=ignores_upstream_strides), "upstream_layout", {"layouts": {"upstream": "contiguous"}}),
        (kernel_of(backward=takes_a_zero_stride_for_none), "upstream_layout", None),
        (kernel_of(overwrites_x), "input_overwritten", {"overwrites": [0]}),
        (kernel_of(backward=overwrites_upstream), "upstream_overwritten", {"overwrites": "upstream"}),
        (kernel_of(keeps_output, overwrites_output), "output_overwritten", {"overwrites": "outputs"}),
        (kernel_of(reuses_its_output), "result_reused", None),
        (kernel_of(backward=reuses_a_gradient), "result_reused", None),
        (kernel_of(saves_globally), "shared_state", None),
        (kernel_of(caches_by_identity), "stale_state", None),
        (kernel_of(backward=needs_the_gradient_of_x), "frozen_input", None),
        (lambda x, weight: x * weight if torch.is_grad_enabled() else x + 0, "no_grad", None),
    ],
)
def test_each_fault_of_memory_is_named_and_some_can_be_declared(kernel, cause, declaration):
    KEPT.clear()
    assert f"Cause ({cause})" in failure(kernel, **ONE_SIZE)
    if declaration:
        assert_matches(kernel, scale, inputs, **ONE_SIZE, **declaration)


def test_two_runs_may_differ_within_rounding_only_if_that_is_declared():
    calls = []

    def kernel(x, weight):
        calls.append(None)
        return x * weight * (1 + len(calls) % 2 * 2**-23)

    with pytest.raises(AssertionError, match=r"output differs between two runs(.|\n)*Cause \(nondeterministic\)"):
        assert_matches(kernel, scale, inputs, **ONE_SIZE)
    assert_matches(kernel, scale, inputs, **ONE_SIZE, deterministic=False)


def test_the_given_layout_is_kept():
    def kernel(x):
        assert x.stride() == (1, 4)
        return 2 * x

    assert_matches(kernel, lambda x: x + x, (torch.randn(6, 4, requires_grad=True).T,), layouts="aligned")


def test_a_view_that_the_reference_refuses_may_be_refused_but_not_misread():
    def reference(x, weight):
        return x.view(-1).view(x.shape) * weight

    assert_matches(reference, reference, inputs, **ONE_SIZE)
    assert "Cause (input_layout)" in failure(kernel_of(ignores_strides), reference, **ONE_SIZE)


def test_a_compiled_kernel_stays_compiled_in_every_layout():
    def compiler(graph, examples):
        is_strided = examples[0].stride() == (12, 2)  # which comes after the limit
        return lambda *tensors: [result + is_strided for result in graph(*tensors)]

    kernel = torch.compile(lambda x: x + x, backend=compiler, dynamic=False)
    with torch._dynamo.config.patch(recompile_limit=1):
        assert "t[..., ::2]" in failure(kernel, lambda x: 2 * x, (torch.randn(4, 6),))


# Data.


def test_a_softmax_without_its_maximum_fails_on_large_values():
    def naive(x):
        return x.exp() / x.exp().sum(-1, keepdim=True)

    given = (torch.linspace(-2, 3, 40).view(4, 10),)
    assert "With x times" in failure(naive, lambda x: x.softmax(-1), given)
    assert_matches(naive, lambda x: x.softmax(-1), given, data=())
    assert_matches(naive, naive, given)


def test_a_missing_epsilon_fails_on_small_values():
    def kernel(x, weight):
        return (x.float() * x.float().square().mean(-1, keepdim=True).rsqrt() * weight).to(x.dtype)

    message = failure(kernel, rms_norm, lambda: tuple(tensor.bfloat16() for tensor in inputs()))
    assert "`x` has small values" in message


def test_probabilities_tables_and_masks_keep_their_values():
    def given():
        angles = torch.rand(4, 8) * 6
        x, target = torch.randn(2, 4, 8, requires_grad=True)
        return (
            x,
            target.detach().softmax(-1),
            angles.cos(),
            angles.sin(),
            (angles > 3).float(),
            torch.rand(4, 8).requires_grad_(),
        )

    def reference(x, target, cos, sin, mask, probability):
        return x * probability.clamp(0, 1) * (cos * cos + sin * sin) * target.sum(-1, keepdim=True) * mask * mask

    def kernel(x, target, cos, sin, mask, probability):
        return x * probability * mask

    results = assert_matches(kernel, reference, given)
    assert [id_ for id_ in ids(results) if id_.endswith(" large")] == ["x large"]


def test_a_weaker_algorithm_is_named_and_can_be_accepted():
    def one_pass(x):
        mean = x.mean(-1, keepdim=True)
        return (x - mean) * (x.square().mean(-1, keepdim=True) - mean * mean + 1e-5).rsqrt()

    def reference(x):
        return functional.layer_norm(x, x.shape[-1:])

    [name] = re.findall(r'accept=\["(.*)"\]', failure(one_pass, reference, lambda: torch.randn(8, 64)))
    assert "variance" in name
    assert_matches(one_pass, reference, lambda: torch.randn(8, 64), accept=name)


# Arguments and results.


def test_keywords_nested_outputs_and_integers():
    def given():
        return {"pair": [torch.randn(3, 5, requires_grad=True), None], "index": torch.tensor([2, 0]), "power": 2}

    def reference(pair, index, power):
        rows = pair[0][index] ** power
        return {"rows": rows, "more": (None, rows.sum(), rows.argmax(1), len(index))}

    def off_by_one(**arguments):
        rows, (_, total, best, count) = reference(**arguments).values()
        return rows, total, best + 1, count

    assert "unused output rows" in ids(assert_matches(reference, reference, given))
    assert "output more.2: expected" in failure(off_by_one, reference, given)


@pytest.mark.parametrize(
    ("kernel", "text"),
    [
        (lambda x, weight: x * weight.detach(), "gradient of weight: the kernel gives none"),
        (lambda x, weight: (x * weight).detach(), "The kernel's output takes no gradient"),
        (lambda x, weight: (x * weight).double(), "output: expected float32, got float64"),
        (lambda x, weight: (x * weight).flatten(), "output: expected the shape [5, 12], got [60]"),
        (lambda x, weight: None, "output: the reference returns it, and the kernel does not"),
        (kernel_of(backward=lambda ctx, dy: (dy.T, None)), "the backward pass raised RuntimeError"),
    ],
)
def test_a_result_of_the_wrong_form_fails(kernel, text):
    assert text in failure(kernel, **ONE_SIZE)


def test_a_loss_that_ignores_its_upstream_gradient_fails():
    kernel = kernel_of(lambda ctx, x, w: (x * w).sum(), lambda ctx, dy: right_backward(ctx, torch.ones_like(ctx.x)))
    assert "gradient of x" in failure(kernel, lambda x, weight: (x * weight).sum(), **ONE_SIZE)


def test_a_backward_pass_must_take_none_for_an_unused_output():
    class Both(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.set_materialize_grads(False)
            return 2 * x, 4 * x

        @staticmethod
        def backward(ctx, first, second):
            return 2 * first + 4 * second

    message = failure(Both.apply, lambda x: (2 * x, 4 * x), lambda: inputs()[:1])
    assert "The output 0 takes no part in the backward pass" in message


def test_what_a_reference_writes_in_place_is_compared_unless_it_is_scratch_space():
    def update(total, x):
        total += x

    def given():
        return torch.randn(3, 4), torch.randn(3, 4)

    assert_matches(update, update, given)
    assert "total after the call: expected" in failure(lambda total, x: total.sub_(x)[:0].tolist(), update, given)
    assert "the reference writes to it, and the kernel does not" in failure(lambda total, x: None, update, given)
    assert_matches(scale, lambda x, weight: x.mul_(2) * weight / 2, inputs, **ONE_SIZE)


class Norm(nn.Module):
    def __init__(self, function=rms_norm):
        super().__init__()
        self.function = function
        self.gain = nn.Parameter(torch.ones(16))

    def forward(self, x):
        return self.function(x, self.gain)


def test_modules_are_matched_by_order_and_keep_their_size():
    given = partial(lambda rows, hidden=16: inputs(rows, hidden)[:1], rows=4)
    results = assert_matches(nn.RMSNorm(16, 1e-6), Norm(), given, sizes={"rows": [1, 4]})
    assert tried(results, "hidden") == {16}
    forgetful = Norm(lambda x, gain: rms_norm(x, gain.detach()))
    assert "gradient of weight: the kernel gives none" in failure(forgetful, nn.RMSNorm(16, 1e-6), inputs()[:1])
    squared = Norm(lambda x, gain: rms_norm(x, gain * gain.detach()))  # which is right while the gain is all ones
    assert "output: expected" in failure(squared, Norm(), inputs()[:1])


def test_a_modules_state_is_compared_and_left_as_it_was():
    kernel, reference = nn.BatchNorm1d(16), nn.BatchNorm1d(16)
    assert_matches(kernel, reference, lambda: inputs(8)[:1])
    for module in (kernel, reference):
        assert str(module.state_dict()) == str(nn.BatchNorm1d(16).state_dict())
        assert module.weight.grad is None
    assert "running_mean after the call" in failure(nn.BatchNorm1d(16, momentum=0.2), reference, inputs()[:1])


def test_a_function_may_use_the_module_on_the_other_side():
    module = nn.Linear(16, 3)
    assert_matches(lambda x: x @ module.weight.T + module.bias, module, lambda: inputs()[:1])
    wrong = failure(lambda x: x @ module.weight.T + 2 * module.bias - module.bias.detach(), module, inputs()[:1])
    assert "gradient of bias" in wrong


@pytest.mark.parametrize(
    ("arguments", "options", "text"),
    [
        ((nn.ReLU, scale, inputs), {}, "kernel: this cannot be the class ReLU"),
        ((scale, "rms_norm", inputs), {}, "reference: this cannot be a str"),
        ((scale, scale, (4, 16)), {}, "inputs: there is no PyTorch tensor among them"),
        ((scale, scale, lambda: None), {}, "inputs: these cannot be a NoneType"),
        ((scale, scale, lambda rows: ()), {}, "inputs: it raised: TypeError"),
        ((lambda x: x, scale, inputs), {}, "kernel: it does not take the inputs"),
        ((scale, torch.dot, inputs), {}, "reference: it raised at rows=4, hidden=16"),
        ((scale, lambda x, weight: None, inputs), {}, "it returns no tensor"),
        ((scale, lambda x, weight: x.sum().item(), inputs), {}, "is no tensor"),
        ((scale, lambda x, weight: functional.dropout(x), inputs), {}, "no tolerance can be derived"),
        ((torch.sin, torch.sin, (torch.full((4,), torch.inf),)), {}, "nothing could be judged"),
        ((scale, scale, (torch.eye(2).to_sparse(), torch.ones(2))), {}, "sparse"),
        ((nn.Linear(16, 2), Norm(), inputs), {}, "cannot match the kernel's parameters (`weight` [2, 16]"),
        ((scale, scale, inputs), {"sizes": {"row": 1}}, "Did you mean `rows`?"),
        ((scale, scale, inputs), {"sizes": {"rows": [0]}}, "`rows` needs positive integers"),
        ((scale, scale, inputs), {"overwrites": "y"}, "overwrites: there is no tensor `y`"),
        ((scale, scale, inputs), {"layouts": "contigous"}, "Did you mean `contiguous`?"),
        ((scale, scale, inputs), {"accept": "anything"}, "accept: there is no weaker algorithm"),
        ((scale, scale, inputs), {"data": "y"}, "data: there is no floating-point input `y`"),
        ((scale, scale, inputs), {"only": "transposed y"}, "Did you mean `transposed x`?"),
        ((scale, scale, inputs), {"only": "values[n=1]"}, "is no result's id"),
        ((scale, scale, inputs), {"seed": "1"}, "seed: this cannot be"),
        ((scale, scale, inputs), {"output": 1}, "output: this cannot be"),
    ],
)
def test_a_bad_call_is_explained(arguments, options, text):
    with pytest.raises(LayerproofError, match=re.escape(text)):
        assert_matches(*arguments, **options)


def test_a_report_holds_every_failure_with_the_call_that_repeats_it(tmp_path):
    kernel = kernel_of(ignores_strides, ignores_upstream_strides)
    with pytest.raises(AssertionError):
        assert_matches(kernel, scale, inputs, **ONE_SIZE, output=tmp_path)
    findings = json.loads((tmp_path / "results.json").read_text())["findings"]
    assert {finding["cause"] for finding in findings} == {"input_layout", "upstream_layout"}
    call = load_run(tmp_path).instances["sliced x[rows=5,hidden=12]"].call
    with pytest.raises(AssertionError, match=re.escape("`x` is a view as from t[..., :-3]")):
        eval(call)
    for name in ("junit.xml", "summary.md"):
        assert "assert_matches(kernel, scale, inputs" in (tmp_path / name).read_text()
        assert "layerproof explain" not in (tmp_path / name).read_text()
