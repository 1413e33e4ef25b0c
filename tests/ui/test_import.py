import warnings

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.locations import SAMPLES
from tests.support.playing import campaign_of
from tests.support.user import settle

HEAD = "Name\tWS\tBS\tS\tT\tAg\tInt\tWP\tFel"
MAIN = "\t31\t32\t33\t34\t35\t36\t37\t38"


@pytest.fixture
def gm(start):
    return start(campaign_of())


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V" if user.dialog else "Ctrl+Shift+V")


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = (Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
    # The newest Qt deprecates the only constructor that 6.8 has.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        entering = QDragEnterEvent(QPointF(5, 5).toPoint(), *how)
    QApplication.sendEvent(widget, entering)
    QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *how))
    settle()


def preview(user, row=0):
    model = user.find("Preview").model()
    return {model.headerData(n, Qt.Horizontal): model.index(row, n).data() for n in range(model.columnCount())}


def remarks(user):
    listed = user.find("Problems and remarks")
    return "\n".join(listed.item(row).text() for row in range(listed.count()))


def names(user):
    return [character.name for character in user.campaign.characters]


def test_three_actions_bring_the_party_in_and_one_undo_takes_it_out(gm):
    QApplication.clipboard().setText(f"{HEAD}\tHair\n<b>Hans</b> & Söhne{MAIN}\tred\nPip{MAIN}")
    gm.click("Import…")
    assert "Copy the cells" in gm.labels()
    assert not gm.find("Import").isEnabled()
    gm.click("Paste")
    assert preview(gm).items() >= {"WS": "31", "W": "(10)", "Race": "(Human)", "ignored\nHair": "red"}.items()
    assert "Ignored “Hair” (column J)." in remarks(gm)
    gm.press("Return")
    assert names(gm) == ["<b>Hans</b> & Söhne", "Pip"]
    gm.press("Ctrl+Z")
    assert not names(gm)


def test_a_problem_is_placed_and_stops_the_import_until_mended(gm):
    paste(gm, f"{HEAD}\nPip{MAIN}\nHans{MAIN.replace('34', '3x')}")
    assert "Row 3, column E (“3x”)" in remarks(gm)
    assert "1 problem" in gm.find("Import").toolTip()
    gm.find("Problems and remarks").setCurrentRow(0)
    assert gm.find("Preview").currentIndex().data() == "! 3x"
    gm.press("Return")
    assert not names(gm)
    paste(gm, f"{HEAD}\nHans{MAIN}")
    gm.click("Import")
    assert names(gm) == ["Hans"]


def test_a_column_is_mapped_and_the_latest_choice_wins(gm):
    paste(gm, f"{HEAD.replace('WS', 'Fight')}\tBrawl\nHans{MAIN}\t50")
    assert "No column is headed Weapon Skill" in remarks(gm)
    gm.choose("Read as", "Weapon Skill")
    assert preview(gm)["WS\nFight"] == "31"
    gm.choose("Column", "“Brawl”")
    gm.choose("Read as", "Weapon Skill")
    gm.click("Import")
    assert gm.campaign.characters[0].sheet.WS == 50


def test_a_sheet_without_headings_is_flipped(gm):
    paste(gm, "Hans\tPip\tOtto\n31\t41\t51")
    gm.click("Flip rows and columns")
    assert list(preview(gm, 1).values())[:2] == ["Pip", "41"]


def test_an_update_is_offered_and_keeps_illnesses(demo):
    before = demo.campaign.characters[0]
    paste(demo, f"{HEAD}\nGERTA{MAIN}")
    assert "here already" in demo.find("Import").toolTip()
    assert preview(demo)["W"] == "(kept)"
    demo.click("Update the character already here, keeping illnesses")
    demo.click("Import")
    after = demo.campaign.characters[0]
    assert (after.sheet.T, after.sheet.W, after.illnesses) == (34, before.sheet.W, before.illnesses)


def test_defaults_are_claimed_only_for_newcomers(demo):
    paste(demo, f"{HEAD}\nDurak{MAIN}\nHans{MAIN}")
    assert "Default Race: Human for Hans." in remarks(demo)
    demo.click("Cancel")
    demo.menu("File", "Import Places")
    paste(demo, "Place\nAltdorf\nNewtown")
    assert "Took row 3 with a schematic position." in remarks(demo)


def test_a_dropped_file_is_read_in_the_chosen_encoding(gm, tmp_path):
    path = tmp_path / "party.csv"
    path.write_bytes(f"{HEAD}\nMałgorzata{MAIN}".encode("cp1250"))
    drop(gm.workspace.roster, path)
    gm.choose("Encoding", "UTF-8")
    assert "Choose another encoding" in gm.find("Problem").text()
    assert not gm.find("Import").isEnabled()
    gm.choose("Encoding", "Windows, Central")
    gm.click("Import")
    assert names(gm) == ["Małgorzata"]


def test_what_cannot_be_read_is_explained(gm, tmp_path):
    paste(gm, " ")
    assert "no cells" in gm.find("Problem").text()
    drop(gm.dialog, tmp_path / "a.csv", tmp_path / "b.csv")
    assert "one at a time" in gm.find("Problem").text()
    drop(gm.dialog, tmp_path / "gone.csv")
    assert "gone.csv" in gm.find("Problem").text()
    assert not gm.find("Import").isEnabled()


def test_links_come_in_through_the_same_dialog(gm):
    before = gm.campaign.gazetteer
    gm.menu("File", "Import Places")
    paste(gm, "From;To;Miles\nAltdorf;The Three Feathers;42,5")
    assert gm.find("Verdict").text().startswith("Adds 1 link.")
    gm.click("Import")
    assert gm.campaign.gazetteer.links[-1].miles == 42.5
    gm.press("Ctrl+Z")
    assert gm.campaign.gazetteer == before


def test_another_tab_of_an_opened_workbook(gm, tmp_path, monkeypatch):
    book, path = openpyxl.Workbook(), tmp_path / "party.xlsx"
    for title, name in (("Heroes", "Hans"), ("Villains", "Etelka")):
        tab = book.create_sheet(title)
        tab.append(HEAD.split("\t"))
        tab.append([name, *range(31, 39)])
    book.save(path)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    gm.click("Import…")
    gm.click("Open a file…")
    assert preview(gm)["Name"] == "Hans"
    gm.choose("Workbook tab", "Tab: Villains")
    gm.click("Import")
    assert names(gm) == ["Etelka"]


def test_the_dialog_is_small_until_there_is_a_preview(gm):
    gm.menu("File", "Import Characters")
    assert gm.dialog.width() < 700
    paste(gm, f"{HEAD}\nGerta{MAIN}")
    assert gm.dialog.width() > 1000


def sample(name):
    return (SAMPLES / "spreadsheets" / name).read_text("utf-8")


def test_a_printed_block_is_a_card_after_paste_and_enter(gm):
    paste(gm, sample("printed-block.txt"))
    gm.press("Return")
    assert names(gm) == ["Hanna Brandt"]
    assert not gm.dialog


def test_a_profile_without_a_name_asks_for_one(gm):
    paste(gm, sample("starting-advance-current.tsv"))
    gm.type("Hanna")
    gm.press("Return")
    assert preview(gm)["Name"] == "Hanna"
    gm.press("Return")
    assert [(one.name, one.sheet.WS) for one in gm.campaign.characters] == [("Hanna", 36)]


def test_one_cell_is_mended_in_place_and_another_row_left_out(gm):
    paste(gm, f"{HEAD}\nHans{MAIN.replace('34', '3x')}\nPip{MAIN.replace('31', '?')}")
    mend_the_first_problem(gm, "44")
    assert not gm.find("Import").isEnabled()
    gm.click("Leave out the rows with problems")
    assert "Left out. Row 3, column B" in remarks(gm)
    assert "Leaves out 1 row." in gm.find("Verdict").text()
    gm.click("Import")
    assert [(one.name, one.sheet.T) for one in gm.campaign.characters] == [("Hans", 44)]


def test_a_mended_cell_counts_even_if_import_is_clicked_while_typing(gm):
    paste(gm, f"{HEAD}\nHans{MAIN}")
    table = gm.find("Preview")
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 0))
    gm.press("F2")
    gm.type("Otto")
    gm.click("Import")
    assert names(gm) == ["Otto"]


def test_a_misspelt_place_is_put_right_with_one_click(gm):
    before = {place.name for place in gm.campaign.gazetteer.places}
    gm.menu("File", "Import Places")
    paste(gm, sample("near-duplicates.csv"))
    assert "Did you mean Middenheim?" in remarks(gm)
    gm.click("Use Middenheim")
    gm.click("Use Grenzstadt")
    gm.click("Import")
    assert {place.name for place in gm.campaign.gazetteer.places} - before == {"Karak Zorn", "Untergard"}


def test_nothing_is_previewed_while_secrets_are_hidden(demo):
    demo.press("F9")
    demo.press("Ctrl+Shift+V")
    assert not demo.dialog


def mend_the_first_problem(user, text):
    user.find("Problems and remarks").setCurrentRow(0)
    user.find("Preview").setFocus()
    user.press("F2")
    user.type(text)
    user.press("Return")


@pytest.mark.parametrize("again", [lambda gm: gm.click("Import…"), lambda gm: gm.press("Ctrl+Shift+V")])
def test_what_was_pasted_mapped_and_mended_outlasts_f9(gm, again):
    paste(gm, f"{HEAD.replace('WS', 'Fight')}\nHans{MAIN.replace('34', '3x')}")
    gm.choose("Read as", "Weapon Skill")
    mend_the_first_problem(gm, "44")
    gm.press("F9")
    assert not gm.dialog
    gm.press("F9")
    again(gm)
    assert "typed before" in gm.labels()
    gm.click("Import")
    assert [(one.name, one.sheet.WS, one.sheet.T) for one in gm.campaign.characters] == [("Hans", 31, 44)]
    gm.click("Import…")
    assert "Copy the cells" in gm.labels()


def test_a_draft_never_takes_the_place_of_something_else_that_is_pasted(gm):
    paste(gm, f"{HEAD}\nHans{MAIN.replace('34', '3x')}")
    mend_the_first_problem(gm, "44")
    gm.dialog.close()
    paste(gm, f"{HEAD}\nPip{MAIN}")
    assert "typed before" not in gm.labels()
    gm.click("Import")
    gm.click("Import…")
    gm.click("Import")
    assert [(one.name, one.sheet.T) for one in gm.campaign.characters] == [("Pip", 34), ("Hans", 44)]


def test_a_draft_of_characters_is_not_offered_as_places(gm):
    paste(gm, f"{HEAD}\nHans{MAIN.replace('34', '3x')}")
    mend_the_first_problem(gm, "44")
    gm.dialog.close()
    gm.menu("File", "Import Places and Links")
    assert "typed before" not in gm.labels()
    gm.dialog.close()
    gm.menu("File", "Import Characters")
    assert "typed before" in gm.labels()


def test_a_half_typed_cell_and_the_update_tick_outlast_f9(demo):
    paste(demo, f"{HEAD}\nPip{MAIN}\nHans{MAIN.replace('34', '3x')}")
    demo.click("Update the character already here, keeping illnesses")
    demo.find("Problems and remarks").setCurrentRow(0)
    demo.find("Preview").setFocus()
    demo.press("F2")
    demo.type("47")
    demo.press("F9")
    demo.press("F9")
    demo.click("Import…")
    assert preview(demo, 1)["T"] == "47"
    assert "Updates 1 character" in demo.find("Verdict").text()
    paste(demo, f"{HEAD}\nUlla{MAIN}")
    assert "typed before" not in demo.labels()


@pytest.mark.parametrize("changed", [False, True])
def test_a_files_mended_cells_come_back_unless_it_has_changed(gm, tmp_path, changed):
    sheet = tmp_path / "party.tsv"
    sheet.write_text(f"{HEAD}\nHans{MAIN.replace('34', '3x')}")
    drop(gm.workspace.roster, sheet)
    mend_the_first_problem(gm, "44")
    gm.dialog.close()
    if changed:
        sheet.write_text(f"{HEAD}\nUlla the Bold{MAIN}")
    drop(gm.workspace.roster, sheet)
    assert preview(gm)["T"] == ("34" if changed else "44")


def test_what_is_dropped_on_the_cards_joins_the_party_even_during_play(demo, tmp_path):
    path = tmp_path / "party.csv"
    path.write_text(f"{HEAD}\nBruno{MAIN}", "utf-8")
    drop(demo.workspace.roster, path)
    demo.click("Import")
    assert names(demo)[-1] == "Bruno"
