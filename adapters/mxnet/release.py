"""What the Gluon and Symbol translations share: the release's traits, its arrays and its limits."""

from __future__ import annotations

from typing import NamedTuple

from layerproof_kit import Instance, Node, Step, Translator, Unsupported

GRAD_REQ = {"overwrite": "write", "accumulate": "add", "none": "null"}


class Release(NamedTuple):
    number: tuple[int, ...]
    variants: list[str]
    switched_off: list[str]  # environment variables

    @property
    def numpy_style(self) -> bool:
        return self.number >= (2,) or "npx" in self.variants


class Mxnet(Translator):
    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance)
        self.release = release

    def begin(self) -> None:
        if self.instance.dtype == "bfloat16":
            raise Unsupported("MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs")
        if self.release.switched_off:
            self.emit("import os", *(f"os.environ[{name!r}] = '0'" for name in self.release.switched_off))
        self.emit("import mxnet as mx")
        if self.release.numpy_style:
            self.emit("mx.npx.set_np()")
        self.emit("def read(array):\n    return array.asnumpy(), np.dtype(array.dtype).name")

    def array(self, data: str, dtype: str | None = None) -> str:
        """`dtype` is code; the case's dtype if left out."""
        space = "mx.np" if self.release.numpy_style else "mx.nd"
        return f"{space}.array({data}, dtype={dtype or repr(self.instance.dtype)})"

    def batches(self, step: Step) -> str:
        """Code that sets `batches` to the pairs of input and target that `fit` goes through."""
        rows = f"i : i + {step.batch_size}"
        pair = f"({self.array(f'data[{rows}]')}, {self.array(f'targets[{rows}]')})"
        return (
            f"data = {step.x.data}\ntargets = {'data' if step.y is step.x else step.y.data}\n"
            f"batches = [{pair} for i in range(0, len(data), {step.batch_size})] * {step.epochs}"
        )

    def wait(self) -> None:
        """Reads of state can overtake the operators that write it, and errors surface only here."""
        self.emit("mx.nd.waitall()")

    def moves_statistics(self, training: bool) -> bool:
        """If so, training cannot do without backward, even where nothing needs a gradient."""
        return training and any(n.kind == "batch_norm" and not n["frozen"] for n in self.instance.nodes.values())


def require_batch_norm(node: Node) -> None:
    if not node["track"]:
        raise Unsupported("MXNet's BatchNorm always keeps running statistics")


def require_dense(instance: Instance) -> None:
    if instance.dtype == "float16":
        raise Unsupported("MXNet has no float16 matrix product on the CPU")
