"""What a When field offers as the GM types."""

import re
from collections.abc import Iterator
from itertools import islice

from tracker.input import when_forms
from tracker.model import plots
from tracker.model.base import fold
from tracker.model.campaign import Campaign
from tracker.rules import calendar
from tracker.rules.map import places
from tracker.rules.map.places import Suggestion
from tracker.text.calendar import dates, event_times, holy_days

_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,4}(?![0-9])")


def split(text: str) -> tuple[str, str]:
    """The part that stays, and the part to complete: a place's name, or else the whole text."""
    start, place = when_forms.split_place(text)
    return (start, place) if place else ("", text)


def _names(campaign: Campaign, edited: int) -> list[str]:
    """The events that the edited one could hang on, the latest added first."""
    barred = {edited, *(event.id for event in plots.followers(campaign.events, [edited]))}
    usable = (e for e in reversed(campaign.prepared) if e.repeat == "once" and not e.dropped and e.id not in barred)
    return [event.name for event in usable]


def _texts(campaign: Campaign, text: str, edited: int) -> Iterator[str]:
    typed, names = fold(text), _names(campaign, edited)
    start, name = when_forms.split_event(text)
    if start:
        yield from (start + each for each in names if f" {fold(name)}" in f" {fold(each)}")
    if number := _NUMBER.search(text):
        count = int(number[0])
        whole = [dates.in_days(count), when_forms.weeks_away(count), when_forms.months_away(count)]
        whole += (f"{count} {month}" for month, length in calendar.PARTS if 1 <= count <= length > 1)
        whole += (event_times.after_event(count, each) for each in names)
    else:
        whole = [*when_forms.WORDS, *map(when_forms.next_weekday, dates.WEEKDAYS), *when_forms.HOLY_NIGHTS]
        whole += (holy.name for holy in holy_days.ALL)
        if not places.look_up(campaign.gazetteer, text):
            yield from (event_times.after_event(1, each) for each in names if fold(each).startswith(typed))
    yield from (each for each in whole if fold(each).startswith(typed))


def suggest(campaign: Campaign, text: str, edited: int, most: int) -> list[Suggestion]:
    """Completions of the second part that `split` gives. `edited` is the id of the event whose When this is."""
    start, rest = split(text)
    if start:
        return places.suggest(campaign.gazetteer, rest, most)
    if not any(map(str.isalpha, text)):
        return []
    return [Suggestion(each, "", "", 0) for each in islice(dict.fromkeys(_texts(campaign, text, edited)), most)]
