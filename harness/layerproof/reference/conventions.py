"""Choices on which honest frameworks differ, and a framework's declared answers."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Convention:
    question: str
    choices: Mapping[str, str]  # the default first

    @property
    def default(self) -> str:
        return next(iter(self.choices))


CONVENTIONS = {
    "running_variance": Convention(
        "Which variance enters the running average?",
        {"biased": "the running variance divides by n", "unbiased": "the running variance divides by n - 1"},
    ),
    "statistics_update": Convention(
        "When do the running statistics move?",
        {
            "forward": "the running statistics move in the forward pass",
            "backward": "the running statistics move in the backward pass, once for each",
        },
    ),
    "single_value_batch": Convention(
        "What does training on one value per channel do?",
        {"runs": "training on one value per channel runs", "refused": "training on one value per channel is refused"},
    ),
}


@dataclass(frozen=True)
class Rule:
    """A framework's choice, wherever each fact in `when` (such as `rank` or `dtype`) has one of the listed values."""

    convention: str
    choice: str
    when: tuple[tuple[str, tuple[str, ...]], ...] = ()
    message: str = ""  # for a refusal: words that the framework's error must hold, so that no other error is excused

    @property
    def description(self) -> str:
        return CONVENTIONS[self.convention].choices[self.choice]


Rules = tuple[Rule, ...]


class Refused(Exception):
    """Under the declared conventions, the framework raises here by design."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.description)
        self.rule = rule


def choose(rules: Rules, convention: str, facts: Mapping[str, object]) -> Rule:
    for rule in rules:
        if rule.convention == convention and all(str(facts.get(key)) in values for key, values in rule.when):
            return rule
    return Rule(convention, CONVENTIONS[convention].default)
