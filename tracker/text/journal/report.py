"""What an action changed, boiled down to a few lines however many days it took."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.numbers import count, signed
from tracker.rules.characters import profile
from tracker.rules.map import places
from tracker.text.calendar import dates
from tracker.text.journal import entries as wording
from tracker.text.journal import road_entries, sickroom_report
from tracker.text.journal.entries import Ink
from tracker.text.names import Names

_FITS = 5
# What ends an advance, and so belongs to its last day.
_ENDINGS = {"death", "arrival", "event", "meeting"}
_REMARKS = {"stopped", "warning"}
_TOTALLED = {"travel", "rest", "healed"}


class Line(NamedTuple):
    """`entry` is set where the GM may want to act on it: an event or a meeting."""

    text: str
    ink: Ink = "text"
    entry: Entry | None = None


@lru_cache(maxsize=2)
def _event_notes(events: tuple[Event, ...]) -> dict[int, str]:
    return {event.id: event.notes for event in events}


def notes_on(campaign: Campaign, entry: Entry) -> str:
    """The GM's notes on the place that an entry reaches, or on its event."""
    if entry.kind == "event":
        return _event_notes(campaign.events).get(entry.id, "")
    place = places.by_id(campaign.gazetteer).get(entry.place)
    return place.notes if place and entry.kind in ("arrival", "reached", "passed") else ""


def _told(campaign: Campaign, entry: Entry, names: Names, dated: bool = False) -> Iterator[Line]:
    text, kind = wording.word(entry, names), entry.kind
    yield Line(
        f"{dates.short(entry.day)}: {text}" if dated else text,
        wording.ink(entry),
        entry if kind in ("event", "meeting") else None,
    )
    if notes := notes_on(campaign, entry):
        yield Line(notes, "muted")


def summarise(campaign: Campaign, entries: Sequence[Entry], days: int) -> list[Line]:
    """What ended it, then the totals, then the rest in date order.

    `campaign` is the state after the entries, and `days` the nights that passed.
    """
    names = Names(campaign)
    if not days and not any(entry.kind in _ENDINGS - {"death"} or entry.kind == "reached" for entry in entries):
        told = [line for entry in entries for line in _told(campaign, entry, names)]
        # In order it reads best, but when a whole party has rolled, what came of it must not be buried.
        return told if len(told) <= _FITS else sorted(told, key=lambda line: (line.ink == "muted", line.ink != "bad"))
    several = bool(entries) and (days > 1 or entries[0].day != entries[-1].day)
    endings, totals, weather_told = list[Line](), list[Line](), set[str]()
    # One day is told in the order that it happened.
    others = list[Line]() if several else totals
    endings += (line for entry in entries if entry.kind in _REMARKS for line in _told(campaign, entry, names))
    for run in _runs(entries):
        first = run[0]
        if first.kind == "test" and first.why == "nightly":
            totals.append(_nightly_tests(campaign, names.person(first.who), run, several))
        elif first.kind == "spread":
            caught = any(entry.kind == "infected" for entry in run)
            totals.append(Line(sickroom_report.outbreak(run, names, several), "bad" if caught else "good"))
        elif first.kind == "test" and sickroom_report.patient(first):
            helped = any(entry.passed for entry in run)
            totals.append(Line(sickroom_report.care(run, names), "good" if helped else "muted"))
        elif first.kind in _TOTALLED:
            total = road_entries.weather_once(_total(run), weather_told)
            totals.append(Line(wording.word(total, names), wording.ink(first)))
        elif _ended_it(first, campaign):
            endings += _told(campaign, first, names)
        else:
            others += _told(campaign, first, names, several)
    lines = [*endings, *totals, *others] if several else [*endings, *totals]
    return lines or [Line("A quiet day." if days == 1 else f"{days} quiet days.", "muted")]


def _ended_it(entry: Entry, campaign: Campaign) -> bool:
    if entry.kind in ("death", "fate"):
        return entry.day >= campaign.day - 1
    return (entry.kind in _ENDINGS or entry.kind == "reached") and entry.day == campaign.day


def _total(run: list[Entry]) -> Entry:
    """One entry for several, keeping only what they have in common."""
    first, miles = run[0], sum(entry.miles for entry in run)
    amount = len(run) if first.kind == "rest" else sum(entry.amount for entry in run)
    alike = all((e.why, e.about) == (first.why, first.about) for e in run) and (len(run) == 1 or first.kind == "travel")
    weather = first.subject if all(entry.subject == first.subject for entry in run) else ""
    return replace(
        first, miles=round(miles, 1) or miles, amount=amount, why=first.why if alike else "", subject=weather
    )


def _runs(entries: Sequence[Entry]) -> Iterable[list[Entry]]:
    """The entries that each line stands for."""
    runs: dict[object, list[Entry]] = {}
    spread = None
    for number, entry in enumerate(entries):
        key: object = number
        if entry.kind == "spread":
            spread = entry
        elif spread and not sickroom_report.follows_from(spread, entry):
            spread = None
        # A Fortune Point or a drain belongs with the test before it, which may be a survivor's and not a nightly one.
        test = entries[number - 1] if entry.kind in ("fortune", "drained") else entry
        if spread:
            key = ("outbreak", spread.subject)
        elif test.kind == "test" and test.why == "nightly":
            key = ("nightly", entry.cause)
        elif patient := sickroom_report.patient(test):
            key = ("care", patient)
        elif entry.kind in _TOTALLED or entry.kind == "hungry":
            key = (entry.kind, entry.who, entry.group)
        elif entry.kind == "die" or entry.kind in _REMARKS:
            continue
        runs.setdefault(key, []).append(entry)
    return runs.values()


def _nightly_tests(campaign: Campaign, name: str, run: list[Entry], several: bool) -> Line:
    """One character's nightly tests against one illness."""
    tests = [entry for entry in run if entry.kind == "test"]
    drains = [entry.amount for entry in run if entry.kind == "drained"]
    fortune = sum(entry.kind == "fortune" for entry in run)
    last = tests[-1]
    illness, details = last.about, list[str]()
    if several:
        text = f"{name} fails {len(drains) or 'none'} of {count(len(tests) - fortune, 'test')} against {illness}"
    else:
        text = f"{name} weakens with {illness}" if drains else f"{name} holds out against {illness}"
        if last.roll is not None and last.target is not None:
            text += f" ({last.roll} against {signed(last.target).lstrip('+')})"
    if fortune:
        text += f", after {count(fortune, 'Fortune reroll')}"
    if drains:
        details.append(f"Main Profile −{sum(drains)}")
        still_ill = (c for c in campaign.living if c.id == last.who and any(i.id == last.cause for i in c.illnesses))
        details += (f"T {profile.current(campaign.rules, character)['T']}" for character in still_ill)
    return Line(f"{text}: {', '.join(details)}.", "bad") if drains else Line(f"{text}.", "good")
