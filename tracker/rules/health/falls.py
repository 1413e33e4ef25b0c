"""Falls, jumps and leaps, and their odds beforehand."""

import math
from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.rules import dice
from tracker.rules.characters import profile
from tracker.rules.dice import RollPurpose
from tracker.rules.health import healing
from tracker.rules.transaction import Transaction

STEP = 3
DAMAGE = (3, 5, 7, 9, 11, 13, 15, 17, 20)
ACROBAT = "Performer (Acrobat)"  # not shown
SHORTEST_RUN_UP = 4

# Each way a drop can end: the yards fallen (0 for none) and its chance.
Endings = list[tuple[Fraction, float]]


class Leap(NamedTuple):
    gap: Fraction
    running: bool


class Drop(NamedTuple):
    """A fall of `yards`; with `jump`, a controlled one; with `leap`, a gap that has that drop below it."""

    yards: Fraction
    jump: bool = False
    leap: Leap | None = None
    acrobat: bool = False


class FallOdds(NamedTuple):
    """Chances without Fortune, and the least and most Wounds that the dice can take."""

    no_fall: float
    unhurt: float
    least: int
    most: int
    critical: float


def steps(yards: Fraction) -> int:
    return math.ceil(yards / STEP)


def damage(yards: Fraction) -> int:
    return DAMAGE[min(steps(yards), len(DAMAGE)) - 1]


def run_up(rules: Rules, character: Character) -> range:
    """The run-ups, in yards, that make a running leap. Empty below M 2."""
    return range(SHORTEST_RUN_UP, 2 * profile.current(rules, character)["M"] + 1)


def leap_distance(rules: Rules, character: Character, running: bool, degrees_of_failure: int = 0) -> int:
    values = profile.current(rules, character)
    yards = max(1, values["M"] + values["SB"] - degrees_of_failure)
    return yards if running else (yards + 1) // 2


def target_for(rules: Rules, character: Character, drop: Drop) -> profile.Target:
    numbers.within(drop.yards, tr_context("of a fall", "The height"), 0, limits.YARDS, above=not drop.leap)
    if not drop.leap:
        return profile.target(rules, character, ACROBAT if drop.acrobat and drop.jump else "Ag")
    numbers.within(drop.leap.gap, tr_context("of a leap", "The gap"), 0, limits.YARDS, above=True)
    if drop.leap.running and not run_up(rules, character):
        raise UserError(tr("Below M 2, {who} can only leap from standing.", who=character.name))
    return profile.target(rules, character, ACROBAT if drop.acrobat else "S")


def _wounds_lost(rules: Rules, character: Character, yards: Fraction, rolled: int) -> int:
    return max(0, rolled + damage(yards) - profile.current(rules, character)["TB"])


def resolve(tx: Transaction, who: int, drop: Drop) -> None:
    character = tx.living(who)
    target = target_for(tx.rules, character, drop)
    yards = drop.yards
    if drop.leap:
        passed, degrees = tx.test(who, target, RollPurpose("leap"))
        distance = leap_distance(tx.rules, character, drop.leap.running, 0 if passed else degrees)
        cleared = distance >= drop.leap.gap
        tx.log("leap", who, numbers=(float(drop.leap.gap),), amount=distance, passed=cleared)
        if cleared:
            return
    elif drop.jump:
        for step in range(1, steps(drop.yards) + 1):
            if not tx.test(who, target, RollPurpose("jump", step, numbers=(step, steps(drop.yards)))).passed:
                break
            yards -= STEP
        tx.log("jump", who, numbers=(float(drop.yards),), passed=yards <= 0)
    if yards > 0:
        _fall(tx, who, yards)


def _fall(tx: Transaction, who: int, yards: Fraction) -> None:
    character = tx.character(who)
    agility = profile.target(tx.rules, character, "Ag")
    rolled = tx.die(who, 10, RollPurpose("fall"))
    if rolled == 10 and not tx.test(who, agility, RollPurpose("landing")).passed:
        rolled += tx.die(who, 10, RollPurpose("landing"))
    held = tx.test(who, agility, RollPurpose("grip")).passed
    tx.log("fall", who, numbers=(float(yards),), amount=damage(yards), passed=held)
    healing.damage(tx, who, _wounds_lost(tx.rules, character, yards, rolled), "fall")


def _endings(rules: Rules, character: Character, drop: Drop) -> Endings:
    target = target_for(rules, character, drop).value
    if drop.leap:
        failures = (0 if roll <= target else dice.degrees(roll, target) for roll in range(1, 101))
        reach = (leap_distance(rules, character, drop.leap.running, degrees) for degrees in failures)
        cleared = sum(distance >= drop.leap.gap for distance in reach) / 100
        return [(numbers.ZERO, cleared), (drop.yards, 1 - cleared)]
    if not drop.jump:
        return [(drop.yards, 1.0)]
    passes, tests = dice.chance(target), steps(drop.yards)
    falls = [(drop.yards - STEP * passed, passes**passed * (1 - passes)) for passed in range(tests)]
    return [(numbers.ZERO, passes**tests), *falls]


def prospect(rules: Rules, character: Character, drop: Drop) -> FallOdds:
    agile = dice.chance(profile.current(rules, character)["Ag"])
    rolled = dict.fromkeys(range(1, 10), 0.1) | {10: 0.1 * agile}
    rolled |= {10 + face: 0.01 * (1 - agile) for face in range(1, 11)}
    lost: dict[int, float] = defaultdict(float)
    endings = _endings(rules, character, drop)
    for yards, chance in endings:
        for total, odds in rolled.items():
            if chance and odds:
                lost[_wounds_lost(rules, character, yards, total) if yards else 0] += chance * odds
    left, _ = profile.wounds(rules, character)
    return FallOdds(
        no_fall=sum(chance for yards, chance in endings if not yards),
        unhurt=lost.get(0, 0.0) if max(lost) else 1.0,
        least=min(lost),
        most=max(lost),
        critical=sum(odds for wounds, odds in lost.items() if wounds > left) if min(lost) <= left else 1.0,
    )
