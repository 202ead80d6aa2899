"""Forward and backward, which Keras leaves to each backend."""

from __future__ import annotations

from steps import Keras

from layerproof_kit import Step, Tensor


class OnTensorFlow(Keras):
    def import_backend(self) -> None:
        self.emit("import tensorflow as tf")
        self.emit("def read(tensor):\n    return np.asarray(tensor.numpy(), 'float64'), tf.as_dtype(tensor.dtype).name")

    def tensor(self, data: str) -> str:
        half = self.instance.dtype in ("float16", "bfloat16")
        return f"tf.cast({data}, {self.instance.dtype!r})" if half else f"tf.constant({data})"

    def forward(self, step: Step) -> None:
        x, variants = step.input.symbol, self.release.variants
        run = f"model({x}, training={step.training})"
        if "function" in variants or "xla" in variants:
            compiler = ", jit_compile=True" if "xla" in variants else ""
            run = f"tf.function(lambda x: model(x, training={step.training}), autograph=False{compiler})({x})"
        if not self.instance.differentiated(step):
            self.emit(f"y = {run}")
            return
        watch = [f"    tape.watch({x})"] if step.input.needs_grad else []
        tape = f"tf.GradientTape({'persistent=True' if len(step.backwards) > 1 else ''})"
        self.emit("\n".join([f"with {tape} as tape:", *watch, f"    y = {run}"]))

    def backward(self, step: Step) -> None:
        self.differentiated = self.instance.differentiated(step)
        if self.differentiated:
            sources = ", ".join(map(self.path, self.differentiated))
            self.emit(f"gradients = tape.gradient(y, [{sources}], {self.tensor(step.upstream.data)})")


class _OnKeras3(Keras):
    def tensor(self, data: str) -> str:
        return f"keras.ops.cast({data}, {self.instance.dtype!r})"

    def state(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}.value"


class OnTorch(_OnKeras3):
    def import_backend(self) -> None:
        self.emit("import torch")
        self.emit("""
            def read(tensor):
                return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]
        """)

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if step.backwards and step.input.needs_grad:
            self.emit(f"{x}.requires_grad_()")
        self.emit(f"y = model({x}, training={step.training})")

    def backward(self, step: Step) -> None:
        self.differentiated = self.instance.differentiated(step)
        if self.differentiated:
            sources = ", ".join(self.state(t) if t in self.weights else t.symbol for t in self.differentiated)
            options = f"retain_graph={self.instance.backward_follows(step)}, allow_unused=True"
            self.emit(f"gradients = torch.autograd.grad(y, [{sources}], {self.tensor(step.upstream.data)}, {options})")


class OnJax(_OnKeras3):
    def import_backend(self) -> None:
        self.emit("import jax", f"jax.config.update('jax_enable_x64', {self.instance.dtype == 'float64'})")
        self.emit("def read(array):\n    return np.asarray(array, 'float64'), array.dtype.name")

    def forward(self, step: Step) -> None:
        x, tensors = step.input.symbol, self.instance.differentiated(step)
        if not tensors:
            self.emit(f"y = model({x}, training={step.training})")
            return
        weights = ", ".join(map(self.path, self.instance.trainable))
        self.emit(f"""
            def run(x, *values):
                with keras.StatelessScope(list(zip([{weights}], values))) as scope:
                    y = model(x, training={step.training})
                return y, [scope.get_current_value(variable) for variable in model.non_trainable_variables]
        """)
        values = ", ".join([x, *map(self.state, self.instance.trainable)])
        self.emit(f"y, pullback, moved = jax.vjp(run, {values}, has_aux=True)")
        self.emit("""
            for variable, value in zip(model.non_trainable_variables, moved):
                if value is not None:
                    variable.assign(value)
        """)

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step):
            self.differentiated = [step.input, *self.instance.trainable]
            self.emit(f"gradients = pullback({self.tensor(step.upstream.data)})")
