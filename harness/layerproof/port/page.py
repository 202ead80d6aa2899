"""A comparison's files: the page with its chart, and the same as JSON."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from layerproof import locations
from layerproof.files import write_atomically
from layerproof.outputs import require_own
from layerproof.port.outcome import Comparison, Pair
from layerproof.report.phrases import plural, printable

_HIGHEST = 1  # the chart's top, as a power of ten


@dataclass(frozen=True)
class _Mark:
    """Positions are percentages of the plot, so that it fits any width while its text keeps its size."""

    pair: Pair
    x: float
    own: float
    accumulated: float | None
    band: float
    accumulated_band: float | None


@dataclass(frozen=True)
class _Chart:
    marks: list[_Mark]
    width: float  # of one layer
    ticks: list[tuple[float, str]]


def _chart(pairs: Sequence[Pair]) -> _Chart | None:
    shown = [pair for pair in pairs if pair.own_error is not None and pair.allowed]
    if not shown:
        return None
    lowest = math.floor(math.log10(min(pair.allowed or 1 for pair in shown))) - 3

    def height(error: float | None) -> float | None:
        if error is None:
            return None
        power = min(max(math.log10(error or 1e-300), lowest), _HIGHEST)
        return round(3 + 94 * (_HIGHEST - power) / (_HIGHEST - lowest), 2)

    width = 100 / len(shown)
    marks = [
        _Mark(
            pair,
            round((i + 0.5) * width, 3),
            height(pair.own_error) or 0,
            height(pair.accumulated_error),
            height(pair.allowed) or 0,
            height(pair.accumulated_allowed),
        )
        for i, pair in enumerate(shown)
    ]
    powers = range(0, lowest, -2 if lowest > -14 else -4)
    ticks = [(height(10.0**power) or 0, f"1e{power}" if power else "1") for power in powers]
    return _Chart(marks, width, [*ticks, (height(0) or 0, "0")])


def _prose(text: str) -> Markup:
    """Escaped, with what stands in backticks shown as code."""
    parts = [escape(part) for part in printable(text).split("`")]
    return Markup().join(Markup("<code>{}</code>").format(part) if i % 2 else part for i, part in enumerate(parts))


def _figure(error: float | None) -> str:
    return "" if error is None else "0" if not error else "no match" if error >= 1e3 else f"{error:.1e}"


def render_page(comparison: Comparison) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([locations.REPORTS / "comparison", locations.REPORTS / "html"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(prose=_prose, figure=_figure, plural=plural)
    return environment.get_template("comparison.html.j2").render(it=comparison, chart=_chart(comparison.pairs))


def require_own_comparison(folder: Path) -> None:
    """Refuse a folder in which a comparison would replace a file that layerproof did not write."""
    require_own([folder / "comparison.json", folder / "index.html"])


def write_comparison(comparison: Comparison, folder: Path) -> None:
    require_own_comparison(folder)
    data = json.dumps(comparison.to_json(), indent=1, allow_nan=False)
    write_atomically({folder / "comparison.json": f"{data}\n", folder / "index.html": render_page(comparison)})
