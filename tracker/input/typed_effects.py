"""Reading effects that the GM types or pastes from a book."""

import re
from contextlib import suppress

from msgspec.structs import replace

from tracker.input.skill_lists import split
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold
from tracker.model.effects import AFFECTED, FULL_NAMES, MAIN, Affected, Changes, Effects, Reminder, Situation
from tracker.text.health import effects

EXAMPLE = "Ag −10, M −1"
GRAMMAR = (
    "Separate effects with commas or semicolons:\n"
    "Ag −10   or   Main Profile −20\n"
    "Main Profile halved\n"
    "Perception −10 (by smell) within 4 yards\n"
    "WP test (to do anything but rest)\n"
    '"A description, in quotation marks"'
)

_NAMES = {fold(name): stat for stat in AFFECTED for name in (stat, FULL_NAMES[stat])}
_AMOUNT = r"([-+−–]) ?([0-9]{1,9})%?"
_CHANGE = re.compile(rf"([^-+−–]+?):? ?{_AMOUNT}")
_AMOUNT_FIRST = re.compile(rf"{_AMOUNT} ?(?:to )?([^-+−–0-9]+)")
_HALVED = re.compile(r"(.+) halved", re.IGNORECASE)
_SITUATION = re.compile(rf"(.+?) ?{_AMOUNT} ?\((.+)\)(?: within ([0-9]{{1,3}}) yards?)?", re.IGNORECASE)
_REMINDER = re.compile(r"([^(]+?) test ?\((.+)\)", re.IGNORECASE)
# A quotation mark within a description is doubled.
_DESCRIPTION = re.compile(r'(?:^|(?<=[,;\n])) *(?:"((?:[^"]|"")*+)"|“([^“”]*+)”) *(?=$|[,;\n])')
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_LEAD_IN = re.compile(r"^(?:you )?(?:gain|get|add|take|suffer|receive)s? (?:an? )?", re.IGNORECASE)


def _stat(name: str) -> Affected:
    if fold(name) not in _NAMES:
        raise UserError(f"“{name.strip()}” is not one of {', '.join(map(effects.label, AFFECTED))}.")
    return _NAMES[fold(name)]


def _amount(sign: str, digits: str) -> int:
    return numbers.parse_whole(sign + digits, "A change", -limits.SCORE, limits.SCORE)


def parse(text: str) -> Effects:
    changes: dict[str, int] = {}
    halves: list[Affected] = []
    situations, reminders = [], []
    description = " ".join(curly or plain.replace('""', '"') for plain, curly in _DESCRIPTION.findall(text))
    for typed in split(_DESCRIPTION.sub("", text), ",;\n"):
        item = typed.removesuffix(".")
        if len(item) > 3 * limits.NAME:
            raise UserError(f"An effect can be at most {3 * limits.NAME} characters long.")
        if match := _REMINDER.fullmatch(item):
            test = _stat(match[1])
            if test not in MAIN:
                raise UserError(f"{FULL_NAMES[test]} cannot be tested.")
            reminders.append(Reminder(test, match[2]))
        elif match := _SITUATION.fullmatch(item):
            tested = _NAMES.get(fold(match[1]), match[1])
            situations.append(Situation(tested, match[4], _amount(match[2], match[3]), int(match[5] or 0)))
        elif match := _HALVED.fullmatch(item):
            halves.append(_stat(match[1]))
        elif match := _CHANGE.fullmatch(item):
            changes[_stat(match[1])] = changes.get(_stat(match[1]), 0) + _amount(match[2], match[3])
        elif match := _AMOUNT_FIRST.fullmatch(item):
            changes[_stat(match[3])] = changes.get(_stat(match[3]), 0) + _amount(match[1], match[2])
        else:
            raise UserError(f"“{item[:60]}” is not an effect such as {EXAMPLE}. Put a description in quotation marks.")
    return Effects(Changes(**changes), tuple(halves), tuple(situations), tuple(reminders), description)


def _plain_changes(sentence: str) -> str:
    """The sentence in the grammar's words if it does nothing but change numbers, or else nothing."""
    text = _LEAD_IN.sub("", sentence).rstrip(".").replace(", and ", ", ").replace(" and ", ", ").replace(" your ", " ")
    with suppress(UserError):
        found = parse(text)
        if found == Effects(found.changes, found.halves):
            return effects.write(found)
    return ""


def from_prose(text: str) -> Effects:
    """A book's wording. A sentence such as `Gain +1 Movement.` is understood, and the others are the description."""
    sentences = [(sentence, _plain_changes(sentence)) for sentence in _SENTENCE_END.split(text)]
    understood = parse(", ".join(changes for _, changes in sentences))
    return replace(understood, description=" ".join(sentence for sentence, changes in sentences if not changes))
