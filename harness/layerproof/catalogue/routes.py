"""Routes: a framework's further public ways to one layer or optimizer, and the instances that run on each."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from layerproof.documents.records import Invalid

EVERY_ROUTE = "every_route"  # the tag of a case all of whose instances run on each route


class Route(NamedTuple):
    kind: str  # of the layer or optimizer
    name: str  # the call, as users write it


def _valid_name(text: str) -> str:
    if not re.fullmatch(r"[^,|\[\]*?\x00-\x1f]+", text):
        raise Invalid(f"{text!r:.60} cannot name a route, since it stands in ids", "Leave out each of `,|[]*?`.")
    return text


RouteName = Annotated[str, AfterValidator(_valid_name)]


def routed_id(id_: str, route: str) -> str:
    """Return the id of an instance on a further route."""
    return f"{id_[:-1]},route={route}]" if id_.endswith("]") else f"{id_}[route={route}]"


def covering(instances: Sequence[tuple[str, Mapping[str, str]]]) -> list[int]:
    """Return the positions of a few of a case's instances that, for each kind, hold every value of every axis.

    Each instance is given as its kind and its labels. Those that add the most new values are taken first.
    """
    covered: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    chosen = []
    for needed in range(max((len(labels) for _, labels in instances), default=0), -1, -1):
        for position, (kind, labels) in enumerate(instances):
            if kind not in covered or len(labels.items() - covered[kind]) >= max(needed, 1):
                covered[kind].update(labels.items())
                chosen.append(position)
    return sorted(chosen)
