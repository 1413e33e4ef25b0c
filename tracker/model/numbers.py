"""Exact numbers and dice expressions, as typed, stored and shown."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import limits, typed_words
from tracker.model.base import UserError

ZERO = Fraction(0)

# Translators: write this number as your language does. Every number takes its two marks from here.
_SAMPLE = re.fullmatch(r"12(.?)345(.)6", tr_context("how numbers are written", "12,345.6"))
_THOUSANDS_MARK, _DECIMAL_MARK = _SAMPLE.groups() if _SAMPLE else (",", ".")
_MARKS = str.maketrans({",": _THOUSANDS_MARK.replace(" ", "\N{NO-BREAK SPACE}"), ".": _DECIMAL_MARK})
# Where the comma is the decimal mark, it cannot also separate the numbers of a list.
BETWEEN = "; " if _DECIMAL_MARK == "," else ", "

_DASHES = str.maketrans("−–", "--")
_STORED = re.compile(r"[0-9]{1,4000}(\.[0-9]{1,20}|/[1-9][0-9]{0,3999})?")
# English would read this as thousands, and other languages as decimals.
_AMBIGUOUS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_SPACED_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(\s[0-9]{3})+([.,][0-9]*)?")
_TYPED = re.compile(r"[-+]?([0-9]{1,12}([.,][0-9]{0,20})?|[.,][0-9]{1,20})")
_UNIT = re.compile(r"(?<=[0-9]) ?(days?|dni|dzień|jours?|tage?|días?)$", re.IGNORECASE)
WEEK = 8
_WEEKS = re.compile(r"([0-9]{1,9}) ?(?:weeks?|wks?|tydzień|tygodnie?|semaines?|wochen?|semanas?)", re.IGNORECASE)
# Translators: the letter in 2d10.
_DIE = tr_context("a die", "d")
_OWN_DIE = re.compile(rf"(?<![^\W\d]){re.escape(_DIE)}(?= ?[0-9])", re.IGNORECASE)
_DICE = re.compile(r"(?:([0-9]{0,4})[dkw]([0-9]{1,4})([-+][0-9]{1,4})?|([0-9]{1,9}))")


def store(number: Fraction) -> str:
    """A decimal where a short one is exact, else a ratio."""
    top, bottom = number.as_integer_ratio()
    if bottom == 1:
        return str(top)
    millionths, rest = divmod(top * 10**6, bottom)
    if rest:
        return str(number)
    whole, part = divmod(abs(millionths), 10**6)
    return f"{'-' * (millionths < 0)}{whole}.{part:06}".rstrip("0").rstrip(".")


def restore(stored: object) -> Fraction:
    if not isinstance(stored, str) or (number := _stored_number(stored)) is None:
        raise ValueError(tr('Expected a number of 0 or more in quotes, such as "12.5" or "100/3".'))
    return number


@lru_cache(maxsize=1024)
def _stored_number(text: str) -> Fraction | None:
    """Equal numbers become one object, which makes reading them and comparing what holds them quick."""
    return Fraction(text) if _STORED.fullmatch(text) else None


def rough(exact: Fraction | float) -> float:
    """As `float`, but several times quicker for a fraction."""
    top, bottom = exact.as_integer_ratio()
    return top / bottom


def show(number: Fraction | float, places: int = 2) -> str:
    """Rounded for reading. A number too small to show is `<0.01`, never 0."""
    text = f"{rough(number):#.{places}f}".rstrip("0").rstrip(".")
    text = (f"<{10**-places:.{places}f}" if text == "0" and number else text).translate(_MARKS)
    # `parse` would refuse `1,125` as ambiguous, so it is shown as `1,1250`.
    return f"{text}0" if _AMBIGUOUS.fullmatch(text) else text


def grouped(number: Fraction | int) -> str:
    """`5,000`, for a sentence or a table. A field takes `show`, which reads back."""
    return f"{rough(number):,.6f}".rstrip("0").rstrip(".").translate(_MARKS)


def percent(number: Fraction | float) -> str:
    return tr("{number}%", number=show(number))


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"


def within(number: Fraction | int, what: str, low: int, high: int, *, above: bool = False) -> None:
    """Refuse a number outside low to high; with `above`, low itself too."""
    # Whole numbers are compared several times quicker than fractions.
    top, bottom = number.as_integer_ratio()
    if low * bottom + above <= top <= high * bottom:
        return
    if -(10**15) < number < 10**15:
        given = grouped(number)
        # Translators: here and in the like messages, {what} is the name of a field, of any gender or number.
        from_low = tr("{what} must be from {low} to {high}, not {given}.")
        above_low = tr("{what} must be above {low} and at most {high}, not {given}.")
    else:
        given = ""
        from_low = tr("{what} must be from {low} to {high}, not a number that large.")
        above_low = tr("{what} must be above {low} and at most {high}, not a number that large.")
    raise UserError((above_low if above else from_low).format(what=what, low=low, high=grouped(high), given=given))


def parse(text: str, what: str, low: int, high: int, *, above: bool = False) -> Fraction:
    """A typed number, with a decimal point or comma, and perhaps spaces between thousands or a percent sign."""
    typed = text.translate(_DASHES).strip().removesuffix("%").strip()
    if _SPACED_THOUSANDS.fullmatch(typed):
        typed = "".join(typed.split())
    if _AMBIGUOUS.fullmatch(typed):
        whole, decimal = typed.replace(",", ""), typed.replace(",", ".")
        raise UserError(
            tr("{what}: “{typed}” could be {whole} or {decimal}.", what=what, typed=typed, whole=whole, decimal=decimal)
        )
    if not typed:
        raise UserError(tr("{what} must be a number.", what=what))
    if not _TYPED.fullmatch(typed):
        raise UserError(tr("{what} must be a number, not “{typed}”.", what=what, typed=text[:40]))
    number = Fraction(typed.replace(",", "."))
    within(number, what, low, high, above=above)
    return number


def _check_whole(number: Fraction, text: str, what: str) -> None:
    if number.denominator != 1:
        raise UserError(tr("{what} must be a whole number, not {typed}.", what=what, typed=text.strip()))


def parse_whole(text: str, what: str, low: int, high: int) -> int:
    number = parse(text, what, low, high)
    _check_whole(number, text, what)
    return int(number)


def is_sign(text: str) -> bool:
    """Whether this is only the start of a change, such as the `+` of `+5`."""
    return text.translate(_DASHES).strip() in ("+", "-")


def parse_change(
    text: str, before: Fraction | int, what: str, low: int, high: int, *, above: bool = False, whole: bool = False
) -> Fraction:
    """A number typed over `before`. A leading sign adds or subtracts, unless the number itself may be negative."""
    typed = text.translate(_DASHES).strip()
    if is_sign(typed):
        return Fraction(before)
    if low >= 0 and typed.startswith(("+", "-")):
        number = before + parse(typed[0] + typed[1:].lstrip(), what, -(10**12), 10**12)
        within(number, what, low, high, above=above)
    else:
        number = parse(text, what, low, high, above=above)
    if whole:
        _check_whole(number, text, what)
    return number


def parse_timer(text: str) -> int | None:
    """Typed days, or None if the field is left empty."""
    return parse_days(text, tr("Days"), 1, limits.DAYS) if text.strip() else None


class DiceExpression(NamedTuple):
    dice: int
    sides: int
    plus: int


def without_unit(days: str) -> str:
    """`3 days` is 3, and `3 weeks` is 24. A file may hold these words, so they are the same in every language."""
    weeks = _WEEKS.fullmatch(days.strip())
    return str(int(weeks[1]) * WEEK) if weeks else _UNIT.sub("", days.strip())


def typed_days(text: str) -> str:
    """What to store for a typed length such as `for two weeks`: a number or dice, if it is understood."""
    text = typed_words.without_for(text)
    if (length := typed_words.length(text[:100])) and length.unit in ("days", "weeks"):
        text = f"{length.number} {length.unit}"
    return _OWN_DIE.sub("d", without_unit(text))


def show_dice(days: str) -> str:
    """A stored number or dice of days, with the present language's letter for a die."""
    return without_unit(days).replace("d", _DIE)


def parse_days(text: str, what: str, low: int, high: int) -> int:
    return parse_whole(typed_days(text), what, low, high)


def parse_dice(text: str, what: str) -> DiceExpression:
    """A number of days such as `5`, `3 days`, `d10` or `2d10+2`. Polish writes dice with a k, and German with a W."""
    match = _DICE.fullmatch("".join(without_unit(text).translate(_DASHES).lower().split()))
    if not match:
        raise UserError(
            tr("{what} must be a number or dice such as 1d10+2, not “{typed}”.", what=what, typed=text[:40])
        )
    if match[4]:
        expression = DiceExpression(0, 0, int(match[4]))
    else:
        expression = DiceExpression(int(match[1] or 1), int(match[2]), int(match[3] or 0))
        within(expression.dice, tr("{what}: the number of dice", what=what), 1, limits.DICE)
        within(expression.sides, tr("{what}: a die's sides", what=what), 2, limits.DIE_SIDES)
    within(expression.dice * expression.sides + expression.plus, what, 0, limits.DAYS)
    return expression
