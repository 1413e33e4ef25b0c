"""The journal's entries about Insanity Points, Fortune and experience, as sentences."""

from tracker.language import tr, tr_count
from tracker.model.journal import Entry, Kind
from tracker.text.names import Names

KINDS: tuple[Kind, ...] = ("insanity", "fortune_spent", "experience")


def _experience(entry: Entry, who: str, total: int) -> str:
    if entry.why == "away":
        sentence = (
            tr("{who} gains {amount} experience, though the player was away; {total} in all.")
            if entry.amount
            else tr("{who} gains no experience, as the player was away.")
        )
    else:
        sentence = (
            tr("{who} gains {amount} experience; {total} in all.") if entry.amount else tr("{who} gains no experience.")
        )
    return sentence.format(who=who, amount=entry.amount, total=total)


def word(entry: Entry, names: Names) -> str:
    """`amount` is what was gained or spent, and the first of `numbers` is the new total."""
    who, total = names.person(entry.who), int(sum(entry.numbers[:1]))
    if entry.kind == "experience":
        return _experience(entry, who, total)
    if entry.kind == "insanity":
        return tr_count(
            "{who} gains {count} Insanity Point; {total} in all.",
            "{who} gains {count} Insanity Points; {total} in all.",
            entry.amount,
            who=who,
            total=total,
        )
    return tr_count(
        "{who} spends {count} Fortune Point.", "{who} spends {count} Fortune Points.", entry.amount, who=who
    )
