"""tinygrad. docs/tutorial.md builds this adapter step by step."""

from __future__ import annotations

from importlib import metadata

from layerproof_kit import Framework, Node, Step, Tensor, Translator, Unimplemented, Weight, call, serve


def batch_norm(t: Tinygrad, node: Node) -> None:
    if node["frozen"]:
        raise Unimplemented("a frozen layer needs the functional Tensor.batchnorm")
    if node["axis"] % node.rank != 1:
        raise Unimplemented("nn.BatchNorm wants its channels on axis 1, and this adapter moves no axes")
    options = {"eps": node["epsilon"], "momentum": round(1 - node["decay"], 15), "track_running_stats": node["track"]}
    t.emit(f"{node.symbol} = {call('nn.BatchNorm', str(node.input_shape[1]), **options)}")
    if not node["scale"]:
        t.emit(f"{node.symbol}.weight = None")
    if not node["center"]:
        t.emit(f"{node.symbol}.bias = None")
    t.bind(node, gamma="weight", beta="bias", running_mean="running_mean", running_var="running_var")


def dense(t: Tinygrad, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Linear({node.input_shape[-1]}, {node['units']}, bias={node['bias']})")
    t.bind(node, kernel=Weight("weight", "{}.T.copy()", "{}.T"), bias="bias")


def relu(t: Tinygrad, node: Node) -> None:
    t.emit(f"{node.symbol} = Tensor.relu")


def flatten(t: Tinygrad, node: Node) -> None:
    t.emit(f"{node.symbol} = lambda x: x.flatten(1)")


def container(t: Tinygrad, node: Node) -> None:
    t.once("""
        class Layers:
            def __init__(self, *layers):
                self.layers = layers

            def __call__(self, x):
                return x.sequential(self.layers)
    """)
    t.emit(f"{node.symbol} = {call('Layers', *(child.symbol for child in node.children))}")


class Tinygrad(Translator):
    builders = {
        "batch_norm": batch_norm,
        "dense": dense,
        "relu": relu,
        "flatten": flatten,
        "sequential": container,
        "module": container,
    }

    def begin(self) -> None:
        if self.instance.dtype != "float32":
            raise Unimplemented("this adapter builds float32 models only")
        if max(array.size for array in self.instance.arrays) > 2000:
            raise Unimplemented("this adapter uses tinygrad's interpreter, which is too slow for so much data")
        self.emit("import os", "os.environ.setdefault('DEV', 'PYTHON')", "from tinygrad import Tensor, nn")
        self.emit("""
            def read(tensor):
                values = tensor.numpy()
                return values, values.dtype.name
        """)

    def prepare(self) -> None:
        for tensor in self.instance.weights:
            self.emit(f"{self.path(tensor)}.replace(Tensor({self.native(tensor)})).realize()")
        for tensor in self.instance.inputs:
            self.emit(f"{tensor.symbol} = Tensor({tensor.data}).realize()")
        for tensor in (*self.instance.inputs, *self.instance.weights):
            if tensor.initial_grad is not None:
                self.emit(f"{self.path(tensor)}.grad = Tensor({self.native(tensor, tensor.initial_grad)})")
        self.freeze()
        self.set_mode(True)  # the switch is global, and the last instance may have left it off

    def freeze(self) -> None:
        for tensor in self.instance.weights:
            if tensor.trainable and not tensor.needs_grad:
                self.emit(f"{self.path(tensor)}.is_param_(False)")

    def set_mode(self, training: bool) -> None:
        self.emit(f"Tensor.training = {training}")

    def forward(self, step: Step) -> None:
        self.emit(f"y = {self.model}({step.input.symbol})")

    def backward(self, step: Step) -> None:
        # tinygrad always adds to a buffer. Its users overwrite one by dropping it first.
        for tensor in self.instance.differentiated(step):
            if tensor.grad == "overwrite":
                self.emit(f"{self.path(tensor)}.grad = None")
        self.emit(f"y.backward(Tensor({step.upstream.data}))")

    def gradient(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}.grad"

    def zero_grad(self, step: Step) -> None:
        for tensor in (*self.instance.inputs, *self.instance.trainable):
            self.emit(f"{self.path(tensor)}.grad = None")

    def optimizer(self, step: Step) -> str:
        return call("nn.optim.SGD", f"nn.state.get_parameters({self.model})", lr=step.optimizer["lr"])

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            self.emit(f"with Tensor.train():\n    {self.optimizer(step)}.step()")

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1 or not self.instance.trainable:
            raise Unimplemented("this adapter's loop takes one optimizer step for each batch")
        self.set_mode(True)
        self.emit(f"""
            optimizer, inputs, targets = {self.optimizer(step)}, {step.x.data}, {step.y.data}
            for start in [*range(0, len(inputs), {step.batch_size})] * {step.epochs}:
                batch = slice(start, start + {step.batch_size})
                optimizer.zero_grad()
                ({self.model}(Tensor(inputs[batch])) - Tensor(targets[batch])).square().mean().backward()
                optimizer.step()
            optimizer.zero_grad()
        """)

    def reload(self, step: Step) -> None:
        self.emit(f"nn.state.safe_save(nn.state.get_state_dict({self.model}), 'model.safetensors')")
        self.construct()
        self.freeze()
        self.emit(f"nn.state.load_state_dict({self.model}, nn.state.safe_load('model.safetensors'), verbose=False)")


def start(family: str, variants: list[str]) -> Framework:
    import tinygrad  # noqa: F401  (if this fails, the target is reported as unavailable)

    return Framework({"tinygrad": metadata.version("tinygrad")}, Tinygrad)


if __name__ == "__main__":
    serve(start)
