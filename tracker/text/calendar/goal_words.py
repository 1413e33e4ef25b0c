"""What an advance towards a goal is called."""

from tracker.language import tr, tr_count
from tracker.model.campaign import Campaign
from tracker.rules import calendar
from tracker.rules.transaction import Goal
from tracker.text import situation
from tracker.text.calendar import dates


def undo_label(campaign: Campaign, goal: Goal) -> str:
    if goal.kind == "day":
        return tr_count("Advance {count} day", "Advance {count} days", goal.day - campaign.day)
    return tr("Advance to arrival") if goal.kind == "arrival" else tr("Advance until well")


def go_on(campaign: Campaign, goal: Goal) -> str:
    """`Go on to 12 Pflugzeit`. The goal must be ahead in this campaign."""
    if goal.kind == "day":
        date = dates.span(goal.day, goal.day, campaign.day // calendar.YEAR)
        return tr("Go on resting until {date}", date=date) if goal.resting else tr("Go on to {date}", date=date)
    if goal.kind == "well":
        return tr("Go on resting until all are well") if goal.resting else tr("Go on until all are well")
    journey = campaign.group(goal.group).journey
    place = situation.destination(campaign, journey) if journey else ""
    return tr("Go on to {place}", place=place) if place else tr("Go on to the journey’s end")
