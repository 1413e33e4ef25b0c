"""Model values to and from plain JSON types, with errors that name the place."""

import re
from fractions import Fraction
from typing import Any

import msgspec

from tracker.language import tr, tr_context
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
# Patterns for the decoder's complaints, each with our own message. Their groups are its parts.
_COMPLAINTS = (
    (re.compile(r"Expected `array` of length <= (?P<limit>\d+)"), tr("There can be at most {limit} of these.")),
    (re.compile(r"Expected `array` of length >= (?P<limit>\d+)"), tr("There must be at least {limit} of these.")),
    (re.compile(r"Expected `array` of length (?P<limit>\d+)"), tr("There must be exactly {limit} of these.")),
    (re.compile(r"Expected `str` of length <= (?P<limit>\d+)"), tr("The text can be at most {limit} characters long.")),
    (re.compile(r"Expected `str` of length >= "), tr("The text cannot be empty.")),
    (re.compile(r"Expected `(?:int|float)` <= (?P<limit>\S+)"), tr("The number must be at most {limit}.")),
    (re.compile(r"Expected `(?:int|float)` >= (?P<limit>\S+)"), tr("The number must be at least {limit}.")),
    (re.compile(r"Object contains unknown field `(?P<key>[^`]*)"), tr("There is no key called “{key}”.")),
    (re.compile(r"Object missing required field `(?P<key>[^`]*)"), tr("The key “{key}” is missing.")),
)
_NO_SUCH_CHOICE = re.compile(r"Invalid enum value (.+)")
_WRONG_TYPE = re.compile(r"Expected `(.+?)(?: \| null)?`, got `(\w+)`")
_TYPE_NAMES = {
    "int": tr_context("kind of value in a file", "a whole number"),
    "float": tr_context("kind of value in a file", "a number"),
    "str": tr_context("kind of value in a file", "text"),
    "bool": tr_context("kind of value in a file", "true or false"),
    "array": tr_context("kind of value in a file", "a list"),
    "object": tr_context("kind of value in a file", "keys and values in braces"),
    "null": tr_context("kind of value in a file", "nothing"),
}
_FOUND_TYPE_NAMES = _TYPE_NAMES | {"float": tr_context("kind of value in a file", "a decimal")}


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


def _reworded(complaint: str, kind: object, path: str) -> str:
    """A complaint that we have no message for stays in the decoder's own words."""
    if match := _NO_SUCH_CHOICE.match(complaint):
        if choices := _choices(kind, path):
            return tr("{value} is not one of the choices: {choices}.", value=match[1], choices=choices)
        return tr("{value} is not one of the choices.", value=match[1])
    if match := _WRONG_TYPE.match(complaint):
        wanted, found = _TYPE_NAMES.get(match[1], match[1]), _FOUND_TYPE_NAMES.get(match[2], match[2])
        # Translators: both parts are kinds of value in a file. They are not declined.
        return tr("Expected {wanted}, got {found}.", wanted=wanted, found=found)
    for pattern, message in _COMPLAINTS:
        if match := pattern.match(complaint):
            return message.format_map(match.groupdict())
    return complaint


def explain(error: msgspec.ValidationError, kind: object, within: str = "") -> LocatedError:
    """The decoder's complaint about a `kind` in plain words, with its `$.a[0].b` path made relative to `within`."""
    problem, found, path = str(error).rpartition(" - at `$")  # not shown
    if not found:
        problem, path = path, ""
    return LocatedError(_reworded(problem[:300], kind, path), within + path.rstrip("`"))


def check_shape(value: object, decoder: msgspec.json.Decoder[Any], place: str) -> None:
    """Refuse a value that would be saved but not load again: building a struct does not validate it."""
    try:
        decoder.decode(ENCODER.encode(value))
    except msgspec.ValidationError as error:
        raise explain(error, decoder.type, place) from None
    except UnicodeError:
        raise LocatedError(tr("The text holds a broken character."), place) from None
    except ValueError:
        raise LocatedError(tr("A number has too many digits."), place) from None
