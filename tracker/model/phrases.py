"""Names that the tracker makes out of parts, such as that of the scar which a disease leaves.

A campaign stores the kind of phrase and its parts, as in `{wasted: Neiglish Rot}` or `{pair: Gerta | Pip}`. That can
stand wherever a name can, and is worded only when shown. `stock.shown` words these too.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Literal, NamedTuple

from tracker.language import tr, tr_context
from tracker.model import limits, real_time

PhraseKind = Literal[
    "wasted", "mutation", "rolled_mutation", "scar", "modifier", "near", "group_of", "pair", "time",
    "disorder", "starter_map", "first_starter_map",
]  # fmt: skip


class _Wording(NamedTuple):
    """`english` is given for a name that the GM may type, or that a script may read."""

    template: str
    parts: tuple[str, ...] = ()
    english: str = ""


_WORDINGS: dict[str, _Wording] = {
    "wasted": _Wording(tr("Wasted by {disease}"), ("disease",), "Wasted by {disease}"),  # not shown
    "mutation": _Wording(tr_context("one with no name", "Mutation")),
    # Translators: a mutation with no name yet, which goes by its d100.
    "rolled_mutation": _Wording(tr("Mutation {roll}"), ("roll",)),
    "scar": _Wording(tr_context("one with no name", "Scar")),
    "modifier": _Wording(tr_context("one with no name", "Modifier")),
    "disorder": _Wording(tr_context("one with no name", "Disorder"), english="Disorder"),  # not shown
    "near": _Wording(tr_context("a region", "near {place}"), ("place",), "near {place}"),  # not shown
    # Translators: a character's name is never declined, so a form such as "Group: {name}" may be needed.
    "group_of": _Wording(tr_context("name of a group", "{name}’s group"), ("name",), "{name}’s group"),  # not shown
    "pair": _Wording(tr_context("name of a group", "{a} and {b}"), ("a", "b"), "{a} and {b}"),  # not shown
    "time": _Wording("{time}", ("time",)),
    "starter_map": _Wording(
        tr(
            "Distances are fan figures, not official: Jackdays’ Travel Distances in the Empire, as tabulated in "
            "moo-man/WFRP4e-FoundryVTT (Apache-2.0), converted to miles. Place names and positions are from the Atlas "
            "of the Old World (toddkozlowski/oldworldatlas-web, MIT, © 2026 Todd Kozlowski), a fan work."
        )
    ),
    "first_starter_map": _Wording(
        tr(
            "Distances are fan figures, not official: Jackdays’ Travel Distances in the Empire, as tabulated in "
            "moo-man/WFRP4e-FoundryVTT (Apache-2.0), converted to miles. Positions are model-estimated and schematic."
        )
    ),
}
_BETWEEN_PARTS = " | "
# A number may follow, which tells namesakes apart.
_STORED = re.compile(r"\{([a-z_]+)(?:: (.*))?\}((?: [0-9]+)?)", re.DOTALL)


def make(kind: PhraseKind, *parts: object) -> str:
    """What to store. Very long parts are cut, so that it fits a name."""
    start = f"{kind}: {_BETWEEN_PARTS.join(map(str, parts))}" if parts else kind
    return "{" + start[: limits.NAME - 2] + "}"


def make_time(moment: datetime) -> str:
    """A real date, with the time that the GM's clock showed."""
    return make("time", moment.replace(tzinfo=None).isoformat(timespec="minutes"))


def _worded(stored: str, in_english: bool, disease_name: Callable[[str], str]) -> str:
    match = _STORED.fullmatch(stored)
    if not match or not (wording := _WORDINGS.get(match[1])):
        return stored
    given = [] if match[2] is None else match[2].split(_BETWEEN_PARTS, len(wording.parts) - 1)
    if len(given) != len(wording.parts):
        return stored
    parts = dict(zip(wording.parts, given, strict=True))
    if "disease" in parts:
        parts["disease"] = disease_name(parts["disease"])
    if "time" in parts:
        with suppress(ValueError):
            parts["time"] = real_time.shown(datetime.fromisoformat(parts["time"]))
    return (wording.english if in_english and wording.english else wording.template).format_map(parts) + match[3]


def shown(stored: str, disease_name: Callable[[str], str] = str) -> str:
    """In the present language. Text that is no phrase is returned as it is."""
    return _worded(stored, False, disease_name)


def english(stored: str) -> str:
    return _worded(stored, True, str)
