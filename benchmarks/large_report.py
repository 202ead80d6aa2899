"""Time index.html with 100,000 made-up results, beside the same page with 100.

Usage, in the checkout: python -m benchmarks.large_report

"Usable" is when the findings, the matrix and the results are drawn, counted from the start of the navigation.
"""

import gc
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Browser

from layerproof.report.html import render_html
from layerproof.results.findings import findings_of
from layerproof.results.records import FORMAT, Run
from tests import chromium

TARGETS = ("alpha", "beta", "gamma", "delta")
REALISTIC, NEARLY_ALL = 0.07, 0.98  # the default run has 7% of red results
_LAYERS, _CASES, _POINTS = 30, 600, 32
_REPEATS = 3

# The milliseconds from an action until its effect has been painted.
_TIMED = """async ([action, done]) => {
    const start = action ? performance.now() : 0;
    if (action) location.hash = action;
    do await new Promise(requestAnimationFrame); while (!document.querySelector(done));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}"""


def large_run(count: int, red_share: float) -> Run:
    """Each instance runs on four targets. Every red result has its own message, and every failure its own profile."""
    random = np.random.default_rng(0)
    cases = [f"layer{at % _LAYERS}/case{at}" for at in range(_CASES)]
    instances, results = {}, []
    for at in range(count // len(TARGETS)):
        case, (rows, columns, seed) = cases[at % _CASES], random.integers(1, (64, 64, 10**6)).tolist()
        id_ = f"{case}[shape={rows}x{columns},dtype=float32,seed={seed},layout=channels_first]"
        instances[id_] = {"case": case, "size": rows * columns}
        for target, chance in zip(TARGETS, random.random(len(TARGETS)), strict=True):
            outcome = _red(random, at) if chance < red_share else _not_red(at, chance)
            results.append({"id": id_, "target": target, "layers": [case.partition("/")[0]], "cause": None, **outcome})
    about = {case: {"title": f"What {case} checks, in a line", "why": f"Why {case} matters. " * 5} for case in cases}
    targets = [{"name": name, "version": "1.0"} for name in TARGETS]
    return Run.model_validate(
        {"format": FORMAT, "targets": targets, "results": results, "instances": instances, "cases": about}
    )


def _not_red(at: int, chance: float) -> dict[str, Any]:
    if chance > 0.8:
        return {"verdict": "unsupported", "message": f"This framework has no option{at % 20}x"}
    return {"verdict": "pass", "message": ""}


def _red(random: np.random.Generator, at: int) -> dict[str, Any]:
    expected, actual, tolerance = (random.normal(size=3) * (1, 1, 1e-5)).tolist()
    where = "at step 2 (forward: x, in training)"
    if at % 4 == 0:
        message = f"RuntimeError: no kernel for {at} at {random.integers(2**48)}\n  in frame {actual}"
        return {"verdict": "error", "message": message, "where": where}
    text = f"expected {expected:.7g}, got {actual:.7g}, tolerance {abs(tolerance):.2g}, at [{at % 7}, {at % 11}]"
    digits = random.integers(100, 1000, (3, _POINTS))
    worst = {"index": (at % 7, at % 11), "expected": expected, "actual": actual, "tolerance": abs(tolerance)}
    return {
        "verdict": "fail",
        "message": f"output {where}: {text}. Unexplained: no known fault gives these values.",
        "where": where,
        "mismatch": {"kind": "value", "tensor": "output", "role": "output", "text": text, "probe": 0, **worst},
        "profile": {
            "positions": (np.arange(_POINTS) * 10 + digits[2] % 10).tolist(),
            "errors": (digits[0] / 1e3).tolist(),
            "tolerances": (digits[1] / 1e7).tolist(),
            "drift": [{"step": step, "tensor": "output", "excess": digits[2, step]} for step in (1, 2, 4)],
        },
    }


def measure(browser: Browser, label: str, count: int, red_share: float) -> None:
    run = large_run(count, red_share)
    findings = findings_of(run)
    gc.collect()
    start = time.process_time()
    text = render_html(run, findings)
    rendering = time.process_time() - start
    steps = {
        "usable": ("", "body.ready"),
        "filter": ("on=beta&layer=layer7", "#matches a"),
        "instance": ("view=cell&target=alpha&kind=layer1", "dialog[open]"),
        "first search": ("text=no+such+words", "#result-list:empty"),
    }
    times: dict[str, list[float]] = {name: [] for name in steps}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "index.html")
        path.write_text(text, encoding="utf-8")
        for _ in range(_REPEATS):
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(path.as_uri(), wait_until="commit")
                for name, step in steps.items():
                    times[name].append(page.evaluate(_TIMED, step) / 1000)
    medians = ", ".join(f"{name} {statistics.median(each):.2f} s" for name, each in times.items())
    print(f"{label}: {len(text.encode()) / 1e6:.1f} MB, rendered in {rendering:.2f} CPU s; {medians}")


if __name__ == "__main__":
    with chromium.launched() as launched:
        measure(launched, "100 results", 100, REALISTIC)
        measure(launched, "100,000 results, 7% red", 100_000, REALISTIC)
        measure(launched, "100,000 results, 98% red", 100_000, NEARLY_ALL)
