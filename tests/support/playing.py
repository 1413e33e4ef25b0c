"""Campaigns to test with, and a short way to act on them."""

from fractions import Fraction
from inspect import signature

from tracker import starter
from tracker.input import route_fields, typed_dates
from tracker.model.character import Character, Profile
from tracker.model.journey import Journey, Leg, Position
from tracker.rules import clock, house_rules
from tracker.rules.actions import transact
from tracker.rules.characters import groups, party
from tracker.rules.health import care, disease
from tracker.rules.map import places
from tracker.rules.rolling import Scripted
from tracker.rules.routing.rerouting import Stop
from tracker.rules.transaction import Dice
from tracker.rules.travel import planning


class Charmed(Dice):
    """Every test that can pass does, and Fate is spent."""

    def roll(self, tx, roll):
        return 1

    def choose(self, tx, choice):
        return True


def act(campaign, action, *arguments, rolls=(), choices=(), **keywords):
    """The campaign after an action, with these dice and answers first. An action on a group gets the first."""
    if list(signature(action).parameters)[1:2] == ["group_id"]:
        arguments = (keywords.pop("group", campaign.groups[0].id), *arguments)
    return transact(campaign, lambda tx: action(tx, *arguments, **keywords), Scripted(rolls, choices)).campaign


def tend_group(tx, group_id, healer):
    care.assign_all(tx, [member.id for member in tx.campaign.members(tx.group(group_id))], healer)


def first(campaign):
    """The campaign and its first group, as the arguments of a query: `forecast.arrival(*first(campaign))`."""
    return campaign, campaign.groups[0]


def all_together(campaign):
    """Whether the campaign's two groups are together."""
    return groups.together(campaign, *campaign.groups)


def place(name, campaign=None):
    """The id of a place of the campaign's, or of the starter map."""
    return places.find(campaign.gazetteer if campaign else starter.empire(), name).id


def stops(*ids):
    return [Stop(Position(each)) for each in ids]


def person(name="Gerta", **values):
    """Profile values and other fields alike: `person("Durak", M=3, fate=1)`."""
    sheet = {stat: values.pop(stat) for stat in Profile.__struct_fields__ if stat in values}
    return Character(0, name, sheet=Profile(**sheet), **values)


def campaign_of(*characters, date="30 Jahrdrung 2522", seed=1):
    """The characters get the ids 1, 2, 3 and so on."""
    return act(starter.new("Test", typed_dates.parse(date), seed), party.add, *characters)


def infected(campaign, who, name, **options):
    return act(campaign, disease.infect, who, house_rules.find_disease(campaign, name).id, **options)


def travelling(campaign, *legs, **options):
    """Each leg is a Leg, or just its miles."""
    legs = tuple(leg if isinstance(leg, Leg) else Leg("", Fraction(leg)) for leg in legs)
    return act(campaign, planning.set_out, Journey(legs, **options))


def bound(campaign, origin, goal, via="", by=None, group=1):
    """A group sent between places, typed as in From, To and Via."""
    campaign = act(campaign, route_fields.set_origin, origin, group=group)
    return act(campaign, route_fields.plan, goal, via, by, group=group)


def arrived(campaign, group=1):
    """The campaign once a group has got through every halt to its destination."""
    while campaign.group(group).journey:
        campaign = act(campaign, clock.advance_to_arrival, group=group)
    return campaign
