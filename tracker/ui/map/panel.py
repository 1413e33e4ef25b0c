"""The Map tab: the map, its tools, and whatever is chosen on it."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from tracker.model.base import free_name
from tracker.rules.transaction import Transaction
from tracker.rules.travel import gazetteer, map_picture, places
from tracker.rules.travel.places import by_id as places_by_id
from tracker.ui import reasons
from tracker.ui.controller import Controller
from tracker.ui.map import editors, geometry, picture, picture_chooser
from tracker.ui.map.dialogs import JoinDialog, ScaleDialog
from tracker.ui.map.editors import why_not_go
from tracker.ui.map.pointer_view import Hit, PointerView, Tool, describe
from tracker.ui.panel import Panel
from tracker.ui.travel.places import PlaceField
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, Menu

SIDE = 290
HINTS: dict[Tool, str] = {
    "travel": "Click a place to travel there, or a link to edit it. Drag to pan and scroll to zoom.",
    "move": "Click a place to edit it. Drag it, or press Shift and an arrow, to move it.",
    "add": "Click where the new place lies.",
    "join": "Click two places, or drag from one to the other.",
    "scale": "Click two points of the picture whose distance you know. Esc cancels.",
    "slide": "Drag the picture, or press Shift and an arrow, to move it under the places. Esc ends.",
}
KEYS = "On the map, arrows pan, + and − zoom, Enter clicks at the sights, 0 fits all and Home finds the party."
BUTTONS: dict[Tool, str] = {"travel": "Go", "move": "Edit", "add": "Add", "join": "Join"}


class MapPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        chart = self.chart = PointerView()
        chart.clicked.connect(self._click)
        chart.dragged.connect(self._drag)
        chart.menu_wanted.connect(self._pop_up)
        chart.remove_wanted.connect(self._remove)
        self._tools = {
            tool: Button(text, partial(self._take, tool), "compact", hint=HINTS[tool]) for tool, text in BUTTONS.items()
        }
        for button in self._tools.values():
            button.setCheckable(True)
        self._place = editors.PlaceEditor(controller, self._join, self._remove)
        self._place.link_chosen.connect(self._choose_link)
        self._link = editors.LinkEditor(controller, self._remove)
        self._hint = controls.label(ink="muted", wrap=True)
        self._lost = controls.label(ink="warn", wrap=True)
        find_again = Button("Find the picture…", partial(picture_chooser.choose, controller, again=True), "compact")
        self._note = controls.boxed(controls.column(self._lost, controls.row(find_again, None), spacing=4))
        self._credit = controls.label(ink="muted", face="small", wrap=True)
        self._credit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._credit.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._credit.setFixedHeight(2 * self._credit.fontMetrics().lineSpacing())
        self._lay_out()

    def _lay_out(self) -> None:
        chart = self.chart
        views = (
            PlaceField(self.form, "Find a place", "Find a place", str, self._find),
            Button("Zoom out", partial(chart.zoom, -1), "compact", icon="minus"),
            Button("Zoom in", partial(chart.zoom, 1), "compact", icon="plus"),
            Button("All", chart.fit_all, "compact", hint="Fit the whole map (0)"),
            Button("Party", chart.fit_journey, "compact", hint="Fit the party and its journey (Home)"),
        )
        tools = controls.row(*self._tools.values(), controls.menu_button("Picture", self._fill, "compact"), spacing=4)
        chosen = controls.column(self._place, self._link, self._note, self._hint, None, spacing=6)
        side = controls.boxed(
            controls.column(tools, controls.row(*views, spacing=4), controls.rule(), controls.scrolled(chosen))
        )
        side.setFixedWidth(theme.px(SIDE))
        left = controls.column(chart, self._credit, spacing=4, grow=chart)
        self.setLayout(controls.row(left, side, spacing=12))

    def refresh(self) -> None:
        super().refresh()
        controller, chart = self.controller, self.chart
        world, chosen = controller.campaign.gazetteer, chart.chosen
        places = places_by_id(world)
        # A link is known by its index, which means nothing once the list has grown or shrunk.
        if len(world.links) != len(chart.gazetteer.links) if chosen.link is not None else chosen.place not in places:
            chosen = chart.chosen = Hit()
        if chart.tool == "join" and chart.anchor and chart.anchor.place not in places:
            chart.anchor = None
        found, problem = picture.under(world.picture)
        if chart.tool not in BUTTONS and not found:
            chart.tool, chart.anchor = "travel", None
        chart.show_campaign(controller.campaign, found)
        for tool, button in self._tools.items():
            button.setChecked(tool == chart.tool)
        if chosen.place:
            self._place.show_place(places[chosen.place])
        if chosen.link is not None:
            self._link.show_link(chosen.link)
        self._place.setVisible(bool(chosen.place))
        self._link.setVisible(chosen.link is not None)
        self._lost.setText(problem)
        self._note.setVisible(bool(problem))
        hint = (
            HINTS[chart.tool] if places or chart.tool != "travel" else "The map is empty. Press Add, then click on it."
        )
        self._hint.setText(f"{hint}\n\n{KEYS}" if not chosen.found else "" if chart.tool == "travel" else hint)
        if self._credit.text() != world.credit:
            self._credit.setText(world.credit)
            self._credit.setToolTip(controls.tip(world.credit))
        self._credit.setVisible(bool(world.credit))

    def _choose(self, hit: Hit) -> None:
        self.controller.document.stop_typing()
        self.chart.chosen = hit
        self.refresh()
        self.chart.update()

    def _choose_link(self, index: int) -> None:
        self._choose(Hit(link=index))
        self.chart.setFocus()

    def _take(self, tool: Tool) -> None:
        self.chart.tool, self.chart.anchor = tool, None
        self._choose(self.chart.chosen if tool in ("travel", "move") else Hit())
        self.chart.setFocus()

    def _find(self, tx: Transaction, name: str) -> None:
        """Changes nothing in the campaign; as a bound field it completes names and explains an unknown one."""
        if name.strip():
            place = places.find(tx.campaign.gazetteer, name)
            self.chart.chosen = Hit(place=place.id)
            self.chart.look_at(QPointF(*geometry.point(place)))

    def _click(self, hit: Hit) -> None:
        chart, first = self.chart, self.chart.anchor
        if chart.tool == "add":
            self._add(hit)
        elif chart.tool == "scale":
            chart.anchor = None if first else hit
            if first:
                self._take("move")
                ScaleDialog(self.controller, first.at, hit.at, chart.fit_all).open()
        elif chart.tool == "join" and first and hit.place:
            self._drag(first, hit)
        elif chart.tool != "slide":
            chart.anchor = hit if chart.tool == "join" and hit.place else None
            self._choose(hit)
            campaign = self.controller.document.campaign
            wanted = chart.tool == "travel" and hit.place and not why_not_go(self.controller.group, hit.place)
            if wanted and not self.controller.group.journey:
                editors.go(self.controller, hit.place)

    def _drag(self, start: Hit, end: Hit) -> None:
        chart, world = self.chart, self.controller.campaign.gazetteer
        east, north = end.at[0] - start.at[0], start.at[1] - end.at[1]
        chart.anchor = None
        if chart.tool == "slide" and (old := world.picture):
            self.controller.perform(
                "Move the picture", map_picture.edit_picture, east=old.east + east, north=old.north + north
            )
        elif place := places_by_id(world).get(start.place):
            self._choose(start)
            if chart.tool == "move":
                moved = {"east": round(place.east + east, 3), "north": round(place.north + north, 3)}
                self.controller.perform(
                    "Move place", gazetteer.edit_place, place.id, east=moved["east"], north=moved["north"]
                )
            elif end.place and end.place != place.id:
                self._join(end.place)

    def _add(self, hit: Hit) -> None:
        name = free_name(self.controller.campaign.gazetteer.places, "New place")
        if self.controller.perform("Add place", gazetteer.add_place, name, round(hit.at[0], 3), round(-hit.at[1], 3)):
            self._choose(Hit(place=self.controller.campaign.gazetteer.places[-1].id))
            controls.take_typing(self._place.name)

    def _join(self, end: int = 0) -> None:
        JoinDialog(self.controller, self.chart.chosen.place, end, self._joined).open()

    def _joined(self) -> None:
        self._choose(Hit(link=len(self.controller.campaign.gazetteer.links) - 1))

    def _remove(self) -> None:
        controller, chosen, world = self.controller, self.chart.chosen, self.controller.campaign.gazetteer
        self.chart.setFocus()
        if chosen.link is not None and controller.perform(
            "Remove link", gazetteer.remove_link, world.links[chosen.link]
        ):
            controller.said.emit(f"Removed: {describe(world, world.links[chosen.link])}. Undo brings it back.")
        elif chosen.place and controller.perform("Remove place", gazetteer.remove_place, chosen.place):
            controller.said.emit(
                f"Removed {places_by_id(world)[chosen.place].name} and its links. Undo brings them back."
            )

    def _pop_up(self, hit: Hit, at: QPoint) -> None:
        self._choose(hit)
        controller, menu = self.controller, Menu(self)
        if hit.place:
            menu.add(
                "Travel here",
                partial(editors.go, controller, hit.place),
                why_not_go(controller.group, hit.place),
            )
            menu.add("The party is here", partial(editors.locate, controller, hit.place))
        else:
            menu.add("Add a place here", partial(self._add, hit))
        if hit.found:
            menu.add("Remove place" if hit.place else "Remove link", self._remove)
        menu.pop_up_once(at)

    def _fill(self, menu: Menu) -> None:
        controller, picture = self.controller, self.controller.campaign.gazetteer.picture
        none = "" if picture else reasons.why_hidden(controller) or "Lay a picture under the map first."
        unseen, shared = (
            none or ("" if self.chart.picture else "The picture is missing."),
            bool(picture and picture.shared),
        )
        share = controller.handler("Share the picture", map_picture.edit_picture, shared=not shared)
        menu.add("Lay a picture under the map…", self._lay)
        menu.add("Set its scale from two points", partial(self._take, "scale"), unseen)
        menu.add("Move it", partial(self._take, "slide"), unseen)
        menu.add("Let the players see it", share, none, checked=shared)
        menu.add("Remove it", controller.handler("Remove the picture", map_picture.set_picture, None), none)

    def _lay(self) -> None:
        if picture_chooser.choose(self.controller):
            self.chart.fit_all()
            self._take("scale")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.chart.chosen = Hit()
            self._take("travel" if self.chart.tool == "travel" else "move")
        else:
            event.ignore()
