"""What happened on each day that can be gone back to, so that the GM can recognise it."""

from collections.abc import Sequence

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.text import figures
from tracker.text.journal import entries as wording
from tracker.text.journal.road_entries import weather_once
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


def highlights(campaign: Campaign, entries: Sequence[Entry]) -> list[str]:
    """A day's entries as sentences, the most memorable first."""
    names, weather_told = Names(campaign), set[str]()
    ranked = sorted(
        entries,
        key=lambda e: (e.kind in wording.ROLLS, e.kind in _ROUTINE, e.kind == "travel", e.kind not in _STRIKING),
    )
    told = (weather_once(entry, weather_told) for entry in ranked[:_MOST])
    return [" ".join(figures.shortened(wording.word(entry, names), 200).split()) for entry in told]
