"""A game night starts by itself with the first play after a break. The caller supplies the real time."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.rules.story import announcements, notes, scenes
from tracker.rules.transaction import Outcome

BREAK = timedelta(hours=8)
_PLAY: frozenset[Kind] = frozenset({
    "travel", "wounds", "critical", "insanity", "healed", "cured", "death", "fate", "fortune", "fortune_spent",
    "revealed",
})  # fmt: skip


def title_if_due(last_played: datetime | None, now: datetime) -> str:
    """The title of the game night that play would start now. Empty if the last one is still going on."""
    return "" if last_played and now - last_played < BREAK else now.date().isoformat()


def _untold_due(campaign: Campaign) -> set[int]:
    return {scene.event.id for scene in scenes.due(campaign) if not scene.told}


def _tells(before: Campaign, outcome: Outcome) -> bool:
    """Whether the players were given a note, or told of a scene that was due."""
    if any(entry.kind == "note" and not entry.private for entry in outcome.entries):
        return True
    untold = _untold_due(before)
    return bool(untold) and any(scene.told and scene.event.id in untold for scene in scenes.due(outcome.campaign))


def _is_play(before: Campaign, outcome: Outcome) -> bool:
    """Whether time passed, dice were rolled or the story went on, rather than being prepared or corrected."""
    if any(entry.why == "restored" for entry in outcome.entries):
        return False
    befell = any(entry.kind in _PLAY or entry.why == "lead" or entry.aftermath for entry in outcome.entries)
    return bool(outcome.mornings or outcome.rolls) or befell or _tells(before, outcome)


def _starts_by_hand(before: Campaign, outcome: Outcome) -> bool:
    """Going back only moves a game night that had started."""
    started = [entry.id for entry in outcome.entries if entry.kind == "game_night"]
    return len(started) == 1 and not any(started[0] in c.derive(notes.notes_in) for c in before.journal.chunks)


def ends_the_break(before: Campaign, outcome: Outcome) -> bool:
    """Whether an action was play, or started a game night by hand."""
    return _starts_by_hand(before, outcome) or _is_play(before, outcome)


def _with_waiting_scenes(before: Campaign, campaign: Campaign) -> Campaign:
    """A scene at which the last game night broke off untold moves into the new one, if it is still due."""
    journal, untold, start = campaign.journal, _untold_due(before), len(before.journal)
    for entry in reversed(announcements.still_due(campaign)):
        if entry.id in untold and (index := notes.index_of(journal, entry)) < start:
            journal, start = journal.rewritten(start, journal[start], entry).rewritten(index), start - 1
    return replace(campaign, journal=journal)


def started(before: Campaign, outcome: Outcome, title: str) -> Outcome:
    """The outcome, with a game night starting just before it if it is play and a `title` is given."""
    if _starts_by_hand(before, outcome) and len(outcome.campaign.journal) == len(before.journal) + 1:
        return replace(outcome, campaign=_with_waiting_scenes(before, outcome.campaign))
    if not title or not _is_play(before, outcome):
        return outcome
    start, index = Entry(before.day, "game_night", text=title, id=notes.new_id(before, 0, title)), len(before.journal)

    def marked(campaign: Campaign) -> Campaign:
        journal = campaign.journal
        if index < len(journal):
            return replace(campaign, journal=journal.rewritten(index, start, journal[index]))
        return replace(campaign, journal=journal.extended([start]))

    campaign = _with_waiting_scenes(before, marked(outcome.campaign))
    return replace(outcome, campaign=campaign, mornings=tuple(map(marked, outcome.mornings)))
