"""Results that are written out here, so that each view of the page has something of every kind to show."""

from layerproof.results.records import Run

MISMATCH = {"kind": "value", "tensor": "output", "role": "output", "text": "", "probe": 0, "wrong": 2, "total": 4}
PROFILE = {
    "positions": [0, 1, 2, 3],
    "errors": [0, 1e-7, 1e-2, "inf"],
    "tolerances": [1e-5] * 4,
    "drift": [{"step": step, "tensor": "output", "excess": excess} for step, excess in ((1, 0.1), (3, 20), (5, 900))],
}
WRONG = {"verdict": "fail", "mismatch": MISMATCH, "profile": PROFILE}
FACTS = {
    "norm/plain": {"the mode": ["training"]},
    "attention/causal": {"`causal`": ["true"]},
    "probability/weibull[m=cdf]": {"`method`": ["cdf"]},
    "probability/weibull[m=kl]": {"`method`": ["kl"]},
}


def lacks(message):
    return {"verdict": "unsupported", "message": message}


def measured(value, verdict="pass"):
    return {"verdict": verdict, "measured": value}


# Each instance's layer, and its result on each target that ran it.
RESULTS = {
    "norm/plain": ("batch_norm", {"a": {}, "b": {"verdict": "differs", "conventions": ["running_variance=unbiased"]}}),
    "conv/plain[n=1]": ("conv", {"a": {}, "b": WRONG}),
    "conv/plain[n=2]": ("conv", {"a": {"verdict": "imprecise", "message": "coarse"}, "b": {}}),
    "conv/plain[n=3]": ("conv", {"a": lacks("neither dilates"), "b": lacks("neither dilates")}),
    "dense/plain": ("dense", {"a": {"verdict": "error", "message": "Boom\nin the Kernel"}, "b": {}}),
    "attention/causal": ("attention", {"a": {"flaky": {**lacks("gone"), "cause": None}}, "b": lacks("no attention")}),
    "defaults/epsilon": ("batch_norm", {"a": measured("1e-5"), "b": measured("0.001", "differs")}),
    "defaults/form": ("gelu", {"a": measured("erf"), "b": measured("erf")}),
    "probability/weibull[m=cdf]": ("weibull", {"a": {}, "b": lacks("no distributions"), "p": {}}),
    "probability/weibull[m=kl]": ("weibull", {"a": lacks("no KL"), "b": lacks("no distributions"), "p": WRONG}),
}


def run_of(results=RESULTS, **more):
    defaults = {"running_variance": "biased", "causal_alignment": "first", "weighted_mean": "weights"}
    choices = {"a": {"causal_alignment": "last"}, "b": {"running_variance": "unbiased"}, "p": {}}
    blank = {"verdict": "pass", "cause": None, "message": ""}
    cases = {
        "defaults/epsilon": {"title": "The epsilon", "measures": "batch_norm.epsilon"},
        "defaults/form": {"title": "The form", "measures": "gelu.form"},
    }
    fields = {
        "format": 1,
        "targets": [{"name": name, "conventions": defaults | own} for name, own in choices.items()],
        "results": [
            {"id": id_, "target": target, "layers": [layer], **blank, **result}
            for id_, (layer, each) in results.items()
            for target, result in each.items()
        ],
        "instances": {id_: {"case": id_.partition("[")[0], "facts": FACTS.get(id_, {})} for id_ in results},
        "cases": cases,
    }
    return Run.model_validate(fields | more)


def gate_of(*changes):
    keys = ("kind", "target", "title", "ids")
    return {"baseline": "known.yaml", "changes": [dict(zip(keys, change, strict=True)) for change in changes]}
