"""Past a limit the command refuses, in a process whose memory and CPU time the system caps."""

import io
import os
import re
import resource
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from layerproof import api, limits
from layerproof.gate.baseline_file import read_baseline
from tests.conftest import ROOT

MEMORY, CPU_SECONDS = 2**30, 15


def capped(space, *words):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    done = space.cli(*words, preexec_fn=cap, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
    assert done.returncode == 2, done.stderr
    return done.stderr


def case(model="relu", shape="2, 3", more=""):
    return f"title: T\nmodel: {model}\n" + (f"inputs: {{x: {{shape: [{shape}]}}}}\n" if shape else "") + more


def times(count, item):
    return f"[{', '.join([item] * count)}]"


def matrix(count, model, shape, more=""):
    """Of `count` squared instances."""
    values = list(range(1, count + 1))
    text = case(model, shape, f"matrix: {{a: {values}, b: {values}}}\n{more}")
    return text.replace("]}}\n", "], normal: {mean: $a, std: $b}}}\n", 1)


def doubling(first, link):
    return "".join([first, *(link.format(n=n, before=n - 1) for n in range(1, 40))])


def npy_header(shape):
    file = io.BytesIO()
    np.lib.format.write_array_header_1_0(file, {"descr": "<f4", "fortran_order": False, "shape": shape})
    return file.getvalue()


LARGE = "2048, 1024"
FIT = "steps: [fit: {x: x, y: x, optimizer: {sgd: {lr: 1}}, epochs: %d}]"
CHAIN = "".join(f"  a{n}: {{v: $a{n - 1}}}\n" for n in range(1, 2000))
DOUBLED_AXES = doubling("matrix:\n  a0: [1]\n", "  a{n}: {{v: [$a{before}, $a{before}]}}\n")
DOUBLED_LAYERS = doubling("{name: r0, relu: {}}", ", {{name: r{n}, module: [reuse: r{before}, reuse: r{before}]}}")
BLOCK = "conv: {filters: 64, kernel: 3, padding: 1}, batch_norm, relu"
# Each is a small file. The key is the limit that it passes.
CASES = {
    "NESTING": ["a: " + "[" * 100_000],
    "DOCUMENT_VALUES": [doubling("a0: &a0 [1]\n", "a{n}: &a{n} [*a{before}, *a{before}]\n")],
    "DOCUMENT_CHARACTERS": [f"a: &a {'x' * 50_000}\nb: &b {times(1000, '*a')}\nc: {times(1000, '*b')}"],
    "INSTANCE_VALUES": [case("$a39", more=DOUBLED_AXES)],
    "INSTANCE_NESTING": [case("$a1999", more=f"matrix:\n  a0: [relu]\n{CHAIN}")],
    "MATRIX_INSTANCES": [matrix(5000, "relu", "2")],
    "CASE_PARTS": [
        matrix(300, f"{{sequential: {times(200, 'relu')}}}", "2"),
        matrix(300, "relu", "2").replace("matrix: {", f"matrix: {{{''.join(f'c{n}: [1], ' for n in range(999))}"),
    ],
    "CASE_ELEMENTS": [matrix(200, "binary_cross_entropy", "256, 256")],
    "CASE_WORK": [matrix(300, "relu", LARGE)],
    "TENSOR_ELEMENTS": [
        case(shape="100000, 100000"),
        case("{dense: {units: 1000000000}}"),
        case("attention", "1, 100000, 1"),
        case("{max_pool: {window: 999, stride: 1}}", "1, 1, 1400, 1400"),
        case("{normal: {method: sample, draws: [100000, 100000]}}", ""),
        case("{uniform: {method: mean, batch: [100000, 100000], broadcast: crossed}}", ""),
        case("{binomial: {method: entropy, trials: 19000, batch: [100000]}}", ""),
        case("{multinomial: {method: entropy, trials: 19000, size: 64, batch: [1000]}}", ""),
        case("{dirichlet: {size: 64, batch: [1000]}}", "2000, 1, 64"),
        case("{categorical: {size: 64}}", "2000000"),
        case("{multivariate_normal: {size: 16, matrix: precision, batch: [20000]}}", ""),
        "title: T\nmodel: relu\ninputs: {x: {file: huge.npy}}",
    ],
    "TENSOR_RANK": [case(shape=", ".join("1" * 99))],
    "LAYERS": [
        case(f"{{sequential: [{DOUBLED_LAYERS}]}}"),
        case(f"{{sequential: {times(50_000, 'relu')}}}"),
    ],
    "SEQUENCE_STEPS": [case("{lstm: {units: 1}}", "1, 1000000, 1")],
    "STEPS": [case(more=FIT % 10**12)],
    "OBSERVATIONS": [case(f"{{sequential: {times(100, 'batch_norm')}}}", more=f"steps: {times(9000, 'forward: x')}")],
    "INSTANCE_ELEMENTS": [
        case("layer_norm", "8, 1024, 4096"),
        case("layer_norm", "4, 512, 4096", "steps: [derivative: {transforms: [vjp, vjp, vjp, vjp]}]"),
        case(shape=LARGE, more=f"steps: {times(5000, 'forward: x')}"),
        case(f"{{sequential: {times(900, 'tanh')}}}", LARGE),
        case(f"{{sequential: {times(900, 'attention: {}')}}}", "1, 1400, 1"),
    ],
    "INSTANCE_WORK": [
        case("batch_norm", LARGE, FIT % 9000),
        case("batch_norm", LARGE, FIT % 100 + "\ndtype: bfloat16"),  # which is within the limit in float32
        case("{dense: {units: 4096}}", "4096, 4096", FIT % 10),
        case("{lstm: {units: 1024}}", "8, 1000, 1024"),
        case(f"{{sequential: {times(900, 'tanh')}}}", more=f"steps: {times(9000, 'forward: x')}"),
        case("{lstm: {units: 1}}", "1, 1000, 1", FIT % 9000),
    ],
    "ENTROPY_TERMS": [case("{negative_binomial: {method: entropy, logits: true, weights: {logits: 800}}}", "")],
    "SERIES_TERMS": [case("{gamma: {method: cdf, batch: [100000], weights: {concentration: 1e7}}}", "")],
}  # fmt: skip


@pytest.mark.parametrize(
    "limit", ["NESTING TENSOR_RANK LAYERS", "DOCUMENT", "CASE MATRIX", "INSTANCE", "TENSOR_EL", "S O E"]
)
def test_small_cases_that_would_take_minutes_or_gigabytes_are_refused_by_their_limit(space, limit):
    chosen = [(name, text) for name, texts in CASES.items() if name.startswith(tuple(limit.split())) for text in texts]
    for number, (_, text) in enumerate(chosen):
        space.write(f"cases/{number}.yaml", text)
    with Path("cases/huge.npy").open("wb") as file:
        file.truncate(file.write(npy_header((2**27,))) + 2**29)  # sparse
    refusals = dict(re.findall(r"cases/(\d+)\.yaml:\d+: (.*\n?(?:  .*)?)", capped(space, "validate", "cases")))
    for number, (name, _) in enumerate(chosen):
        assert re.search(rf"\b{getattr(limits, name):,}\b(?!,\d)", refusals[str(number)]), name


@pytest.mark.parametrize(
    ("words", "limit"),
    [(["validate", "huge.yaml"], limits.FILE_BYTES), (["report", "huge.yaml"], limits.RESULTS_BYTES)],
)
def test_a_huge_file_is_refused_unread(space, words, limit):
    with Path("huge.yaml").open("wb") as file:
        file.truncate(2**33)
    assert f"the limit is {limit:,}" in capped(space, *words)


def test_a_stream_without_an_end_is_refused(space):
    assert f"the limit is {limits.FILE_BYTES:,}" in capped(space, "list", "--config", "/dev/zero")


@pytest.mark.parametrize("text", ["a" + ".a" * 500_000 + " = 1", "a = " + "[" * 500_000], ids=["dots", "brackets"])
def test_a_deep_configuration_is_refused(space, text):
    space.write("layerproof.toml", "timeout = 1\n" + 'b = "' + '\\"' * 100_000 + f"\n{text}")
    assert f"layerproof.toml:3: nested more than {limits.NESTING} levels" in capped(space, "list")


def baseline_of(cases, targets):
    box = ",".join(f"a{n}={'|'.join('0123456789')}" for n in range(5))
    names = [f"t{number}" for number in range(targets)]
    lines = ["format: 1", "targets:", *(f"  {name}: []" for name in names), "checked:", f"- targets: {names}"]
    return "\n".join([*lines, "  instances:", *(f"  - c{number}[{box}]" for number in range(cases))])


def test_a_small_baseline_that_stands_for_billions_is_refused(space):
    space.write("layerproof-baseline.yaml", baseline_of(150, 150))
    assert f"more than {limits.BASELINE_ENTRIES:,} results" in capped(space, "check")


def test_an_input_or_a_recording_that_announces_too_much_is_refused(space):
    space.write("model.py", "")
    Path("x.npy").write_bytes(npy_header((2**20, 2**20)))
    refusal = capped(space, "compare", "fake=model.py:f", "fake=model.py:f", "--input", "x.npy")
    assert f"limit of {limits.RECORDED_TENSOR_BYTES:,} bytes" in refusal
    with zipfile.ZipFile("model.lprec", "w") as archive:
        archive.writestr("recording.json", "{}")
        archive.infolist()[0].file_size = 2**31 - 1
    refusal = capped(space, "compare", "model.lprec", "fake=model.py:f")
    assert f"limit of {limits.RECORDING_INDEX_BYTES:,} bytes" in refusal


@pytest.mark.parametrize("sizes", [(limits.FRAME_HEADER_BYTES + 1, 0), (2, limits.FRAME_PAYLOAD_BYTES + 1)])
def test_a_worker_that_announces_too_much_is_not_waited_for(space, sizes):
    frame = b"\0layerpf" + struct.pack("<II", *sizes)
    space.write("worker.py", f"import os\nos.write(1, {frame!r})\nwhile True: os.write(1, bytes(65536))")
    space.write("layerproof.toml", f"[targets.flood]\ncommand = {[sys.executable, 'worker.py']}")
    assert "beyond the limits" in capped(space, "run", space.case(), "-t", "flood", "-j", "1")


def test_a_case_within_the_limits_that_the_machine_cannot_hold_gets_a_message(space):
    space.write("a.yaml", case("layer_norm", "4096, 4096", "steps: [forward, backward]"))
    assert capped(space, "validate", "a.yaml").startswith("error: out of memory")


def test_a_full_disk_under_the_standard_output_gets_a_message(space):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(space.command("list", space.case()), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.splitlines()[0]) == (2, "error: cannot write: No space left on device")


@pytest.mark.parametrize(
    ("text", "instances"),
    [
        (case("layer_norm", "4, 512, 4096"), 1),
        (case("batch_norm", LARGE, FIT % 100), 1),
        (case(f"{{sequential: {times(50, BLOCK)}}}", "2, 64, 32, 32"), 1),
        (case(f"{{sequential: {times(6, 'dense: {units: 128}')}}}", "64, 128", FIT % 5000), 1),
        (case(f"{{sequential: {times(999, 'batch_norm')}}}"), 1),
        (case("batch_norm", "32, 64", f"steps: {times(5000, 'forward: x, backward')}"), 1),
        (case("{lstm: {units: 256, direction: both}}", "4, 1000, 128"), 1),
        (case("{gamma: {method: sample, draws: [1000000], reparameterized: true}}", ""), 1),
        (matrix(20, "batch_norm", LARGE), 400),
    ],
    ids=["large", "large fit", "deep", "trained", "most layers", "most steps", "long", "draws", "large matrix"],
)  # fmt: skip
def test_demanding_cases_stay_within_the_limits(space, text, instances):
    assert len(space.load(text)) == instances


def test_a_matrix_is_not_refused_for_beginning_with_its_largest_instances(space):
    sizes = f"matrix: {{n: {[2048, *range(2, 500)]}}}\n{FIT % 300}"
    assert len(space.load(case("batch_norm", "$n, 256", sizes))) == 499


def test_the_rules_of_a_long_exclude_each_count(space):
    rules = [{"a": a, "b": [b for b in range(1, 41) if b != a]} for a in range(1, 41)]
    space.write("a.yaml", matrix(40, "relu", "2", f"exclude: {[*rules, {'b': 7}]}"))
    assert [i.id for i in api.list_instances("a.yaml")] == [f"a[a={n},b={n}]" for n in range(1, 41) if n != 7]


def test_a_baseline_of_the_largest_matrix_opens(space):
    assert len(read_baseline(space.write("b.yaml", baseline_of(1, 2)))["t1"]) == limits.MATRIX_INSTANCES


def test_the_manual_states_each_limit_once_and_as_it_is():
    units = {"": 1, " MiB": 2**20, " GiB": 2**30}
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|.*\| ([\d,]+)( [MG]iB)? \| `(\w+)` \|$", page, re.MULTILINE)
    stated = [(name, int(number.replace(",", "")) * units[unit]) for number, unit, name in rows]
    assert sorted(stated) == sorted((name, value) for name, value in vars(limits).items() if name.isupper())
