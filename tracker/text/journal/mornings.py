"""What happened on each day that can be gone back to, so that the GM can recognise it."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.text import figures
from tracker.text.journal import entries as wording
from tracker.text.journal.road_entries import weather_once, without_bare_arrivals
from tracker.text.names import Names

_STRIKING = {"death", "fate", "note", "event", "arrival", "meeting", "infected", "mutation"}
_ROUTINE = {"rest", "healed", "drained", "treated", "correction"}
_MOST = 12


def days_entries(campaign: Campaign, moments: Sequence[tuple[int, int]]) -> list[list[Entry]]:
    """The entries of each moment. Moments are given latest first.

    A moment is the number of times that the date had been corrected, and a day, because a date can come twice.
    """
    if not moments:
        return []
    corrections, first_day = moments[-1]
    runs: dict[int, dict[int, list[Entry]]] = {}
    period = campaign.date_corrections
    for entry in reversed(campaign.journal):
        if entry.kind == "correction" and entry.why == "date":
            period -= 1
        elif period <= corrections and entry.day < first_day and entry.kind != "note":
            break
        else:
            runs.setdefault(entry.day, {}).setdefault(period, []).append(entry)
    days = [day for _, day in moments]
    return [
        (runs.get(day, {}).get(period, []) if days.count(day) > 1 else next(iter(runs.get(day, {}).values()), []))[::-1]
        for period, day in moments
    ]


class Highlights(NamedTuple):
    """A day's sentences in the order that they happened. `ranked` has their indexes, the most memorable first."""

    sentences: list[str]
    ranked: Sequence[int] = ()

    def in_brief(self, fits: Callable[[str], bool]) -> str:
        """The most memorable sentence, with as many of the others as fit whole."""
        ranked, text = self.ranked or range(len(self.sentences)), ""
        for count in range(1, len(ranked) + 1):
            longer = reduce(figures.run_on, (self.sentences[index] for index in sorted(ranked[:count])))
            if text and not fits(longer):
                break
            text = longer
        return text


def _dullness(entry: Entry) -> tuple[bool, ...]:
    return entry.kind in wording.ROLLS, entry.kind in _ROUTINE, entry.kind == "travel", entry.kind not in _STRIKING


def highlights(campaign: Campaign, entries: Sequence[Entry]) -> Highlights:
    names, weather_told = Names(campaign), set[str]()
    entries = without_bare_arrivals(entries)
    best = sorted(range(len(entries)), key=lambda index: _dullness(entries[index]))[:_MOST]
    kept = sorted(best)
    told = (weather_once(entries[index], weather_told) for index in kept)
    sentences = [" ".join(figures.shortened(wording.word(entry, names), 200).split()) for entry in told]
    return Highlights(sentences, [kept.index(index) for index in best])
