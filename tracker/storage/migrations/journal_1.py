"""Version 1's journal, which held English where version 2 has codes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from tracker.model.base import fold
from tracker.model.journal import EntryAmount, Measure
from tracker.model.limits import Day, Id, Text
from tracker.rules import calendar
from tracker.rules.dice import draw

Plain = dict[str, Any]
Kind = Literal[
    "note", "game_night", "event", "correction", "joined", "removed", "test", "die", "fortune", "fate", "infected",
    "resisted", "sickened", "drained", "treated", "recovered", "cured", "revealed", "mutation", "scar", "modifier",
    "expired", "death", "wounds", "healed", "critical", "fall", "jump", "leap", "set_out", "travel", "rest", "arrival",
    "abandoned", "hungry",
]  # fmt: skip


class Entry(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    day: Day
    kind: Kind
    who: Id = 0
    subject: Text = ""
    text: Text = ""
    roll: EntryAmount | None = None
    target: EntryAmount | None = None
    passed: bool | None = None
    amount: EntryAmount = 0
    miles: Measure = 0.0
    cause: Id = 0
    private: bool = False


_STATS = {
    "Weapon Skill": "WS", "Ballistic Skill": "BS", "Strength": "S", "Toughness": "T", "Agility": "Ag",
    "Intelligence": "Int", "Will Power": "WP", "Fellowship": "Fel",
}  # fmt: skip
_N = r"(\d{1,7}(?:\.\d\d?)?)"
_CHANGE = f"{_N} → {_N}"
# For each kind, the codes and the wording that stood for them. Groups without a name are the entry's numbers.
_WORDINGS = {
    "test": {
        "resist": "to resist (?P<about>.+)",
        "length": "for the length of (?P<about>.+)",
        "nightly": "against (?P<about>.+)",
        "landing": "to avoid a bad landing",
        "scar": "to avoid (?P<about>.+)",
        "treat_wounds": "to treat (?P<patient>.+)’s Wounds",
        "treat_illness": "to treat (?P<patient>.+?)’s (?P<about>.+)",
        "reminder": "to master (?P<about>.+)",
        "leap": "to leap",
        "jump": f"to jump, {_N} of {_N}",
        "grip": "to keep hold of anything in hand",
    },
    "die": {
        "incubation": "days before (?P<about>.+) shows",
        "days": "days of (?P<about>.+)",
        "mutation": "a mutation",
        "fall": "falling damage",
        "landing": "a bad landing",
        "heal": "Wounds restored",
    },
    "wounds": {"fall": "in the fall"},
    "healed": {"overnight": "overnight", "heal": "by a Heal test"},
    "correction": {
        "days_left": f"(?P<about>.+), days left: {_CHANGE}",
        "nights": f"(?P<about>.+), nights so far: {_CHANGE}",
        "drained": f"(?P<about>.+), points drained: {_CHANGE}",
        "incubation_left": f"(?P<about>.+), days of incubation left: {_CHANGE}",
        "treatment_wait": f"(?P<about>.+), days until the next Heal test: {_CHANGE}",
        "wounds": f"Wounds: {_CHANGE}",
        "miles": f"Miles done: {_CHANGE}",
        "date": "The date: (?P<old>.+) → (?P<new>.+)",
        "located": "The party is in (?P<subject>.+)",
        "restored": "Restored the backup of (?P<about>.+)",
        "imported": "Sheet updated by an import",
        "revived": "alive after all",
        "struck_out": "(?P<about>.+) struck out",
        "modifier_changed": "(?P<about>.+) changed",
        "modifier_removed": "(?P<about>.+) removed",
        "modifier_renamed": "(?P<about>.+?) is now (?P<subject>.+)",
    },
}
_OF_THE_PARTY = {"date", "miles", "located", "restored"}
_ON_THE_ROAD = {"set_out", "travel", "rest", "arrival", "abandoned", "hungry"}


def _day(written: str) -> int:
    *number, name, year = written.split()
    return calendar.day_of(int(year), name, int(number[0]) if number else 1)


def _reader(people: Mapping[int, str]) -> Callable[[str, str, bool], Plain | None]:
    ids = {name: who for who, name in reversed([*people.items()])}

    @cache
    def read(kind: str, text: str, personal: bool) -> Plain | None:
        """The fields that a wording stood for, or None if it is not one that the tracker wrote."""
        for why, pattern in _WORDINGS[kind].items() if len(text) < 1000 else ():
            if (kind == "correction" and personal == (why in _OF_THE_PARTY)) or not (
                match := re.fullmatch(pattern, text)
            ):
                continue
            found: Plain = {"why": why, "text": "", **match.groupdict()}
            if "→" in pattern or why == "jump":
                try:
                    pair = (_day(found.pop("old")), _day(found.pop("new"))) if why == "date" else match.groups()[-2:]
                except (KeyError, ValueError):
                    return None
                found["numbers"] = tuple(map(float, pair))
            if patient := found.pop("patient", None):
                # A patient who has since been renamed cannot be told from the name.
                return found | {"people": (ids[patient],)} if patient in ids else None
            return found
        return None

    return read


def upgrade(entries: Iterable[Entry], people: Mapping[int, str], places: Mapping[str, int]) -> list[Plain]:
    """`places` has each place's id by its folded name."""
    read, notes, upgraded = _reader(people), Counter[str](), []
    for entry in entries:
        kind, subject = entry.kind, entry.subject
        new: Plain = {name: getattr(entry, name) for name in Entry.__struct_fields__}
        fields = read(kind, entry.text, bool(entry.who)) if kind in _WORDINGS else None
        new |= fields or {}
        if kind == "test" and subject in _STATS:
            new |= {"stat": _STATS[subject], "subject": ""}
        elif kind == "die":
            sides = int(subject[1:]) if re.fullmatch(r"d[0-9]{1,3}", subject) else 0
            new |= {"amount": sides, "subject": "", "text": "" if fields else f"for {entry.text}"}
        elif kind in ("fall", "jump", "leap") and (yards := re.match(f"<?{_N}", subject)):
            new |= {"numbers": (0.001 if subject[0] == "<" else float(yards[1]),), "subject": ""}
        elif kind == "correction" and not fields:
            # What has no code stays as it read, in a note.
            who = people.get(entry.who)
            text = f"Corrected for {who}: {entry.text}." if who else f"Corrected: {entry.text}."
            new |= {"kind": "note", "text": text[:100_000]}
        if kind in _ON_THE_ROAD or new.get("why") in ("located", "miles"):
            new["group"] = 1
            if kind == "travel":
                new["subject"] = ""
            elif kind in ("arrival", "correction"):
                new["place"] = places.get(fold(new["subject"]), 0)
        if new["kind"] == "note":
            # From the text alone, so that a note has the same id in the campaign and in each of its backups.
            notes[entry.text] += 1
            new["id"] = draw(2**52, ascii(entry.text), notes[entry.text])
        upgraded.append(new)
    return upgraded
