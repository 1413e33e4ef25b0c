"""The Map tab: the map, its tools, and whatever is chosen on it."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from tracker.language import tr, tr_context
from tracker.mapping import picture
from tracker.model.base import free_name
from tracker.model.places import Link
from tracker.rules.map import gazetteer, map_picture, old_world, places
from tracker.rules.transaction import Transaction
from tracker.text.travel import map_words
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import keys, reasons
from tracker.ui.map import dragging, going, menus, picture_chooser, unjoined
from tracker.ui.map.credits import CreditsLink
from tracker.ui.map.dialogs import JoinDialog, ScaleDialog
from tracker.ui.map.link_editor import LinkEditor
from tracker.ui.map.place_editor import PlaceEditor, why_not_join
from tracker.ui.map.pointer_view import Hit, PointerView, Tool
from tracker.ui.map.search import PlaceSearch
from tracker.ui.shell.expanding import ExpandingPanel
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, Menu

SIDE = 290
HINTS: dict[Tool, str] = {
    "travel": tr("Click a place to travel there, or a link to edit it. Drag to pan and scroll to zoom."),
    "move": tr("Click a place to edit it. Drag it, or press Shift and an arrow, to move it."),
    "add": tr("Click where the new place lies."),
    "join": tr("Click two places, or drag from one to the other."),
    "scale": tr("Click two points of the picture whose distance you know. Esc cancels."),
    "slide": tr("Drag the picture, or press Shift and an arrow, to move it under the places. Esc ends."),
}
KEYS = tr("On the map, arrows pan, + and − zoom, Enter clicks at the sights, 0 fits all and Home finds the party.")
_ALIGN = tr("This map’s positions are schematic. Moving its places onto the Old World changes no distance or journey.")
FILL, RETURN = tr("Fill the window"), tr("Back (Esc)")
BUTTONS: dict[Tool, str] = {
    "travel": tr_context("tool on the map", "Go"),
    "move": tr_context("tool on the map", "Edit"),
    "add": tr_context("tool on the map", "Add"),
    "join": tr_context("tool on the map", "Join"),
}


class MapPanel(ExpandingPanel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        view = self.map = PointerView()
        view.clicked.connect(self._click)
        view.dragged.connect(self._drag)
        view.menu_wanted.connect(self._pop_up)
        view.remove_wanted.connect(self._remove)
        self._tools = {
            tool: Button(text, partial(self.take, tool), "compact", hint=HINTS[tool]) for tool, text in BUTTONS.items()
        }
        for button in self._tools.values():
            button.setCheckable(True)
        self._place, self._link = PlaceEditor(controller, self._fill_known_menu), LinkEditor(controller)
        self._place.link_chosen.connect(self._choose_link)
        self._place.join_wanted.connect(self._join)
        self._place.remove_wanted.connect(self._remove)
        self._link.remove_wanted.connect(self._remove)
        self._unjoined = unjoined.UnjoinedPlace(controller)
        self._unjoined.joined.connect(self._choose_place)
        self.search = PlaceSearch(controller)
        self.search.found.connect(self._show_place)
        self._fill = Button(FILL, self.toggle_expansion, "compact", hint=keys.name(keys.EXPAND))
        self.expansion_changed.connect(self._follow_expansion)
        self._hint = controls.label(ink="muted", wrap=True)
        self._lost = controls.label(ink="warn", wrap=True)
        find_again = Button(tr("Find the picture…"), partial(picture_chooser.choose, controller, again=True), "compact")
        self._note = controls.boxed(controls.column(self._lost, controls.row(find_again, None), spacing=4))
        align = Button(tr("Show the Old World"), self._align_places, "compact")
        about = controls.label(_ALIGN, "muted", wrap=True)
        self._align = controls.boxed(controls.column(about, controls.row(align, None), spacing=4))
        self._credit = CreditsLink(controller)
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.map
        viewing = (
            self.search,
            Button(tr("Zoom out"), partial(view.zoom, -1), "compact", icon="minus"),
            Button(tr("Zoom in"), partial(view.zoom, 1), "compact", icon="plus"),
            Button(tr_context("what the map shows", "All"), view.fit_all, "compact", hint=tr("Fit the whole map (0)")),
            Button(
                tr_context("what the map shows", "Party"),
                view.fit_journey,
                "compact",
                hint=tr("Fit the party and its journey (Home)"),
            ),
        )
        view.setLayout(controls.column(controls.row(None, self._fill), None, margins=6))
        pictures = controls.menu_button(tr("Picture"), self._fill_picture_menu, "compact")
        tools = controls.row(*self._tools.values(), pictures, spacing=4)
        chosen = controls.column(
            self._place, self._unjoined, self._link, self._note, self._align, self._hint, None, spacing=6
        )
        side = controls.boxed(
            controls.column(
                tools,
                controls.row(*viewing, spacing=4),
                controls.rule(),
                controls.scrolled(chosen),
                self._credit,
                spacing=5,
            )
        )
        side.setFixedWidth(theme.px(SIDE))
        self.setLayout(controls.row(controls.column(view, grow=view), side, spacing=12))

    def refresh(self) -> None:
        controller, view = self.controller, self.map
        world, chosen = controller.campaign.gazetteer, view.chosen
        known = places.by_id(world)
        # A link is known by its index, which means nothing once the list has grown or shrunk.
        stale = len(world.links) != len(view.gazetteer.links) if chosen.link is not None else chosen.place not in known
        if chosen.unjoined:
            # It may have joined since, and with secrets hidden the map may no longer have it.
            stale = (world, controller.view.gm) != (view.gazetteer, view.scene.gm)
        if stale:
            chosen = view.chosen = Hit()
        if view.tool == "join" and view.anchor and view.anchor.place not in known:
            view.anchor = None
        found, problem = picture.under(world.picture)
        if view.tool not in BUTTONS and not found:
            view.tool, view.anchor = "travel", None
        view.show_campaign(controller.view, found, controller.group.id)
        for tool, button in self._tools.items():
            button.setChecked(tool == view.tool)
        if chosen.place:
            self._place.show_place(known[chosen.place])
        if chosen.link is not None:
            self._link.show_link(chosen.link)
        if chosen.unjoined:
            self._unjoined.show_site(chosen.unjoined)
        self._unjoined.setVisible(bool(chosen.unjoined))
        self._place.setVisible(bool(chosen.place))
        self._link.setVisible(chosen.link is not None)
        self._lost.setText(problem)
        self._note.setVisible(bool(problem))
        hint = (
            HINTS[view.tool] if known or view.tool != "travel" else tr("The map is empty. Press Add, then click on it.")
        )
        self._hint.setText(f"{hint}\n\n{KEYS}" if not chosen.found else "" if view.tool == "travel" else hint)
        self._align.setVisible(not chosen.found and not controller.hiding and old_world.can_align(world))
        self._credit.refresh()

    def _choose(self, hit: Hit) -> None:
        self.controller.document.stop_typing()
        self.map.chosen = hit
        self.refresh()
        self.map.update()

    def _choose_place(self, place: int) -> None:
        self._choose(Hit(place=place))

    def _choose_link(self, index: int) -> None:
        self._choose(Hit(link=index))
        self.map.setFocus()

    def take(self, tool: Tool) -> None:
        self.map.tool, self.map.anchor = tool, None
        self._choose(self.map.chosen if tool in ("travel", "move") else Hit())
        self.map.setFocus()

    def _show_place(self, place: int) -> None:
        self._choose(Hit(place=place))
        self.map.look_at(QPointF(*self.map.scene.land.sites[place].at))

    def _follow_expansion(self, expanded: bool) -> None:
        self.map.keep_in_sight()
        self._fill.setText(RETURN if expanded else FILL)
        if expanded:
            self.map.setFocus()

    def _click(self, hit: Hit) -> None:
        view, first = self.map, self.map.anchor
        hit = self._joinable(hit)
        if view.tool == "add":
            self._add(hit)
        elif view.tool == "scale":
            view.anchor = None if first else hit
            if first:
                self.take("move")
                ScaleDialog(self.controller, first.at, hit.at, view.fit_all).open()
        elif view.tool == "join" and first and hit.place:
            self._drag(first, hit)
        elif view.tool != "slide":
            view.anchor = hit if view.tool == "join" and hit.place else None
            self._choose(hit)
            if view.tool == "travel" and hit.place:
                going.go_if_harmless(self.controller, hit.place)
            elif view.tool == "travel" and hit.unjoined:
                self._unjoined.go_if_harmless()

    def _joinable(self, hit: Hit) -> Hit:
        """A link needs places of the campaign's, so the Join tool adds one that only the index has."""
        if self.map.tool != "join" or not hit.unjoined or self.controller.hiding:
            return hit
        self._unjoined.show_site(hit.unjoined)
        return Hit(hit.at, self._unjoined.keep())

    def _drag(self, start: Hit, end: Hit) -> None:
        end = self._joinable(end)
        view, world = self.map, self.controller.campaign.gazetteer
        east, north = end.at[0] - start.at[0], start.at[1] - end.at[1]
        view.anchor = None
        if view.tool == "slide" and (old := world.picture):
            self.controller.perform(
                tr("Move the picture"), map_picture.edit_picture, east=old.east + east, north=old.north + north
            )
        elif place := places.by_id(world).get(start.place):
            self._choose(start)
            if view.tool == "move":
                dragging.move_place(self.controller, place, east, north)
            elif end.place and end.place != place.id:
                self._join(end.place)

    def _add(self, hit: Hit) -> None:
        def add(tx: Transaction) -> None:
            name = free_name(tx.campaign.gazetteer.places, tr("New place"))
            place = gazetteer.add_place(tx, name, round(hit.at[0], 3), round(-hit.at[1], 3))
            # The players are watching, and a secret place would vanish before it could be named.
            if self.controller.hiding:
                gazetteer.make_known(tx, place)

        if self.controller.perform(tr("Add place"), add):
            self._choose(Hit(place=self.controller.campaign.gazetteer.places[-1].id))
            controls.take_typing(self._place.name)

    def _join(self, end: int = 0) -> None:
        JoinDialog(self.controller, self.map.chosen.place, end, self._joined).open()

    def _joined(self, link: Link) -> None:
        keys = [each.key for each in self.controller.campaign.gazetteer.links]
        self._choose(Hit(link=keys.index(link.key)))

    def _remove(self) -> None:
        controller, chosen, world = self.controller, self.map.chosen, self.controller.campaign.gazetteer
        self.map.setFocus()
        if chosen.link is not None:
            link = world.links[chosen.link]
            removed = tr("Removed: {link}. Undo brings it back.", link=map_words.link(controller.campaign, link))
            if controller.perform(tr("Remove link"), gazetteer.remove_link, link):
                controller.said.emit(removed)
        elif chosen.place and (why_not := reasons.why_hiding(controller)):
            # It may have notes, links and events that cannot be seen just now.
            controller.said.emit(why_not)
        elif chosen.place and controller.perform(tr("Remove place"), gazetteer.remove_place, chosen.place):
            name = places.by_id(world)[chosen.place].name
            controller.said.emit(tr("Removed {place} and its links. Undo brings them back.", place=name))

    def _pop_up(self, hit: Hit, at: QPoint) -> None:
        self._choose(hit)
        menu = Menu(self)
        if not hit.place and not hit.unjoined:
            menu.add(tr("Add a place here"), partial(self._add, hit))
        self.fill_chosen_menu(menu)
        menu.pop_up_once(at)

    def fill_chosen_menu(self, menu: Menu) -> None:
        controller, (_, place, link, site) = self.controller, self.map.chosen
        if place:
            go, locate = partial(going.go, controller, place), partial(going.locate, controller, place)
            menu.add(going.go_text(controller, place), go, going.why_not_go(controller, place))
            menu.add(going.is_here(controller), locate, going.why_not_locate(controller, place))
            menu.add(tr("Join to…"), self._join, why_not_join(controller))
            menu.add(tr("Remove place"), self._remove, reasons.why_hiding(controller))
        elif site:
            self._unjoined.fill_menu(menu)
        elif link is not None:
            menu.add(tr("Remove link"), self._remove)

    def _fill_known_menu(self, menu: Menu) -> None:
        menus.fill_known(self.controller, menu, self.map.places_in_sight())

    def _fill_picture_menu(self, menu: Menu) -> None:
        menus.fill_picture(self.controller, menu, self.lay_picture, self.take, self.print_map)

    def print_map(self) -> None:
        from tracker.ui.map.print_dialog import PrintMapDialog

        PrintMapDialog(self.controller, self.map.in_sight).open()

    def _align_places(self) -> None:
        if self.controller.perform(tr("Move places"), old_world.align):
            self.map.fit_all()

    def lay_picture(self) -> None:
        if picture_chooser.choose(self.controller):
            self.map.fit_all()
            self.take("scale")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc first ends what is half done. Otherwise a map that fills the window leaves it to the workspace."""
        half_done = self.map.anchor or self.map.tool not in BUTTONS
        if event.key() == Qt.Key.Key_Escape and (half_done or not self.expanded):
            self.map.chosen = Hit()
            self.take("travel" if self.map.tool == "travel" else "move")
        else:
            event.ignore()
