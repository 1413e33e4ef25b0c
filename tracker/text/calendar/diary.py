"""The days around today in words: what happened on the last two, and what is due on those to come."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.rules import calendar
from tracker.rules.secrets import View
from tracker.rules.story import encounters
from tracker.text import situation
from tracker.text.calendar import dates, holy_days, prepared
from tracker.text.calendar.months import Month
from tracker.text.journal import mornings

PAST_DAYS = 2
_MONTHS_AHEAD = 2
_MOST_DUE = 8
_DAYS_OF_ENCOUNTERS = 16

# The entries of each past day, by its distance from today: -1 is yesterday.
PastDays = dict[int, list[Entry]]


class Line(NamedTuple):
    day: int
    sentences: list[str]
    due: bool = False
    # For a past day, as in `mornings.Highlights`.
    ranked: Sequence[int] = ()


def past_days(campaign: Campaign) -> PastDays:
    """Days from before the journal began are left out, and so are game nights, which are no part of the story."""
    began = campaign.journal[0].day if len(campaign.journal) else campaign.day
    offsets = [offset for offset in range(-1, -PAST_DAYS - 1, -1) if campaign.day + offset >= began]
    moments = [(campaign.date_corrections, campaign.day + offset) for offset in offsets]
    days = zip(offsets, mornings.days_entries(campaign, moments), strict=True)
    return {offset: [entry for entry in entries if entry.kind != "game_night"] for offset, entries in days}


def happened(campaign: Campaign, entries: Sequence[Entry]) -> mornings.Highlights:
    if not entries:
        return mornings.Highlights([tr_context("of one day", "A quiet day.")])
    return mornings.highlights(campaign, entries)


def past_day(campaign: Campaign, day: int, entries: Sequence[Entry]) -> Line:
    sentences, ranked = happened(campaign, entries)
    return Line(day, sentences, ranked=ranked)


def free_day(campaign: Campaign, day: int) -> Line:
    """A coming day with nothing due has only its weekday, any holy day and its weather."""
    weekday = calendar.weekday(day, campaign.settings.weekday_shift)
    name = tr("festival, with no weekday") if weekday is None else dates.WEEKDAYS[weekday]
    return Line(day, [" · ".join(filter(None, (name, holy_days.describe(day), situation.weather(campaign, day))))])


def _encounters(campaign: Campaign, day: int) -> list[str]:
    """Those that are far off are left out, so that they do not crowd out what the GM has prepared."""
    groups = campaign.groups if day < campaign.day + _DAYS_OF_ENCOUNTERS else ()
    found = (each for group in groups for each in encounters.ahead(campaign, group, range(day, day + 1)))
    return [tr("Encounter: {encounter}", encounter=each.row.label) for each in found if not each.dropped][:_MOST_DUE]


def coming(view: View) -> Iterator[Line]:
    """Each day on which something is due, from today to the end of next month."""
    first = view.campaign.day
    for _ in range(_MONTHS_AHEAD):
        month = Month(view, first)
        for day in range(first, month.days.stop):
            due = [item.text for item in month.due(day, _MOST_DUE)]
            more = month.count_due(day) - len(due) if due else 0
            if due := due + _encounters(view.campaign, day):
                yield Line(day, [*due, prepared.and_more(more)] if more else due, True)
        first = month.days.stop
        if first > limits.LAST_DAY:
            return
