"""The one clock: travel, night, morning."""

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import UserError, without_item
from tracker.model.campaign import Campaign
from tracker.model.journey import MORNING
from tracker.rules import calendar, events, profile
from tracker.rules.health import disease, healing, modifiers, timers
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, marching


def next_day(tx: Transaction, resting: bool = False) -> bool:
    """Finish the day. Returns whether an advance must stop here: an arrival, a death or an event."""
    campaign = tx.campaign
    if not resting and not marching.why_not_travel(campaign):
        if marching.travel(tx):
            return True
    elif resting or (campaign.journey and campaign.journey.rest_days):
        tx.log("rest")
    living = campaign.living
    for character in living:
        if character.illnesses or character.modifiers or character.wounds_lost:
            _night(tx, character.id)
    _eat(tx)
    event_due = _morning(tx)
    return event_due or not all(tx.character(character.id).alive for character in living)


def rest(tx: Transaction) -> None:
    next_day(tx, resting=True)


def advance(tx: Transaction, days: int, resting: bool = False) -> None:
    numbers.within(days, "The days to advance", 1, limits.DAYS_PER_ADVANCE)
    for done in range(1, days + 1):
        if next_day(tx, resting):
            return
        tx.dice.day_passed(done, days)


def days_until_well(campaign: Campaign) -> int:
    return max((timers.days(case).stop for c in campaign.living for case in c.illnesses), default=0)


def advance_until_well(tx: Transaction, resting: bool = False) -> None:
    """A Fate Point may end an illness early, so the party is looked at afresh each morning."""
    planned = days_until_well(tx.campaign)
    if not planned:
        raise UserError("Nobody is ill.")
    for done in range(1, min(planned, limits.DAYS_PER_ADVANCE) + 1):
        if next_day(tx, resting) or not days_until_well(tx.campaign):
            return
        tx.dice.day_passed(done, planned)


def correct_date(tx: Transaction, day: int) -> None:
    """Change the date without running the days between. Every timer stays as it is."""
    old = tx.campaign.day
    if day != old:
        tx.set(day=day)
        tx.correct(f"The date: {calendar.plain(old)} → {calendar.plain(day)}")


def _night(tx: Transaction, who: int) -> None:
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
            tx.log("expired", who, profile.modifier_name(modifier), cause=modifier.id)
    for illness in ended:
        disease.survivors_test(tx, who, illness)
    healing.heal_overnight(tx, who)


def _eat(tx: Transaction) -> None:
    campaign = tx.campaign
    if campaign.rations is not None and marching.on_the_road(campaign):
        mouths = len(campaign.party)
        if campaign.rations < mouths:
            tx.log("hungry", amount=mouths - campaign.rations)
        tx.set(rations=max(0, campaign.rations - mouths))


def _morning(tx: Transaction) -> bool:
    campaign = tx.campaign
    if campaign.day == limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    journey = campaign.journey
    if journey and journey.rest_days:
        journey = replace(journey, rest_days=journey.rest_days - 1)
    tx.set(day=campaign.day + 1, today=MORNING, journey=journey)
    for character in campaign.living:
        fortune = profile.daily_fortune(character)
        if character.fortune != fortune or character.wounds_treated:
            tx.change(character.id, fortune=fortune, wounds_treated=False)
    due = events.due(campaign, campaign.day + 1)
    for event in due:
        tx.log("event", 0, event.name, private=event.secret)
    return bool(due)


def advance_to_arrival(tx: Transaction) -> None:
    """A mutation may slow the party, so the forecast is made afresh whenever its days are used up."""
    first, ahead = tx.campaign.day, forecast.arrival(tx.campaign)
    if ahead is None:
        raise UserError("The party can never arrive.")
    for done in range(1, limits.DAYS_PER_ADVANCE + 1):
        if next_day(tx):
            return
        if tx.campaign.day > ahead and (ahead := forecast.arrival(tx.campaign)) is None:
            return
        tx.dice.day_passed(done, ahead - first + 1)
