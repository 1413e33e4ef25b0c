"""Rule definitions as the GM types them."""

import msgspec

from tracker.input import typed_effects
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold
from tracker.model.effects import Effects
from tracker.model.plain import check_shape
from tracker.text.health import effects

_EFFECTS = msgspec.json.Decoder(Effects)


def read_name(text: str, field: str) -> str:
    if not fold(text):
        raise UserError(f"{field} cannot be empty.")
    if len(text.strip()) > limits.NAME:
        raise UserError(f"{field} can be at most {limits.NAME} characters long.")
    return text.strip()


def read_days(text: str, field: str, least: int) -> str:
    dice, sides, plus = numbers.parse_dice(read_name(text, field), field)
    numbers.within(dice * sides + plus, field, least, limits.DAYS)
    return numbers.without_unit(text)


def read_effects(text: str, field: str, was: Effects | None = None) -> Effects:
    """Untouched text keeps the effects that it `was` written from: a file can hold wording that the grammar cannot."""
    if was is not None and text == effects.write(was):
        return was
    try:
        parsed = typed_effects.parse(text)
        check_shape(parsed, _EFFECTS, "")
    except UserError as error:
        raise UserError(f"{field}: {error}") from None
    return parsed
