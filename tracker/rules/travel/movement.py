"""Rates of movement, and who sets the party's pace."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from tracker.model.base import by_id
from tracker.model.character import Character, Travels
from tracker.model.definitions import Rules, Transport
from tracker.model.group import Group
from tracker.model.journey import USUAL_HOURS, Going, Rides
from tracker.model.numbers import ZERO
from tracker.rules.characters import profile

FASTEST = 10
ALL_DAY = Fraction(24)
_YARDS_PER_M = 24
_MILES_AN_HOUR = [Fraction(rate) for rate in ("0", "1", "2", "2.5", "3.5", "4.5", "5.5", "6", "7", "8", "9")]
# What each hour of the day is worth: eight whole ones, then a tenth less each until nothing.
_EFFECTIVE_HOURS = [Fraction(min(10, int(USUAL_HOURS) + 9 - hour), 10) for hour in range(17)]

Obstacle = Literal["nobody", "no_boat", "no_ship", "all_carried", "delays"]


class Traveller(NamedTuple):
    """What decides a character's speed. `who` is 0 for a group's members without sheets.

    `afoot` is the Movement of a rider whose mount has no sheet, for when they lend it.
    """

    who: int
    movement: int
    travels: Travels
    flies: bool
    steed: int = 0
    afoot: int | None = None


class Pace(NamedTuple):
    """Miles an hour before percentages, with those who set it, or why the party cannot move."""

    rate: Fraction
    slowest: tuple[int, ...] = ()
    obstacle: Obstacle | None = None
    carried: tuple[int, ...] = ()
    rides: Rides = ()


def yards_a_minute(movement: int, hampered: bool = False) -> int:
    return min(movement, FASTEST) * _YARDS_PER_M // (2 if hampered else 1)


def miles_an_hour(movement: int, hampered: bool = False) -> Fraction:
    rate = _MILES_AN_HOUR[min(movement, FASTEST)]
    return rate / 2 if hampered else rate


@lru_cache(maxsize=256)
def effective_hours(hours: Fraction) -> Fraction:
    """What the day's first so many hours come to at the full rate."""
    whole = int(hours)
    return sum(_EFFECTIVE_HOURS[:whole], ZERO) + (
        _EFFECTIVE_HOURS[whole] * (hours - whole) if whole < len(_EFFECTIVE_HOURS) else 0
    )


def hours_for(wanted: Fraction) -> Fraction:
    """The hours of the day after which `effective_hours` reaches this."""
    if wanted <= USUAL_HOURS:
        return wanted
    for hour, value in enumerate(_EFFECTIVE_HOURS):
        if wanted <= value:
            return hour + wanted / value
        wanted -= value
    return Fraction(len(_EFFECTIVE_HOURS))


@lru_cache(maxsize=2048)
def traveller(rules: Rules, character: Character) -> Traveller:
    if character.travels == "riding" and not character.steed:
        mount = by_id(rules.transports, character.mount)
        afoot = profile.figure(rules, character, "M", None).value
        return Traveller(character.id, int(mount.speed), "riding", mount.kind == "flyer", afoot=afoot)
    flies = character.travels == "flying"
    movement = profile.figure(rules, character, "M", character.flying if flies else None).value
    return Traveller(
        character.id, movement, character.travels, flies, character.steed * (character.travels == "riding")
    )


def unnamed(group: Group) -> tuple[Traveller, ...]:
    return (Traveller(0, group.movement, "foot", False),) if group.movement else ()


def transport_rate(transport: Transport, hampered: bool) -> Fraction:
    if not transport.ridden:
        return transport.speed
    return miles_an_hour(int(transport.speed), hampered and transport.kind == "mount")


def share_left(*percentages_off: Fraction) -> Fraction:
    return max(ZERO, 100 - sum(percentages_off, ZERO)) / 100


def _mounted(party: tuple[Traveller, ...], rides: Rides) -> tuple[Traveller, ...]:
    """The party with each of these riders up, and whoever usually rides that animal or mount on foot."""
    members = {member.who: member for member in party}
    for rider, other in rides:
        if rider not in members or other not in members:
            continue
        if (afoot := members[other].afoot) is None:
            members = {who: m._replace(steed=0) if m.steed == other else m for who, m in members.items()}
            members[rider] = members[rider]._replace(travels="riding", steed=other)
        else:
            members[rider] = members[other]._replace(who=rider)
            members[other] = Traveller(other, afoot, "foot", False)
    return tuple(members.values())


@lru_cache(maxsize=1024)
def pace(
    party: tuple[Traveller, ...],
    going: Going,
    transport: Transport | None = None,
    current: Fraction = ZERO,
    carry: tuple[int, ...] = (),
    rides: Rides = (),
) -> Pace:
    """`current` is in miles an hour, below 0 upstream. `carry` and `rides` are used only if that is faster."""
    if rides:
        riding = pace(_mounted(party, rides), going, transport, current, carry)._replace(rides=rides)
        return max(pace(party, going, transport, current, carry), riding, key=lambda p: p.rate)
    if carry:
        carrying = tuple(member._replace(travels="carried") if member.who in carry else member for member in party)
        return max(
            pace(party, going, transport, current), pace(carrying, going, transport, current), key=lambda p: p.rate
        )
    if not party:
        return Pace(ZERO, obstacle="nobody")
    # A rider goes as the animal does, and walks if it is not there.
    present = {member.who for member in party if member.who}
    movers = [member for member in party if member.travels != "carried" and member.steed not in present]
    if going == "sea" and not (transport and transport.kind == "ship"):
        return Pace(ZERO, obstacle="no_ship")
    afloat = transport.kind in ("boat", "flyer") if transport else all(member.flies for member in movers)
    if going == "river" and not afloat:
        return Pace(ZERO, obstacle="no_boat")
    if transport:
        rate = transport_rate(transport, going == "hampered")
        return Pace(max(rate + current, rate / 2) if transport.kind == "boat" and going == "river" else rate)
    if not movers:
        return Pace(ZERO, obstacle="all_carried")
    carried = tuple(member.who for member in party if member.travels == "carried")
    rates = [miles_an_hour(m.movement, bool(carried) or (going == "hampered" and not m.flies)) for m in movers]
    rate = min(rates)
    return Pace(rate, tuple(m.who for m, own in zip(movers, rates, strict=True) if own == rate), carried=carried)


def local_rate(rules: Rules, characters: tuple[Character, ...], hampered: bool) -> int:
    """Yards a minute for these characters keeping together on their own feet."""
    walking = [c for c in characters if c.travels != "carried" or len(characters) == 1]
    slowest = min((profile.current(rules, character)["M"] for character in walking), default=0)
    return yards_a_minute(slowest, hampered or len(walking) < len(characters))
