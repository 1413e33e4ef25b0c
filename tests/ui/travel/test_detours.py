"""A group left on an unnamed detour, in the window."""

from fractions import Fraction

from tests.support.playing import act, arrived, bound, campaign_of, person
from tracker.rules.characters import groups
from tracker.rules.travel import leg_editing, legs, planning


def test_the_party_goes_back_for_a_camp_on_a_detour_by_way_of_another_town(start):
    campaign = bound(campaign_of(person(), person("Pip")), "Altdorf", "Delberz")
    campaign = act(act(campaign, planning.correct_miles, Fraction(20)), leg_editing.detour)
    campaign = act(act(campaign, planning.correct_miles, Fraction(25)), groups.split, "Scouts", [2])
    gm = start(arrived(campaign))
    gm.fill("To", "Scouts", finish=True)
    assert legs.length(gm.campaign.groups[0].journey) == 180 + 5
    gm.fill("Via", "Altdorf", finish=True)
    assert (gm.find("To").text(), legs.length(gm.campaign.groups[0].journey)) == ("Scouts", 200 + 20 + 5)
