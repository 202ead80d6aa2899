"""A side that cannot be compared is refused before anything is installed, and before the other side runs."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest

from layerproof import api
from layerproof.errors import LayerproofError
from layerproof.port.sides import comparable_targets
from layerproof.targets.manifests import built_in_families
from tests.conftest import ROOT

TORCH = "torch=model.py:build"
# A worker that knows the protocol and no kit. Its `port` operation says only that it was reached.
WORKER = """
    import sys

    sys.path.insert(0, {kit!r})
    from layerproof_kit.frames import Pipes

    pipes = Pipes()
    for request, _ in iter(pipes.receive, None):
        if request["op"] == "start":
            reply = dict(protocol=1, version="1.0", versions={{}}, operations=["run", "port"])
        else:
            reply = dict(problem=dict(kind="unsupported", message="reached " + request["action"]))
        pipes.send(dict(reply, request=request["request"]))
"""


@pytest.fixture
def refusal(space, monkeypatch):
    """Return the message with which a call is refused, having checked that no environment was begun."""
    monkeypatch.setenv("LAYERPROOF_CACHE", str(space.folder / "cache"))
    monkeypatch.setenv("UV_OFFLINE", "1")
    space.write("model.py", "")
    space.write("model.onnx", "")

    def refused(function, *sides, **options):
        with pytest.raises(LayerproofError) as raised:
            function(*sides, inputs=np.ones((2, 3)), output="result", **options)
        assert not Path("cache", "environments").exists()
        return str(raised.value)

    return refused


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("tfjs", "its adapter runs only the catalogue's cases"),
        ("jax", "see the target `flax`"),
        ("tf-keras", "Keras 2"),
        ("keras-mxnet", "Keras 2"),
        ("tensorflow@2.15", "TensorFlow 2.16 and later"),
        ("tensorflow:xla", "model.compile"),
        ("torch:compile", "have your function return the model compiled"),
        ("mxnet-mkl:hybrid", "a hybridized block"),
        ("flax:jit", "nnx.jit"),
    ],
)
def test_a_target_that_cannot_be_compared_is_refused_as_either_side(refusal, target, words):
    side = f"{target}=model.py:build"
    [message] = {refusal(api.compare, side, TORCH), refusal(api.compare, TORCH, side), refusal(api.record, side)}
    assert f"`{target}` cannot be compared" in message
    assert words in message
    assert all(f"`{name}`" in message for name in ("flax", "keras", "mlx", "mxnet", "onnxruntime", "torch"))


def test_the_built_in_targets_that_are_named_are_those_with_a_backend():
    families = built_in_families()
    with_backend = {name for name, (path, x) in families.items() if x.model_files or (path / "backend").is_dir()}
    assert {name for name in families if f"`{name}`" in comparable_targets()} == with_backend - {"tf-keras"}


@pytest.mark.parametrize(
    ("side", "options", "words"),
    [
        ("mlx=absent.py:build", {}, "there is no such file as `absent.py`"),
        ("onnxruntime=absent.onnx", {}, "there is no such file as `absent.onnx`"),
        ("openvino=model.onnx", {"train": True}, "runs only in inference"),
        ("fake=model.py:build", {}, "the adapter of `fake` cannot run a model of yours"),
    ],
)
def test_a_side_that_cannot_do_the_job_is_refused_before_the_other_is_installed(refusal, side, options, words):
    assert words in refusal(api.compare, TORCH, side, **options)


def test_a_port_whose_variant_lacks_its_program_is_refused_before_the_source_is_installed(refusal, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "`nvidia-smi` is not on PATH" in refusal(api.compare, "mlx=model.py:build", "torch:cuda=model.py:build")


@pytest.mark.parametrize(
    "table",
    [
        'command = [{python}, "mine/worker.py"]',
        'command = [{python}, "mine/worker.py"]\nbase = "tfjs"',
        'adapter = "mine"\npython = {python}',
    ],
)
def test_a_worker_of_the_users_own_needs_only_the_operation(refusal, space, table):
    space.write("mine/worker.py", WORKER.format(kit=str(ROOT / "adapters" / "kit")))
    space.write("mine/manifest.toml", 'format = 1\n[families.mine]\ntitle = "Mine"\nprogram = "worker.py"')
    space.write("layerproof.toml", f"[targets.mine]\n{table.format(python=json.dumps(sys.executable))}")
    assert "reached load" in refusal(api.compare, "mine=model.py:build", "mine=model.py:build")
