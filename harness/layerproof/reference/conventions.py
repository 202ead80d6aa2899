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


UNSPECIFIED = "unspecified"  # a choice that accepts any value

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
    "untrainable_batch_norm": Convention(
        "What does a BatchNorm do in training once it is marked as not trainable?",
        {
            "trains": "an untrainable BatchNorm still uses the batch's statistics, and moves the running ones",
            "infers": "an untrainable BatchNorm uses its running statistics, as in eval",
        },
    ),
    "tied_maximum": Convention(
        "Which of several equal maxima in a pool gets the gradient?",
        {
            "first": "the first of equal maxima gets the gradient",
            "last": "the last of equal maxima gets the gradient",
            "shared": "equal maxima share the gradient",
            "each": "each of equal maxima gets the whole gradient",
        },
    ),
    "causal_alignment": Convention(
        "Where does a causal mask start when there are more keys than queries?",
        {"first": "the first query sees the first key only", "last": "the last query sees every key"},
    ),
    "weighted_mean": Convention(
        "What does the mean of a loss with class weights divide by?",
        {
            "weights": "a weighted loss is divided by the sum of the weights",
            "count": "a weighted loss is divided by the number of samples",
        },
    ),
    "weight_decay": Convention(
        "How does the weight decay of SGD and Adam act?",
        {
            "in_gradient": "the weight decay is added to the gradient, and so enters the moments",
            "decoupled": "the weight decay shrinks the weight directly, as in AdamW",
        },
    ),
    "adam_epsilon": Convention(
        "Where does Adam add epsilon?",
        {
            "after_correction": "Adam adds epsilon to the root of the corrected second moment",
            "before_correction": "Adam adds epsilon to the root of the uncorrected second moment",
        },
    ),
    "outside_support": Convention(
        "What does a distribution give outside its support, with validation off?",
        {
            "zero_density": "outside the support `log_prob` is minus infinity, and `cdf` is 0 or 1",
            UNSPECIFIED: "outside the support, with validation off, any value may come out",
        },
    ),
    "uniform_upper_edge": Convention(
        "Does a uniform distribution's support hold its upper end?",
        {"included": "a uniform density holds at its upper end", "excluded": "a uniform density is 0 at its upper end"},
    ),
    "distribution_output": Convention(
        "Can a model return a distribution?",
        {"runs": "a model may return a distribution", "refused": "a compiled model cannot return a distribution"},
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
Question = tuple[str, tuple[tuple[str, object], ...]]  # a convention, and the facts on which its choice may depend


class Refused(Exception):
    """Under the declared conventions, the framework raises here by design."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.description)
        self.rule = rule


def answered_alike(rules: Rules, answers: Mapping[Question, Rule]) -> bool:
    return all(choose(rules, name, dict(facts)) == rule for (name, facts), rule in answers.items())


def choose(rules: Rules, convention: str, facts: Mapping[str, object]) -> Rule:
    for rule in rules:
        if rule.convention == convention and all(str(facts.get(key)) in values for key, values in rule.when):
            return rule
    return Rule(convention, CONVENTIONS[convention].default)
