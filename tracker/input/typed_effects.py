"""Reading effects that the GM types or pastes from a book, in the present language or in English."""

import re
from contextlib import suppress
from string import Formatter

from msgspec.structs import replace

from tracker.input import characteristics
from tracker.input.skill_lists import split, stored_name
from tracker.language import tr, tr_context
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, fold
from tracker.model.distances import KILOMETRES, MILES, Units
from tracker.model.effects import (
    AFFECTED,
    FULL_NAMES,
    MAIN,
    SHORT_NAMES,
    Affected,
    Cap,
    Changes,
    Effects,
    MainStat,
    Reminder,
    Situation,
)
from tracker.text.health import condition_words, effects

EXAMPLE = effects.write(Effects(Changes(Ag=-10, M=-1)), MILES)

_AMOUNT = r"(?P<sign>[-+−–]) ?(?P<digits>[0-9]{1,9})%?"
_PARTS = {"amount": _AMOUNT, "stat": r"(?P<stat>[^(]+?)", "test": r"(?P<test>.+?)", "most": r"(?P<most>[0-9]{1,9})"}


def _patterns(*templates: str) -> list[re.Pattern[str]]:
    """Patterns that match what these messages say, with a group for each part."""

    def pattern(template: str) -> str:
        pieces = Formatter().parse(" ".join(template.split()))
        exact = "".join(
            re.escape(words) + (_PARTS.get(part, f"(?P<{part}>.+)") if part else "") for words, part, _, _ in pieces
        )
        # The space before a bracket or an amount may be left out.
        return exact.replace(r"\ \(", r" ?\(").replace(rf"\ {_AMOUNT}", f" ?{_AMOUNT}")

    return [re.compile(pattern(template), re.IGNORECASE) for template in dict.fromkeys(templates)]


_HALVED = _patterns(effects.HALVED, "{stat} halved")  # not shown
_CAPPED = _patterns(effects.CAPPED, "{stat} at most {most}")  # not shown
_DAILY_TEST = _patterns(condition_words.DAILY_TEST, "daily {stat} test")  # not shown
_REMINDER = _patterns(effects.REMINDER, "{stat} test ({text})")  # not shown
_SITUATION = _patterns(
    effects.SITUATION_WITHIN,
    "{test} {amount} ({when}) within {distance}",  # not shown
    effects.SITUATION,
)
_CHANGE = [
    re.compile(rf"(?P<stat>[^-+−–]+?):? ?{_AMOUNT}"),
    re.compile(rf"{_AMOUNT} ?(?:to )?(?P<stat>[^-+−–0-9]+)"),
]
_ENGLISH_YARDS = re.compile(r"[0-9]+ (?:yard|metre|meter)s?", re.IGNORECASE)
# A quotation mark within a description is doubled.
_DESCRIPTION = re.compile(r'(?:^|(?<=[,;\n])) *(?:"((?:[^"]|"")*+)"|“([^“”]*+)”) *(?=$|[,;\n])')
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_LEAD_IN = re.compile(r"^(?:you )?(?:gain|get|add|take|suffer|receive)s? (?:an? )?", re.IGNORECASE)
_AND = re.compile(r",? and ")
_YOUR = re.compile(r" your ")


def grammar(units: Units) -> str:
    """An example of each kind of effect."""
    one, all_eight = (effects.write(Effects(changes), units) for changes in (Changes(Ag=-10), Changes(Main=-20)))
    examples = (
        Effects(halves=("Main",)),  # not shown
        Effects(caps=(Cap("M", 1),)),
        Effects(situations=(Situation("Perception", "by smell", -10, 4),)),  # not shown
        Effects(reminders=(Reminder("WP", tr_context("what a test is for", "to do anything but rest")),)),
        Effects(description=tr("A description, in quotation marks")),
    )
    return "\n".join(
        (
            tr("Separate effects with commas or semicolons:"),
            tr("{example}   or   {another}", example=one, another=all_eight),
            *(effects.write(example, units) for example in examples),
        )
    )


def _match(patterns: list[re.Pattern[str]], item: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(item) for pattern in patterns)), None)


def _stat(name: str) -> Affected:
    if not (stat := characteristics.named(name)):
        known = ", ".join(SHORT_NAMES[stat] for stat in AFFECTED)
        raise UserError(tr("“{name}” is not one of {characteristics}.", name=name.strip(), characteristics=known))
    return stat


def _tested(match: re.Match[str]) -> MainStat:
    test = _stat(match["stat"])
    if test not in MAIN:
        raise UserError(tr("{characteristic} cannot be tested.", characteristic=FULL_NAMES[test]))
    return test


def daily_test(item: str) -> MainStat | None:
    """The characteristic in `daily WP test`, or None for any other text."""
    match = _match(_DAILY_TEST, item)
    return _tested(match) if match else None


def _amount(match: re.Match[str]) -> int:
    what = tr_context("the amount in an effect", "A change")
    return numbers.parse_whole(match["sign"] + match["digits"], what, -limits.SCORE, limits.SCORE)


def _yards(distance: str) -> int | None:
    """The number in `4 yards` or `4 metres`, which count as the same."""
    if not (number := re.fullmatch(r"[^0-9]*([0-9]{1,3})[^0-9]*", distance)):
        return None
    shown = (fold(units.yards(int(number[1]))) for units in (MILES, KILOMETRES))
    return int(number[1]) if _ENGLISH_YARDS.fullmatch(distance) or fold(distance) in shown else None


def _situation(item: str) -> Situation | None:
    for match in filter(None, (pattern.fullmatch(item) for pattern in _SITUATION)):
        if (radius := _yards(match["distance"]) if "distance" in match.groupdict() else 0) is not None:
            test = characteristics.named(match["test"]) or stored_name(match["test"])
            return Situation(test, stock.stored(match["when"]), _amount(match), radius)
    return None


def parse(text: str) -> Effects:
    changes: dict[str, int] = {}
    halves: list[Affected] = []
    situations, reminders, caps = [], [], []
    description = " ".join(curly or plain.replace('""', '"') for plain, curly in _DESCRIPTION.findall(text))
    for typed in split(_DESCRIPTION.sub("", text), ",;\n"):
        item = typed.removesuffix(".")
        if len(item) > 3 * limits.NAME:
            raise UserError(tr("An effect can be at most {limit} characters long.", limit=3 * limits.NAME))
        if match := _match(_REMINDER, item):
            reminders.append(Reminder(_tested(match), stock.stored(match["text"])))
        elif situation := _situation(item):
            situations.append(situation)
        elif match := _match(_HALVED, item):
            halves.append(_stat(match["stat"]))
        elif match := _match(_CAPPED, item):
            most = numbers.parse_whole(match["most"], tr("The most that a value can be"), 0, limits.SCORE)
            caps.append(Cap(_stat(match["stat"]), most))
        elif match := _match(_CHANGE, item):
            stat = _stat(match["stat"])
            changes[stat] = changes.get(stat, 0) + _amount(match)
        else:
            message = tr("“{text}” is not an effect such as {example}. Put a description in quotation marks.")
            raise UserError(message.format(text=item[:60], example=EXAMPLE))
    description = stock.stored(description)
    return Effects(Changes(**changes), tuple(halves), tuple(situations), tuple(reminders), description, tuple(caps))


def _plain_changes(sentence: str) -> str:
    """An English sentence that does nothing but change numbers, as typed effects. Any other sentence gives nothing."""
    text = _YOUR.sub(" ", _AND.sub(", ", _LEAD_IN.sub("", sentence).rstrip(".")))
    with suppress(UserError):
        found = parse(text)
        if found == Effects(found.changes, found.halves):
            return effects.write(found, MILES)
    return ""


def from_prose(text: str) -> Effects:
    """A book's wording. A sentence such as `Gain +1 Movement.` is understood, and the others are the description."""
    sentences = [(sentence, _plain_changes(sentence)) for sentence in _SENTENCE_END.split(text)]
    understood = parse(", ".join(changes for _, changes in sentences))
    return replace(understood, description=" ".join(sentence for sentence, changes in sentences if not changes))
