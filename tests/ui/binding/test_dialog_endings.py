"""Every dialog ends alike."""

from PySide6.QtWidgets import QPushButton

from tests.support import every_editor
from tracker.ui.binding.dialog import Dialog


def last_row(dialog):
    buttons = [button for button in dialog.findChildren(QPushButton) if button.isVisible()]
    row = [button for button in buttons if button.parentWidget() is dialog and button.y() == dialog.way_out.y()]
    return sorted(row, key=QPushButton.x)


def test_every_dialog_ends_with_the_way_out_and_at_most_one_main_button(start):
    demo = start(every_editor.with_every_editor())
    demo.press("F5")
    endings = {}
    for name, dialog in every_editor.editors(demo):
        if isinstance(dialog, Dialog):
            row = last_row(dialog)
            others, main = row[: row.index(dialog.way_out)], row[row.index(dialog.way_out) + 1 :]
            assert [(button.property("kind"), button.isDefault()) for button in main] in ([], [("primary", True)]), name
            assert not any(button.property("kind") == "primary" for button in others), name
            assert dialog.way_out.text() in ("Cancel", "Close"), name
            endings[name.split(" > ")[-1]] = [button.text() for button in row]
    assert len(endings) > 20
    assert endings["Infect or Expose…"] == ["Cancel", "Infect"]
    assert endings["Campaign Settings…"] == endings["Mutation Table…"] == ["Undo", "Close"]
    assert endings["Test…"] == endings["About"] == ["Close"]
