"""Choosing miles or kilometres, for a new campaign and for one under way."""

from msgspec.structs import replace

from tests.support import on_screen
from tracker import starter


def test_a_new_campaign_in_english_has_miles_unless_kilometres_are_chosen(start):
    user = start()
    user.click("New campaign")
    user.click("Create")
    assert user.campaign.settings.units == "miles"
    user.menu("File", "New Campaign")
    user.choose("Distances", "Kilometres")
    user.click("Create")
    assert user.campaign.settings.units == "km"


def test_changing_the_units_moves_nothing_and_can_be_undone(start):
    user = start(starter.demo(seed=1))
    before, in_miles = user.campaign, on_screen.everything()
    user.menu("Rules", "Campaign Settings")
    user.choose("Distances", "Kilometres")
    assert "current in kilometres an hour" in user.labels()
    user.click("Close")
    assert user.campaign == replace(before, settings=replace(before.settings, units="km"))
    metric = on_screen.everything()
    assert "90 miles" in in_miles and "144.8 kilometres" in metric and "90 miles" not in metric
    user.press("Ctrl+Z")
    assert user.campaign == before and "90 miles" in on_screen.everything()
