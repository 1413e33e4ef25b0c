"""Rates of movement, and who sets the party's pace."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tracker.model.base import by_id
from tracker.model.character import Character, Travels
from tracker.model.definitions import Rules, Transport
from tracker.model.journey import USUAL_HOURS, Going
from tracker.model.numbers import ZERO
from tracker.rules import profile

FASTEST = 10
_YARDS_PER_M = 24
_MILES_AN_HOUR = [Fraction(rate) for rate in ("0", "1", "2", "2.5", "3.5", "4.5", "5.5", "6", "7", "8", "9")]
# What each hour of the day is worth: eight whole ones, then a tenth less each until nothing.
_WORTH = [Fraction(min(10, int(USUAL_HOURS) + 9 - hour), 10) for hour in range(17)]


class Traveller(NamedTuple):
    """All that the road knows of a character."""

    who: int
    movement: int
    travels: Travels
    flies: bool


class Pace(NamedTuple):
    """Miles an hour before percentages, with those who set it, or why the party cannot move."""

    rate: Fraction
    slowest: tuple[int, ...] = ()
    obstacle: str = ""


def yards_a_minute(movement: int, hampered: bool = False) -> int:
    return min(movement, FASTEST) * _YARDS_PER_M // (2 if hampered else 1)


def miles_an_hour(movement: int, hampered: bool = False) -> Fraction:
    rate = _MILES_AN_HOUR[min(movement, FASTEST)]
    return rate / 2 if hampered else rate


@lru_cache(maxsize=256)
def worth(hours: Fraction) -> Fraction:
    """What the day's first so many hours come to at the full rate."""
    whole = int(hours)
    return sum(_WORTH[:whole], ZERO) + (_WORTH[whole] * (hours - whole) if whole < len(_WORTH) else 0)


def hours_for(wanted: Fraction) -> Fraction:
    """The hours of the day after which `worth` reaches this."""
    for hour, value in enumerate(_WORTH):
        if wanted <= value:
            return hour + wanted / value
        wanted -= value
    return Fraction(len(_WORTH))


def traveller(rules: Rules, character: Character) -> Traveller:
    if character.travels == "riding":
        mount = by_id(rules.transports, character.mount)
        return Traveller(character.id, int(mount.speed), "riding", mount.kind == "flyer")
    flies = character.travels == "flying"
    movement = profile.figure(rules, character, "M", character.flying if flies else None).value
    return Traveller(character.id, movement, character.travels, flies)


def transport_rate(transport: Transport, hampered: bool) -> Fraction:
    if not transport.ridden:
        return transport.speed
    return miles_an_hour(int(transport.speed), hampered and transport.kind == "mount")


@lru_cache(maxsize=1024)
def pace(party: tuple[Traveller, ...], going: Going, transport: Transport | None = None) -> Pace:
    if not party:
        return Pace(ZERO, obstacle="nobody is with the party")
    movers = [member for member in party if member.travels != "carried"]
    afloat = transport.kind in ("boat", "flyer") if transport else all(member.flies for member in movers)
    if going == "river" and not afloat:
        return Pace(ZERO, obstacle="a river needs a boat")
    if transport:
        return Pace(transport_rate(transport, going == "hampered"))
    if not movers:
        return Pace(ZERO, obstacle="everyone is being carried")
    carrying = len(movers) < len(party)
    rates = [miles_an_hour(m.movement, carrying or (going == "hampered" and not m.flies)) for m in movers]
    rate = min(rates)
    return Pace(rate, tuple(member.who for member, own in zip(movers, rates, strict=True) if own == rate))


def local_rate(rules: Rules, characters: tuple[Character, ...], hampered: bool) -> int:
    """Yards a minute for these characters keeping together on their own feet."""
    walking = [c for c in characters if c.travels != "carried" or len(characters) == 1]
    slowest = min((profile.current(rules, character)["M"] for character in walking), default=0)
    return yards_a_minute(slowest, hampered or len(walking) < len(characters))
