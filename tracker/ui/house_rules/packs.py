"""Importing and exporting rules packs."""

from functools import partial

from tracker.exchange import rules_pack
from tracker.model.base import Mistake
from tracker.model.numbers import count
from tracker.storage import folders
from tracker.ui.desk import Desk
from tracker.ui.kit.dialog import choose_file, tell

KINDS = "Rules packs (*.json);;All files (*)"


def import_pack(desk: Desk) -> None:
    title = "Import a rules pack"
    if not (path := choose_file(desk.window, title, desk.document.path.parent, KINDS)):
        return
    try:
        pack = rules_pack.load(path)
        changes = rules_pack.preview(desk.document.campaign, pack)
    except Mistake as mistake:
        tell(desk.window, title, str(mistake))
        return
    if changes:
        adopt = partial(desk.do, "Import rules pack", rules_pack.adopt, pack)
        tell(desk.window, title, "\n\n".join(changes), ("Import", adopt)).setMinimumWidth(640)
    else:
        tell(desk.window, title, f"The campaign already has everything in {path.name}.")


def export_pack(desk: Desk) -> None:
    title, document = "Export a rules pack", desk.document
    start = folders.file_for(f"{document.campaign.name[:40]} rules", document.path.parent)
    if not (path := choose_file(desk.window, title, start, KINDS, save=True)):
        return
    rules = document.campaign.rules
    try:
        rules_pack.save(path, rules, document.path)
    except Mistake as mistake:
        tell(desk.window, title, str(mistake))
        return
    what = f"{count(len(rules.diseases), 'disease')} and {count(len(rules.mutations), 'mutation')}"
    desk.said.emit(f"Wrote {what} to {path.name}.")
