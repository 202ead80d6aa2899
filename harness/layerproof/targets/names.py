"""The syntax of a target's name: FAMILY[@VERSION][:VARIANT[+VARIANT]]."""

import re
from dataclasses import dataclass

from layerproof.errors import LayerproofError

WORD = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"
# Narrow on purpose: the version goes into a requirement, where a space, `;` or `/` would say something else.
VERSION = r"[0-9][A-Za-z0-9.+-]{0,63}"
_NAME = re.compile(rf"({WORD})(?:@({VERSION}))?(?::({WORD}(?:\+{WORD})*))?")


@dataclass(frozen=True)
class TargetName:
    family: str
    version: str | None = None
    variants: tuple[str, ...] = ()


def parse_name(text: str) -> TargetName:
    if not (match := _NAME.fullmatch(text)):
        raise LayerproofError(
            f"{text!r} is not a target",
            remedy="Write FAMILY[@VERSION][:VARIANT[+VARIANT]]. `layerproof targets` lists the families.",
        )
    return TargetName(match[1], match[2], tuple(dict.fromkeys(match[3].split("+"))) if match[3] else ())
