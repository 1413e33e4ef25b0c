"""The catalogue of messages. Everything that a person reads passes through one of these functions.

A message is a whole sentence or label with named parts in braces. The language is chosen at the first message and stays
until the program ends, so a message may be kept in a constant or a cache.
"""

import gettext
from functools import cache

from tracker.paths import RESOURCES

DOMAIN = "wfrp-tracker"
LOCALE = RESOURCES / "locale"


@cache
def _catalogue() -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, fallback=True)


def tr(message: str, /, **parts: object) -> str:
    """The message with its parts filled in. With no parts given, its braces are left for `str.format`."""
    text = _catalogue().gettext(message)
    return text.format_map(parts) if parts else text


def tr_context(context: str, message: str, /, **parts: object) -> str:
    """For a short word with several meanings. The context tells the translator which is meant."""
    text = _catalogue().pgettext(context, message)
    return text.format_map(parts) if parts else text


def tr_count(singular: str, plural: str, count: int, /, **parts: object) -> str:
    """The form that suits a whole number, which fills the part `{count}`."""
    return _catalogue().ngettext(singular, plural, abs(count)).format(count=count, **parts)
