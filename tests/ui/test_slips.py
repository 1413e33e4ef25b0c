"""The slips of a busy GM: typos, a stray key, and players looking over a shoulder."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.playing import act, campaign_of, first, infected, person, travelling
from tracker.input import typed_dates
from tracker.rules import clock, secrets
from tracker.rules.health import death, disease
from tracker.rules.travel import progress
from tracker.text.journal import entries
from tracker.text.names import Names
from tracker.text.travel import journeys


def test_undo_on_a_typo_takes_back_the_typo_and_not_the_day(demo):
    demo.press("F5")
    after = demo.campaign
    demo.tab("Pace and today")
    for name, typo, shown in (("Hours a day", "1o", "8"), ("Rations", "x", "26"), ("To", "mi", "Altdorf")):
        demo.fill(name, typo)
        demo.menu("Edit", "Undo") if name == "To" else demo.press("Ctrl+Z")
        assert not QApplication.activePopupWidget()
        assert (demo.campaign, demo.find(name).text()) == (after, shown)


def test_a_list_with_one_bad_item_stays_to_be_mended(demo):
    demo.press("F5")
    demo.tab("Character")
    demo.fill("Skills", "heal, Perception +15, Gossip")
    demo.press("Tab")
    demo.type("Luck")
    skills = demo.find("Skills")
    assert (skills.toPlainText(), skills.property("wrong")) == ("heal, Perception +15, Gossip", True)
    skills.setFocus()
    demo.press("Ctrl+Z")
    assert (skills.toPlainText(), demo.campaign.characters[0].talents) == ("Perception", ("Luck",))
    demo.fill("Skills", "Ride +5", finish=True)
    demo.select("Durak")
    assert skills.toPlainText() == "Perception +10"


def test_sharing_applies_to_the_note_in_hand_and_to_no_other(demo):
    demo.press("Ctrl+K")
    demo.type("Told")
    for key in ("Tab", "Space", "Return", "Ctrl+K"):
        demo.press(key)
    demo.type("Kept")
    demo.press("Return")
    assert [(e.text, e.private) for e in demo.campaign.journal if e.kind == "note"] == [("Told", False), ("Kept", True)]


def test_hiding_clears_messages_and_dialogs_and_outlasts_a_restart(start, demo):
    demo.menu("Rules", "Dice", "Every die")
    demo.press("F5")
    demo.type("1")
    demo.press("Return")
    assert "Neiglish Rot" in demo.labels()
    demo.press("Ctrl+T")
    demo.press("F9")
    assert demo.dialog is None
    assert "Neiglish Rot" not in demo.labels()
    assert "Next day" not in demo.find("Undo").toolTip()
    demo.window.close()
    assert start().find("Gerta").chips[0].startswith("Healthy")


def test_no_question_or_refusal_names_a_hidden_secret(demo):
    demo.menu("Rules", "Dice", "Every die")
    demo.press("F5")
    demo.press("F9")
    assert "Gerta" not in demo.labels()
    demo.type("99")
    demo.press("Return")
    assert "Fortune" in demo.labels() and "Gerta" not in demo.labels()
    demo.press("Esc")
    demo.press("Ctrl+I")
    demo.choose("Disease", "Neiglish Rot")
    demo.click("Infect")
    assert demo.find("Problem").text() == "Not while secrets are hidden (F9)."


def test_tab_follows_the_layout_through_rows_added_later(demo):
    demo.tab("Legs")
    demo.click("Add a leg")
    demo.find("From").setFocus()
    visited = []
    for _ in range(32):
        demo.press("Tab")
        if isinstance(field := QApplication.focusWidget(), QLineEdit):
            visited.append(field.accessibleName())
    wanted = ["To", "Via", "Miles of leg 1", "Percent off leg 1", "Miles of leg 2", "Percent off leg 2"]
    assert [name for name in visited if name in wanted] == wanted


def test_enter_presses_the_focused_button_and_a_refusal_goes_once_it_is_being_mended(start):
    user = start()
    user.find("New campaign").setFocus()
    user.press("Return")
    user.fill("Starting date", "3 nach", finish=True)
    assert "could be Nachexen or Nachgeheim" in user.labels()
    user.fill("Starting date", "3 Pflu.")
    assert "could be" not in user.labels()
    user.press("Return")
    assert user.campaign.day == typed_dates.parse("3 Pflugzeit 2522")


def test_a_mutation_table_is_typed_row_after_row(demo):
    demo.menu("Rules", "Mutation Table")
    demo.find("Mutations").setFocus()
    for cell in ("1-50", "Horns", "Fel -10", "51-00", "Tail"):
        demo.type(cell)
        demo.press("Tab")
    demo.click("Close")
    assert [(row.low, row.name) for row in demo.campaign.rules.mutations] == [(1, "Horns"), (51, "Tail")]


def test_a_fatal_number_of_drained_points_is_refused(demo):
    demo.tab("Character")
    demo.fill("Points drained", "40", finish=True)
    assert "no Toughness" in demo.window.toast.text()
    assert demo.campaign.characters[0].illnesses[0].drained == 10


def test_players_hear_of_a_retraction_only_if_they_heard_the_news():
    campaign = infected(infected(campaign_of(person()), 1, "Kruts"), 1, "Green Pox", secret=True)
    for case in campaign.characters[0].illnesses:
        campaign = act(campaign, disease.strike_out, 1, case.id)
    seen = secrets.for_players(act(act(campaign, death.dies, 1), death.revive, 1)).campaign
    assert [entries.word(entry, Names(seen)) for entry in seen.journal][2:] == [
        "Corrected for Gerta: Kruts struck out.",
        "Gerta dies.",
        "Corrected for Gerta: alive after all.",
    ]


def test_the_pace_line_gives_the_rate_of_whoever_it_names():
    campaign = act(travelling(infected(campaign_of(person("Durak", M=3)), 1, "Weevil Cough"), 32), clock.advance, 2)
    assert journeys.pace(*first(act(campaign, progress.travel, 2))).endswith(
        "Weevil Cough) sets the pace: 1 mile an hour."
    )


@pytest.mark.parametrize(
    ("days", "pace"),
    [(1, "8 miles a day for 1 day, then 20."), (2, "1 mile an hour at first, then 20 miles a day.")],
)
def test_at_midday_the_pace_line_gives_no_later_rate_to_whoever_it_names(days, pace):
    campaign = travelling(infected(campaign_of(person("Durak", M=3)), 1, "Weevil Cough"), 200)
    midday = act(act(campaign, clock.advance, days), progress.travel, 2)
    assert journeys.pace(*first(midday)) == f"Durak (M 1, Weevil Cough) sets the pace: {pace}"
