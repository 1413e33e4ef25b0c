"""What an action changed, in a few lines however many days it took."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import stock
from tracker.model.campaign import Campaign
from tracker.model.effects import FULL_NAMES, SHORT_NAMES
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.numbers import signed
from tracker.rules.characters import profile
from tracker.rules.map import places
from tracker.rules.travel.road_days import RoadDays
from tracker.text import figures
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
    """`entry` is set for an event or a meeting. `notes_on` is set if the text is the GM's notes on that entry."""

    text: str
    ink: Ink = "text"
    entry: Entry | None = None
    notes_on: Entry | None = None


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
        tr("{date}: {entry}", date=dates.short(entry.day), entry=text) if dated else text,
        wording.ink(entry),
        entry if kind in ("event", "meeting") else None,
    )
    if notes := notes_on(campaign, entry):
        yield Line(notes, "muted", notes_on=entry)


def _who_failed(entries: Sequence[Entry], names: Names) -> list[Line]:
    """The first line for a test of several characters. Of a test that Fortune repeated, the second try counts."""
    tests = [entry for entry in entries if entry.kind == "test" and entry.why in ("", "insanity")]
    passed = {entry.who: entry.passed for entry in tests}
    if len(passed) < 2:
        return []
    if not (failed := [names.person(who) for who in passed if not passed[who]]):
        return [Line(tr("Nobody fails."), "good")]
    return [Line(tr_count("{who} fails.", "{who} fail.", len(failed), who=figures.listed(failed, 20)), "bad")]


def summarise(campaign: Campaign, entries: Sequence[Entry], days: int, *, resumed: bool = False) -> list[Line]:
    """What stopped the clock, then the totals, then the rest in date order.

    `campaign` is the state after the entries, and `days` the nights that passed. The first day is `resumed` if
    something had happened on it already.
    """
    names, entries = Names(campaign), road_entries.without_bare_arrivals(entries)
    if not days and not any(entry.kind in _ENDINGS - {"death"} or entry.kind == "reached" for entry in entries):
        told = [line for entry in entries for line in _told(campaign, entry, names)]
        # A short report keeps the order of events. A long one puts bad results first and the rolls last.
        if len(told) > _FITS:
            told.sort(key=lambda line: (line.ink == "muted", line.ink != "bad"))
        return _who_failed(entries, names) + told
    several = bool(entries) and (days > 1 or entries[0].day != entries[-1].day)
    endings, totals, weather_told = list[Line](), list[Line](), set[str]()
    # One day is told in the order that it happened.
    others = list[Line]() if several else totals
    endings += (line for entry in entries if entry.kind in _REMARKS for line in _told(campaign, entry, names))
    for run in _runs(entries):
        first = run[0]
        if first.kind == "test" and first.why == "nightly":
            totals.append(_nightly_tests(campaign, names.person(first.who), run))
        elif first.kind == "spread":
            caught = any(entry.kind == "infected" for entry in run)
            totals.append(Line(sickroom_report.outbreak(run, names, several), "bad" if caught else "good"))
        elif first.kind == "test" and sickroom_report.patient(first):
            helped = any(entry.passed for entry in run)
            totals.append(Line(sickroom_report.care(run, names), "good" if helped else "muted"))
        elif first.kind in _TOTALLED:
            total = road_entries.weather_once(_total(run), weather_told)
            text = (
                road_entries.travel(total, names, brief=True) if total.kind == "travel" else wording.word(total, names)
            )
            totals.append(Line(text, wording.ink(first)))
        elif _ended_it(first, campaign):
            endings += _told(campaign, first, names)
        else:
            others += _told(campaign, first, names, several)
    lines = [*endings, *totals, *others] if several else [*endings, *totals]
    if not lines and resumed and days == 1:
        return [Line(tr("Nothing else happened that day."), "muted")]
    return lines or [Line(tr_count("A quiet day.", "{count} quiet days.", days), "muted")]


def _ended_it(entry: Entry, campaign: Campaign) -> bool:
    if entry.kind in ("death", "fate") or (entry.kind, entry.why) == ("expired", "task"):
        return entry.day >= campaign.day - 1
    return (entry.kind in _ENDINGS or entry.kind == "reached") and entry.day == campaign.day


def _total(run: list[Entry]) -> Entry:
    """One entry for several, keeping only what they have in common."""
    first, days = run[0], RoadDays(run)
    amount = len(days.rested) if first.kind == "rest" else sum(entry.amount for entry in run)
    alike = all((e.why, e.about) == (first.why, first.about) for e in run) and (len(run) == 1 or first.kind == "travel")
    weather = first.subject if all(entry.subject == first.subject for entry in run) else ""
    return replace(first, miles=days.miles, amount=amount, why=first.why if alike else "", subject=weather)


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


def _nightly_tests(campaign: Campaign, name: str, run: list[Entry]) -> Line:
    """One character's nightly tests against one illness."""
    tests = [entry for entry in run if entry.kind == "test"]
    drains = [entry.amount for entry in run if entry.kind == "drained"]
    fortune = sum(entry.kind == "fortune" for entry in run)
    last = tests[-1]
    losses = [f"{FULL_NAMES['Main']} −{sum(drains)}"]  # not shown
    still_ill = (c for c in campaign.living if c.id == last.who and any(i.id == last.cause for i in c.illnesses))
    losses += (f"{SHORT_NAMES['T']} {profile.current(campaign.rules, c)['T']}" for c in still_ill if drains)
    parts = {"who": name, "illness": stock.shown(last.about), "losses": ", ".join(losses)}
    nights = len(tests) - fortune
    text = _nights(nights, len(drains), parts) if nights > 1 else _night(last, bool(drains), parts)
    if fortune:
        text += " " + tr_count(
            "That is after {count} Fortune reroll.", "That is after {count} Fortune rerolls.", fortune
        )
    return Line(text, "bad" if drains else "good")


def _nights(tests: int, failed: int, parts: dict[str, str]) -> str:
    if failed:
        # Translators: {losses} is a list such as "Main Profile −10, T 25".
        return tr_count(
            "{who} fails {failed} of {count} test against {illness}: {losses}.",
            "{who} fails {failed} of {count} tests against {illness}: {losses}.",
            tests,
            failed=failed,
            **parts,
        )
    return tr_count(
        "{who} fails none of {count} test against {illness}.",
        "{who} fails none of {count} tests against {illness}.",
        tests,
        **parts,
    )


def _night(test: Entry, failed: bool, parts: dict[str, str]) -> str:
    if test.roll is None or test.target is None:
        sentence = tr("{who} weakens with {illness}: {losses}.") if failed else tr("{who} holds out against {illness}.")
        return sentence.format_map(parts)
    if failed:
        sentence = tr("{who} weakens with {illness} ({roll} against {target}): {losses}.")
    else:
        sentence = tr("{who} holds out against {illness} ({roll} against {target}).")
    return sentence.format(roll=test.roll, target=signed(test.target).lstrip("+"), **parts)
