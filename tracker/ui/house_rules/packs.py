"""Importing and exporting rules packs."""

from tracker.importing import rules_pack
from tracker.model.base import UserError
from tracker.model.numbers import count
from tracker.storage import folders
from tracker.ui.controller import Controller
from tracker.ui.dialog import choose_file, tell

KINDS = "Rules packs (*.json);;All files (*)"


def import_pack(controller: Controller) -> None:
    title = "Import a rules pack"
    if not (path := choose_file(controller.window, title, controller.document.path.parent, KINDS)):
        return
    try:
        pack = rules_pack.load(path)
        changes = rules_pack.preview(controller.document.campaign, pack)
    except UserError as error:
        tell(controller.window, title, str(error))
        return
    if changes:
        adopt = controller.handler("Import rules pack", rules_pack.adopt, pack)
        tell(controller.window, title, "\n\n".join(changes), ("Import", adopt)).setMinimumWidth(640)
    else:
        tell(controller.window, title, f"The campaign already has everything in {path.name}.")


def export_pack(controller: Controller) -> None:
    title, document = "Export a rules pack", controller.document
    start = folders.file_for(f"{document.campaign.name[:40]} rules", document.path.parent)
    if not (path := choose_file(controller.window, title, start, KINDS, save=True)):
        return
    rules = document.campaign.rules
    try:
        rules_pack.save(path, rules, document.path)
    except UserError as error:
        tell(controller.window, title, str(error))
        return
    what = f"{count(len(rules.diseases), 'disease')} and {count(len(rules.mutations), 'mutation')}"
    controller.said.emit(f"Wrote {what} to {path.name}.")
