"""The one clock: travel, night, morning."""

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import Mistake, without_item
from tracker.model.campaign import Campaign
from tracker.model.journey import MORNING
from tracker.rules import almanac, calendar, disease, forecast, healing, modifiers, profile, timers, travel
from tracker.rules.table import Table


def next_day(table: Table, resting: bool = False) -> bool:
    """Finish the day. Returns whether an advance must stop here: an arrival, a death or an event."""
    campaign = table.campaign
    if not resting and not travel.why_not_travel(campaign):
        if travel.travel(table):
            return True
    elif resting or (campaign.journey and campaign.journey.rest_days):
        table.log("rest")
    living = campaign.living
    for character in living:
        if character.infections or character.modifiers or character.wounds_lost:
            _night(table, character.id)
    _eat(table)
    event_due = _morning(table)
    return event_due or not all(table.character(character.id).alive for character in living)


def rest(table: Table) -> None:
    next_day(table, resting=True)


def advance(table: Table, days: int, resting: bool = False) -> None:
    numbers.within(days, "The days to advance", 1, limits.DAYS_PER_ADVANCE)
    for done in range(1, days + 1):
        if next_day(table, resting):
            return
        table.dice.day_passed(done, days)


def days_until_well(campaign: Campaign) -> int:
    return max((timers.days(case).stop for c in campaign.living for case in c.infections), default=0)


def advance_until_well(table: Table, resting: bool = False) -> None:
    """A Fate Point may end an illness early, so the party is looked at afresh each morning."""
    planned = days_until_well(table.campaign)
    if not planned:
        raise Mistake("Nobody is ill.")
    for done in range(1, min(planned, limits.DAYS_PER_ADVANCE) + 1):
        if next_day(table, resting) or not days_until_well(table.campaign):
            return
        table.dice.day_passed(done, planned)


def correct_date(table: Table, day: int) -> None:
    """Change the date without running the days between. Every timer stays as it is."""
    old = table.campaign.day
    if day != old:
        table.set(day=day)
        table.correct(f"The date: {calendar.plain(old)} → {calendar.plain(day)}")


def _night(table: Table, who: int) -> None:
    ended = disease.daily_tests(table, who)
    before = table.character(who)
    if not before.alive:
        return
    character = timers.count_down(before, 1)
    table.put(character)
    for was, infection in zip(before.infections, character.infections, strict=True):
        definition = disease.definition(table, infection)
        if was.incubation == 1:
            table.log("sickened", who, definition.name, cause=infection.id)
        if definition.mutates and not was.incubation and timers.ends_a_week(infection.nights, table.settings.week):
            modifiers.mutate(table, who, infection.id)
    for infection in character.infections:
        if not infection.days_left:
            disease.lift(table, who, infection)
            ended.append(infection)
    for modifier in character.modifiers:
        if modifier.days_left == 0:
            table.change(who, modifiers=without_item(table.character(who).modifiers, modifier.id))
            table.log("expired", who, profile.modifier_name(modifier), cause=modifier.id)
    for infection in ended:
        disease.survivors_test(table, who, infection)
    healing.heal_overnight(table, who)


def _eat(table: Table) -> None:
    campaign = table.campaign
    if campaign.rations is not None and travel.on_the_road(campaign):
        mouths = len(campaign.party)
        if campaign.rations < mouths:
            table.log("hungry", amount=mouths - campaign.rations)
        table.set(rations=max(0, campaign.rations - mouths))


def _morning(table: Table) -> bool:
    campaign = table.campaign
    if campaign.day == limits.LAST_DAY:
        raise Mistake(calendar.ENDS)
    journey = campaign.journey
    if journey and journey.rest_days:
        journey = replace(journey, rest_days=journey.rest_days - 1)
    table.set(day=campaign.day + 1, today=MORNING, journey=journey)
    for character in campaign.living:
        fortune = profile.daily_fortune(character)
        if character.fortune != fortune or character.wounds_treated:
            table.change(character.id, fortune=fortune, wounds_treated=False)
    events = almanac.due(campaign, campaign.day + 1)
    for event in events:
        table.log("event", 0, event.name, private=event.secret)
    return bool(events)


def advance_to_arrival(table: Table) -> None:
    """A mutation may slow the party, so the forecast is made afresh whenever its days are used up."""
    first, ahead = table.campaign.day, forecast.arrival(table.campaign)
    if ahead is None:
        raise Mistake("The party can never arrive.")
    for done in range(1, limits.DAYS_PER_ADVANCE + 1):
        if next_day(table):
            return
        if table.campaign.day > ahead and (ahead := forecast.arrival(table.campaign)) is None:
            return
        table.dice.day_passed(done, ahead - first + 1)
