"""The header's buttons, the date line, and the bar that shows while secrets are hidden."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton

from tests.support.prepared import on_the_road, prepared, shows
from tracker import starter
from tracker.rules import calendar
from tracker.ui.widgets import theme


def test_rest_and_advance_are_under_pass_days(demo):
    day = demo.campaign.day
    demo.menu("Pass days", "Rest")
    assert (demo.campaign.day, demo.campaign.groups[0].journey.done) == (day + 1, 0)
    demo.menu("Pass days", "Advance")
    assert shows(demo, "Days")


def test_recap_has_a_button(demo):
    demo.click("Recap")
    assert demo.dialog


def test_a_bar_across_the_window_brings_secrets_back_after_the_players_window_has_closed(demo):
    assert not shows(demo, "Show secrets")
    demo.click("Players")
    demo.window.controller.players_window.close()
    button = demo.find("Show secrets")
    assert "Secrets are hidden." in demo.labels() and button.parentWidget().width() == demo.window.width()
    assert button.focusPolicy() == Qt.NoFocus
    demo.click("Show secrets")
    assert not demo.window.controller.hiding and "Secrets are hidden." not in demo.labels().splitlines()


def test_the_bar_asks_first_while_the_players_window_is_on_this_screen(demo):
    demo.click("Players")
    demo.click("Show secrets")
    assert demo.window.controller.hiding and "the players may see" in demo.labels()
    demo.press("Esc")
    assert demo.window.controller.hiding
    demo.click("Show secrets")
    demo.click("Show them anyway")
    assert not demo.window.controller.hiding


def test_the_bar_is_there_after_a_restart(start, demo):
    demo.press("F9")
    demo.window.close()
    assert shows(start(), "Show secrets")


def test_the_date_line_names_morrslieb_only_when_it_is_full(start):
    campaign = starter.new("Moons")
    day = next(
        day
        for day in range(campaign.day, campaign.day + 400)
        if calendar.morrslieb(day, campaign.seed) == 0 != calendar.morrslieb(day + 1, campaign.seed)
    )
    user = start(replace(campaign, day=day))
    assert "Morrslieb full" in user.labels()
    user.press("F5")
    assert "Morrslieb full" not in user.labels()


@pytest.mark.parametrize("palettes", [("Light", "Dark"), ("Dark", "Light")])
def test_an_icon_has_the_colour_that_its_button_s_text_would_have(demo, palettes):
    for palette in palettes:
        demo.menu("View", "Colours", palette)
        for mode, ink in ((QIcon.Normal, "text"), (QIcon.Disabled, "edge")):
            image = demo.find("Undo").icon().pixmap(16, mode).toImage()
            pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
            assert max(pixels, key=lambda pixel: pixel.alpha()).lightness() == pytest.approx(
                theme.colours[ink].lightness(), abs=3
            )


def test_going_on_has_a_button_only_while_a_goal_is_pending(start):
    user = start(prepared(on_the_road(), "Ambush", "mile 50"))
    day, buttons = user.campaign.day, user.workspace.header.findChildren(QPushButton)
    before = [button for button in buttons if button.isVisible()]
    user.press("F7")
    user.fill("Days", "6", finish=True)
    user.click("Go on to 7 Nachexen")
    assert user.campaign.day == day + 6
    assert [button for button in buttons if button.isVisible()] == before
