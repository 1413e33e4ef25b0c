"""Importing and exporting rules packs."""

from functools import partial

from tracker.importing import rules_pack
from tracker.language import tr, tr_context, tr_count
from tracker.model.base import UserError
from tracker.storage import folders
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, choose_file, tell
from tracker.ui.widgets import controls

KINDS = ";;".join((tr("Rules packs ({patterns})", patterns="*.json"), tr("All files ({pattern})", pattern="*")))


def import_pack(controller: Controller) -> None:
    title = tr("Import a rules pack")
    if not (path := choose_file(controller.window, title, controller.document.path.parent, KINDS)):
        return
    try:
        pack = rules_pack.load(path)
        changes = rules_pack.preview(controller.document.campaign, pack)
    except UserError as error:
        tell(controller.window, title, str(error))
        return
    if not changes:
        tell(controller.window, title, tr("The campaign already has everything in {file}.", file=path.name))
    elif not controller.hiding:
        # Secrets can have been hidden while the file chooser was open, and the preview may name some.
        preview = ActionDialog(controller, title, 640)
        adopt = partial(controller.apply, tr("Import rules pack"), rules_pack.adopt, pack)
        text = controls.label("\n\n".join(changes), wrap=True)
        preview.lay_out(text, buttons=[preview.button(tr_context("verb on a button", "Import"), adopt, primary=True)])
        preview.open()


def export_pack(controller: Controller) -> None:
    title, document = tr("Export a rules pack"), controller.document
    name = tr_context("the name of a file", "{campaign} rules", campaign=document.campaign.name[:40])
    start = folders.file_for(name, document.path.parent)
    if not (path := choose_file(controller.window, title, start, KINDS, save=True)):
        return
    rules = document.campaign.rules
    try:
        rules_pack.save(path, rules, document.path)
    except UserError as error:
        tell(controller.window, title, str(error))
        return
    controller.said.emit(
        tr_count(
            "Wrote {count} disease, {conditions}, {mutations} and {encounters} to {file}.",
            "Wrote {count} diseases, {conditions}, {mutations} and {encounters} to {file}.",
            len(rules.diseases),
            conditions=tr_count("{count} condition", "{count} conditions", len(rules.conditions)),
            mutations=tr_count("{count} mutation", "{count} mutations", len(rules.mutations)),
            encounters=tr_count("{count} encounter", "{count} encounters", len(rules.encounters)),
            file=path.name,
        )
    )
