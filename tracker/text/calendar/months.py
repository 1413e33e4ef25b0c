"""What each day of a month holds: its journal entries, and what is due."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from tracker.language import tr
from tracker.model import limits, stock
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.rules import calendar
from tracker.rules.health import conditions, modifiers, timers
from tracker.rules.secrets import View
from tracker.rules.story import leave_by, schedule
from tracker.rules.travel import forecast, meetings
from tracker.text import figures, situation
from tracker.text.calendar import dates, event_times, holy_days, leaving, prepared
from tracker.text.health import condition_words
from tracker.text.journal import entries, road_entries
from tracker.text.names import Names, about_group
from tracker.text.travel import halts, meetings_ahead

# The kinds of entry that can be a day's headline, the most important first.
_HEADLINES = (
    "death",
    "fate",
    "arrival",
    "reached",
    "meeting",
    "mutation",
    "infected",
    "recovered",
    "cured",
    "note",
    "set_out",
    "game_night",
)
_RANKS = {kind: rank for rank, kind in enumerate(_HEADLINES)}
_SEASON_BEGINS: dict[calendar.Season, str] = {
    "spring": tr("Spring begins"),
    "summer": tr("Summer begins"),
    "autumn": tr("Autumn begins"),
    "winter": tr("Winter begins"),
}


class DayItem(NamedTuple):
    """`brief` fits a day's square. Only what the GM put on the calendar has an `event`."""

    brief: str
    text: str
    ink: str
    event: Event | None = None


class _Run(NamedTuple):
    """One day's entries within one chunk of the journal."""

    entries: list[Entry]
    headline: Entry


def _rank(entry: Entry) -> int:
    return _RANKS.get(entry.kind, len(_RANKS))


def _span(chunk: tuple[Entry, ...]) -> range:
    days = [entry.day for entry in chunk]
    return range(min(days, default=0), max(days, default=-1) + 1)


def _runs(chunk: tuple[Entry, ...]) -> dict[int, _Run]:
    by_day = defaultdict(list)
    for entry in road_entries.without_bare_arrivals(chunk):
        by_day[entry.day].append(entry)
    return {day: _Run(found, min(found, key=_rank)) for day, found in by_day.items()}


def _event(campaign: Campaign, event: Event, standing: prepared.Standing | None, where: str = "") -> DayItem:
    text = " · ".join(filter(None, (event.label, where, *prepared.facts(campaign, event, standing))))
    brief = f"✓ {event.label}" if standing == "met" else f"! {event.label}" if event.deadline else event.label
    return DayItem(brief, text, prepared.ink(event, standing), event)


def _illness_items(rules: Rules, character: Character, week: int) -> list[tuple[int, DayItem]]:
    """What a character's illnesses will bring, by days from today."""
    name, found = character.name, []
    for illness in character.illnesses:
        definition = by_id(rules.diseases, illness.disease)
        parts = {"who": name, "disease": definition.label}
        if definition.mutates and modifiers.can_mutate(character):
            roll = DayItem(f"◆ {name}", tr("{who} rolls a mutation this night, from {disease}.", **parts), "bad")
            found += [(day, roll) for day in timers.mutation_days(illness, week)]
        if definition.drain:
            text = tr("{who} is over {disease} by this morning, if still alive.", **parts)
        else:
            text = tr("{who} is over {disease} by this morning.", **parts)
        found.append((timers.days(illness).stop, DayItem(tr("{who} recovers", who=name), text, "good")))
    return found


def _arrival(group: Group, goal: str) -> DayItem:
    if goal:
        sentences = tr("The party is due to arrive in {place}."), tr("{group} should arrive in {place}.")
    else:
        sentences = tr("The party is due to arrive."), tr("{group} should arrive.")
    return DayItem("→ " + (goal or tr("Arrival")), about_group(group.label, *sentences, place=goal), "road")


def _foreseen(view: View) -> Iterator[tuple[int, DayItem]]:
    campaign = view.campaign
    for group in campaign.groups:
        journey, plan = group.journey, forecast.itinerary(campaign, group)
        if journey and plan and plan.nights is not None:
            yield campaign.day + plan.nights, _arrival(group, situation.destination(campaign, journey))
        for stop in halts.stops(campaign, group):
            if stop.day is not None:
                yield campaign.day + stop.day, DayItem(f"→ {stop.name}", stop.text, "road")
            staying = DayItem(tr("At {place}", place=stop.name), stop.text, "road")
            yield from ((campaign.day + day, staying) for day in stop.staying)
    for last in leave_by.coming(campaign):
        yield last.day, DayItem(leaving.title(campaign, last), leaving.describe(campaign, last), "warn")
    for meeting in meetings.coming(campaign):
        yield meeting.day, DayItem(tr("Meeting"), meetings_ahead.meeting(campaign, meeting), "road")
    for character, task in conditions.tasks(campaign):
        finishes = DayItem(
            tr("{who} finishes", who=character.name),
            tr("{task}: finished by this morning.", task=condition_words.title(campaign, character, task)),
            "good",
        )
        yield campaign.day + (task.days_left or 0), finishes
    for character in campaign.living if view.timers else ():
        if character.illnesses:
            for ahead, item in _illness_items(campaign.rules, character, campaign.settings.week):
                yield campaign.day + ahead, item


def sky(campaign: Campaign, day: int) -> str:
    """`Spring begins · Mannslieb full, Morrslieb waning`, after any holy day."""
    facts = holy_days.describe(day), new_season(day) or dates.season(day), situation.moons(campaign, day)
    return " · ".join(filter(None, facts))


def new_season(day: int) -> str:
    return "" if calendar.season(day) == calendar.season(day - 1) else _SEASON_BEGINS[calendar.season(day)]


def _with_festivals(own: range) -> range:
    """Adds the festival that follows the month, if any. The one before it is among its days already."""
    return range(own.start, own.stop + (own.stop <= limits.LAST_DAY and not calendar.date(own.stop).number))


class Month:
    """The month around a day, with the festivals next to it. Only the journal's chunks that touch it are read."""

    def __init__(self, view: View, day: int) -> None:
        self.view, self.campaign = view, view.campaign
        # Without the festival after it.
        self.own_days = calendar.month(day)
        self.days = days = _with_festivals(self.own_days)
        self._names = Names(self.campaign)
        self._events: dict[int, list[list[Event]]] = defaultdict(list)
        for series in schedule.within(self.campaign, days):
            for each in series.days:
                self._events[each].append(series.events)
        self._foreseen: dict[int, list[DayItem]] = defaultdict(list)
        for each, item in _foreseen(view):
            if each in days:
                self._foreseen[each].append(item)
        self._runs: dict[int, list[_Run]] = defaultdict(list)
        for chunk in self.campaign.journal.chunks:
            span = chunk.derive(_span)
            if span.start < days.stop and days.start < span.stop:
                for each, run in chunk.derive(_runs).items():
                    self._runs[each].append(run)

    @property
    def title(self) -> str:
        last = calendar.date(self.own_days[-1])
        return f"{last.name} {last.year}"

    def count_due(self, day: int) -> int:
        return sum(map(len, self._events[day])) + len(self._foreseen[day])

    def _first_events(self, day: int, most: int) -> list[Event]:
        return list(islice(chain.from_iterable(self._events[day]), most))

    def due(self, day: int, most: int) -> list[DayItem]:
        """The first of the day's events, and then of what is forecast."""
        campaign = self.campaign
        own = (_event(campaign, e, prepared.settled(campaign, e, day)) for e in self._first_events(day, most))
        return [*own, *self._foreseen[day]][:most]

    def due_in_full(self, day: int, most: int, group: Group) -> list[DayItem]:
        """With where on the road each event is, and whether the group's plan meets each deadline."""
        campaign, found = self.campaign, self._first_events(day, most)
        standings = prepared.standings(campaign, group, [(day, event) for event in found])
        own = (
            _event(
                campaign,
                event,
                standing,
                event_times.describe(campaign, group, event) if event.day is None or event.evening else "",
            )
            for event, standing in zip(found, standings, strict=True)
        )
        return [*own, *self._foreseen[day]][:most]

    def written(self, day: int) -> int:
        """How many journal entries the day has."""
        return sum(len(run.entries) for run in self._runs[day])

    def told(self, day: int, most: int) -> list[DayItem]:
        """The day's journal in words, cut short after `most` entries."""
        told = list(map(self._worded, islice(chain.from_iterable(run.entries for run in self._runs[day]), most)))
        if more := self.written(day) - len(told):
            told.append(DayItem("", figures.more_in_the_journal(more), "muted"))
        return told

    def headline(self, day: int) -> DayItem | None:
        entry = min((run.headline for run in self._runs[day]), key=_rank, default=None)
        return self._worded(entry) if entry and entry.kind in _RANKS else None

    def _worded(self, entry: Entry) -> DayItem:
        text = figures.shortened(entries.word(entry, self._names), 400)
        brief = figures.shortened(text, 60)
        if entry.kind in ("arrival", "reached") and entry.subject:
            # A journey that ends at no place may have led to another group.
            brief = f"→ {entry.subject if entry.place else stock.shown(entry.subject)}"
        return DayItem(brief, text, entries.ink(entry))
