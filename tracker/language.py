"""The catalogue of messages. Everything that a person reads passes through one of these functions.

A message is a whole sentence or label with named parts in braces. The language is chosen at the first message and stays
until the program ends, so a message may be kept in a constant or a cache.
"""

import gettext
from functools import cache
from pathlib import Path

from tracker import system_languages
from tracker.paths import RESOURCES

DOMAIN = "wfrp-tracker"
LOCALE = RESOURCES / "locale"
# The source's own language, which needs no catalogue.
ENGLISH = "en"
# The context of the names of provinces and landmarks, which are listed in the map's data and not in the source.
MAP_NAME = "name on the map"  # not shown

_chosen = ""


def _file(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def available() -> list[str]:
    """The code of each language: English, and then those that have a catalogue."""
    return [ENGLISH, *sorted(folder.name for folder in LOCALE.iterdir() if _file(folder.name).is_file())]


def _match(name: str) -> str:
    """The language that serves for a system's name such as `fr-CA` or `pl_PL.UTF-8`, if we have one."""
    parts = name.partition(".")[0].partition("@")[0].replace("-", "_").lower().split("_")
    if parts[0] in (ENGLISH, "c", "posix"):
        return ENGLISH
    known = {code.lower(): code for code in available()} if name else {}
    shortened = ("_".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((known[each] for each in shortened if each in known), "")


def resolve(chosen: str) -> str:
    """The language that a choice comes to. With no choice it is the first that we have of the system's."""
    return _match(chosen) or next(filter(None, map(_match, system_languages.preferred())), ENGLISH)


def choose(code: str) -> None:
    """Prefer a language to the system's. It must be called before the first message."""
    global _chosen
    _chosen = code


@cache
def current() -> str:
    return resolve(_chosen)


@cache
def catalogue_of(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with _file(code).open("rb") as file:
        return gettext.GNUTranslations(file)


@cache
def _catalogue() -> gettext.NullTranslations:
    return catalogue_of(current())


def tr(message: str, /, **parts: object) -> str:
    """The message with its parts filled in. With no parts given, its braces are left for `str.format`."""
    text = _catalogue().gettext(message)
    return text.format_map(parts) if parts else text


def tr_context(context: str, message: str, /, **parts: object) -> str:
    """For a short word with several meanings. The context tells the translator which is meant."""
    text = _catalogue().pgettext(context, message)
    return text.format_map(parts) if parts else text


def tr_typed(context: str, forms: str, /) -> str:
    """What the GM may type, as `model/typed_forms.py` lists it: the present language's forms, then the English ones."""
    return f"{_catalogue().pgettext(context, forms)} | {forms}"


def tr_map_name(name: str, /) -> str:
    """A province or landmark as the map labels it. Nothing saves or matches the result."""
    return _catalogue().pgettext(MAP_NAME, name)


def tr_count(singular: str, plural: str, count: int, /, **parts: object) -> str:
    """The form that suits a whole number, which fills the part `{count}`."""
    return _catalogue().ngettext(singular, plural, abs(count)).format(count=count, **parts)
