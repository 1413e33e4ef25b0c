"""Reading a condition that the GM types on one line, in the present language or in English."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from tracker.input import rule_fields, typed_effects
from tracker.language import tr, tr_context
from tracker.model import numbers, stock
from tracker.model.base import fold
from tracker.model.definitions import Condition, Rules
from tracker.model.effects import Until
from tracker.text.health import effects

_ENGLISH: dict[Until, str] = {"": "for good", "morning": "until morning", "treated": "until treated"}  # not shown
_ENDS = {fold(words): until for table in (effects.UNTIL, _ENGLISH) for until, words in table.items()}
_DAYS = r"(?:for )?([0-9]*[dkw]?[0-9]+(?: ?[-+−] ?[0-9]+)?( ?[^\W\d]+)?)"
# An item, or a description in quotation marks with whatever commas it has.
_ITEM = re.compile(r'(?:"[^"]*"|“[^”]*”|\([^)]*\)|[^,;])+')
_LASTS = tr_context("how long a condition lasts", "Lasts")


class Length(NamedTuple):
    days: str = ""
    until: Until = ""


def read_length(text: str) -> Length:
    """`3 days`, `1d10`, `until morning`, `until treated`, or nothing or `for good`."""
    if not text.strip() or fold(text) in _ENDS:
        return Length(until=_ENDS.get(fold(text), ""))
    return Length(rule_fields.read_days(text.strip().removeprefix("for "), _LASTS, 1))  # not shown


def _is_length(item: str) -> bool:
    days = re.fullmatch(_DAYS, item, re.IGNORECASE)
    return fold(item) in _ENDS or bool(days and not (days[2] and numbers.without_unit(item) == item))


def _name_and_rest(text: str) -> tuple[str, str]:
    """The name ends at a colon, or else at a comma, or else before a length such as `for 7 days`."""
    for mark in ":,;":
        if mark in text:
            name, _, rest = text.partition(mark)
            return name, rest
    for space in list(re.finditer(" ", text))[-3:]:
        rest = text[space.end() :]
        if _is_length(rest) and rest[-1].isalpha():
            return text[: space.start()], rest
    return text, ""


def read(rules: Rules, text: str) -> Condition:
    """A name, and then any effects, length and daily test, as in `Sprained wrist: WS -10, 1d10 days`.

    What is left out comes from the campaign's condition of that name. A new one has the id 0.
    """
    text = " ".join(text.split())
    name, rest = (text, "") if stock.find(rules.conditions, text) else _name_and_rest(text)
    name = rule_fields.read_name(name, tr("The condition’s name"))
    condition, others = stock.find(rules.conditions, name) or Condition(0, name), []
    for item in filter(None, map(str.strip, _ITEM.findall(rest))):
        if _is_length(item):
            days, until = read_length(item)
            condition = replace(condition, days=days, until=until)
        elif test := typed_effects.daily_test(item):
            condition = replace(condition, daily_test=test)
        else:
            others.append(item)
    return replace(condition, effects=rule_fields.read_effects(", ".join(others), name)) if others else condition
