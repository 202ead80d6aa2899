"""How Gluon spells each layer and container."""

from __future__ import annotations

from typing import TYPE_CHECKING

from release import require_batch_norm, require_dense

from layerproof_kit import Node, Weight, call

if TYPE_CHECKING:
    from gluon_steps import Gluon


def batch_norm(t: Gluon, node: Node) -> None:
    require_batch_norm(node)
    options = {"axis": node["axis"], "momentum": node["decay"], "epsilon": node["epsilon"]}
    options.update({key: False for key in ("center", "scale") if not node[key]})
    if node["frozen"]:
        options["use_global_stats"] = True
    t.emit(f"{node.symbol} = {call('nn.BatchNorm', **options, in_channels=node.input_shape[node['axis']])}")
    t.bind(node, gamma="gamma", beta="beta", running_mean="running_mean", running_var="running_var")


def dense(t: Gluon, node: Node) -> None:
    require_dense(t.instance)
    layer = call("nn.Dense", str(node["units"]), use_bias=node["bias"], flatten=False, in_units=node.input_shape[-1])
    t.emit(f"{node.symbol} = {layer}")
    t.bind(node, kernel=Weight("weight", "{}.T.copy()", "{}.T"), bias="bias")


def relu(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Activation('relu')")


def flatten(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.Flatten()")


def sequential(t: Gluon, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.{'Hybrid' if t.hybrid else ''}Sequential()")
    t.emit(call(f"{node.symbol}.add", *(child.symbol for child in node.children)))


def module(t: Gluon, node: Node) -> None:
    name, children = node.symbol.title(), [child.symbol for child in node.children]
    forward = "hybrid_forward(self, F, x)" if t.hybrid and t.release.number < (2,) else "forward(self, x)"
    lines = [f"class {name}(nn.{'Hybrid' if t.hybrid else ''}Block):", "    def __init__(self):"]
    lines += ["        super().__init__()", *(f"        self.{child} = {child}" for child in dict.fromkeys(children))]
    lines += ["", f"    def {forward}:", *(f"        x = self.{child}(x)" for child in children)]
    t.once("\n".join([*lines, "        return x"]))
    t.emit(f"{node.symbol} = {name}()")


BUILDERS = {build.__name__: build for build in (batch_norm, dense, relu, flatten, sequential, module)}
