"""The names and phrases with which a step of the port becomes a finding."""

from layerproof.port.matching import Match
from layerproof.port.outcome import Finding
from layerproof.port.records import Call
from layerproof.port.replay import Step
from layerproof.port.scene import Scene

ON_INPUT = "on the source's input"
IN_PROBE = "only in a probe (this input hides it)"
IN_STATE = "in the state after a training step"
IN_CONFIGURATION = "in the configuration"


def names_of(scene: Scene, step: Step) -> tuple[str, str]:
    if step.link is None:
        return "", scene.port.layers[step.key.layer].name if step.key.layer >= 0 else "output"
    calls = scene.trace(step.key.training).calls
    source = dict.fromkeys(scene.source.layers[calls[i].layer].name for i in step.link.source)
    return " + ".join(source), " + ".join(dict.fromkeys(scene.port.layers[key.layer].name for key in step.link.port))


def finding(
    scene: Scene, step: Step, cause: str, title: str, detail: str, evidence: str, fix: str | None = None
) -> Finding:
    return Finding(cause, title, *names_of(scene, step), detail, evidence, fix)


def wrong_mode(scene: Scene, step: Step, call: Call) -> Finding:
    words = ["inference", "training"]
    detail = f"The port calls it in {words[step.training]} mode, and the source in {words[call.training]} mode."
    evidence = f"with the model in {words[step.key.training]} mode"
    return finding(scene, step, "mode", "A layer runs in the wrong mode", detail, evidence)


def how_far(step: Step) -> str:
    worst = next((match for match in step.outputs if not match.agrees), None)
    if worst is None or worst.layout is None:
        return "give an output of another size"
    if worst.error.peak >= 1e9:
        return "give NaN or infinity where the source does not"
    return f"are {off_by(worst)}"


def off_by(match: Match) -> str:
    error, band = match.error, match.band
    return f"off by {error.rms:.1e} (at worst {error.peak:.1e}), where rounding allows {band.rms:.1e} ({band.peak:.1e})"
