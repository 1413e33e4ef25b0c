"""A hidden NPC's lone trip never shows, and a player's public one always does."""

from fractions import Fraction

import pytest

from tests.support.looking import story
from tests.support.playing import act, arrived, bound, campaign_of, person, place
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.model.places import Point
from tracker.rules import clock, secrets
from tracker.rules.characters import groups, party, roster
from tracker.rules.story import events
from tracker.rules.travel import leg_editing, planning

GERTA, PIP, OTTO = 1, 2, 3


def seen(campaign):
    return secrets.for_players(campaign).campaign


def in_town():
    """With a private lair a day away, and a shared event and deadline in Altdorf."""
    campaign = campaign_of(person(), person("Pip"), person("Otto", player=False))
    campaign = act(act(campaign, planning.locate, place("Bögenhafen")), clock.rest)
    campaign = act(campaign, leg_editing.add_joined, "The lair", place("Bögenhafen"), Fraction(20))
    altdorf = Point(place("Altdorf"))
    campaign = act(campaign, events.put_event, Event(0, "Toll", point=altdorf, private=False))
    return act(
        campaign, events.put_event, Event(0, "Letter", campaign.day + 90, deadline=True, private=False, point=altdorf)
    )


def hide(campaign):
    return act(campaign, party.edit, OTTO, secret=True)


def days_later(campaign, day):
    while campaign.day < day:
        campaign = act(campaign, clock.rest)
    return campaign


def with_pip(campaign):
    return hide(act(campaign, groups.split, "Spies", [PIP, OTTO]))


WAYS_TO_BE_ALONE = {
    "split and hidden": lambda c: hide(act(c, groups.split, "Spies", [OTTO])),
    "hidden and split": lambda c: act(hide(c), groups.split, "Spies", [OTTO]),
    "left by a player": lambda c: act(with_pip(c), roster.return_to_party, [PIP]),
    "left by a removal": lambda c: act(with_pip(c), party.remove, PIP),
    "left by the party": lambda c: act(hide(c), groups.split, "Heroes", [GERTA, PIP]),
}
ENDINGS = {
    "staying": lambda c: c,
    "brought back": lambda c: act(c, roster.return_to_party, [OTTO]),
    "removed": lambda c: act(c, party.remove, OTTO),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("way", WAYS_TO_BE_ALONE)
def test_a_hidden_npcs_lone_trip_never_shows(way, ending):
    at_home = away = WAYS_TO_BE_ALONE[way](in_town())
    own = away.character(OTTO).group
    for goal in ("The lair", "Altdorf"):
        away = act(away, planning.head_for, Position(place(goal, away)), group=own)
        assert seen(away).gazetteer == seen(at_home).gazetteer
        away = days_later(away, away.day + 10)
        assert away.group(own).position == Position(place(goal, away))
    assert seen(ENDINGS[ending](away)) == seen(ENDINGS[ending](days_later(at_home, away.day)))


@pytest.mark.parametrize("leave", [lambda tx: roster.return_to_party(tx, [PIP]), lambda tx: party.remove(tx, PIP)])
def test_a_players_trip_stays_in_the_recap_when_only_a_hidden_companion_is_left(leave):
    there = arrived(bound(with_pip(in_town()), "Bögenhafen", "Altdorf", group=2), group=2)
    told, after = story(seen(there)), act(there, leave)
    assert any("Altdorf" in line for line in told)
    assert story(seen(after))[: len(told)] == told
    assert [group.name for group in seen(after).groups] == ["The party"]
    assert after.group(after.character(OTTO).group).position == Position(place("Altdorf"))


def test_a_group_is_revealed_only_with_someone_to_show():
    apart = WAYS_TO_BE_ALONE["split and hidden"](in_town())
    with pytest.raises(UserError, match="First show one of them"):
        act(apart, groups.set_secret, False, group=2)
    shown = act(apart, party.edit, OTTO, secret=False)
    assert seen(shown).character(OTTO).group == roster.AWAY
    assert seen(act(shown, groups.set_secret, False, group=2)).character(OTTO).group == 2
