"""Encounters in words: where a row fits, and when one that lies ahead will come."""

from collections.abc import Sequence

from tracker.language import tr, tr_context, tr_count
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import EncounterRow, Surroundings
from tracker.rules.story.encounters import Encounter
from tracker.text import figures, situation

SURROUNDINGS: dict[Surroundings, str] = {
    "road": tr_context("where an encounter fits", "road"),
    "river": tr_context("where an encounter fits", "river"),
    "sea": tr_context("where an encounter fits", "sea"),
    "town": tr_context("where an encounter fits", "town"),
}
DROPPED = tr_context("encounter", "dropped")


def fits(row: EncounterRow, regions: str) -> str:
    """`road or town · Reikland`. `regions` is the row's as they are shown, since it stores them in English."""
    where = figures.listed([SURROUNDINGS[code] for code in row.where], last="or") if row.where else tr("anywhere")
    return " · ".join(filter(None, (where, regions)))


def coverage(rows: Sequence[EncounterRow]) -> str:
    """How many rows fit each of the surroundings."""
    counts = (f"{name} {sum(not r.where or code in r.where for r in rows)}" for code, name in SURROUNDINGS.items())
    return tr("Rows that fit: {counts}. Each is as likely as any other.", counts=", ".join(counts))


def time_of_day(encounter: Encounter) -> str:
    if encounter.hour is None:
        return tr("in the evening")
    return tr_count("after {count} hour on the way", "after {count} hours on the way", encounter.hour)


def describe(campaign: Campaign, encounter: Encounter) -> str:
    """Its line, then when it comes, and any notes."""
    row = encounter.row
    facts = (
        situation.near_date(campaign, encounter.day),
        DROPPED if encounter.dropped else time_of_day(encounter),
        by_id(campaign.rules.diseases, row.disease).label if row.disease else "",
    )
    return "\n".join(filter(None, (row.label, " · ".join(filter(None, facts)), figures.shortened(row.notes, 300))))


def later_today(campaign: Campaign, encounter: Encounter) -> str:
    group, name = campaign.group(encounter.group), encounter.row.label
    if group.journey and encounter.miles is not None:
        distance = campaign.units.long(encounter.miles - group.journey.done)
        line = tr("In {distance}: {event}", distance=distance, event=name)
    else:
        line = tr("This evening: {event}", event=name)
    return " · ".join((line, group.label)) if len(campaign.open_groups) > 1 else line
