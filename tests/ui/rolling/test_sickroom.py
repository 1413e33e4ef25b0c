"""Care, wounds, outbreaks, stopping in time, going back and skills, through the window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QScrollArea

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, tend_group, travelling
from tests.support.user import settle
from tracker import starter
from tracker.model.character import Healer, Skill
from tracker.rules import house_rules
from tracker.rules.characters import party
from tracker.rules.health import care, healing
from tracker.rules.story import date_correction, notes

HEAL = (Skill("Heal"),)


def ward(*more):
    campaign = campaign_of(
        person("Gerta", T=45, W=12),
        person("Durak", W=14),
        person("Pip", W=10),
        person("Ida", Int=41, skills=HEAL),
        person("Lorien", Int=58, skills=HEAL),
        *more,
    )
    campaign = infected(campaign, 1, "Kruts", days=12)
    return act(act(campaign, healing.damage, 2, 12), healing.damage, 3, 5)


def carers(user):
    return [character.carer and character.carer.who for character in user.campaign.characters]


def test_a_week_of_care_for_three_patients_takes_three_actions(start):
    user = start(ward())
    day = user.campaign.day
    user.press("F7")
    user.click("Lorien tends the 3 patients from now on")
    user.click("Advance")
    assert (user.campaign.day, carers(user)) == (day + 7, [5, 5, 5, None, None])
    tested = {entry.people for entry in user.campaign.journal if entry.kind == "test" and entry.who == 5}
    assert tested == {(1,), (2,), (3,)}
    assert "Lorien tends" in user.find("Gerta").chips
    user.press("Ctrl+Z")
    assert (user.campaign.day, carers(user)) == (day, [None] * 5)


def test_one_menu_item_tends_everyone_and_the_healer_gets_the_next_best(start):
    user = start(ward())
    user.menu("Party", "Care and Wounds", "Lorien (Heal 58) tends everyone")
    assert carers(user) == [5, 5, 5, 5, 4]
    user.menu("Party", "Care and Wounds", "Stop care")
    assert carers(user) == [None, 5, 5, 5, 4]


def test_what_care_adds_is_shown_before_it_is_chosen(start):
    user = start(infected(campaign_of(person(T=45)), 1, "Green Pox"))
    user.tab("Character")
    assert "dotted: with a hired Heal of 50" in user.reads("Chance to be alive")
    user.menu("Care", "Standing Care")
    user.fill("Hired healer’s skill", "x")
    user.click("Tend")
    assert "The hired healer’s skill" in user.dialog.problem.text()
    user.fill("Hired healer’s skill", "55")
    assert "16% without care, 48% with it" in user.labels()
    user.click("Tend")
    assert user.campaign.character(1).carer == Healer(skill=55)
    assert "Tended by a hired healer (Heal 55)" in user.labels()
    assert "dotted: without care" in user.reads("Chance to be alive")


def test_care_asks_for_real_dice(start):
    user = start(act(ward(), care.assign, [2], Healer(5)))
    user.menu("Rules", "Dice", "Every die")
    user.press("F5")
    assert "needs 58 or less" in user.labels()
    user.fill("Roll", "10", finish=True)
    assert user.campaign.character(2).wounds_lost == 11


def test_the_heal_dialog_knows_woundings_surgery_poultices_and_draughts(start):
    user = start(act(ward(), healing.damage, 2, 1))
    user.select("Durak")
    assert "Heavily wounded" in user.reads("Durak")
    user.click("Heal…")
    assert user.find("Healer").currentText() == "Lorien (Heal 58)"
    assert "2 Heal tests left today" in user.labels()
    assert "A pass restores 1 Wound." in user.labels()
    assert not user.find("Drink a draught").isEnabled()
    user.choose("Healer", "A hired")
    user.fill("Hired healer’s skill", "90")
    user.click("Surgery")
    assert "Needs 100 or less" in user.labels()
    assert "A pass restores 2 Wounds." in user.labels()
    user.click("With a healing poultice")
    user.click("Test Heal")
    assert any(entry.kind == "die" for entry in user.campaign.journal)
    user.select("Pip")
    assert "Lightly wounded" in user.reads("Pip")
    user.click("Heal…")
    user.click("Drink a draught")
    assert user.campaign.character(3).wounds_lost == 1
    user.click("Heal…")
    user.click("Standing care…")
    user.click("Tend")
    assert (carers(user)[2], user.dialog) == (5, None)


def test_ten_tended_and_wounded_characters_fit_the_roster(start):
    campaign = ward(*(person(f"Hand {number}", player=False) for number in range(5)))
    campaign = act(act(infected(campaign, 1, "Green Pox"), healing.damage, 1, 2), tend_group, Healer(5))
    user = start(campaign)
    area = user.find("Gerta").parent().parent().parent()
    assert isinstance(area, QScrollArea)
    for name in ("Gerta", "Durak", "Hand 1"):
        user.select(name)
        assert area.verticalScrollBar().maximum() == 0


def test_an_outbreak_begins_late_stops_the_clock_and_can_be_kept_apart(start):
    user = start(campaign_of(person(), person("Durak", T=1)))
    day = user.campaign.day
    user.click("Infect…")
    user.choose("Disease", "Kruts")
    user.fill("Onset", "2")
    user.fill("Days", "9")
    user.click("Spreads to the rest of the group")
    user.click("Infect")
    assert user.find("Gerta").chips[0] == "Kruts · shows in 2 days · spreads"
    user.press("F7")
    assert "leave out the spread" in user.labels()
    user.click("Advance")
    assert user.campaign.day == day + 2
    assert user.reads("Report").startswith("Stopped")
    user.tab("Character")
    user.click("Kept apart")
    assert "nobody is exposed" in user.labels()
    user.press("F7")
    user.click("Advance")
    assert (user.campaign.day, user.campaign.character(2).illnesses) == (day + 9, ())


def test_the_disease_editor_offers_and_keeps_spreading(start):
    campaign = campaign_of(person())
    first = replace(campaign.rules.diseases[0], spreads=True, spread_every=5, spread_difficulty=-20)
    user = start(act(campaign, house_rules.put_disease, first))
    user.menu("Rules", "Diseases")
    user.fill("Length", "4")
    user.click("Save")
    assert user.campaign.rules.diseases[0] == replace(first, days="4")
    user.fill("Nights between exposures", "2")
    user.fill("Difficulty of the exposure", "+10")
    user.click("Save")
    assert user.campaign.rules.diseases[0] == replace(first, days="4", spread_every=2, spread_difficulty=10)


def incubating(**options):
    return infected(campaign_of(person()), 1, "Kruts", days=20, onset=2, **options)


def test_stopping_in_time_is_one_remembered_tick(start):
    user = start(incubating())
    day = user.campaign.day
    user.press("F7")
    user.click("Stop in time")
    user.click("Advance")
    assert user.campaign.day == day + 7
    user.press("Ctrl+Z")
    user.window.files.release()
    user = start()
    user.press("F7")
    assert not user.find("Stop in time", QCheckBox).isChecked()
    user.click("Cancel")
    user.menu("Day", "Stop in Time")
    user.tab("Calendar")
    user.fill("Go to date", "5 Pflugzeit", finish=True)
    user.click("Advance to it")
    assert user.campaign.day == day + 2


@pytest.mark.parametrize(("keys", "days"), [((), 2), (("F9",), 7), (("F8", "F9"), 7)])
def test_a_secret_stops_an_advance_only_while_no_player_watches(start, keys, days):
    user = start(incubating(secret=True))
    day = user.campaign.day
    for key in keys:
        user.press(key)
    assert user.window.controller.hiding == (keys == ("F9",))
    user.menu("Day", "Advance")
    user.click("Advance")
    assert user.campaign.day == day + days


def test_going_back_after_a_restart_and_a_move_keeps_notes_and_can_be_undone(start, tmp_path):
    user = start(campaign_of(person()))
    user.press("F5")
    morning = user.campaign
    user.menu("Party", "Care and Wounds", "Lose a Wound")
    user.press("F5")
    user.window.controller.apply("Note", notes.write, "The miller lied")
    user.press("F5")
    path, now = user.window.files.document.path, user.campaign
    user.window.files.release()
    user = start()
    user.window.files.release()
    user.window.files.open(path.rename(tmp_path / "moved.json"))
    settle()
    user.menu("Day", "Go Back")
    rows = user.rows("Mornings")
    assert len(rows) == 4
    assert "The miller lied" in rows[1][1]
    assert "Gerta loses 1 Wound" in rows[2][1]
    user.click_cell("Mornings", 2, 1)
    user.press("Return")
    assert (user.campaign.day, user.campaign.characters) == (morning.day, morning.characters)
    assert user.campaign.journal[len(user.campaign.journal) - 1].text == "The miller lied"
    user.press("Ctrl+Z")
    assert user.campaign == now


def test_a_date_that_came_twice_is_told_twice(start):
    user = start(campaign_of(person()))
    controller, day = user.window.controller, user.campaign.day
    for text in ("First time", "Second time"):
        controller.apply("Date", date_correction.correct, day)
        controller.apply("Note", notes.write, text)
        user.press("F5")
    user.menu("Day", "Go Back")
    assert [told.split()[-2] for _, told in user.rows("Mornings") if "time" in told] == ["Second", "First"]


def test_nothing_in_the_sickroom_betrays_a_secret(start):
    campaign = ward(person("Zzquack", Int=90, skills=HEAL, player=False, secret=True))
    campaign = act(infected(campaign, 1, "Green Pox", secret=True, spreads=True), care.assign, [1, 2], Healer(6))
    user = start(act(campaign, notes.write, "Zznote"))
    user.press("F5")
    user.press("F5")
    secrets = ("Zzquack", "Zznote", "Green Pox", "leave out the spread", "next exposed", "exposed tonight")

    def seen():
        user.tab("Character")
        texts = [on_screen.everything()]
        for path in (("Day", "Go Back"), ("Day", "Advance"), ("Party", "Heal"), ("Party", "Care", "Standing")):
            user.menu(*path)
            texts.append(on_screen.everything())
            user.click("Cancel")
        return {secret for secret in secrets if any(secret in text for text in texts)}

    assert len(seen()) == 5
    user.press("F9")
    assert seen() == set()


def test_a_test_is_found_by_typing_and_kinds_know_their_characteristic(start):
    user = start(campaign_of(person(skills=(Skill("Performer (Acrobat)"),))))
    user.press("Ctrl+T")
    assert user.rows("Tests")[8][0] == "Performer (Acrobat)"
    assert "?" not in [row[1] for row in user.rows("Tests")]
    user.type("hag")
    assert [row[0] for row in user.rows("Tests")] == ["Haggle"]
    user.press("Return")
    assert "Haggle" in user.reads("Report")


@pytest.mark.parametrize("path", [("View", "2"), ("Party", "Test"), ("Rules", "Campaign Settings")])
def test_an_older_campaign_gets_the_skills_it_lacks_in_one_step(start, path):
    campaign = campaign_of(person())
    user = start(replace(campaign, rules=replace(campaign.rules, skills=campaign.rules.skills[:3])))
    user.menu(*path)
    user.click("Add the missing skills")
    assert set(user.campaign.rules.skills) == set(starter.rules().skills)
    assert "lacks" not in user.labels()


def test_forty_skills_show_whole(start):
    skills = tuple(Skill(rule.name, 10) for rule in starter.rules().skills[:40])
    user = start(act(campaign_of(person()), party.edit, 1, skills=skills))
    user.tab("Character")
    field = user.find("Skills")
    assert field.toPlainText().count("+10") == 40
    assert field.verticalScrollBar().maximum() == 0


def test_skills_and_talents_are_completed(start):
    user = start(campaign_of(person()))
    user.tab("Character")
    for name, typed, key in (("Skills", "Heal, hagg", Qt.Key_Return), ("Talents", "surg", Qt.Key_Tab)):
        user.fill(name, typed)
        QTest.keyClick(QApplication.activePopupWidget(), key)
    gerta = user.campaign.character(1)
    assert ([skill.name for skill in gerta.skills], gerta.talents) == (["Heal", "Haggle"], ("Surgery",))
    user.fill("Skills", "Charm", finish=True)
    assert user.campaign.character(1).skills == (Skill("Charm"),)


def test_the_arrival_says_that_it_leaves_spreading_out(start):
    campaign = infected(campaign_of(person(), person("Pip")), 1, "Weevil Cough", spreads=True)
    assert "leave out the spread" in start(travelling(campaign, 100)).labels()


def test_the_survival_curve_is_in_sight_for_a_patient_with_two_illnesses(start):
    user = start(infected(infected(campaign_of(person(), person("Pip")), 1, "Kruts"), 1, "Green Pox"))
    user.tab("Character")
    chart = user.find("Chance to be alive")
    assert chart.visibleRegion().boundingRect() == chart.rect()
    user.select("Pip")
    assert not user.find("Skills").visibleRegion().isEmpty()
