"""Importing and exporting rules packs."""

from functools import partial

from tracker.importing import rules_pack
from tracker.model.base import UserError
from tracker.model.numbers import count
from tracker.storage import folders
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, choose_file, tell
from tracker.ui.widgets import controls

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
    if not changes:
        tell(controller.window, title, f"The campaign already has everything in {path.name}.")
    elif not controller.hiding:
        # Secrets can have been hidden while the file chooser was open, and the preview may name some.
        preview = ActionDialog(controller, title, 640)
        adopt = partial(controller.apply, "Import rules pack", rules_pack.adopt, pack)
        text = controls.label("\n\n".join(changes), wrap=True)
        preview.lay_out(text, buttons=[preview.button("Import", adopt, primary=True)])
        preview.open()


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
    diseases, mutations = count(len(rules.diseases), "disease"), count(len(rules.mutations), "mutation")
    controller.said.emit(f"Wrote {diseases} and {mutations} to {path.name}.")
