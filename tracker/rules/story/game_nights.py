"""A game night starts by itself with the first play after a break. The caller supplies the real time."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.rules.story import notes
from tracker.rules.transaction import Outcome

BREAK = timedelta(hours=8)
_PLAY: frozenset[Kind] = frozenset({"travel", "wounds", "healed", "cured", "death", "fate", "fortune", "revealed"})


def title_if_due(last_played: datetime | None, now: datetime) -> str:
    """The title of the game night that play would start now. Empty if the last one is still going on."""
    return "" if last_played and now - last_played < BREAK else now.date().isoformat()


def _is_play(outcome: Outcome) -> bool:
    """Whether time passed, dice were rolled or something befell someone, rather than being prepared or corrected."""
    if any(entry.why == "restored" for entry in outcome.entries):
        return False
    return bool(outcome.mornings or outcome.rolls) or any(e.kind in _PLAY or e.why == "lead" for e in outcome.entries)


def ends_the_break(before: Campaign, outcome: Outcome) -> bool:
    """Whether an action was play, or started a game night by hand. Going back only moves one that had started."""
    started = [entry.id for entry in outcome.entries if entry.kind == "game_night"]
    by_hand = len(started) == 1 and not any(started[0] in c.derive(notes.notes_in) for c in before.journal.chunks)
    return by_hand or _is_play(outcome)


def started(before: Campaign, outcome: Outcome, title: str) -> Outcome:
    """The outcome, with a game night starting just before it if it is play and a `title` is given."""
    if not title or not _is_play(outcome):
        return outcome
    start, index = Entry(before.day, "game_night", text=title, id=notes.new_id(before, 0, title)), len(before.journal)

    def marked(campaign: Campaign) -> Campaign:
        journal = campaign.journal
        if index < len(journal):
            return replace(campaign, journal=journal.rewritten(index, start, journal[index]))
        return replace(campaign, journal=journal.extended([start]))

    return replace(outcome, campaign=marked(outcome.campaign), mornings=tuple(map(marked, outcome.mornings)))
