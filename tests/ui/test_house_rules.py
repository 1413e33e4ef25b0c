import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from tests.support.playing import act, campaign_of, first, infected, person, travelling
from tests.support.user import settle
from tracker.input import typed_effects
from tracker.model.base import by_name
from tracker.model.definitions import Disease, MutationRow, Settings
from tracker.model.effects import Effects, Reminder
from tracker.rules import house_rules
from tracker.rules.characters import profile
from tracker.rules.health import disease
from tracker.rules.travel import forecast
from tracker.ui.house_rules import packs


def pick(user, name):
    view = user.find("Diseases", QListWidget)
    (item,) = view.findItems(name, Qt.MatchExactly)
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualItemRect(item).center())
    settle()


def defined(user, name):
    return by_name(user.campaign.rules.diseases, name)


def test_a_disease_made_in_the_editor_drains_slows_and_travels_in_a_pack(start, monkeypatch, tmp_path):
    monkeypatch.setattr(packs, "choose_file", lambda *_, **__: tmp_path / "pack.json")
    road = travelling(campaign_of(person(T=20)), 100)
    author = start(road)
    author.menu("Rules", "Diseases")
    author.click("New")
    for text in ("Marsh Ague", "1d10+2", "0", "M -2, Main Profile -20", "3"):
        author.type(text)
        author.press("Tab")
    author.click("A mutation each week")
    author.click("Resists cure")
    author.fill("Scar", "The shakes")
    author.fill("Scar’s effects", "BS -5")
    author.fill("Notes", "From fen water.")
    assert "Marsh Ague lasts 1d10+2 days. Main Profile −20, M −2. Each night" in author.labels()
    author.click("Save")
    author.click("Close")
    made = defined(author, "Marsh Ague")
    assert (made.mutates, made.resists_cure, made.scar.name, made.notes) == (
        True,
        True,
        "The shakes",
        "From fen water.",
    )
    author.menu("Rules", "Export a Rules Pack")

    reader = start(road)
    reader.menu("Rules", "Import a Rules Pack")
    assert "Adds Marsh Ague." in reader.labels()
    assert not defined(reader, "Marsh Ague")
    reader.click("Import")
    assert defined(reader, "Marsh Ague") == made
    assert len(reader.window.controller.document.done) == 1

    assert forecast.arrival(*first(reader.campaign)) == road.day + 3
    reader.window.controller.perform("Infect", disease.infect, 1, made.id)
    assert forecast.arrival(*first(reader.campaign)) > road.day + 3
    reader.click("Next day")
    assert reader.campaign.groups[0].journey.done == 16
    assert profile.current(reader.campaign.rules, reader.campaign.characters[0])["WS"] == 30 - 20 - 3


def test_a_pack_that_cannot_be_read_or_written_says_why(demo, monkeypatch):
    monkeypatch.setattr(packs, "choose_file", lambda *_, **__: demo.window.controller.document.path)
    for command, words in (("Import a", "not a WFRP Tracker rules pack"), ("Export a", "own file")):
        demo.menu("Rules", command)
        assert words in demo.labels()
        demo.click("Close")


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("Name", "", "Name cannot be empty"),
        ("Name", "kruts", "name Kruts is taken"),
        ("Length", "0", "Length must be from 1"),
        ("Incubation", "soon", "Incubation must be a number or dice"),
        ("Effects", "Luck -1", "Effects: “Luck” is not one of"),
        ("Effects", "S +999, S +1", "Effects: "),
        ("Drain", "1.5", "Drain must be a whole number"),
        ("Scar’s effects", "Fel -5", "Scar cannot be empty"),
    ],
)
def test_a_bad_definition_names_its_field_and_is_not_lost(demo, field, text, words):
    before = demo.campaign
    demo.menu("Rules", "Diseases")
    demo.fill(field, text)
    assert words in demo.find("Problem").text()
    assert not demo.find("Save").isEnabled()
    demo.press("Esc")
    demo.press("Return")
    assert demo.find(field).text() == text
    demo.click("Close")
    demo.click("Discard the changes")
    assert demo.dialog is None
    assert demo.campaign is before


def test_editing_what_someone_has_says_first_what_will_change(start):
    user = start(travelling(infected(campaign_of(person(M=3, T=20)), 1, "Weevil Cough"), 100))
    before = user.campaign
    user.menu("Rules", "Diseases")
    pick(user, "Weevil Cough")
    assert not user.find("Remove").isEnabled()
    for field, text in (("Effects", "Main -10"), ("Drain", "10"), ("Length", "20")):
        user.fill(field, text)
    pick(user, "Kruts")
    told = user.labels()
    assert "Gerta: M 1 → 3, chance to survive 100% →" in told
    assert "Arrival: Angestag, 2 Pflugzeit → Mitterfruhl." in told
    assert "chance to arrive alive 100% →" in told
    assert "timers keep their days" in told
    assert user.campaign is before
    user.click("Save")
    assert user.find("Name").text() == "Kruts"
    assert defined(user, "Weevil Cough").drain == 10
    assert user.campaign.characters == before.characters


def test_leaving_saves_and_copy_remove_and_undo_work(demo):
    demo.click("Next day")
    before = demo.campaign
    demo.menu("Rules", "Diseases")
    demo.fill("Length", "4")
    pick(demo, "Green Pox")
    assert defined(demo, "Bloody Flux").days == "4"
    demo.click("Copy")
    assert defined(demo, "Green Pox 2").scar == defined(demo, "Green Pox").scar
    demo.click("Remove")
    assert not defined(demo, "Green Pox 2")
    for _ in range(3):
        demo.click("Undo")
    assert demo.campaign is before
    assert not demo.find("Undo").isEnabled()
    demo.fill("Length", "6")
    demo.dialog.close()
    assert demo.dialog is None
    assert defined(demo, "Bloody Flux").days == "6"


def test_every_disease_can_be_removed_and_one_made_again(start):
    user = start(campaign_of())
    user.menu("Rules", "Diseases")
    for _ in range(8):
        user.click("Remove")
    assert "Choose New" in user.labels()
    user.click("New")
    assert user.campaign.rules.diseases == (Disease(9, "New disease", "7"),)


def test_effects_that_the_grammar_cannot_hold_survive_an_edit(start):
    odd = Effects(reminders=(Reminder("WP", "a) stand, b) speak"),))
    user = start(act(campaign_of(), house_rules.put_disease, Disease(1, "Odd", "3", effects=odd)))
    user.menu("Rules", "Diseases")
    user.fill("Length", "5", finish=True)
    assert defined(user, "Odd") == Disease(1, "Odd", "5", effects=odd)


def type_in_cell(user, row, column, text):
    table = user.find("Mutations")
    table.setFocus()
    table.setCurrentCell(row, column)
    user.type(text)


def test_a_pasted_table_shows_gaps_and_overlaps_until_mended(start):
    user = start(act(campaign_of(), house_rules.set_mutations, (MutationRow(3, 3, "Old"), MutationRow(50, 50, "Kept"))))
    user.menu("Rules", "Mutation Table")
    QApplication.clipboard().setText("Roll\tMutation\tEffects\n01-10\t<b>Fur</b>\tAg -5\n09-20\tTail\n96–00\tHorn\tbig")
    user.press("Ctrl+V")
    for words in ("in place of 1 of yours", "Gaps: 21–49 and 51–95", "Overlaps: 09–10", "Row 4 · Effects: “big”"):
        assert words in user.labels()
    user.click("Close")
    user.click("Cancel")
    type_in_cell(user, 1, 0, "11-20")
    user.press("Return")
    user.find("Mutations").setCurrentCell(3, 2)
    user.press("Del")
    type_in_cell(user, 4, 0, "21")
    user.press("Tab")
    user.type("Still being typed")
    user.dialog.close()
    assert user.dialog is None
    assert user.campaign.rules.mutations == (
        MutationRow(1, 10, "<b>Fur</b>", typed_effects.parse("Ag -5")),
        MutationRow(11, 20, "Tail"),
        MutationRow(21, 21, "Still being typed"),
        MutationRow(50, 50, "Kept"),
        MutationRow(96, 100, "Horn"),
    )


def test_removing_mutation_rows_can_be_undone(start):
    user = start(act(campaign_of(), house_rules.set_mutations, (MutationRow(3, 3, "Fur"), MutationRow(5, 9, "Tail"))))
    user.menu("Rules", "Mutation Table")
    user.click("Remove rows")
    user.click("Remove rows")
    user.press("Ctrl+Z")
    user.click("Close")
    assert [row.name for row in user.campaign.rules.mutations] == ["Tail"]


def test_settings_apply_at_once(demo):
    demo.menu("Rules", "Campaign Settings")
    demo.fill("Campaign name", "Söhne & Co")
    demo.choose("Length of a week", "A week is 8")
    demo.choose("Weekday", "Today is Marktag")
    demo.click("Drained points are lost for good")
    demo.click("Heal can shorten a disease that resists cure")
    demo.click("Players see the days an illness has left")
    assert (demo.campaign.name, demo.campaign.settings) == ("Söhne & Co", Settings("automatic", 8, 1, True, True, True))
    demo.fill("Campaign name", "", finish=True)
    assert "name cannot be empty" in demo.labels()
    demo.press("Ctrl+Z")
    assert not demo.find("Players see the days an illness has left").isChecked()
    assert demo.campaign.name == "Söhne & Co"


def test_on_a_festival_the_weekday_is_tomorrows(start):
    user = start(campaign_of(date="Mitterfruhl 2522"))
    user.menu("Rules", "Campaign Settings")
    assert user.find("Weekday").currentText() == "Tomorrow is Konistag"


def test_transports_are_edited_in_place(demo):
    demo.menu("Rules", "Mounts and Transport")
    assert demo.labels().splitlines().count("our estimate") == 6
    demo.click("Add transport")
    demo.type("Barge")
    for keys in ("Tab", "Down", "Tab"):
        demo.press(keys)
    demo.type("2.5")
    demo.click("Transport 7 is available")
    barge = demo.campaign.rules.transports[-1]
    assert (barge.name, barge.kind, barge.speed, barge.available) == ("Barge", "boat", 2.5, True)
    assert "your figure" in demo.labels()
    demo.choose("Kind of transport 7", "Mount")
    assert demo.find("Problem").text() == "The Movement of Barge must be a whole number."
    demo.click("Remove transport 1")
    assert not by_name(demo.campaign.rules.transports, "Pony")


def test_weather_is_edited_in_place(demo):
    demo.menu("Rules", "Kinds of Weather")
    assert demo.labels().splitlines().count("the book’s") == 1
    demo.fill("Percent off in weather 1", "100")
    assert forecast.itinerary(*first(demo.campaign)).on(0).miles == 0
    demo.click("Remove weather 1")
    assert forecast.itinerary(*first(demo.campaign)).on(0).miles == 8
    demo.click("Add weather")
    demo.type("Hail")
    assert demo.campaign.rules.weather[-1].name == "Hail"


def test_a_seasons_chances_are_edited_with_their_average_cost(demo):
    demo.menu("Rules", "Kinds of Weather")
    for kind in demo.campaign.rules.weather:
        demo.fill(f"Summer chance of weather {kind.id}", "")
    cost = demo.find("Average cost in distance, estimated: Summer")
    assert cost.text() == "none"
    demo.fill("Summer chance of weather 1", "3")
    demo.fill("Summer chance of weather 2", "1")
    assert (cost.text(), demo.campaign.rules.weather[1].chances[1]) == ("−2.5%", 1)
    demo.click("Roll the weather for each day")
    assert demo.campaign.weather_rolled_since == demo.campaign.day


def test_the_current_is_a_setting_and_a_ship_a_kind_of_transport(demo):
    demo.menu("Rules", "Campaign Settings")
    demo.fill("River current", "1.5")
    demo.click("Close")
    demo.menu("Rules", "Mounts")
    demo.choose("Kind of transport 3", "Ship")
    assert (demo.campaign.settings.current, demo.campaign.rules.transports[2].kind) == (1.5, "ship")


def test_speeds_and_a_radius_follow_kilometres_but_movement_does_not(start):
    user = start(act(campaign_of(person()), lambda tx: house_rules.configure(tx, units="km")))
    before = user.campaign.rules
    user.menu("Rules", "Campaign Settings")
    assert (user.find("River current").text(), "in kilometres an hour" in user.labels()) == ("1.61", True)
    user.fill("River current", "3.218688")
    assert user.campaign.settings.current == 2
    user.fill("River current", "")
    assert user.campaign.settings.current == 0
    user.click("Close")
    user.menu("Rules", "Mounts")
    assert user.find("Speed of transport 1").text() == str(before.transports[0].speed)
    user.fill("Speed of transport 3", "8.04672")
    user.click("Close")
    assert user.campaign.rules.transports == (
        *before.transports[:2],
        replace(before.transports[2], speed=5),
        *before.transports[3:],
    )
    user.menu("Rules", "Diseases")
    assert "(by smell) within 4 metres" in user.labels()
