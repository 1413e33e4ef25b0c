"""What an action changed, boiled down to a few lines however many days it took."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.model.numbers import count
from tracker.rules import calendar, profile
from tracker.rules.health import disease
from tracker.text import entries as wording
from tracker.text import figures
from tracker.text.entries import Ink

_FITS = 5
_FIRST = {"death": 0, "fate": 0, "arrival": 1, "event": 1, "hungry": 1}


class Line(NamedTuple):
    text: str
    ink: Ink = "text"


def summarise(campaign: Campaign, entries: Sequence[Entry], days: int) -> list[Line]:
    """`campaign` is the state after the entries, and `days` the nights that passed."""
    names = wording.names(campaign)
    if not days and not any(entry.kind == "arrival" for entry in entries):
        told = [Line(wording.word(entry, names), wording.ink(entry)) for entry in entries]
        # In order it reads best, but when a whole party has rolled, what came of it must not be buried.
        return told if len(told) <= _FITS else sorted(told, key=lambda line: (line.ink == "muted", line.ink != "bad"))
    several = bool(entries) and (days > 1 or entries[0].day != entries[-1].day)
    lines = []
    for group in sorted(_grouped(entries), key=lambda group: _FIRST.get(group[0].kind, 2)):
        first = group[0]
        if disease.fought(first):
            lines.append(_nightly_tests(campaign, names[first.who], group, several))
        elif first.kind == "rest":
            lines.append(Line(f"The party rests{f' for {len(group)} days' if len(group) > 1 else ''}."))
        else:
            if first.kind in ("travel", "healed"):
                first = replace(first, miles=sum(e.miles for e in group), amount=sum(e.amount for e in group))
            when = f"{calendar.short(first.day)}: " if several and first.kind not in ("travel", "healed") else ""
            lines.append(Line(when + wording.word(first, names), wording.ink(first)))
    return lines or [Line("A quiet day." if days == 1 else f"{days} quiet days.", "muted")]


def _grouped(entries: Sequence[Entry]) -> Iterable[list[Entry]]:
    """The entries that each line stands for."""
    groups: dict[object, list[Entry]] = {}
    for number, entry in enumerate(entries):
        key: object = number
        # A Fortune Point or a drain belongs with the test before it, which may be a survivor's and not a nightly one.
        if disease.fought(entries[number - 1] if entry.kind in ("fortune", "drained") else entry):
            key = ("ordeal", entry.cause)
        elif entry.kind in ("travel", "rest", "healed", "hungry"):
            key = (entry.kind, entry.who)
        elif entry.kind == "die":
            continue
        groups.setdefault(key, []).append(entry)
    return groups.values()


def _nightly_tests(campaign: Campaign, name: str, group: list[Entry], several: bool) -> Line:
    """One character's nightly tests against one illness."""
    tests = [entry for entry in group if entry.kind == "test"]
    drains = [entry.amount for entry in group if entry.kind == "drained"]
    fortune = sum(entry.kind == "fortune" for entry in group)
    last = tests[-1]
    illness = disease.fought(last)
    if several:
        text = f"{name} fails {len(drains) or 'none'} of {count(len(tests) - fortune, 'test')} against {illness}"
    else:
        text = f"{name} {'weakens with' if drains else 'holds out against'} {illness}"
        if last.roll is not None and last.target is not None:
            text += f" ({figures.result(last.roll, last.target).partition(',')[0]})"
    if fortune:
        text += f", after {count(fortune, 'Fortune reroll')}"
    if drains:
        text += f": Main Profile −{sum(drains)}"
        still_ill = (c for c in campaign.living if c.id == last.who and any(i.id == last.cause for i in c.illnesses))
        if character := next(still_ill, None):
            text += f", T {profile.current(campaign.rules, character)['T']}"
    return Line(f"{text}.", "bad" if drains else "good")
