"""The one clock: travel, evening, night, morning."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, without_item
from tracker.model.campaign import Campaign
from tracker.model.group import MORNING
from tracker.model.journal import Entry
from tracker.model.numbers import ZERO
from tracker.rules import calendar, secrets, stopping
from tracker.rules.characters import profile
from tracker.rules.health import care, disease, healing, modifiers, spreading, timers
from tracker.rules.story import due_events, encounters
from tracker.rules.transaction import AdvanceState, Transaction, Undecided
from tracker.rules.travel import forecast, legs, marching, progress
from tracker.rules.travel.progress import Halt

# Why an advance ends early. A halt leaves the day unfinished, and so does Fate that nobody has decided on.
StopReason = Halt | Literal["death", "secret_stop", "fate", "task", "in_time"]


def _day(tx: Transaction, resting: bool, for_players: bool) -> StopReason | None:
    if due_events.announce_unreached(tx, resting):
        return "event"
    first_entry = len(tx.entries)
    marched = progress.march_all(tx, resting=resting)
    if marched.halt:
        return marched.halt
    campaign = tx.campaign
    for group in campaign.groups:
        chosen = (resting and not group.secret) or (
            group.journey and (group.journey.rest_days or group.today.hours == 0)
        )
        if chosen and (group.movement or campaign.members(group)) and not group.today.miles and not group.today.stopped:
            tx.log("rest", group=group.id)
    if _evening(tx):
        return "event"
    back_to_dusk = tx.checkpoint()
    try:
        _night(tx)
    except Undecided:
        back_to_dusk()
        _end_marches(tx)
        return "fate"
    due = _morning(tx)
    if any(e.kind == "death" and stopping.noticed(tx.campaign, e, for_players) for e in tx.entries[first_entry:]):
        return "death"
    if due:
        return "event"
    if any(e.why == "task" and stopping.noticed(tx.campaign, e, for_players) for e in tx.entries[first_entry:]):
        return "task"
    return "secret_stop" if marched.secret_stop and not for_players else None


def _end_marches(tx: Transaction) -> None:
    tx.set(groups=tuple(replace(group, today=replace(group.today, stopped=True)) for group in tx.campaign.groups))


def _evening(tx: Transaction) -> bool:
    """Every group has marched. Returns whether the clock stops for a scene before the night."""
    campaign = tx.campaign
    encountered = encounters.today(campaign)
    if not (encountered or due_events.tonight(campaign)):
        return False
    marched = (group for group in campaign.open_groups if group.today.miles and not group.today.stopped)
    hours = [marching.hours_today(group.journey, group.today) for group in marched if group.journey]
    tx.set(evening=True, hour=max([campaign.hour, *hours]))
    _end_marches(tx)
    due = due_events.announce(tx)
    for encounter in encountered:
        encounters.fire(tx, encounter)
    return due or bool(encountered)


def _run(
    tx: Transaction, planned: Callable[[int, int], int], resting: bool, in_time: bool, for_players: bool
) -> StopReason | None:
    """Pass days until as many are done as are `planned`, which is asked afresh each morning.

    It is given the days done, and its own last answer or 0.

    With `in_time` it also stops for what `stopping` finds. With `for_players` they are watching, so a secret ends it
    only if it is an event or halts the clock.
    """
    dangers = list(stopping.dangers(tx.campaign, resting, for_players)) if in_time else []
    first, total, dangers = tx.begin_advance() or (1, 0, dangers)
    for done in range(first, limits.DAYS_PER_ADVANCE + 1):
        tx.begin_day(AdvanceState(done, total, dangers))
        day, first_entry = tx.campaign.day, len(tx.entries)
        reason = _day(tx, resting, for_players)
        total = done if reason else planned(done, total)
        if in_time and tx.campaign.day > day:
            campaign, early, known = tx.campaign, done < total, dangers
            dangers = list(stopping.dangers(campaign, resting, for_players))
            remarks = [
                Entry(
                    campaign.day, "stopped" if early else "warning", who, why=why, group=group, private=not for_players
                )
                for why, who, group in dangers
                if (why, who, group) not in known
            ]
            if early:
                remarks += stopping.turns(campaign, tx.entries[first_entry:], for_players)
                remarks += stopping.last_mornings(campaign, resting, for_players)
            tx.remarks += remarks
            reason = "in_time" if early and remarks else reason
        if reason:
            return reason
        tx.dice.day_passed(done, total)
        if done >= total:
            break
    return None


def advance(
    tx: Transaction, days: int, resting: bool = False, for_players: bool = False, *, in_time: bool = False
) -> StopReason | None:
    numbers.within(days, tr("The days to advance"), 1, limits.DAYS_PER_ADVANCE)
    return _run(tx, lambda *_: days, resting, in_time, for_players)


def next_day(
    tx: Transaction, resting: bool = False, for_players: bool = False, *, in_time: bool = False
) -> StopReason | None:
    """Go on with the day up to its next halt, or else to the next morning."""
    return advance(tx, 1, resting, for_players, in_time=in_time)


def rest(tx: Transaction, for_players: bool = False, *, in_time: bool = False) -> StopReason | None:
    return advance(tx, 1, True, for_players, in_time=in_time)


def days_until_well(campaign: Campaign, for_players: bool = False) -> int:
    """With `for_players`, only illnesses that they know of count."""
    characters = secrets.characters_for_players(campaign, True) if for_players else campaign.characters
    return max(
        (timers.days(illness).stop for c in characters if c.alive and c.group for illness in c.illnesses), default=0
    )


def advance_until_well(
    tx: Transaction, resting: bool = False, for_players: bool = False, *, in_time: bool = False
) -> StopReason | None:
    """Care or a Fate Point may end an illness early, and an outbreak may add one."""
    if not days_until_well(tx.campaign, for_players):
        raise UserError(tr("Nobody is ill."))
    return _run(tx, lambda done, _: done + days_until_well(tx.campaign, for_players), resting, in_time, for_players)


def advance_to_arrival(
    tx: Transaction, group_id: int, for_players: bool = False, *, in_time: bool = False
) -> StopReason | None:
    """A mutation may slow the group, so the forecast is made afresh whenever its days are used up."""
    first, ahead = tx.campaign.day, forecast.arrival(tx.campaign, tx.group(group_id))
    if ahead is None:
        raise UserError(tr("That journey can never arrive."))

    def planned(done: int, days: int) -> int:
        days = days or ahead - first + 1
        if tx.campaign.day < first + days:
            return days
        later = forecast.arrival(tx.campaign, tx.group(group_id))
        return done if later is None else later - first + 1

    return _run(tx, planned, False, in_time, for_players)


def _night(tx: Transaction) -> None:
    care.at_dusk(tx)
    sources = spreading.due_tonight(tx.campaign)
    for character in tx.campaign.cast:
        if character.alive and (character.illnesses or character.modifiers or character.wounds_lost):
            _night_of(tx, character.id)
    for source in sources:
        spreading.spread(tx, source)
    for group in tx.campaign.groups:
        if group.rations is not None and legs.on_the_road(group):
            mouths = len(tx.campaign.mouths(group))
            if group.rations < mouths:
                tx.log("hungry", amount=mouths - group.rations, group=group.id)
            tx.change_group(group.id, rations=max(0, group.rations - mouths))


def _night_of(tx: Transaction, who: int) -> None:
    ended = disease.daily_tests(tx, who)
    before = tx.character(who)
    if not before.alive:
        return
    character = timers.count_down(before, 1)
    tx.put(character)
    for was, illness in zip(before.illnesses, character.illnesses, strict=True):
        definition = disease.definition(tx, illness)
        if was.incubation == 1:
            tx.log("sickened", who, definition.name, cause=illness.id)
        if definition.mutates and not was.incubation and timers.ends_a_week(illness.nights, tx.settings.week):
            modifiers.mutate(tx, who, illness.id)
    for illness in character.illnesses:
        if not illness.days_left:
            disease.lift(tx, who, illness)
            ended.append(illness)
    for modifier in character.modifiers:
        if modifier.days_left == 0:
            tx.change(who, modifiers=without_item(tx.character(who).modifiers, modifier.id))
            tx.log("expired", who, modifier.name, why="task" if modifier.is_task else "", cause=modifier.id)
    for illness in ended:
        disease.survivors_test(tx, who, illness)
    healing.heal_overnight(tx, who)


def _morning(tx: Transaction) -> bool:
    """Returns whether any event is due."""
    campaign = tx.campaign
    if campaign.day == limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    groups = []
    for group in campaign.groups:
        journey = group.journey
        if journey and journey.rest_days:
            journey = replace(journey, rest_days=journey.rest_days - 1)
        groups.append(replace(group, today=MORNING, journey=journey))
    tx.set(day=campaign.day + 1, hour=ZERO, evening=False, groups=tuple(groups))
    seen = {group.id for group in campaign.open_groups}
    for character in (each for each in campaign.cast if each.alive and each.has_sheet):
        fortune, known = (
            profile.daily_fortune(character),
            character.known or (character.group in seen and not character.secret),
        )
        if (
            character.fortune != fortune
            or character.wounds_treated
            or character.heal_tests_owed
            or character.known != known
        ):
            tx.change(character.id, fortune=fortune, wounds_treated=False, heal_tests_owed=0, known=known)
    due = due_events.announce(tx)
    tx.keep_morning()
    return due
