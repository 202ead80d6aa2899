"""Distributions and transformations, which an adapter describes by tables of code."""

from __future__ import annotations

from typing import Any, Callable, ClassVar, Mapping

from layerproof_kit.instance import Node
from layerproof_kit.program import Unsupported


class Spelling:
    """In a table, `{NAME}` stands for a parameter, `{size}` and `{trials}` for those options, `{chance}` for
    `probs=...` or `logits=...`, and `{matrix}` for `scale_tril=...`, `covariance=...` or `precision=...`.

    What a table does not have, the framework lacks.
    """

    title: ClassVar[str]
    families: ClassVar[Mapping[str, str]]
    maps: ClassVar[Mapping[str, str]]
    methods: ClassVar[Mapping[str, str]]  # code on `d`, and on `other` and `x`; with `{draws}` for `sample`
    map_methods: ClassVar[Mapping[str, str]]  # code on `t` and `x`; with `{event_axes}`
    keywords: ClassVar[Mapping[str, str]] = {}  # the framework's own words for those in `{chance}` and `{matrix}`
    composed: ClassVar[str]  # with `{maps}`, a list in the order in which they apply
    transformed: ClassVar[str]  # with `{base}` and `{maps}`
    independent: ClassVar[str]  # with `{base}` and `{axes}`
    lower_triangle: ClassVar[str]  # a learnable Cholesky factor is held as a square matrix, for which `{}` stands

    def __init__(self, node: Node, weight: Callable[[str], str]) -> None:
        """`weight` gives the code for one of the node's weights."""
        self.node = node
        self.weight = weight
        # These show in the weights' shapes, or in `distribution`, `other`, `chain` and `event_axes`.
        node.covered("batch", "broadcast", "logits", "matrix", "size", "trials")
        node.covered("against", "base", "axes", "transforms")

    def lines(self) -> list[str]:
        """Statements that leave the answer in `y`."""
        node, method = self.node, self.node["method"]
        if node["distribution"] is None:
            maps = self.chain()
            whole = self.composed.format(maps=f"[{', '.join(maps)}]") if "transforms" in node.options else maps[0]
            answer = self.look_up(self.map_methods, method).format(event_axes=node["event_axes"])
            return [f"t = {whole}", f"y = {answer}"]
        lines = [f"d = {self.whole(node['distribution'])}"]
        lines += [f"other = {self.whole(node['other'])}"] if node["other"] else []
        method = "rsample" if node["reparameterized"] else method
        return [*lines, f"y = {self.look_up(self.methods, method).format(draws=tuple(node['draws']))}"]

    def whole(self, described: Mapping[str, Any]) -> str:
        code = self.family(described)
        if self.node["chain"]:
            code = self.transformed.format(base=code, maps=f"[{', '.join(self.chain())}]")
        return self.independent.format(base=code, axes=self.node["event_axes"]) if self.node["event_axes"] else code

    def family(self, described: Mapping[str, Any]) -> str:
        return self.look_up(self.families, described["family"]).format(**self.fields(described))

    def chain(self) -> list[str]:
        return [self.look_up(self.maps, link["kind"]).format(**self.fields(link)) for link in self.node["chain"]]

    def fields(self, described: Mapping[str, Any]) -> dict[str, Any]:
        codes = {name: self.weight(held) for name, held in described["parameters"].items()}
        if "scale_tril" in codes:
            codes["scale_tril"] = self.lower_triangle.format(codes["scale_tril"])
        for field, names in (("chance", ("probs", "logits")), ("matrix", ("scale_tril", "covariance", "precision"))):
            for name in codes.keys() & set(names):
                codes[field] = f"{self.keywords.get(name, name)}={codes[name]}"
        return {**described, **codes, "event_axes": self.node["event_axes"]}

    def look_up(self, table: Mapping[str, str], name: str) -> str:
        if name not in table:
            raise Unsupported(f"{self.title} has no `{name}` here")
        return table[name]
