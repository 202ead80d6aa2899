"""The verdict on one reply."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Backward, Derivative, Expect, Fit, Forward
from layerproof.judge.diagnosis import Diagnosis, Search, describe_faults, workaround_for
from layerproof.judge.parts import judge_parts, profile_of
from layerproof.judge.probes import agrees, broken_expects, mismatches, statistical_mismatches, values_of
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import Expectation
from layerproof.reference.conventions import CONVENTIONS, UNSPECIFIED, Rule, Rules
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.results.records import Mismatch, Result
from layerproof.results.reply import Observation, Problem, Reply
from layerproof.results.verdicts import GREEN, Verdict


def judge(reference: Reference, target: str, rules: Rules, reply: Reply) -> Result:
    """Return the verdict on a target's reply. `rules` are the conventions that its manifest declares."""
    if reference.candidates and reply.problem is None:
        return _measure(reference, target, rules, reply)
    return _Judge(reference.given(reply), target, rules, reply).decide()


def unjudged(id_: str, layers: tuple[str, ...], target: str, reply: Reply) -> Result:
    """Return the result of a reply whose problem is its verdict, as any but `error` is."""
    assert reply.problem is not None
    verdict, message, unobserved = reply.problem.kind, sys.intern(reply.problem.message), dict(reply.unobserved)
    return Result(
        id=id_, target=target, layers=layers, verdict=verdict, cause=None, message=message, unobserved=unobserved
    )


def _measure(reference: Reference, target: str, rules: Rules, reply: Reply) -> Result:
    """Return a result that says which candidate the framework chose for an option that was left to it."""
    measurement, candidates = reference.instance.measurement, reference.candidates
    assert measurement is not None
    fitting = [label for label, one in candidates.items() if agrees(one.instance, reply.observations, one.under(rules))]
    result = _Judge(candidates[fitting[0]] if fitting else reference, target, rules, reply).decide()
    option = f"{measurement.kind}.{measurement.option}"
    if not fitting:
        return result.model_copy(update={"message": f"No candidate for `{option}` fits. {result.message}"})
    if len(fitting) > 1:
        message = f"the case cannot tell {' from '.join(fitting)}"
        return result.model_copy(update={"verdict": "inconclusive", "cause": None, "message": message})
    if result.verdict not in GREEN:
        return result
    if fitting[0] == next(iter(candidates)):
        return result.model_copy(update={"verdict": "pass", "cause": None, "conventions": (), "measured": fitting[0]})
    message = f"left to the framework, `{option}` is {fitting[0]}"
    found = {"verdict": "differs", "cause": f"{option}={fitting[0]}", "conventions": (), "message": message}
    return result.model_copy(update={**found, "measured": fitting[0]})


def glossary() -> dict[str, str]:
    """Return what each name that can stand as a cause means."""
    choices = {f"{name}={choice}": text for name, c in CONVENTIONS.items() for choice, text in c.choices.items()}
    return {**describe_faults(), **choices}


@dataclass(frozen=True)
class _Judge:
    reference: Reference
    target: str
    rules: Rules
    reply: Reply

    @property
    def instance(self) -> Instance:
        return self.reference.instance

    def decide(self) -> Result:
        problem, observations = self.reply.problem, self.reply.observations
        if problem is not None and problem.kind != "error":
            return unjudged(self.instance.id, self.instance.layers, self.target, self.reply)
        declared = self.reference.under(self.rules)
        if declared.refusal is not None and not self._is_refusal(*declared.refusal):
            return replace(self, rules=tuple(r for r in self.rules if r != declared.refusal[1])).decide()
        wrong = list(mismatches(self.instance, observations, declared, values=declared.inconclusive is None))
        if wrong and declared.applied and agrees(self.instance, observations, self.reference.under(())):
            return replace(self, rules=()).decide()
        unlikely = statistical_mismatches(self.instance, observations, declared)
        if unlikely and not (wrong and _comes_first(wrong[0], unlikely[0])):
            wrong = unlikely  # the values that follow from a wrong mask or wrong samples would only mislead
        if wrong:
            return self._wrong(wrong, declared)
        if problem is not None:
            return self._refused(problem, declared) if declared.refusal else self._raised(problem, declared)
        if declared.inconclusive is not None:
            return self._result("inconclusive", declared.inconclusive)
        return self._agreed(declared)

    def _is_refusal(self, step: int, rule: Rule) -> bool:
        problem = self.reply.problem
        return problem is not None and problem.step == step and rule.message in problem.message

    def _raised(self, problem: Problem, declared: Expectation, wrong: Sequence[Mismatch] = ()) -> Result:
        parts = judge_parts(self.instance, self.reply, declared, wrong)
        return self._result("error", problem.message, parts=parts, **self._at(problem.step))

    def _refused(self, problem: Problem, declared: Expectation) -> Result:
        assert declared.refusal is not None
        _, rule = declared.refusal
        if any(isinstance(step, Expect) for step in self.instance.steps[problem.step :]):
            return self._raised(problem, declared)  # no convention excuses a target from an `expect`
        message = f"{rule.description}: {problem.message}"
        return self._result("differs", message, **_conventions([rule]), **self._at(problem.step))

    def _wrong(self, wrong: Sequence[Mismatch], declared: Expectation) -> Result:
        diagnosis = Search(self.reference, self.rules, self.reply.observations, declared, wrong).diagnose()
        if diagnosis.imprecise and self.reply.problem is not None:
            return self._raised(self.reply.problem, declared, wrong)
        return self._failed(wrong, diagnosis, declared)

    def _failed(self, wrong: Sequence[Mismatch], diagnosis: Diagnosis, declared: Expectation) -> Result:
        probe = self.instance.probes[wrong[0].probe]
        where = self._at(probe.step, probe.kind)
        return self._result(
            "imprecise" if diagnosis.imprecise and not self._broken_expect() else "fail",
            f"{wrong[0].tensor} {where['where']}: {wrong[0].text}. {diagnosis.explanation}",
            cause=" + ".join(" or ".join(cause.faults) for cause in diagnosis.causes) or None,
            causes=diagnosis.causes,
            pattern=diagnosis.pattern,
            parts=judge_parts(self.instance, self.reply, declared, wrong),
            workaround=workaround_for(diagnosis.causes),
            mismatch=wrong[0],
            profile=profile_of(self.instance, self.reply.observations, declared, wrong[0]),
            wrong_tensors=tuple(dict.fromkeys(mismatch.tensor for mismatch in wrong)),
            **where,
        )

    def _agreed(self, declared: Expectation) -> Result:
        deciding = self._deciding_rules(declared)
        because = " and ".join(dict.fromkeys(rule.description for rule in deciding))
        if broken := self._broken_expect():
            position, mismatch = broken
            where = self._at(position)
            message = f"{mismatch.tensor} {where['where']}: {mismatch.text}."
            message += f" Cause: {because}." if because else ""
            parts = judge_parts(self.instance, self.reply, declared, [mismatch])
            return self._result("fail", message, mismatch=mismatch, parts=parts, **_conventions(deciding), **where)
        seen = {index: tensor for index, tensor in declared.tensors.items() if index in self.reply.observations}
        weak = [self.instance.probes[i].label for i, tensor in seen.items() if tensor.weak or i in declared.unjudged]
        return self._result(
            "differs" if deciding else "pass",
            because,
            weakly_checked=tuple(dict.fromkeys(weak)),
            **_conventions(deciding),
        )

    def _deciding_rules(self, declared: Expectation) -> list[Rule]:
        """Return the declared conventions that change what was observed by more than rounding.

        This is decided between references, so that the target's own rounding cannot flip `pass` and `differs`.
        """

        def matters(rules: Rules) -> bool:
            values = evaluate_exactly(self.instance, rules).values
            seen = {i: Observation(self.instance.dtype, values[i][0]) for i in self.reply.observations if i in values}
            return not agrees(self.instance, seen, declared)

        def deciding() -> list[int]:
            every = list(range(len(declared.applied)))
            if not matters(()):
                return []
            if len(every) == 1:
                return every
            return [i for i in every if matters(tuple(r for r in self.rules if r != declared.applied[i]))] or every

        if any(rule.choice == UNSPECIFIED for rule in declared.applied):
            # That choice has no values of its own, so the target's stand for them.
            usual = agrees(self.instance, self.reply.observations, self.reference.under(()))
            return [] if usual else list(declared.applied)
        if not declared.applied:
            return []
        question = f"deciding among {self.rules} in {sorted(self.reply.observations)}"
        return [declared.applied[position] for position in self.reference.recalled(question, deciding)]

    def _broken_expect(self) -> tuple[int, Mismatch] | None:
        return next(broken_expects(self.instance, values_of(self.reply.observations)), None)

    def _at(self, step: int | None, kind: Any = None) -> dict[str, Any]:
        fields: dict[str, Any] = {"where": self.instance.describe_step(step, kind)}
        if step is not None and step < len(self.instance.steps):
            fields["step"] = step + 1
            if kind != "state" and isinstance(self.instance.steps[step], Forward | Backward | Derivative | Fit):
                fields["mode"] = "training" if self.instance.steps[step].training else "eval"
        return fields

    def _result(self, verdict: Verdict, message: str, *, cause: str | None = None, **details: Any) -> Result:
        return Result(
            id=self.instance.id,
            target=self.target,
            layers=self.instance.layers,
            verdict=verdict,
            cause=cause,
            message=message,
            unobserved=dict(self.reply.unobserved),
            **details,
        )


def _comes_first(wrong: Mismatch, unlikely: Mismatch) -> bool:
    """Return whether a wrong tensor is reported rather than a failed statistical test."""
    if unlikely.role == "gradients":
        return True
    return wrong.probe < unlikely.probe or (wrong.probe == unlikely.probe and wrong.kind != "value")


def _conventions(rules: Sequence[Rule]) -> dict[str, Any]:
    return {
        "cause": " + ".join(dict.fromkeys(rule.convention for rule in rules)) or None,
        "conventions": tuple(dict.fromkeys(sys.intern(f"{rule.convention}={rule.choice}") for rule in rules)),
    }
