"""The story so far: what a GM needs to pick a campaign up again."""

from itertools import islice

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.model.journey import Journey
from tracker.rules.secrets import View
from tracker.text import figures, situation
from tracker.text.journal import entries
from tracker.text.journal.report import Line
from tracker.text.names import GroupName, Names
from tracker.text.travel import journeys

RECALLED = 6
# How far back to look for them, so that opening costs the same however old the campaign is.
_REACH = 2000
_MEMORABLE = {"note", "event", "infected", "recovered", "cured", "mutation", "death", "fate", "critical", "fall"}
_MEMORABLE |= {"set_out", "arrival", "abandoned", "revealed", "reached", "split", "merged", "meeting"}


def so_far(view: View) -> list[Line]:
    campaign = view.campaign
    if not campaign.characters:
        return [Line("Nothing yet. Add the party, plan a journey, and press Next day.", "muted")]
    lines = []
    for group in campaign.groups:
        if where := situation.whereabouts(campaign, group):
            lines.append(Line(where))
        if group.journey:
            lines.append(Line(_journey(campaign, group, group.journey)))
    ill = [character.name for character in campaign.living if character.illnesses]
    lines.append(
        Line(f"{ill[0]} is ill." if len(ill) == 1 else f"{figures.listed(ill)} are ill.", "bad")
        if ill
        else Line("Nobody is ill.", "good")
    )
    lines += (Line(f"{name} is due {when}.") for name, when in situation.soon(campaign))
    if recalled := _last_time(view):
        names = Names(campaign)
        lines.append(Line("Last time: " + " ".join(entries.word(entry, names)[:160] for entry in recalled), "muted"))
    return lines


def _journey(campaign: Campaign, group: Group, journey: Journey) -> str:
    goal, progress = situation.destination(campaign, journey), journeys.progress(journey)
    if len(campaign.groups) == 1:
        return f"Bound for {goal}: {progress}." if goal else f"On a journey: {progress}."
    name = GroupName(group.name)
    verb = name.verb("is", "are")
    return f"{name} {verb} bound for {goal}: {progress}." if goal else f"{name} {verb} on a journey: {progress}."


def _last_time(view: View) -> list[Entry]:
    """The latest memorable entries of the last game night on which anything happened."""
    found: list[Entry] = []
    for entry in islice(reversed(view.campaign.journal), _REACH):
        if len(found) == RECALLED or (found and entry.kind == "game_night"):
            break
        if entry.kind in _MEMORABLE:
            found.append(entry)
    return found[::-1]
