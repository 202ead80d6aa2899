import contextlib
from pathlib import Path

import numpy as np
import pytest

from layerproof import api
from layerproof.port import remote
from layerproof.runner.session import Session
from layerproof.targets.processes import Supervisor

MODELS = Path(__file__).parent / "models"
FILES = {"torch": "in_torch", "mxnet": "in_gluon", "keras": "in_keras", "tensorflow": "in_keras"}
FILES |= {"flax": "in_flax", "mlx": "in_mlx"}


def inputs_for(function):
    random = np.random.RandomState(0)
    shapes = {
        "cnn": [(3, 3, 12, 12)],
        "assorted": [(2, 3, 6, 6)],
        "unet": [(2, 3, 12, 12)],
        "separable": [(2, 3, 12, 12)],
        "decoder": [(2, 3, 12, 12)],
        "recurrent": [(3, 5, 4), (3, 4)],
    }
    if function.startswith("block"):
        return [random.randint(1, 40, (3, 5)), np.arange(5) < [[5], [3], [4]]]
    if function.startswith(("encoder", "stock", "text")):
        return [random.randint(1, 40, (3, 5)) * (np.arange(15).reshape(3, 5) < 13)]  # the last two are padding
    return [random.normal(size=shape) / 2 for shape in shapes.get(function.partition("_")[0], [(7, 6)])]


def side(text):
    """`keras:jax cnn` stands for that function in that framework's file of models."""
    target, function = text.split()
    return f"{target}={MODELS / FILES[target.split(':')[0].split('@')[0]]}.py:{function}"


class Zoo:
    """Compares the models in `models/`. Each source is recorded once, and each framework is imported once."""

    def __init__(self, folder, supervisor):
        self.folder, self.supervisor, self.sessions = folder, supervisor, {}

    def session(self, target, _, progress, timeout):
        if target.name not in self.sessions:
            self.sessions[target.name] = Session(target, self.supervisor, progress, timeout)
        return contextlib.nullcontext(self.sessions[target.name])

    @contextlib.contextmanager
    def sharing(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(remote, "Session", self.session)
            patch.chdir(self.folder)
            yield

    def recording(self, source):
        path, inputs = self.folder / source.replace(":", "-"), inputs_for(source.split()[1])
        if source.startswith(("keras", "tensorflow", "flax", "mlx")):
            inputs = [np.moveaxis(x, 1, -1) if x.ndim == 4 else x for x in inputs]
        if not path.exists():  # JAX would compile each operation again for each varied shape
            with self.sharing():
                api.record(side(source), inputs=inputs, output=path, vary=not source.startswith("flax"))
        return path

    def compare(self, source, port, *, stated=None, output=None, **options):
        if stated is not None:
            options["map_file"] = self.folder / "map.yaml"
            options["map_file"].write_text(stated)
        recording = self.recording(source)
        with self.sharing():
            return api.compare(recording, side(port), output=output, **options)


@pytest.fixture(scope="session")
def zoo(tmp_path_factory):
    with Supervisor() as supervisor:
        made = Zoo(tmp_path_factory.mktemp("zoo"), supervisor)
        yield made
        for session in made.sessions.values():
            session.worker.stop()
