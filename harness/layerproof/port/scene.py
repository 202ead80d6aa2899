"""What every stage of a comparison works on."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from layerproof.port.anatomy import Anatomy
from layerproof.port.layouts import Layout
from layerproof.port.mapfile import Map
from layerproof.port.noise import Band, Values, band_of
from layerproof.port.outcome import Finding, Gap
from layerproof.port.recording import Recording
from layerproof.port.records import Index, Noise, Trace
from layerproof.port.remote import Model
from layerproof.reference.arithmetic import PRECISIONS


@dataclass
class Scene:
    recording: Recording
    source: Anatomy
    model: Model
    port: Anatomy
    conventions: dict[str, str]  # the port's
    precision: str  # the port's
    inputs: list[Values]  # as the port takes them
    input_layouts: list[Layout]
    map: Map
    unused: list[int]  # the port's layers whose weights have no effect
    tied: bool = False  # the two sides have sent a gradient different ways at a tie
    findings: list[Finding] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # each text, and whether it is a `convention` or a `note`

    @property
    def index(self) -> Index:
        return self.recording.index

    @property
    def unit(self) -> float:
        """One rounding of the coarser side's."""
        return max(PRECISIONS[name].unit for name in (self.precision, self.index.precision))

    def trace(self, training: bool) -> Trace:
        trace = self.index.training if training else self.index.evaluation
        assert trace is not None
        return trace

    def band(self, noises: Iterable[Noise]) -> Band:
        return band_of(noises, self.index.precision, self.precision)

    def skip(self, what: str, why: str, *, source: str = "", port: str = "") -> None:
        """Note something that was not compared, under the names by which the map file can excuse it."""
        excuse = (source and self.map.excuse_for("source", source)) or (port and self.map.excuse_for("port", port))
        if (gap := Gap(what, why, excuse or None)) not in self.gaps:
            self.gaps.append(gap)

    def excused(self, option: str, source: str = "", port: str = "") -> bool:
        """To be asked only of a difference that exists, since the answer is noted."""
        reason = self.map.excuse_for_option(option, source, port)
        if reason and (gap := Gap(f"the option `{option}`", "it differs", reason)) not in self.gaps:
            self.gaps.append(gap)
        return reason is not None
