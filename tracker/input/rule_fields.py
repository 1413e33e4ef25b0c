"""Rule definitions as the GM types them."""

import msgspec

from tracker.input import typed_effects
from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold
from tracker.model.distances import KILOMETRES, MILES
from tracker.model.effects import Effects
from tracker.model.plain import check_shape
from tracker.text.health import effects

_EFFECTS = msgspec.json.Decoder(Effects)


def read_name(text: str, field: str) -> str:
    if not fold(text):
        raise UserError(tr("{field} cannot be empty.", field=field))
    if len(text.strip()) > limits.NAME:
        raise UserError(tr("{field} can be at most {limit} characters long.", field=field, limit=limits.NAME))
    return text.strip()


def read_notes(text: str) -> str:
    if len(text.strip()) > limits.TEXT:
        raise UserError(tr("Notes can be at most {limit} characters long.", limit=numbers.grouped(limits.TEXT)))
    return text.strip()


def read_days(text: str, field: str, least: int) -> str:
    days = numbers.typed_days(read_name(text, field))
    dice, sides, plus = numbers.parse_dice(days, field)
    numbers.within(dice * sides + plus, field, least, limits.DAYS)
    return days


def read_effects(text: str, field: str, was: Effects | None = None) -> Effects:
    """If the text is still that of `was`, it is kept unparsed, since a file can hold effects that cannot be typed."""
    if was is not None and text in (effects.write(was, MILES), effects.write(was, KILOMETRES)):
        return was
    try:
        parsed = typed_effects.parse(text)
        check_shape(parsed, _EFFECTS, "")
    except UserError as error:
        raise UserError(tr("{field}: {problem}", field=field, problem=error)) from None
    return parsed
