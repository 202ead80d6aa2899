"""How PyTorch performs each step."""

from __future__ import annotations

from typing import Any

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unimplemented, Unsupported, call

_LOSSES = {"mse": "torch.nn.functional.mse_loss"}
_OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "adamw": "AdamW"}
_MEMORY_FORMATS = {4: "torch.channels_last", 5: "torch.channels_last_3d"}


class Torch(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, variants: list[str], torch: Any) -> None:
        super().__init__(instance)
        self.variants = variants
        self.torch = torch
        self.inference_only = "optimized" in variants
        self.device = ", device='cuda'" if "cuda" in variants else ""
        self.has_gradient: set[Tensor] = set()

    def begin(self) -> None:
        if self.inference_only:
            if any(step.training and step.op in ("forward", "fit") for step in self.instance.steps):
                raise Unsupported("a module that is optimized for inference cannot train")
            if self.instance.has("second_derivative"):
                raise Unsupported("a module that is optimized for inference has no gradients")
            if self.instance.has("update"):
                raise Unsupported("a module that is optimized for inference has no weights to update")
            self.cannot_observe("gradients", "a module that is optimized for inference has no gradients")
            self.cannot_observe("state", "freezing turns the weights into constants")
        self.emit("import torch")
        # NumPy widens several times faster, but has no bfloat16.
        bfloat = "bfloat16" in (self.instance.dtype, self.instance.compute)
        widened = "double().numpy()" if bfloat else "numpy().astype(float)"
        self.emit(f"""
            def read(tensor):
                return tensor.detach().cpu().{widened}, str(tensor.dtype)[len("torch."):]
        """)
        if self.device:
            self.emit("torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False")

    def mix_precision(self, compute: str) -> None:
        options = {"cache_enabled": False} if self.inference_only else {}  # a trace cannot hold cached casts
        device = repr("cuda" if self.device else "cpu")
        self.emit(f"autocast = {call('torch.autocast', device, f'torch.{compute}', **options)}")

    def applied(self, x: str) -> str:
        code = f"autocast(model.__call__)({x})" if self.instance.compute else f"model({x})"
        heads = [node for node in self.instance.nodes.values() if node.kind == "normal_head"]
        return f"{code}.log_prob({heads[0].symbol}.value)" if heads else code

    def make_untrainable(self, node: Node) -> None:
        self.emit(f"{node.symbol}.requires_grad_(False)")

    def tensor(self, data: str, rank: int = 0) -> str:
        """`rank` is given for a tensor whose memory format the variant decides."""
        dtype = self.instance.dtype
        code = f"torch.tensor({data}{'' if dtype in ('float32', 'float64') else f', dtype=torch.{dtype}'}{self.device})"
        if "channels_last" in self.variants and rank in _MEMORY_FORMATS:
            return f"{code}.to(memory_format={_MEMORY_FORMATS[rank]})"
        return code

    def prepare(self) -> None:
        self._place_model()
        loads = (f"{self.path(t)}.data.copy_(torch.as_tensor({self.native(t)}))" for t in self.instance.weights)
        self.emit(*dict.fromkeys(loads))
        for tensor in self.instance.inputs:
            track = ".requires_grad_()" if tensor.needs_grad and not self.inference_only else ""
            self.emit(f"{tensor.symbol} = {self.tensor(tensor.data, len(tensor.shape))}{track}")
        for tensor in (*self.instance.inputs, *self.instance.weights):
            if tensor.initial_grad is not None and not self.inference_only:
                self.emit(f"{self.path(tensor)}.grad = {self.tensor(self.native(tensor, tensor.initial_grad))}")
                self.has_gradient.add(tensor)
        self._compile()

    def _place_model(self) -> None:
        if self.instance.dtype != "float32" or self.device:
            self.emit(f"{self.model}.to(dtype=torch.{self.instance.dtype}{self.device})")
        self.emit(*(f"{self.path(tensor)}.requires_grad_(False)" for tensor in self.instance.held))

    def _compile(self) -> None:
        """The compiled forms share their weights with the module that they come from."""
        if "script" in self.variants:
            self.emit(f"model = torch.jit.script({self.model})")
        elif "compile" in self.variants:
            self.emit(f"model = torch.compile({self.model}, fullgraph=True)")
        else:
            self.emit(f"model = {self.model}")

    def compile(self, step: Step) -> None:
        """The graph is captured and differentiated as under the variant `compile`, but no C++ is generated."""
        if not {"script", "compile", "optimized"} & set(self.variants):
            if not hasattr(self.torch, "compile"):
                raise Unsupported("PyTorch has `torch.compile` from 2.0 on")
            self.emit("torch._dynamo.reset()", "model = torch.compile(model, fullgraph=True, backend='aot_eager')")

    def set_mode(self, training: bool) -> None:
        self.emit("model.train()" if training else "model.eval()")

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if self.inference_only:
            contexts = ", ".join(["torch.no_grad()", *["autocast"] * bool(self.instance.compute)])
            self.emit(f"with {contexts}:\n    y = torch.jit.optimize_for_inference(torch.jit.trace(model, {x}))({x})")
        elif step.backwards:
            self.emit(f"y = {self.applied(x)}")
        else:
            self.emit(f"with torch.no_grad():\n    y = {self.applied(x)}")

    def backward(self, step: Step) -> None:
        tensors = self.instance.differentiated(step)
        if not tensors or self.inference_only:
            return
        # PyTorch always adds to a buffer. Its users overwrite one by dropping it first.
        stale = [f"{self.path(t)}.grad" for t in tensors if t.grad == "overwrite" and t in self.has_gradient]
        if stale:
            self.emit(" = ".join([*stale, "None"]))
        options = {"retain_graph": True} if self.instance.backward_follows(step) else {}
        code = call("y.backward", self.tensor(step.upstream.data, len(step.upstream.shape)), **options)
        # A distribution's answer may be a constant. Any gradient that should have come is then reported as missing.
        self.emit(f"if y.requires_grad:\n    {code}" if "chain" in self.instance.model.options else code)
        self.has_gradient.update(tensors)

    def second_derivative(self, step: Step) -> None:
        by = f"[{', '.join(map(self.path, step.tensors))}]"
        directions = ", ".join(self.tensor(self.native(*pair)) for pair in zip(step.tensors, step.directions))
        if len(set(map(self.path, step.tensors))) < len(step.tensors):
            raise Unimplemented("the adapter takes no second derivative by weights that share a variable")
        self.emit(f"upstream = {self.tensor(step.upstream.data)}.requires_grad_()")
        self.emit(f"first = torch.autograd.grad({self.applied(step.input.symbol)}, {by}, upstream, create_graph=True)")
        self.emit(f"total = sum((gradient * direction).sum() for gradient, direction in zip(first, [{directions}]))")
        self.emit(f"second = torch.autograd.grad(total, {by} + [upstream], materialize_grads=True)")

    def gradient(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}.grad"

    def flag(self, container: Node) -> str | None:
        if "script" in self.variants:  # a scripted module has flags of its own
            return "model.training" if container is self.instance.model else None
        return f"{container.symbol}.training"

    def zero_grad(self, step: Step) -> None:
        self.emit("model.zero_grad()", *(f"{tensor.symbol}.grad = None" for tensor in self.instance.inputs))

    def _optimizer(self, step: Step) -> str:
        given = step.optimizer
        options = {"lr": given["lr"], **given.argument("weight_decay", "weight_decay")}
        if given["kind"] == "sgd":
            options.update(momentum=given["momentum"], nesterov=given["nesterov"] and given["momentum"] > 0)
        else:
            options.update(betas=(given["beta1"], given["beta2"]), **given.argument("epsilon", "eps"))
        needed = {key: value for key, value in options.items() if value or given["kind"] == "adamw"}
        return call(f"torch.optim.{_OPTIMIZERS[given['kind']]}", "model.parameters()", **needed)

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            self.emit(*[f"optimizer = {self._optimizer(step)}"] * step.fresh, "optimizer.step()")

    def fit(self, step: Step) -> None:
        size, group = step.batch_size, step.accumulate_steps
        x, y = (self.tensor(tensor.data, len(tensor.shape)) for tensor in (step.x, step.y))
        self.emit("model.train()", f"batches = [*zip({x}.split({size}), {y}.split({size}))] * {step.epochs}")
        batch = "batch.detach().requires_grad_()" if step.x.needs_grad else "batch"
        loop = ["for count, (batch, target) in enumerate(batches, 1):"]
        loop += [f"    loss = {_LOSSES[step.loss]}({self.applied(batch)}, target){f' / {group}' if group > 1 else ''}"]
        if self.instance.trainable or step.x.needs_grad:
            loop += ["    loss.backward()"]
        if self.instance.trainable:
            self.emit(f"optimizer = {self._optimizer(step)}", "optimizer.zero_grad()")
            loop += [f"    if count % {group} == 0:", "        optimizer.step()", "        optimizer.zero_grad()"]
        self.emit("\n".join(loop), "model.zero_grad()")

    def reload(self, step: Step) -> None:
        self.emit("torch.save(model.state_dict(), 'model.pt')")
        self.construct()
        self._place_model()
        self._compile()
        self.emit("model.load_state_dict(torch.load('model.pt'))")
        self.set_mode(step.training)
