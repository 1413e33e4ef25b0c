"""The story so far: what a GM needs to pick a campaign up again."""

from functools import reduce
from itertools import islice

from tracker.language import tr, tr_count
from tracker.model import stock_encounters
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.model.journey import Journey
from tracker.rules.secrets import View
from tracker.rules.story import announcements, event_days
from tracker.text import figures, situation
from tracker.text.calendar.prepared import settled
from tracker.text.journal import entries, road_entries
from tracker.text.journal.report import Line
from tracker.text.names import Names, about_group
from tracker.text.travel import journeys

_EVENTS = 3
RECALLED = 6
# How many entries are searched for those to recall, so that opening costs the same however old the campaign is.
_REACH = 2000
_MEMORABLE = {
    "note",
    "event",
    "infected",
    "recovered",
    "cured",
    "mutation",
    "disorder",
    "death",
    "fate",
    "critical",
    "fall",
}
_MEMORABLE |= {"set_out", "arrival", "abandoned", "revealed", "reached", "split", "merged", "meeting"}


def so_far(view: View) -> list[Line]:
    campaign = view.campaign
    if not campaign.characters:
        return [Line(tr("Nothing yet. Add the party, plan a journey, and press Next day."), "muted")]
    lines = []
    for group in campaign.groups:
        if where := situation.whereabouts(campaign, group):
            lines.append(Line(where))
        if group.journey:
            lines.append(Line(_journey(campaign, group, group.journey)))
    ill = [character.name for character in campaign.living if character.illnesses]
    lines.append(
        Line(tr_count("{who} is ill.", "{who} are ill.", len(ill), who=figures.listed(ill)), "bad")
        if ill
        else Line(tr("Nobody is ill."), "good")
    )
    due = ((day, event) for day, event in event_days.coming(campaign) if settled(campaign, event, day) != "met")
    lines += (Line(_due(event.label, day - campaign.day)) for day, event in islice(due, _EVENTS))
    if recalled := _last_time(view):
        names = Names(campaign)
        told = reduce(figures.run_on, (figures.shortened(_recalled(entry, names), 160) for entry in recalled))
        lines.append(Line(tr("Last time: {entries}", entries=told), "muted"))
    return lines


def _journey(campaign: Campaign, group: Group, journey: Journey) -> str:
    goal, progress = situation.destination(campaign, journey), journeys.progress(journey, campaign.units)
    if goal:
        # Translators: {progress} is a label such as "20 of 90 miles done".
        alone = tr("Bound for {goal}: {progress}.")
        party, other = tr("The party is bound for {goal}: {progress}."), tr("{group}, bound for {goal}: {progress}.")
    else:
        alone = tr("On a journey: {progress}.")
        party, other = tr("The party is on a journey: {progress}."), tr("{group}, on a journey: {progress}.")
    if len(campaign.groups) == 1:
        return alone.format(goal=goal, progress=progress)
    return about_group(group.label, party, other, goal=goal, progress=progress)


def _due(event: str, days: int) -> str:
    if days <= 0:
        return tr("Due today: {event}", event=event)
    return tr_count("Due in {count} day: {event}", "Due in {count} days: {event}", days, event=event)


def _recalled(entry: Entry, names: Names) -> str:
    """A scene goes by its line or its name, as it is no longer due."""
    if entry.kind != "event" or not entry.id:
        return entries.word(entry, names)
    return entry.text or names.line_told(entry) or stock_encounters.shown(entry.subject)


def _last_time(view: View) -> list[Entry]:
    """The latest memorable entries of the last game night on which anything happened, less the scenes still due."""
    due = announcements.still_due(view.campaign)
    found: list[Entry] = []
    for entry in islice(reversed(view.campaign.journal), _REACH):
        if len(found) == RECALLED or (found and entry.kind == "game_night"):
            break
        if entry not in due and entry.kind in _MEMORABLE:
            found.append(entry)
    return list(road_entries.without_bare_arrivals(found[::-1]))
