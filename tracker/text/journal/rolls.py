"""What a test or a die is for, in the journal and in the prompt."""

from tracker.model.effects import FULL_NAMES
from tracker.model.journal import Entry, Why
from tracker.rules.dice import Roll, RollPurpose
from tracker.text import figures
from tracker.text.names import Names

_TESTS: dict[Why, str] = {
    "resist": "{test} to resist {about}",
    "length": "{test} for the length of {about}",
    "nightly": "{test} against {about}",
    "scar": "{test} to avoid {about}",
    "treat_illness": "{test} to treat {patient}’s {about}",
    "treat_wounds": "{test} to treat {patient}’s Wounds",
    "reminder": "{test} to master {about}",
    "leap": "{test} to leap",
    "jump": "{test} to jump, {step:g} of {steps:g}",
    "landing": "{test} to avoid a bad landing",
    "grip": "{test} to keep hold of anything in hand",
}
_DICE: dict[Why, str] = {
    "incubation": "a d{sides} for days before {about} shows",
    "days": "a d{sides} for days of {about}",
    "mutation": "a d{sides} for a mutation",
    "fall": "a d{sides} for falling damage",
    "landing": "a d{sides} for a bad landing",
    "heal": "a d{sides} for Wounds restored",
}


def _what(purpose: RollPurpose | Entry, test: str, sides: int, names: Names) -> str:
    """`Toughness against Green Pox`, or `a d10 for falling damage`."""
    template = _TESTS.get(purpose.why, "{test}") if test else _DICE.get(purpose.why, "a d{sides}")
    step, steps = (*purpose.numbers, 0, 0)[:2]
    patient = names.person(purpose.people[0]) if purpose.people else ""
    return template.format(test=test, sides=sides, about=purpose.about, patient=patient, step=step, steps=steps)


def _rolled(entry: Entry, names: Names) -> str:
    what = _what(entry, FULL_NAMES[entry.stat] if entry.stat else entry.subject, entry.amount, names)
    return f"{what} {entry.text}" if entry.text else what


def entry(made: Entry, names: Names) -> str:
    """A test, a die, or one that the GM had rolled again."""
    who, what = names.person(made.who), _rolled(made, names)
    if made.kind == "rerolled":
        return f"Corrected: The GM had {who}’s {made.roll}, {what}, rolled again."
    if made.kind == "die":
        return f"{who} rolls {what}: {made.roll}."
    if made.roll is not None and made.target is not None:
        return f"{who} tests {what}: {figures.result(made.roll, made.target)}."
    return f"{who} passes a test of {what}." if made.passed else f"{who} fails a test of {what}."


def _of(roll: Roll, names: Names) -> str:
    return _what(roll.purpose, roll.target.name if roll.target else "", roll.sides, names)


def request(roll: Roll, names: Names) -> str:
    who, what = names.person(roll.key.who), _of(roll, names)
    return f"{who} tests {what}" if roll.target else f"{who} rolls {what}"


def made(roll: Roll, value: int, names: Names) -> str:
    """`Gerta’s 57, Toughness against Green Pox`."""
    return f"{names.person(roll.key.who)}’s {value}, {_of(roll, names)}"
