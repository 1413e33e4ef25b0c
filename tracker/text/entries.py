"""Journal entries as sentences."""

from collections.abc import Mapping
from typing import Literal, assert_never

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.model.numbers import count
from tracker.text import figures

Names = Mapping[int, str]
Ink = Literal["text", "muted", "good", "bad"]


# Who made a roll that was no character's.
HIRED = "The physician"

GROUPS: dict[str, frozenset[Kind]] = {
    "Notes": frozenset({"note", "game_night"}),
    "Illness": frozenset({"infected", "resisted", "sickened", "drained", "treated", "recovered", "cured", "revealed"}),
    "Mutations and modifiers": frozenset({"mutation", "scar", "modifier", "expired"}),
    "Wounds and falls": frozenset({"wounds", "healed", "critical", "fall", "jump", "leap"}),
    "Death and Fate": frozenset({"death", "fate"}),
    "Travel": frozenset({"set_out", "travel", "rest", "arrival", "abandoned", "hungry"}),
    "Rolls": frozenset({"test", "die", "fortune"}),
    "Events": frozenset({"event"}),
    "Corrections and the roster": frozenset({"correction", "joined", "removed"}),
}
_BAD = {"infected", "sickened", "drained", "mutation", "scar", "death", "fate", "wounds", "critical", "hungry"}
_GOOD = {"resisted", "treated", "recovered", "cured", "healed", "arrival"}


def names(campaign: Campaign) -> dict[int, str]:
    return {character.id: character.name for character in campaign.everyone}


def ink(entry: Entry) -> Ink:
    if entry.kind in GROUPS["Rolls"] or entry.kind == "correction":
        return "muted"
    return "bad" if entry.kind in _BAD else "good" if entry.kind in _GOOD else "text"


def _lasting(days: int) -> str:
    return f", for {count(days, 'day')}" if days else ""


def word(entry: Entry, known: Names) -> str:
    who, subject, text, amount = (known.get(entry.who, HIRED), entry.subject, entry.text, entry.amount)
    reason = f" {text}" if text else ""
    match entry.kind:
        case "note":
            return text
        case "game_night":
            return f"Game night: {text}" if text else "Game night"
        case "event":
            return f"Due today: {subject}"
        case "correction":
            return f"Corrected for {who}: {text}." if entry.who else f"Corrected: {text}."
        case "joined":
            return f"{who} joins the campaign."
        case "removed":
            return f"{who} leaves the campaign."
        case "test":
            if entry.roll is None or entry.target is None:
                return f"{who} {'passes' if entry.passed else 'fails'} a test of {subject}{reason}."
            return f"{who} tests {subject}{reason}: {figures.result(entry.roll, entry.target)}."
        case "die":
            return f"{who} rolls a {subject} for {text}: {entry.roll}."
        case "fortune":
            return f"{who} spends a Fortune Point to roll again."
        case "fate":
            return f"{who} spends a Fate Point and survives{f' {subject}' if subject else ''}; {amount} left."
        case "infected":
            return f"{who} catches {subject}{_lasting(amount)}."
        case "resisted":
            return f"{who} does not catch {subject}."
        case "sickened":
            return f"{who} shows the first signs of {subject}."
        case "drained":
            return f"{who} loses {amount} from the Main Profile to {subject}."
        case "treated":
            return f"{who} is treated: {subject} will end a day sooner."
        case "recovered":
            return f"{who} recovers from {subject}."
        case "cured":
            return f"{who} is cured of {subject}."
        case "revealed":
            return f"The truth about {who} is out: {subject or 'a mutation'}."
        case "mutation":
            rolled = f" (d100: {entry.roll})" if entry.roll else ""
            return f"{who} gains a mutation: {subject or 'to be looked up'}{rolled}."
        case "scar":
            return f"{who} is marked for good: {subject}."
        case "modifier":
            return f"{who} gains {subject}{_lasting(amount)}."
        case "expired":
            return f"{who} is no longer affected by {subject}."
        case "death":
            return f"{who} dies{f' of {subject}' if subject else ''}."
        case "wounds":
            return f"{who} loses {count(-amount, 'Wound') if amount else 'no Wounds'}{reason}."
        case "healed":
            return f"{who} regains {count(amount, 'Wound')}{reason}."
        case "critical":
            return f"{who} takes a Critical Hit of value {amount}: resolve it from the book."
        case "fall":
            grip = "keeps hold of" if entry.passed else "drops"
            return f"{who} falls {subject} (Damage {amount}), {grip} anything in hand and lands prone."
        case "jump":
            return f"{who} jumps down {subject} and {'lands safely' if entry.passed else 'loses control'}."
        case "leap":
            how = "clears" if entry.passed else "falls short of"
            return f"{who} leaps {count(amount, 'yard')} and {how} a gap of {subject}."
        case "set_out":
            return f"The party sets out{f' for {subject}' if subject else ''}: {count(entry.miles, 'mile')} to go."
        case "travel":
            return f"The party travels {count(entry.miles, 'mile')}." if entry.miles else "The party makes no headway."
        case "rest":
            return "The party rests."
        case "arrival":
            return f"The party arrives{f' in {subject}' if subject else ''}."
        case "abandoned":
            goal = f" to {subject}" if subject else ""
            return f"The party gives up the journey{goal} after {count(entry.miles, 'mile')}."
        case "hungry":
            return f"Rations have run out: {amount} go{'es' if amount == 1 else ''} without."
    assert_never(entry.kind)
