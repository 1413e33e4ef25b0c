"""The one clock: travel, night, morning."""

from typing import Literal

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import UserError, without_item
from tracker.model.campaign import Campaign
from tracker.model.group import MORNING
from tracker.model.numbers import ZERO
from tracker.rules import calendar, events, profile, secrets
from tracker.rules.health import disease, healing, modifiers, timers
from tracker.rules.transaction import Transaction, Undecided
from tracker.rules.travel import forecast, legs, progress
from tracker.rules.travel.progress import Halt

# Why an advance ends early. A halt leaves the day unfinished, and so does Fate that nobody has decided on.
Reason = Halt | Literal["death", "secret_stop", "fate"]


def next_day(tx: Transaction, resting: bool = False) -> Reason | None:
    """Go on with the day up to its next halt, or else to the next morning."""
    marched = progress.march_all(tx, resting=resting)
    if marched.halt:
        return marched.halt
    campaign = tx.campaign
    for group in campaign.groups:
        chosen = (resting and not group.secret) or (group.journey and group.journey.rest_days)
        if chosen and not group.today.miles and not group.today.stopped:
            tx.log("rest", group=group.id)
    back_to_dusk = tx.checkpoint()
    try:
        _night(tx)
    except Undecided:
        back_to_dusk()
        tx.set(groups=tuple(replace(group, today=replace(group.today, stopped=True)) for group in campaign.groups))
        return "fate"
    due = _morning(tx)
    if not all(tx.character(character.id).alive for character in campaign.living):
        return "death"
    return "event" if due else "secret_stop" if marched.secret_stop else None


def rest(tx: Transaction) -> Reason | None:
    return next_day(tx, resting=True)


def advance(tx: Transaction, days: int, resting: bool = False) -> Reason | None:
    numbers.within(days, "The days to advance", 1, limits.DAYS_PER_ADVANCE)
    for done in range(1, days + 1):
        if reason := next_day(tx, resting):
            return reason
        tx.dice.day_passed(done, days)
    return None


def days_until_well(campaign: Campaign, for_players: bool = False) -> int:
    """With `for_players`, only illnesses that they know of count."""
    characters = secrets.characters_for_players(campaign, True) if for_players else campaign.characters
    return max(
        (timers.days(illness).stop for c in characters if c.alive and c.group for illness in c.illnesses), default=0
    )


def advance_until_well(tx: Transaction, resting: bool = False, for_players: bool = False) -> Reason | None:
    """A Fate Point may end an illness early, so the party is looked at afresh each morning."""
    planned = days_until_well(tx.campaign, for_players)
    if not planned:
        raise UserError("Nobody is ill.")
    for done in range(1, min(planned, limits.DAYS_PER_ADVANCE) + 1):
        if (reason := next_day(tx, resting)) or not days_until_well(tx.campaign, for_players):
            return reason
        tx.dice.day_passed(done, planned)
    return None


def advance_to_arrival(tx: Transaction, group_id: int) -> Reason | None:
    """A mutation may slow the group, so the forecast is made afresh whenever its days are used up."""
    first, ahead = tx.campaign.day, forecast.arrival(tx.campaign, tx.group(group_id))
    if ahead is None:
        raise UserError("That journey can never arrive.")
    for done in range(1, limits.DAYS_PER_ADVANCE + 1):
        if reason := next_day(tx):
            return reason
        if tx.campaign.day > ahead and (ahead := forecast.arrival(tx.campaign, tx.group(group_id))) is None:
            break
        tx.dice.day_passed(done, ahead - first + 1)
    return None


def correct_date(tx: Transaction, day: int) -> None:
    """Change the date without running the days between. Every timer stays as it is, and the dice are new."""
    campaign = tx.campaign
    if day == campaign.day:
        return
    for group in campaign.groups:
        if group.journey and group.journey.began is not None:
            tx.change_group(
                group.id, journey=replace(group.journey, began=max(0, group.journey.began + day - campaign.day))
            )
    tx.set(day=day, date_corrections=campaign.date_corrections + 1)
    tx.correct("date", numbers=(campaign.day, day))


def _night(tx: Transaction) -> None:
    for character in tx.campaign.living:
        if character.illnesses or character.modifiers or character.wounds_lost:
            _night_of(tx, character.id)
    for group in tx.campaign.groups:
        if group.rations is not None and legs.on_the_road(group):
            mouths = len(tx.campaign.people(group))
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
            tx.log("expired", who, modifier.name, cause=modifier.id)
    for illness in ended:
        disease.survivors_test(tx, who, illness)
    healing.heal_overnight(tx, who)


def _morning(tx: Transaction) -> bool:
    """Returns whether an event is due."""
    campaign = tx.campaign
    if campaign.day == limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    groups = []
    for group in campaign.groups:
        journey = group.journey
        if journey and journey.rest_days:
            journey = replace(journey, rest_days=journey.rest_days - 1)
        groups.append(replace(group, today=MORNING, journey=journey))
    tx.set(day=campaign.day + 1, hour=ZERO, groups=tuple(groups))
    seen = {group.id for group in campaign.open_groups}
    for character in campaign.living:
        fortune, known = (
            profile.daily_fortune(character),
            character.known or (character.group in seen and not character.hidden),
        )
        if character.fortune != fortune or character.wounds_treated or character.known != known:
            tx.change(character.id, fortune=fortune, wounds_treated=False, known=known)
    return bool(events.announce(tx))
