"""Effects as the GM reads them."""

from tracker.language import tr, tr_count
from tracker.model import stock
from tracker.model.definitions import Disease
from tracker.model.distances import Units
from tracker.model.effects import AFFECTED, SHORT_NAMES, Effects, Situation, Until
from tracker.model.numbers import show_dice, signed

# Translators: the GM types effects in this form too, in a list, so it must have no comma or semicolon.
HALVED = tr("{stat} halved")
# Translators: as in "M at most 1". The GM types it too, so it must have no comma or semicolon.
CAPPED = tr("{stat} at most {most}")
# Translators: as in "WP test (to do anything but rest)". The GM types it too, so it must have no comma or semicolon.
REMINDER = tr("{stat} test ({text})")
# Translators: as in "Perception −10 (by smell) within 4 yards". The GM types it too: no comma or semicolon.
SITUATION_WITHIN = tr("{test} {amount} ({when}) within {distance}")
SITUATION = "{test} {amount} ({when})"
# Translators: how long a condition lasts. The GM types these too.
UNTIL: dict[Until, str] = {"": tr("for good"), "morning": tr("until morning"), "treated": tr("until treated")}


def situation(item: Situation, units: Units) -> str:
    test = SHORT_NAMES[item.test] if item.test in AFFECTED else stock.shown(item.test)
    return (SITUATION_WITHIN if item.radius else SITUATION).format(
        test=test, amount=signed(item.amount), when=stock.shown(item.when), distance=units.yards(item.radius)
    )


def quoted(description: str) -> str:
    """A description as it stands among other effects. A quotation mark within it is doubled."""
    return description and '"' + description.replace('"', '""') + '"'


def write(effects: Effects, units: Units) -> str:
    """The effects in words that `typed_effects.parse` reads back."""
    changes = ((stat, getattr(effects.changes, stat)) for stat in AFFECTED)
    return ", ".join(
        [f"{SHORT_NAMES[stat]} {signed(amount)}" for stat, amount in changes if amount]
        + [HALVED.format(stat=SHORT_NAMES[stat]) for stat in effects.halves]
        + [CAPPED.format(stat=SHORT_NAMES[cap.stat], most=cap.most) for cap in effects.caps]
        + [situation(item, units) for item in effects.situations]
        + [REMINDER.format(stat=SHORT_NAMES[item.test], text=stock.shown(item.text)) for item in effects.reminders]
        + ([quoted(stock.shown(effects.description))] if effects.description else [])
    )


def _incubation(days: str) -> str:
    if days.isdecimal():
        return tr_count("Shows after {count} day.", "Shows after {count} days.", int(days))
    return tr("Shows after {dice} days.", dice=show_dice(days))


def disease(definition: Disease, units: Units) -> list[str]:
    """What a disease does, a sentence to a line."""
    lines = [f"{write(definition.effects, units)}."] if definition.effects != Effects() else []
    if (wait := definition.incubation.strip()) != "0":
        lines.append(_incubation(wait))
    if drain := definition.drain:
        lines.append(
            tr("Each night, a failed Toughness test takes {points} off the Main Profile; T 0 kills.", points=drain)
        )
    if definition.mutates:
        lines.append(tr("A mutation at the end of each week."))
    if (scar := definition.scar) and scar.effects != Effects():
        kept = write(scar.effects, units)
        lines.append(tr("A survivor who fails Toughness keeps {scar}: {effects}.", scar=scar.label, effects=kept))
    elif scar:
        lines.append(tr("A survivor who fails Toughness keeps {scar}.", scar=scar.label))
    if definition.spreads:
        lines.append(
            tr_count(
                "Spreads: after every {count} night of symptoms, the rest of the group tests Toughness {difficulty}.",
                "Spreads: after every {count} nights of symptoms, the rest of the group tests Toughness {difficulty}.",
                definition.spread_every,
                difficulty=signed(definition.spread_difficulty),
            )
        )
    if definition.resists_cure:
        lines.append(tr("Resists cure: only Shallya’s strongest magic ends it early."))
    return [*lines, stock.shown(definition.notes)] if definition.notes else lines
