"""Reading effects that the GM types or pastes from a book, in the present language or in English."""

import re
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from tracker.input import characteristics
from tracker.input.skill_lists import split, stored_name
from tracker.language import tr, tr_context, tr_typed
from tracker.model import limits, numbers, stock, typed_words
from tracker.model.base import UserError
from tracker.model.distances import KILOMETRES, MILES, Units, without_yards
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
from tracker.model.typed_forms import Forms, Match, wordings
from tracker.text.health import condition_words, effects

EXAMPLE = effects.write(Effects(Changes(Ag=-10, M=-1)), MILES)

# The pattern of text in the typographic quotation marks of any language.
QUOTED = "“[^“”]*+”|„[^„“”]*+[“”]|«[^«»]*+»"
_PARTS = {"amount": "[-+−–] ?[0-9]{1,9}(?: ?%)?", "stat": "[^(]+?", "most": "[0-9]{1,9}", "distance": "[^(:]+"}
_HALVED = Forms(effects.HALVED, tr_typed("typed: an effect", "{stat} halved | half {stat}"), **_PARTS)
_CAPPED = Forms(effects.CAPPED, tr_typed("typed: an effect", "{stat} at most {most} | {stat} max. {most}"), **_PARTS)
_DAILY_TEST = Forms(condition_words.DAILY_TEST, tr_typed("typed: an effect", "daily {stat} test"), **_PARTS)
_REMINDER = Forms(effects.REMINDER, tr_typed("typed: an effect", "{stat} test ({text})"), **_PARTS)
_SITUATION = Forms(
    effects.SITUATION_WITHIN,
    tr_typed("typed: an effect", "{test} {amount} ({when}) within {distance}"),
    effects.SITUATION,
    tr_typed("typed: an effect", "{amount} [to] {test} ({when})"),
    **_PARTS,
)
_CHANGE = Forms(
    tr_typed("typed: an effect", "{stat}: {amount} | {amount} [to] {stat}"), **_PARTS | {"stat": "[^-+−–0-9]+?"}
)
_BETWEEN_STATS = Forms(tr_typed("typed: between two characteristics", "and"))
_YARDS_AS_SHOWN = Forms(wordings(MILES.yards), wordings(KILOMETRES.yards))
# A straight quotation mark within a description is doubled.
_DESCRIPTION = re.compile(rf'(?:^|(?<=[,;\n]))[^\S\n]*(?:"((?:[^"]|"")*+)"|({QUOTED}))[^\S\n]*(?=$|[,;\n])')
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


def _names(match: Match) -> list[str]:
    """One effect may be on several characteristics, as in `WS and BS -10`."""
    runs = groupby(match["stat"].split(), key=_BETWEEN_STATS.__contains__)
    return [" ".join(words) for is_between, words in runs if not is_between] or [match["stat"]]


def _match(forms: Forms, item: str) -> Match | None:
    """A reading that names characteristics, or else the first, whose name can then be refused."""
    return max(forms.matches(item), key=lambda match: all(map(characteristics.named, _names(match))), default=None)


def _named(name: str, on_sheet: bool) -> Affected | None:
    if not on_sheet and (stat := characteristics.with_bonus_named(name)):
        message = tr("“{name}” is a bonus, which follows its characteristic. Change {characteristic} instead.")
        raise UserError(message.format(name=name, characteristic=SHORT_NAMES[stat]))
    return characteristics.named(name)


def _stat(name: str, on_sheet: bool) -> Affected:
    if not (stat := _named(name, on_sheet)):
        known = ", ".join(SHORT_NAMES[stat] for stat in AFFECTED)
        raise UserError(tr("“{name}” is not one of {characteristics}.", name=name, characteristics=known))
    return stat


def _tested(match: Match, on_sheet: bool = False) -> MainStat:
    test = _stat(match["stat"].strip(), on_sheet)
    if test not in MAIN:
        raise UserError(tr("{characteristic} cannot be tested.", characteristic=FULL_NAMES[test]))
    return test


def daily_test(item: str) -> MainStat | None:
    """The characteristic in `daily WP test`, or None for any other text."""
    match = _match(_DAILY_TEST, item)
    return _tested(match) if match else None


def _amount(match: Match) -> int:
    what = tr_context("the amount in an effect", "A change")
    return numbers.parse_whole(match["amount"].replace(" ", ""), what, -limits.SCORE, limits.SCORE)


def _yards(distance: str) -> int | None:
    """The number in `4 yards` or `4 metres`, which count as the same."""
    match = _YARDS_AS_SHOWN.match(distance)
    number = match["count"] if match else without_yards(distance)
    return int(number) if number != distance and re.fullmatch("[0-9]{1,3}", number) else None


def _test(name: str, on_sheet: bool) -> str:
    """A characteristic, a starter skill however it is inflected, or else the name as typed."""
    skills = (code for code in map(stored_name, typed_words.plain_names(name)) if code in stock.WORDING)
    return _named(name, on_sheet) or next(skills, None) or stored_name(name)


def _situation(item: str, on_sheet: bool) -> Situation | None:
    for match in _SITUATION.shortest_first(item, "test"):
        if (radius := _yards(match["distance"]) if match["distance"] else 0) is not None:
            return Situation(_test(match["test"], on_sheet), stock.stored(match["when"]), _amount(match), radius)
    return None


def parse(text: str, on_sheet: bool = False) -> Effects:
    """`on_sheet` is for imported text, where an English name counts even if the window uses it for a bonus."""
    changes: dict[str, int] = {}
    halves: list[Affected] = []
    caps: list[Cap] = []
    situations, reminders = [], []
    quoted = _DESCRIPTION.findall(text)
    description = " ".join(curly[1:-1].strip() or plain.replace('""', '"') for plain, curly in quoted)
    for typed in split(_DESCRIPTION.sub("", text), ",;\n"):
        item = typed.removesuffix(".")
        if len(item) > 3 * limits.NAME:
            raise UserError(tr("An effect can be at most {limit} characters long.", limit=3 * limits.NAME))
        if match := _match(_REMINDER, item):
            reminders.append(Reminder(_tested(match, on_sheet), stock.stored(match["text"])))
        elif situation := _situation(item, on_sheet):
            situations.append(situation)
        elif match := _match(_HALVED, item):
            halves += (_stat(name, on_sheet) for name in _names(match))
        elif match := _match(_CAPPED, item):
            most = numbers.parse_whole(match["most"], tr("The most that a value can be"), 0, limits.SCORE)
            caps += (Cap(_stat(name, on_sheet), most) for name in _names(match))
        elif match := _match(_CHANGE, item):
            for stat in (_stat(name, on_sheet) for name in _names(match)):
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
        found = parse(text, on_sheet=True)
        if found == Effects(found.changes, found.halves):
            return effects.write(found, MILES)
    return ""


def from_prose(text: str) -> Effects:
    """A book's wording. A sentence such as `Gain +1 Movement.` is understood, and the others are the description."""
    sentences = [(sentence, _plain_changes(sentence)) for sentence in _SENTENCE_END.split(text)]
    understood = parse(", ".join(changes for _, changes in sentences))
    return replace(understood, description=" ".join(sentence for sentence, changes in sentences if not changes))
