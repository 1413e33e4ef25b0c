"""Effects as the GM reads them."""

from tracker.model import numbers
from tracker.model.definitions import Disease
from tracker.model.effects import AFFECTED, FULL_NAMES, Effects, Situation
from tracker.model.numbers import count, signed


def label(stat: str) -> str:
    return FULL_NAMES[stat] if stat == "Main" else stat


def situation(item: Situation) -> str:
    if item.radius:
        return f"{item.test} {signed(item.amount)} ({item.when}) within {numbers.count(item.radius, 'yard')}"
    return f"{item.test} {signed(item.amount)} ({item.when})"


def write(effects: Effects) -> str:
    """The effects in words that `typed_effects.parse` reads back."""
    changes = ((stat, getattr(effects.changes, stat)) for stat in AFFECTED)
    return ", ".join(
        [f"{label(stat)} {signed(amount)}" for stat, amount in changes if amount]
        + [f"{label(stat)} halved" for stat in effects.halves]
        + [situation(item) for item in effects.situations]
        + [f"{item.test} test ({item.text})" for item in effects.reminders]
        + (['"' + effects.description.replace('"', '""') + '"'] if effects.description else [])
    )


def disease(definition: Disease) -> list[str]:
    """What a disease does, a sentence to a line."""
    lines = [f"{write(definition.effects)}."] if definition.effects != Effects() else []
    if (wait := definition.incubation.strip()) != "0":
        lines.append("Shows after 1 day." if wait == "1" else f"Shows after {wait} days.")
    if definition.drain:
        lines.append(f"Each night, a failed Toughness test takes {definition.drain} off the Main Profile; T 0 kills.")
    if definition.mutates:
        lines.append("A mutation at the end of each week.")
    if (scar := definition.scar) and scar.effects != Effects():
        lines.append(f"A survivor who fails Toughness keeps {scar.name}: {write(scar.effects)}.")
    elif scar:
        lines.append(f"A survivor who fails Toughness keeps {scar.name}.")
    if definition.spreads:
        nights, difficulty = count(definition.spread_every, "night"), signed(definition.spread_difficulty)
        lines.append(f"Spreads: after every {nights} of symptoms, the rest of the group tests Toughness {difficulty}.")
    if definition.resists_cure:
        lines.append("Resists cure: only Shallya’s strongest magic ends it early.")
    return [*lines, definition.notes] if definition.notes else lines
