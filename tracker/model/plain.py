"""Model values to and from plain JSON types, with errors that name the place."""

import re
from fractions import Fraction
from typing import Any

import msgspec

from tracker.model import numbers
from tracker.model.base import LocatedError


def store_extra(value: object) -> str:
    if isinstance(value, Fraction):
        return numbers.store(value)
    raise NotImplementedError(type(value))


def restore_extra(kind: type, value: object) -> Fraction:
    if kind is Fraction:
        return numbers.restore(value)
    raise NotImplementedError(kind)


ENCODER = msgspec.json.Encoder(enc_hook=store_extra)
# The decoder's complaints and our words for them, applied in order.
_PLAIN_WORDS = (
    (r"Expected `array` of length <= (\d+)", r"There can be at most \1 of these"),
    (r"Expected `array` of length >= (\d+)", r"There must be at least \1 of these"),
    (r"Expected `array` of length (\d+)(, got \d+)?", r"There must be exactly \1 of these"),
    (r"Expected `str` of length <= (\d+)", r"The text can be at most \1 characters long"),
    (r"Expected `str` of length >= \d+", "The text cannot be empty"),
    (r"Expected `(?:int|float)` <= (\S+)", r"The number must be at most \1"),
    (r"Expected `(?:int|float)` >= (\S+)", r"The number must be at least \1"),
    (r"Invalid enum value (.+)", r"\1 is not one of the choices"),
    (r"Object contains unknown field `(.*)`", r"There is no key called “\1”"),
    (r"Object missing required field `(.*)`", r"The key “\1” is missing"),
    (r" \| null`", "`"),
    (r"got `float`", "got a decimal"),
    (r"`int`", "a whole number"),
    (r"`float`", "a number"),
    (r"`str`", "text"),
    (r"`bool`", "true or false"),
    (r"`array`", "a list"),
    (r"`object`", "keys and values in braces"),
    (r"`null`", "nothing"),
)


def _choices(kind: object, path: str) -> str:
    """The values allowed at a path such as `.characters[0].travels` within a type."""
    from msgspec import inspect

    def inside(node: inspect.Type) -> inspect.Type:
        if isinstance(node, inspect.UnionType):
            return inside(node.types[0])
        return inside(node.item_type) if isinstance(node, inspect.CollectionType) else node

    node = inside(inspect.type_info(kind))
    for name in re.findall(r"\.(\w+)", path):
        fields = node.fields if isinstance(node, inspect.StructType) else ()
        node = inside(next((field.type for field in fields if field.encode_name == name), node))
    return (
        ", ".join(str(value) for value in node.values if value != "") if isinstance(node, inspect.LiteralType) else ""
    )


def explain(error: msgspec.ValidationError, kind: object, within: str = "") -> LocatedError:
    """The decoder's complaint about a `kind` in plain words, with its `$.a[0].b` path made relative to `within`."""
    problem, found, path = str(error).rpartition(" - at `$")
    if not found:
        problem, path = path, ""
    choices = _choices(kind, path) if problem.startswith("Invalid enum") else ""
    for pattern, words in _PLAIN_WORDS:
        problem = re.sub(pattern, words, problem[:300])
    return LocatedError(f"{problem}: {choices}" if choices else problem, within + path.rstrip("`"))


def check_shape(value: object, decoder: msgspec.json.Decoder[Any], place: str) -> None:
    """Refuse a value that would be saved but not load again: building a struct does not validate it."""
    try:
        decoder.decode(ENCODER.encode(value))
    except msgspec.ValidationError as error:
        raise explain(error, decoder.type, place) from None
    except UnicodeError:
        raise LocatedError("The text holds a broken character", place) from None
    except ValueError:
        raise LocatedError("A number has too many digits", place) from None
