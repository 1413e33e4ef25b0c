"""A new length for a link or a leg: groups that were together stay together, and what lay ahead stays ahead."""

import random
from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from tests.support.playing import act, bound, campaign_of, first, person, place, travelling
from tracker import starter
from tracker.importing import gazetteer_sheet, spreadsheet
from tracker.importing.reading import Choices
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import clock
from tracker.rules.characters import groups
from tracker.rules.map import gazetteer, references
from tracker.rules.routing import routes
from tracker.rules.story import events, road_events
from tracker.rules.travel import leg_editing, legs, planning
from tracker.text import situation


def party():
    return campaign_of(person(M=3), person("Pip", M=3), person("Durak", M=3))


def pinned(campaign, miles):
    point = legs.point(legs.position_after(campaign.groups[0].journey, F(miles)))
    return act(campaign, events.put_event, Event(0, f"Ambush {len(campaign.events)}", point=point))


def ambushed():
    campaign = act(pinned(bound(party(), "Middenheim", "Untergard"), 25), clock.next_day)
    return act(campaign, groups.split, "Scouts", [2])


def link_under(campaign):
    return routes.links(campaign.gazetteer)[campaign.groups[0].journey.legs[0].ground]


def in_the_leg_table(campaign, miles):
    return act(campaign, leg_editing.edit_leg, 0, miles=miles)


def confirmed(campaign, miles):
    return act(campaign, leg_editing.measure, link_under(campaign).ground, miles)


def on_the_map(campaign, miles):
    return act(campaign, gazetteer.edit_link, campaign.gazetteer.links.index(link_under(campaign)), miles=miles)


def as_a_trail(campaign, miles):
    link = link_under(campaign)
    return act(campaign, gazetteer.put_link, replace(link, kind="trail", miles=miles), link)


def imported(campaign, miles):
    link, names = link_under(campaign), {each.id: each.name for each in campaign.gazetteer.places}
    sheet = spreadsheet.from_text(f"From,To,Miles,Kind\n{names[link.a]},{names[link.b]},{miles},{link.kind}")
    return act(campaign, gazetteer_sheet.bring_in, gazetteer_sheet.read(sheet, campaign, Choices()), True)


EDITORS = [in_the_leg_table, confirmed, on_the_map, as_a_trail, imported]


@pytest.mark.parametrize("edit", EDITORS)
def test_a_shorter_road_leaves_a_camp_beside_the_party_and_the_ambush_ahead(edit):
    campaign = edit(ambushed(), F(70))
    marchers, scouts = campaign.groups
    assert (
        groups.together(campaign, marchers, scouts) and legs.length(marchers.journey) == scouts.position.leg.miles == 70
    )
    assert situation.place(campaign, marchers) == situation.place(campaign, scouts)
    assert [event.name for _, event in road_events.on_route(campaign, marchers.journey)] == ["Ambush 0"]


def test_a_starter_link_that_replaces_an_estimate_takes_its_groups_along():
    campaign = bound(party(), "Altdorf", "Delberz")
    link = link_under(campaign)
    campaign = act(campaign, gazetteer.put_link, replace(link, miles=F(50), estimate=True), link)
    campaign = act(act(act(campaign, clock.next_day), groups.split, "Scouts", [2]), starter.add_missing_links)
    marchers, scouts = campaign.groups
    assert (
        groups.together(campaign, marchers, scouts)
        and legs.length(marchers.journey) == scouts.position.leg.miles == 200
    )


def test_earlier_groups_can_be_brought_onto_todays_map():
    earlier = ambushed()
    today = confirmed(earlier, F(70))
    assert act(replace(today, groups=earlier.groups), references.follow_lengths, earlier.gazetteer) == today


def test_a_leg_keeps_miles_of_the_gms_own_when_its_link_changes():
    campaign = on_the_map(in_the_leg_table(bound(party(), "Altdorf", "Delberz"), F(230)), F(190))
    assert legs.length(campaign.groups[0].journey) == 230


def test_a_group_with_a_typed_leg_to_itself_keeps_its_miles():
    campaign = act(travelling(party(), 100), clock.next_day)
    assert in_the_leg_table(campaign, F(150)).groups[0].journey.done == 20
    with pytest.raises(UserError, match="already done on this leg"):
        in_the_leg_table(campaign, F(10))


def standing(campaign):
    """Where each group is, and the events and camps ahead of it in order."""

    def ahead(journey):
        camps = [(legs.miles_to(journey, legs.point(legs.position(g))), g.name) for g in campaign.groups]
        waiting = [(miles, event.name) for miles, event in road_events.on_route(campaign, journey)]
        return [name for _, name in sorted(each for each in camps + waiting if each[0] is not None)]

    return [
        ([groups.together(campaign, group, other) for other in campaign.groups], group.journey and ahead(group.journey))
        for group in campaign.groups
    ]


@pytest.mark.parametrize("seed", range(40))
def test_no_change_of_length_parts_groups_or_carries_one_past_anything(seed):
    rng, kind = random.Random(seed), ("estimate", "road", "typed", "detour")[seed % 4]
    if kind == "typed":
        campaign = travelling(act(party(), planning.locate, place("Altdorf")), 90, 30)
    else:
        campaign = bound(party(), "Middenheim", "Untergard" if kind == "estimate" else "Altdorf")
    for name, who in (("Scouts", 2), ("Rearguard", 3)):
        campaign = act(campaign, planning.correct_miles, campaign.groups[0].journey.done + F(rng.randint(1, 60), 2))
        if kind == "detour" and who == 3:
            campaign = act(campaign, leg_editing.detour)
            campaign = act(campaign, planning.correct_miles, campaign.groups[0].journey.done + rng.randint(1, 4))
        campaign = act(campaign, groups.split, name, [who])
        if rng.random() < 0.5:
            campaign = bound(campaign, "", rng.choice(["Delberz", "Middenheim"]), group=campaign.groups[-1].id)
    campaign = act(campaign, planning.correct_miles, campaign.groups[0].journey.done - rng.choice([0, 0, F(1, 2)]))
    for _ in range(3):
        campaign = pinned(campaign, campaign.groups[0].journey.done + rng.randint(1, 25))
    before, length = standing(campaign), legs.length(campaign.groups[0].journey)
    for _ in range(5):
        miles, way = F(rng.randint(1, 400)), campaign.groups[0].journey.legs
        if kind == "typed" or rng.random() < 0.3:
            campaign = act(campaign, leg_editing.edit_leg, rng.randrange(min(2, len(way))), miles=miles)
        else:
            campaign = rng.choice(EDITORS)(campaign, miles)
        assert standing(campaign) == before
    assert legs.length(first(campaign)[1].journey) != length
