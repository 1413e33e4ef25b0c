"""Reading a condition that the GM types on one line, in the present language or in English."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from tracker.input import rule_fields, typed_effects
from tracker.language import tr, tr_context, tr_typed
from tracker.model import numbers, stock
from tracker.model.definitions import Condition, Rules
from tracker.model.effects import Until
from tracker.model.typed_forms import Forms
from tracker.text.health import effects

_ENDS: dict[Until, Forms] = {
    "": Forms(effects.UNTIL[""], tr_typed("typed: how long something lasts", "for good | permanent/permanently")),
    "morning": Forms(effects.UNTIL["morning"], tr_typed("typed: how long something lasts", "until morning")),
    "treated": Forms(effects.UNTIL["treated"], tr_typed("typed: how long something lasts", "until treated")),
}
_DAYS = re.compile(r"[0-9]*[dkw]?[0-9]+(?: ?[-+−] ?[0-9]+)?", re.IGNORECASE)
# An item, or a description in quotation marks with whatever commas it has.
_ITEM = re.compile(rf'(?:"[^"]*"|{typed_effects.QUOTED}|\([^)]*\)|[^,;])+')
_LASTS = tr_context("how long a condition lasts", "Lasts")


class Length(NamedTuple):
    days: str = ""
    until: Until = ""


def _until(text: str) -> Until | None:
    return next((until for until, forms in _ENDS.items() if text in forms), None)


def read_length(text: str) -> Length:
    """`3 days`, `1d10`, `until morning`, `until treated`, or nothing or `for good`."""
    if (until := _until(text) if text.strip() else "") is not None:
        return Length(until=until)
    return Length(rule_fields.read_days(text, _LASTS, 1))


def _is_length(item: str) -> bool:
    return _until(item) is not None or bool(_DAYS.fullmatch(numbers.typed_days(item)))


def _ends_a_name(words: str) -> bool:
    """Whether these last words are a length with no comma before it. A lone word, as in `Holy Day`, is not."""
    return words[-1].isalpha() and not words.isalpha() and _is_length(words)


def _name_and_rest(text: str) -> tuple[str, str]:
    """The name ends at a colon, or else at a comma, or else before a length such as `for 7 days`."""
    for mark in ":,;":
        if mark in text:
            name, _, rest = text.partition(mark)
            return name, rest
    for space in list(re.finditer(" ", text))[-4:]:
        if _ends_a_name(rest := text[space.end() :]):
            return text[: space.start()], rest
    return text, ""


def read(rules: Rules, text: str, new_until: Until = "") -> Condition:
    """A name, and then any effects, length and daily test, as in `Sprained wrist: WS -10, 1d10 days`.

    What is left out comes from the campaign's condition of that name. A new one has the id 0, and ends at
    `new_until` unless it is given a length.
    """
    text = " ".join(text.split())
    name, rest = (text, "") if stock.find(rules.conditions, text) else _name_and_rest(text)
    name = rule_fields.read_name(name, tr("The condition’s name"))
    condition, others = stock.find(rules.conditions, name) or Condition(0, name, until=new_until), []
    for item in filter(None, map(str.strip, _ITEM.findall(rest))):
        if _is_length(item):
            days, until = read_length(item)
            condition = replace(condition, days=days, until=until)
        elif test := typed_effects.daily_test(item):
            condition = replace(condition, daily_test=test)
        else:
            others.append(item)
    return replace(condition, effects=rule_fields.read_effects(", ".join(others), name)) if others else condition
