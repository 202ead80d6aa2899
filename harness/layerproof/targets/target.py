"""A target: a name resolved against the manifests and the user's configuration."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.reference.conventions import CONVENTIONS, Rules
from layerproof.results.records import Processor, Result
from layerproof.targets import versions
from layerproof.targets.configuration import Configuration, OwnTarget
from layerproof.targets.manifests import (
    FILE_NAME,
    Family,
    KnownFault,
    Needs,
    Scoped,
    Variant,
    built_in_families,
    in_range,
    read_manifest,
)
from layerproof.targets.names import TargetName, parse_name
from layerproof.targets.processors import has_portable_kernels, processor_of
from layerproof.targets.requirements import absolute

S = TypeVar("S", bound=Scoped)


class TargetUnavailable(LayerproofError):
    """The target cannot be installed or started here."""


@dataclass(frozen=True)
class Target:
    name: str  # as typed
    family_name: str
    family: Family
    folder: Path  # the adapter's; for a command, the configuration's
    version: str  # the release to install; conventions follow the one that the worker reports
    variants: tuple[str, ...] = ()
    python: Path | None = None
    command: tuple[str, ...] | None = None
    extra_requirements: tuple[str, ...] = ()
    extra_env: Mapping[str, str] = field(default_factory=dict)
    private: str = ""  # letters and digits; with them it gets an environment that no other run shares
    portable: bool = False  # held to the kernels that are the same on any x86-64 processor

    def holding(self, entries: Iterable[S], version: str | None = None) -> list[S]:
        return [e for e in entries if e.holds(version or versions.for_range(self.version, e.versions), self.variants)]

    @property
    def needs(self) -> Needs:
        """All that holds for this release and these variants, with `{version}` filled in."""
        parts = self.holding(self.family.needs)
        requirements = [self.pinned(line) for part in parts for line in part.requirements]
        env = {key: value for part in parts for key, value in part.env.items()}
        portable = {key: value for part in parts for key, value in part.portable.items()}
        return Needs(
            python=",".join(part.python for part in parts if part.python),
            requirements=(*requirements, *self.extra_requirements),
            overrides=tuple(self.pinned(line) for part in parts for line in part.overrides),
            env={**env, **(portable if self.portable else {}), **self.extra_env},
            portable=portable,
        )

    @property
    def processor(self) -> Processor:
        needs = self.needs
        return processor_of(needs.portable, needs.env, self.portable)

    def pinned(self, requirement: str) -> str:
        """A version with fewer than three parts, such as `2.21`, means the newest release of that series."""
        return versions.fill(requirement, self.version)

    @property
    def chosen_variants(self) -> list[Variant]:
        return [self.family.variants[name] for name in self.variants if name in self.family.variants]

    @property
    def subset(self) -> str | None:
        return next((variant.subset for variant in self.chosen_variants if variant.subset), None)

    @property
    def timeout(self) -> float | None:
        return max(
            (variant.timeout for variant in self.chosen_variants if variant.timeout), default=self.family.timeout
        )

    def rules(self, version: str) -> Rules:
        return tuple(entry.rule() for entry in self.holding(self.family.conventions, version))

    def conventions(self, version: str) -> dict[str, str]:
        """Each convention's choice, in words."""
        described = {}
        for name, convention in CONVENTIONS.items():
            rules = [rule for rule in self.rules(version) if rule.convention == name]
            otherwise = next((rule.choice for rule in rules if not rule.when), convention.default)
            special = [
                f"{rule.choice} where " + " and ".join(f"{key} is {' or '.join(values)}" for key, values in rule.when)
                for rule in rules
                if rule.when
            ]
            described[name] = "; ".join([*special, f"else {otherwise}"]) if special else otherwise
        return described

    def known_fault(self, result: Result, version: str) -> KnownFault | None:
        named = {*(name for cause in result.causes for name in cause.faults), result.cause}
        for known in self.holding(self.family.known, version):
            right_cause = not known.cause or named & set(known.cause)
            if right_cause and known.layer in ("", *result.layers) and re.search(known.message, result.message):
                return known
        return None

    def lacks(self, message: str, version: str) -> bool:
        return any(re.search(lack.message, message) for lack in self.holding(self.family.lacks, version))

    def remedy_for(self, output: str, otherwise: str) -> str:
        return next((entry.remedy for entry in self.family.remedies if re.search(entry.message, output)), otherwise)


def resolve_target(text: str, configuration: Configuration) -> Target:
    name = parse_name(text)
    if own := configuration.settings.targets.get(name.family):
        target = _own_target(text, name, own, configuration)
    else:
        target = _from_family(text, name, built_in_families(), list(configuration.settings.targets))
    return replace(target, portable=configuration.kernels == "portable" and has_portable_kernels())


def _own_target(text: str, typed: TargetName, own: OwnTarget, configuration: Configuration) -> Target:
    families, keys = built_in_families(), ("targets", typed.family)
    if own.adapter:
        folder = configuration.path(own.adapter)
        if not (folder / FILE_NAME).is_file():
            problem = f"there is no {FILE_NAME} in `{own.adapter}`"
            raise configuration.error((*keys, "adapter"), problem, "Name the adapter's folder, relative to this file.")
        families = {name: (folder, family) for name, family in read_manifest(folder).items()}
    elif not own.base:
        families = {typed.family: (configuration.folder, Family(title=typed.family, program=""))}
    try:
        base = parse_name(own.base or next(iter(families)))
        family = _from_family(text, replace(base, version=typed.version or base.version), families, []).family
    except LayerproofError as error:
        raise configuration.error((*keys, "base"), error.problem, error.remedy) from None
    if own.python and family.runtime != "python":
        raise configuration.error((*keys, "python"), f"`{base.family}` does not run on Python", "Use `command`.")
    if typed.version and (own.python or own.command):
        raise LayerproofError(f"`{typed.family}` runs whichever release you installed", remedy="Drop the `@VERSION`.")
    name = TargetName(base.family, typed.version or base.version, tuple(dict.fromkeys(base.variants + typed.variants)))
    target = _from_family(text, name, families, [])
    return replace(
        target,
        family=target.family.model_copy(update={"conventions": own.conventions + target.family.conventions}),
        folder=configuration.folder if own.command else target.folder,
        python=_interpreter(own.python, configuration) if own.python else None,
        command=own.command,
        extra_requirements=tuple(absolute(line, configuration.folder, family.runtime) for line in own.requirements),
        extra_env=own.env,
    )


def _interpreter(text: str, configuration: Configuration) -> Path:
    """A bare word is looked up on PATH when the worker starts."""
    return configuration.path(text) if Path(text).name != text else Path(text)


def _from_family(
    text: str, name: TargetName, families: Mapping[str, tuple[Path, Family]], others: Sequence[str]
) -> Target:
    if name.family not in families:
        raise LayerproofError(f"unknown target `{name.family}`", remedy=suggest(name.family, [*families, *others]))
    folder, family = families[name.family]
    version = name.version or family.version
    groups: dict[str, str] = {}
    for word in name.variants:
        if word not in family.variants:
            raise LayerproofError(f"`{name.family}` has no variant `{word}`", remedy=suggest(word, family.variants))
        variant = family.variants[word]
        if not in_range(versions.for_range(version, variant.versions), variant.versions):
            raise LayerproofError(
                f"the variant `{word}` needs {name.family} {variant.versions}", remedy="Name another version."
            )
        if variant.group and groups.setdefault(variant.group, word) != word:
            raise LayerproofError(f"`{groups[variant.group]}` and `{word}` exclude each other", remedy="Name one.")
    defaults = [word for word, variant in family.variants.items() if variant.default and variant.group not in groups]
    return Target(text, name.family, family, folder, version, tuple(dict.fromkeys([*defaults, *name.variants])))
