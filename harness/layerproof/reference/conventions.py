"""Choices on which correct frameworks differ, and a framework's declared answers.

A convention is declared in the module of the layer or optimizer that asks for it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from layerproof.reference.plugins import Registry

UNSPECIFIED = "unspecified"  # a choice that accepts any value


@dataclass(frozen=True)
class ConventionScope:
    """The instances in which a convention is asked. A report tells from them whether a run has checked a choice."""

    layers: tuple[str, ...] = ()  # an instance has one of these kinds
    facts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # and one of the values of each of these facts
    nonzero: str | None = None  # and a value other than 0 for this fact
    case: str | None = None  # and belongs to this case


@dataclass(frozen=True)
class Convention:
    question: str
    choices: Mapping[str, str]  # the meaning of each, the default first
    advice: str = ""  # for porting between two frameworks that choose differently
    scope: ConventionScope | None = None

    @property
    def default(self) -> str:
        return next(iter(self.choices))


CONVENTIONS: Registry[Convention] = Registry("convention")


def declare_convention(
    name: str, question: str, choices: Mapping[str, str], *, advice: str = "", scope: ConventionScope | None = None
) -> None:
    """Declare a convention, which a layer asks for with `call.convention(name)`.

    Args:
        name: What manifests call it.
        question: What the frameworks differ on.
        choices: The meaning of each answer, the default first. Under the answer `refused`, the framework raises.
        advice: What to do about a difference when porting a model.
        scope: The instances in which it is asked.
    """
    CONVENTIONS.add(name, Convention(question, choices, advice, scope), f'"{question}"')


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
Question = tuple[str, tuple[tuple[str, object], ...]]  # a convention, and the facts on which its choice may depend


class Refused(Exception):
    """Under the declared conventions, the framework raises here by design."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.description)
        self.rule = rule


def answered_alike(rules: Rules, answers: Mapping[Question, Rule]) -> bool:
    """Return whether `rules` give each of these questions the same answer."""
    return all(choose(rules, name, dict(facts)) == rule for (name, facts), rule in answers.items())


def choose(rules: Rules, convention: str, facts: Mapping[str, object]) -> Rule:
    """Return the first of `rules` that answers `convention` under these facts, or else the default."""
    for rule in rules:
        if rule.convention == convention and all(str(facts.get(key)) in values for key, values in rule.when):
            return rule
    return Rule(convention, CONVENTIONS[convention].default)
