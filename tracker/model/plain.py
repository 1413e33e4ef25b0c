"""Model values to and from plain JSON types, with errors that name the place."""

from fractions import Fraction
from typing import Any

import msgspec

from tracker.model import numbers
from tracker.model.base import UserError


def store_extra(value: object) -> str:
    if isinstance(value, Fraction):
        return numbers.store(value)
    raise NotImplementedError(type(value))


def restore_extra(kind: type, value: object) -> Fraction:
    if kind is Fraction:
        return numbers.restore(value)
    raise NotImplementedError(kind)


ENCODER = msgspec.json.Encoder(enc_hook=store_extra)
_KINDS = {"got `float`": "got a decimal", "`int`": "a whole number", "`float`": "a number", "`str`": "text"}


def located(problem: str, place: str) -> UserError:
    return UserError(f"{problem.rstrip('.')} (at {place.lstrip('.')})." if place else problem)


def explain(error: msgspec.ValidationError, within: str = "") -> UserError:
    """The library's complaint, with its `$.a[0].b` path made relative to `within`."""
    problem, _, path = str(error).rpartition(" - at `$")
    problem = problem or path
    for kind, words in _KINDS.items():
        problem = problem.replace(kind, words)
    return located(problem[:300], within + path.rstrip("`") if " - at `$" in str(error) else within)


def check_shape(value: object, decoder: msgspec.json.Decoder[Any], place: str) -> None:
    """Refuse a value that would be saved but not load again: building a struct does not validate it."""
    try:
        decoder.decode(ENCODER.encode(value))
    except msgspec.ValidationError as error:
        raise explain(error, place) from None
    except UnicodeError:
        raise located("The text holds a broken character", place) from None
    except ValueError:
        raise located("A number has too many digits", place) from None
