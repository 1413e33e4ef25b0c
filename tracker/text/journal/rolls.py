"""What a test or a die is for, in the journal and in the prompt."""

from typing import NamedTuple

from tracker.language import tr
from tracker.model import numbers, stock
from tracker.model.effects import FULL_NAMES
from tracker.model.journal import Entry, Why
from tracker.rules.dice import Roll, RollPurpose
from tracker.text import figures
from tracker.text.names import Names


class _Test(NamedTuple):
    """`passed` and `failed` are for an entry that does not give the roll."""

    request: str
    passed: str
    failed: str


_TESTS: dict[Why, _Test] = {
    "": _Test(
        # Translators: {test} is a characteristic or a skill. In the next messages, {about} is a disease or a scar.
        tr("{who} tests {test}"),
        tr("{who} passes a test of {test}."),
        tr("{who} fails a test of {test}."),
    ),
    "resist": _Test(
        tr("{who} tests {test} to resist {about}"),
        tr("{who} passes a test of {test} to resist {about}."),
        tr("{who} fails a test of {test} to resist {about}."),
    ),
    "length": _Test(
        tr("{who} tests {test} for the length of {about}"),
        tr("{who} passes a test of {test} for the length of {about}."),
        tr("{who} fails a test of {test} for the length of {about}."),
    ),
    "nightly": _Test(
        tr("{who} tests {test} against {about}"),
        tr("{who} passes a test of {test} against {about}."),
        tr("{who} fails a test of {test} against {about}."),
    ),
    "scar": _Test(
        tr("{who} tests {test} to avoid {about}"),
        tr("{who} passes a test of {test} to avoid {about}."),
        tr("{who} fails a test of {test} to avoid {about}."),
    ),
    "treat_illness": _Test(
        tr("{who} tests {test} to treat {patient}’s {about}"),
        tr("{who} passes a test of {test} to treat {patient}’s {about}."),
        tr("{who} fails a test of {test} to treat {patient}’s {about}."),
    ),
    "treat_wounds": _Test(
        tr("{who} tests {test} to treat {patient}’s Wounds"),
        tr("{who} passes a test of {test} to treat {patient}’s Wounds."),
        tr("{who} fails a test of {test} to treat {patient}’s Wounds."),
    ),
    "reminder": _Test(
        tr("{who} tests {test} to master {about}"),
        tr("{who} passes a test of {test} to master {about}."),
        tr("{who} fails a test of {test} to master {about}."),
    ),
    "insanity": _Test(
        tr("{who} tests {test} to avoid Insanity Points"),
        tr("{who} passes a test of {test} to avoid Insanity Points."),
        tr("{who} fails a test of {test} to avoid Insanity Points."),
    ),
    "disorder": _Test(
        tr("{who} tests {test} to avoid a disorder"),
        tr("{who} passes a test of {test} to avoid a disorder."),
        tr("{who} fails a test of {test} to avoid a disorder."),
    ),
    "leap": _Test(
        tr("{who} tests {test} to leap"),
        tr("{who} passes a test of {test} to leap."),
        tr("{who} fails a test of {test} to leap."),
    ),
    "jump": _Test(
        tr("{who} tests {test} to jump, {step} of {steps}"),
        tr("{who} passes a test of {test} to jump, {step} of {steps}."),
        tr("{who} fails a test of {test} to jump, {step} of {steps}."),
    ),
    "landing": _Test(
        tr("{who} tests {test} to avoid a bad landing"),
        tr("{who} passes a test of {test} to avoid a bad landing."),
        tr("{who} fails a test of {test} to avoid a bad landing."),
    ),
    "grip": _Test(
        tr("{who} tests {test} to keep hold of anything in hand"),
        tr("{who} passes a test of {test} to keep hold of anything in hand."),
        tr("{who} fails a test of {test} to keep hold of anything in hand."),
    ),
}
_DICE: dict[Why, str] = {
    "": tr("{who} rolls a d{sides}"),
    "incubation": tr("{who} rolls a d{sides} for days before {about} shows"),
    "days": tr("{who} rolls a d{sides} for days of {about}"),
    "mutation": tr("{who} rolls a d{sides} for a mutation"),
    "fall": tr("{who} rolls a d{sides} for falling damage"),
    "landing": tr("{who} rolls a d{sides} for a bad landing"),
    "heal": tr("{who} rolls a d{sides} for Wounds restored"),
}
# Translators: {request} is a heading such as "Gerta tests Toughness", and {result} is what was rolled.
_WITH_RESULT = tr("{request}: {result}.")


def _filled(message: str, purpose: RollPurpose | Entry, who: int, test: str, sides: object, names: Names) -> str:
    step, steps = map(numbers.show, purpose.numbers) if len(purpose.numbers) == 2 else (0, 0)
    patient = names.person(purpose.people[0]) if purpose.people else ""
    about = purpose.about and stock.shown(purpose.about)
    return message.format(
        who=names.person(who), test=test, sides=sides, about=about, patient=patient, step=step, steps=steps
    )


def _request(why: Why, test: str) -> str:
    return _TESTS.get(why, _TESTS[""]).request if test else _DICE.get(why, _DICE[""])


def entry(made: Entry, names: Names) -> str:
    """A test, a die, or one that the GM had rolled again."""
    test, sides = FULL_NAMES[made.stat] if made.stat else stock.shown(made.subject), str(made.amount)
    if made.text:
        # Format 1 stored a roll's purpose as text. Where the upgrade found no code for it, it is shown as it was.
        test, sides = test and f"{test} {made.text}", f"{sides} {made.text}"
    if made.kind == "test" and (made.roll is None or made.target is None):
        _, passed, failed = _TESTS.get(made.why, _TESTS[""])
        return _filled(passed if made.passed else failed, made, made.who, test, sides, names)
    asked = _filled(_request(made.why, test), made, made.who, test, sides, names)
    if made.kind == "rerolled":
        # Translators: {request} is a heading such as "Gerta tests Toughness".
        return tr("Corrected: The GM had this rolled again. {request}: {roll}.", request=asked, roll=made.roll)
    if made.roll is None or made.target is None:
        return _WITH_RESULT.format(request=asked, result=made.roll)
    return _WITH_RESULT.format(request=asked, result=figures.result(made.roll, made.target))


def request(roll: Roll, names: Names) -> str:
    """`Gerta tests Toughness against Green Pox`."""
    target = roll.target
    test = "" if not target else FULL_NAMES[target.stat] if target.stat else stock.shown(target.name)
    return _filled(_request(roll.purpose.why, test), roll.purpose, roll.key.who, test, roll.sides, names)


def made(roll: Roll, value: int, names: Names) -> str:
    # Translators: {request} is a heading such as "Gerta tests Toughness".
    return tr("{request}: {roll}", request=request(roll, names), roll=value)
