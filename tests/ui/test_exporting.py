from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6 import QtPrintSupport
from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtGui import QGuiApplication, QPdfWriter
from PySide6.QtWidgets import QProgressDialog

from tracker.importing import party_sheet
from tracker.ui.binding import dialog
from tracker.ui.widgets import progress


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The file chooser takes the name that it is offered, in this folder."""
    monkeypatch.setattr(dialog, "choose_file", lambda parent, title, start, kinds, save: tmp_path / start.name)
    return tmp_path


def copied(user):
    user.click("Copy as text")
    assert not user.dialog
    return QGuiApplication.clipboard().text()


def test_secrets_go_out_only_when_asked_for(demo):
    demo.menu("File", "Export the Chronicle")
    assert "Neiglish" not in copied(demo)
    demo.menu("File", "Export the Chronicle")
    demo.choose("For", "The GM")
    demo.click("Every roll, and quiet days one by one")
    assert "against Neiglish Rot: 71 against 35" in copied(demo)


def test_the_last_game_night_and_a_range(demo):
    demo.menu("File", "Export the Chronicle")
    assert demo.find("Part").currentText() == "All of it" and "joined" in demo.reads("Preview")
    demo.choose("Part", "A range")
    demo.fill("From date", "31 Jahrdrung")
    demo.click("Copy as text")
    assert "ends before it begins" in demo.labels()
    demo.fill("From date", "30 Jahrdrung")
    text = copied(demo)
    assert "Weevil Cough" in text and "joined" not in text
    for keys in ("Ctrl+G", "F5"):
        demo.press(keys)
    demo.menu("File", "Export the Chronicle")
    text = copied(demo)
    assert "Game night" in text and "8 miles" in text and "caught" not in text


@pytest.mark.parametrize(
    ("command", "button", "name", "holds"),
    [
        ("Export the Chronicle", "Save Markdown…", "chronicle.md", b"# The Road to Altdorf"),
        ("Export the Chronicle", "Save PDF…", "chronicle.pdf", b"%PDF"),
        ("Export the Party", "Save CSV…", "party (GM).csv", b"Durak"),
        ("Print the Party", "Save PDF…", "party sheet.pdf", b"%PDF"),
    ],
)
def test_each_export_writes_its_file(demo, folder, command, button, name, holds):
    demo.menu("File", command)
    demo.click(button)
    assert holds in (folder / f"The Road to Altdorf {name}").read_bytes()
    assert not demo.dialog


@pytest.mark.parametrize(
    ("locale", "start_of_file"), [("en_GB", "Name,Race"), ("pl_PL", "Name;Race"), ("de_CH", "Name;Race")]
)
def test_the_party_opens_in_columns_in_the_locales_excel(demo, folder, request, locale, start_of_file):
    request.addfinalizer(partial(QLocale.setDefault, QLocale()))
    QLocale.setDefault(QLocale(locale))
    demo.menu("File", "Export the Party")
    demo.click("Save CSV…")
    path = folder / "The Road to Altdorf party (GM).csv"
    assert path.read_text("utf-8-sig").startswith(start_of_file)
    assert [one.sheet for one in party_sheet.load(path, demo.campaign.rules)] == [
        one.sheet for one in demo.campaign.characters
    ]


@pytest.mark.parametrize("button", ["Save PDF…", "Save Markdown…"])
def test_a_cancelled_export_writes_nothing_and_keeps_the_dialog(demo, folder, monkeypatch, button):
    demo.menu("File", "Export the Chronicle")
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda _: True)
    demo.click(button)
    assert not list(folder.iterdir())
    assert demo.dialog.windowTitle() == "Recap"


def test_the_party_sheet_goes_to_the_chosen_printer(demo, tmp_path, monkeypatch):
    class Printer(QPdfWriter):
        PrinterMode, setDocName = QtPrintSupport.QPrinter.PrinterMode, QPdfWriter.setTitle

        def __init__(self, mode):
            super().__init__(str(tmp_path / "printed.pdf"))

    monkeypatch.setattr(QtPrintSupport, "QPrinter", Printer)
    monkeypatch.setattr(QtPrintSupport, "QPrintDialog", Mock())
    demo.press("Ctrl+P")
    demo.click("Print…")
    assert b"/Count 1\n" in (tmp_path / "printed.pdf").read_bytes()


def test_an_export_is_offered_in_the_home_folder_if_there_is_none_for_documents(demo, monkeypatch, tmp_path):
    offered = []
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "Documents"))
    monkeypatch.setattr(dialog, "choose_file", lambda parent, title, start, kinds, save: offered.append(start.parent))
    demo.press("Ctrl+P")
    demo.click("Save PDF…")
    (tmp_path / "Documents").mkdir()
    demo.click("Save PDF…")
    assert offered == [Path.home(), tmp_path / "Documents"]
