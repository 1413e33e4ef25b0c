"""Which form the text of a When field has, in the present language or in English.

Each form has the messages that write it, so that whatever is shown reads back, and the other ways to type it.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from tracker.language import tr, tr_context, tr_count, tr_typed
from tracker.model import distances, typed_words
from tracker.model.distances import KILOMETRES, KM_PER_MILE, MILES
from tracker.model.typed_forms import Forms, Match, wordings
from tracker.model.typed_words import COUNT, TimeUnit
from tracker.rules.calendar import WEEK
from tracker.text.calendar import dates, event_times

WhenForm = Literal[
    TimeUnit, "days_ago", "weeks_ago", "months_ago", "years_ago", "next", "mile", "km", "night", "place", "other"
]

HOLY_NIGHTS = "Geheimnisnacht", "Hexensnacht"  # not shown
_TOMORROW, _TONIGHT = dates.days_away(1), tr_context("typed to say when", "tonight")
WORDS = dates.days_away(0), _TONIGHT, _TOMORROW
# Words that stand for a form and its number.
_WORDS: dict[tuple[WhenForm, str], Forms] = {
    ("days", "0"): Forms(dates.days_away(0), tr_typed("typed: a day", "today | this morning")),
    ("days", "1"): Forms(_TOMORROW, tr_typed("typed: a day", "tomorrow")),
    ("days", "2"): Forms(tr_typed("typed: a day", "[the] day after tomorrow")),
    ("days_ago", "1"): Forms(dates.days_away(-1), tr_typed("typed: a day", "yesterday")),
    ("days_ago", "2"): Forms(tr_typed("typed: a day", "[the] day before yesterday")),
    ("weeks_ago", "1"): Forms(tr_typed("typed: a day", "last week")),
    ("night", "1"): Forms(_TONIGHT, tr_typed("typed: a day", "tonight | [this] afternoon/evening")),
    ("night", "2"): Forms(tr_typed("typed: a day", "[the] following night/evening")),
}
_AHEAD = Forms(tr_typed("typed: a time from today", "in {length}"))
_AGO = Forms(tr_typed("typed: a time from today", "{length} ago"))
_AGO_FORMS: dict[TimeUnit, WhenForm] = {
    "days": "days_ago",
    "weeks": "weeks_ago",
    "months": "months_ago",
    "years": "years_ago",
}
_DAYS_IN: dict[TimeUnit, int] = {"days": 1, "weeks": WEEK}
_PLUS = "{name} + {count} | {name} + {length}"
_SPOT = Forms(tr_typed("typed: a spot on the journey", "[at/after] {distance}"))
_EVERY = Forms(tr_typed("typed: a length of time or a weekday that repeats", "every/each {period} | daily"))
_RELATIVE = Forms(tr_typed("typed: counted from something", "[{length}] after/before [{name}]"))
_EVENING = Forms(
    event_times.in_the_evening("{when}"),
    tr_typed(
        "typed: a part of the day",
        "[on/in] [the] afternoon/evening/night of {when} | {when}, [in the/at] afternoon/evening/night",
    ),
)
_MORNING = Forms(tr_typed("typed: a part of the day", "[on/in] [the] morning of {when} | {when}, [in the] morning"))


class Counted(NamedTuple):
    """So many days, as typed, after an event or after `reaching` a place. `unit` is 8 if they are weeks."""

    number: str
    unit: int
    reaching: bool
    name: str


def weeks_away(weeks: int) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr_count("in {count} week", "in {count} weeks", weeks)


def months_away(months: int) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr_count("in {count} month", "in {count} months", months)


def next_weekday(weekday: str) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr("next {weekday}", weekday=weekday)


_NEXT = Forms(next_weekday("{name}"), tr_typed("typed: a weekday, holy day, week or month", "[on] [the] next {name}"))
# Any words after the name may be left out, since taking a suggestion ends the text with the name.
_PLACE = Forms(
    event_times.at_place("{place}"),
    event_times.at_place("{place}").partition("}")[0] + "}",
    tr_typed("typed: a place", "at/in/near {place} | on reaching {place} | on arrival/arriving at/in {place}"),
)


@cache
def _numbered() -> dict[WhenForm, Forms]:
    found: dict[WhenForm, str] = {
        "days": wordings(dates.in_days),
        "weeks": wordings(weeks_away),
        "months": wordings(months_away),
        "days_ago": wordings(dates.days_ago),
        "mile": wordings(MILES.mark),
        "km": wordings(lambda kilometres: KILOMETRES.mark(kilometres / KM_PER_MILE)),
    }
    nights = tr_typed("typed: an evening from today", "[on/at] night {count} | [on] [the] {count} night")
    found["night"] = f"{wordings(event_times.on_night)} | {nights}"
    return {form: Forms(forms, count=COUNT) for form, forms in found.items()}


@cache
def _counting() -> dict[bool, Forms]:
    """The forms that count from an arrival (True), and then from an event, whose name would match any words."""
    reaching = tr_typed(
        "typed: days after an arrival",
        "[the] {length} after [the] reaching/arriving/arrival [at/in] {name} | "
        "[the/a] morning after [the] reaching/arriving/arrival [at/in] {name}",
    )
    after = tr_typed("typed: days after an event", "[the] {length} after {name} | [the/a] morning after {name}")
    parts = {"count": COUNT, "name": ".*?"}
    return {
        True: Forms(wordings(lambda days: event_times.after_reaching(days, "{name}")), reaching, **parts),
        False: Forms(wordings(lambda days: event_times.after_event(days, "{name}")), after, _PLUS, **parts),
    }


def _counted_matches(text: str) -> Iterator[tuple[Counted, Match]]:
    for reaching, forms in _counting().items():
        for match in forms.matches(text):
            days = typed_words.Length(typed_words.count(match["count"]), "days")
            length = typed_words.length(match["length"]) if match["length"] else days
            if length and length.unit in _DAYS_IN:
                yield Counted(length.number, _DAYS_IN[length.unit], reaching, match["name"]), match


def counted(text: str) -> list[Counted]:
    """Each way to read `3 days after Murder` or `2 days after reaching Delberz`. An event may be called Arrival."""
    return [each for each, _ in _counted_matches(text) if each.name or each.reaching]


def is_relative(text: str) -> bool:
    """Whether the text seems to count from something, in a form that is not understood."""
    return text in _RELATIVE


def is_span(text: str) -> bool:
    """Whether the text is such as `in 3 hours`, and so means a length of time rather than a place."""
    return any(typed_words.count(match["length"].split()[0])[0].isdigit() for match in _AHEAD.matches(text))


def period(text: str) -> str:
    """What follows the `every` of `every 8 days` or `every Festag`. Empty for any other form."""
    match = _EVERY.match(text)
    return (match["period"] or "day") if match else ""


def time_of_day(text: str) -> tuple[str, bool] | None:
    """The text without a part of the day that it names, and whether that means the evening."""
    readings = [(match["when"], forms is _EVENING) for forms in (_EVENING, _MORNING) for match in forms.matches(text)]
    # Of `Festag au` and `Festag`, the shorter has lost all the words that name the part of the day.
    return min(readings, key=lambda reading: len(reading[0]), default=None)


def _readings(text: str) -> Iterator[tuple[WhenForm, str]]:
    yield from (word for word, forms in _WORDS.items() if text in forms)
    for form, forms in _numbered().items():
        yield from ((form, typed_words.count(match["count"])) for match in forms.matches(text))
    for match in _AHEAD.matches(text):
        if length := typed_words.length(match["length"]):
            yield length.unit, length.number
    for match in _AGO.matches(text):
        if length := typed_words.length(match["length"]):
            yield _AGO_FORMS[length.unit], length.number
    for name in (match["name"] for match in _NEXT.shortest_first(text, "name")):
        yield (length.unit, length.number) if (length := typed_words.length(name)) else ("next", name)
    for match in _SPOT.matches(text):
        number, units = distances.split_unit(match["distance"])
        if units and number[:1] in tuple("-+0123456789.,"):
            yield "km" if units.metric else "mile", number
    # A place comes last, as its forms take any words.
    yield from (("place", match["place"]) for match in _PLACE.shortest_first(text, "place"))


def recognise(text: str) -> tuple[WhenForm, str]:
    """The form, and its number or place as typed. With `other`, the whole text. Spaces must be single."""
    return next(_readings(text), ("other", text))


def split_place(text: str) -> tuple[str, str]:
    """`at Delb` as `at ` and `Delb`, for suggesting places. The second is empty if the text has another form."""
    for each, match in _counted_matches(text):
        if each.reaching and each.name:
            return match.before("name"), each.name
    found = [] if is_span(text) or counted(text) else _PLACE.shortest_first(text, "place")
    return (found[0].before("place"), found[0]["place"]) if found else (text, "")


def split_event(text: str) -> tuple[str, str]:
    """`3 days after Mur` as `3 days after ` and `Mur`. Both are empty if the text has another form."""
    for each, match in _counted_matches(text):
        # In `Murder + 3 days` the name comes first, and completing it would lose the rest.
        if not each.reaching and match.before("name"):
            start = match.before("name")
            return start if each.name or start[-1:].isspace() else f"{start} ", each.name
    return "", ""
