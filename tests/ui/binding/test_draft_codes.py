"""A draft goes by ids and codes, so neither a new name nor another language loses it or changes its meaning."""

import gettext
from fractions import Fraction

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox

from tests.ui.binding.test_drafts import add_event, restart
from tests.ui.test_house_rules import defined
from tracker import language
from tracker.input import route_fields
from tracker.model.effects import Effects, Situation
from tracker.rules import house_rules
from tracker.rules.characters import party
from tracker.rules.health import modifiers
from tracker.rules.map import gazetteer
from tracker.rules.travel import planning
from tracker.text import skill_words
from tracker.ui.calendar.weather_dialog import WeatherDialog
from tracker.ui.map.dialogs import JoinDialog

RESTORED = "what you had typed before"


def rename_disease(user, old, new):
    user.window.controller.apply("Rename", house_rules.put_disease, replace(defined(user, old), name=new))


def draft_an_exposure(user):
    user.menu("Party", "Infect or Expose")
    user.choose("Disease", "Kruts")
    user.fill("Days", "13")


def ticked(user):
    return {box.text() for box in user.dialog.findChildren(QCheckBox) if box.isChecked()}


def test_a_choice_follows_its_item_when_another_takes_the_name(demo):
    draft_an_exposure(demo)
    demo.dialog.close()
    rename_disease(demo, "Kruts", "The itch")
    rename_disease(demo, "Green Pox", "Kruts")
    demo.menu("Party", "Infect or Expose")
    assert (demo.find("Disease").currentText(), demo.find("Days").text()) == ("The itch", "13")


def test_a_choice_that_has_gone_is_not_replaced_by_its_namesake(demo):
    add_event(demo)
    demo.fill("Event", "Bad well")
    demo.choose("Disease", "Kruts")
    demo.dialog.close()
    demo.window.controller.apply("Remove", house_rules.remove_disease, defined(demo, "Kruts").id)
    rename_disease(demo, "Green Pox", "Kruts")
    assert add_event(demo).text() == "Bad well"
    assert demo.find("Disease").currentText() == "No disease"


def test_ticks_stay_with_their_characters_when_the_party_changes(demo):
    first, second, third, *_ = demo.campaign.characters
    draft_an_exposure(demo)
    demo.click(third.name)
    demo.click("In secret: the players are not told")
    before = ticked(demo)
    assert before >= {first.name, third.name}
    demo.dialog.close()
    demo.window.controller.apply("Remove", party.remove, second.id)
    demo.menu("Party", "Infect or Expose")
    assert (ticked(demo), demo.find("Days").text()) == (before, "13")


def test_a_draft_follows_a_renamed_place_and_stays_out_of_other_uses_of_its_dialog(demo):
    controller = demo.window.controller

    def restores(dialog, field=""):
        dialog.open()
        restored = RESTORED in demo.labels()
        if field:
            demo.fill(field, "17")
        dialog.close()
        return restored

    assert not restores(JoinDialog(controller, 1, 2, print), "Miles")
    controller.apply("Rename", gazetteer.edit_place, 1, name="Neustadt")
    assert not restores(JoinDialog(controller, 3, 2, print))
    assert restores(JoinDialog(controller, 1, 2, print))
    today = demo.campaign.day
    assert not restores(WeatherDialog(controller, today), "Days")
    assert not restores(WeatherDialog(controller, today + 1))
    assert restores(WeatherDialog(controller, today))


class Translated(gettext.NullTranslations):
    """Only a few messages, so that no cache is left with wording that a later test would see."""

    WORDS = (("New campaign", "Nowa kampania"), ("My campaign", "Moja kampania"), ("All of it", "A range of dates"),
             ("A range of dates", "Zakres dat"), ("Recap", "Streszczenie"))  # fmt: skip

    def gettext(self, message):
        return dict(self.WORDS).get(message, message)


def test_drafts_come_back_in_another_language(demo, monkeypatch):
    demo.menu("File", "New Campaign")
    demo.fill("Campaign name", "The Enemy Without")
    demo.dialog.close()
    demo.menu("File", "Export the Chronicle")
    demo.choose("Part", "A range of dates")
    demo.fill("From date", "3 Nachexen")
    demo.dialog.close()
    monkeypatch.setattr(language, "_catalogue", Translated)
    demo.menu("File", "New Campaign")
    assert (demo.dialog.windowTitle(), demo.find("Campaign name").text()) == ("Nowa kampania", "The Enemy Without")
    demo.dialog.close()
    demo.menu("File", "Export the Chronicle")
    assert (demo.find("Part", QComboBox).value, demo.find("From date").text()) == ("dates", "3 Nachexen")


@pytest.mark.parametrize(("tab", "field", "text"), [("Character", "Effects", "Zz +"), ("Travel", "From", "Zzyzx")])
def test_invalid_text_in_a_field_comes_back_in_other_units(demo, start, tab, field, text):
    controller = demo.window.controller
    # Far from any inn, so that From shows a distance.
    controller.apply("Plan", route_fields.set_origin, 1, "Altdorf")
    controller.apply("Plan", route_fields.set_goal, 1, "Delberz")
    controller.apply("Miles", planning.correct_miles, 1, Fraction(56))
    demo.select("Gerta")
    stink = Effects(situations=(Situation("Perception", "by smell", -10, 4),))
    controller.apply("Give", modifiers.give, controller.who, "Stink", stink)
    demo.tab(tab)
    in_miles = demo.find(field).text()
    demo.fill(field, text)
    demo.press("Tab")
    controller.apply("Units", lambda tx: house_rules.configure(tx, units="km"))
    user = restart(demo, start)
    user.tab(tab)
    assert user.find(field).text() == text
    user.find(field).setFocus()
    user.press("Escape")
    assert user.find(field).text() not in (text, in_miles)


def test_invalid_skills_come_back_in_another_language(demo, monkeypatch):
    demo.tab("Character")
    demo.fill("Skills", "Heal +7", finish=True)
    demo.select("Durak")
    monkeypatch.setattr(skill_words, "write_skills", lambda skills: "Spostrzegawczość")
    demo.select("Gerta")
    assert demo.find("Skills").toPlainText() == "Heal +7"
