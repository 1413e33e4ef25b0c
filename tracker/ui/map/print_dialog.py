"""Printing the map, or saving it as a PDF."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice

from tracker.exporting import map_page, paper
from tracker.language import tr, tr_context
from tracker.mapping import picture
from tracker.mapping.scene import Framing, scene_of
from tracker.ui.binding.controller import Controller
from tracker.ui.exporting.dialogs import PageDialog
from tracker.ui.widgets.controls import DropDown


class PrintMapDialog(PageDialog):
    file_name = tr_context("file name", "{campaign} map")
    printed = tr("The map has gone to the printer.")

    def __init__(self, controller: Controller, in_sight: QRectF) -> None:
        """What is in sight is not the default, as the GM may be looking at something secret."""
        super().__init__(controller, tr("Print the map"))
        self._in_sight, label = in_sight, tr_context("how much to export", "Part")
        parts: list[tuple[str, Literal["all", "journey", "sight"]]] = [
            (tr("The whole map"), "all"),
            (tr("The party and its journey"), "journey"),
            (tr("What is in sight"), "sight"),
        ]
        self._part = DropDown(label, parts)
        self.lay_out_page(tr("One page, in colours for paper."), (label, self._part))

    def draw(self, device: QPagedPaintDevice) -> None:
        view = self.view
        scene = scene_of(view, picture.under(view.campaign.gazetteer.picture)[0], self.controller.group.id)
        framings = {"all": scene.whole(), "journey": scene.journey(), "sight": Framing(self._in_sight)}
        map_page.draw(view, scene, framings[self._part.value], device)

    def pdf(self) -> bytes:
        return paper.pdf(self.controller.campaign.name, self.draw)
