"""Every menu, action and shortcut, in one table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, get_args

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from tracker.model.character import ModifierKind
from tracker.rules import party
from tracker.ui import commands as do
from tracker.ui import header, reasons
from tracker.ui.controller import Controller
from tracker.ui.journal.report import fill_reroll_menu
from tracker.ui.roster import actions
from tracker.ui.travel.ways import fill_means_menu, fill_ways_menu
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.theme import Scheme
from tracker.ui.workspace import TABS

if TYPE_CHECKING:
    from tracker.ui.window import MainWindow

Reason = Callable[[Controller], str]


class Always(NamedTuple):
    """An action that needs no campaign."""

    text: str
    run: Callable[[], object]
    keys: str = ""


class Command(NamedTuple):
    text: str
    run: Callable[[Controller], object]
    keys: str = ""
    why_not: Reason | None = None
    checked: Callable[[Controller], bool] | None = None


class Submenu(NamedTuple):
    """Filled when it opens."""

    text: str
    fill: Callable[[Controller, Menu], object]
    why_not: Reason | None = None


Item = Always | Command | Submenu | None


def _bring_back(controller: Controller, menu: Menu) -> None:
    for character in reversed(controller.campaign.removed[-40:]):
        menu.add(character.name, controller.handler("Bring back", party.bring_back, character.id))


def _modifiers(controller: Controller, menu: Menu) -> None:
    for kind in get_args(ModifierKind):
        menu.add(f"{kind.capitalize()}…", partial(do.add_modifier, controller, kind))


def _show_tab(title: str, controller: Controller) -> None:
    controller.tab_wanted.emit(title)


def _select_next(step: int, controller: Controller) -> None:
    order = [character.id for character in controller.campaign.characters]
    controller.select(order[(order.index(controller.who) + step) % len(order)])


def _table(window: "MainWindow") -> dict[str, list[Item]]:
    files = window.files
    return {
        "&File": [
            Always("&New Campaign…", files.new, "Ctrl+N"),
            Always("&Open…", files.choose, "Ctrl+O"),
            Always("Open the &Demo", files.open_demo),
            None,
            Command("&Save", lambda _: window.save_now(), "Ctrl+S"),
            Command("Save &As…", lambda _: files.save_as(), "Ctrl+Shift+S"),
            Command("Restore a &Backup…", do.restore, "", reasons.why_hidden),
            None,
            Command("&Import Characters…", do.import_characters),
            Command("Import Places and &Links…", do.import_gazetteer),
            Command("&Export the Chronicle…", do.export_chronicle, "Ctrl+Shift+E"),
            Command("Export the Party as CS&V…", do.export_party, "", reasons.why_no_character),
            Command("&Print the Party Sheet…", do.print_party, "Ctrl+P", reasons.why_no_character),
            None,
            Always("&Quit", window.close, "Ctrl+Q"),
        ],
        "&Edit": [
            Command("&Undo", do.undo, "Ctrl+Z", reasons.why_no_undo),
            Command("&Redo", do.redo, "Ctrl+Shift+Z; Ctrl+Y", reasons.why_no_redo),
            Submenu("Roll &Again", fill_reroll_menu, reasons.why_no_reroll),
            None,
            Command("&Paste Characters…", do.paste_characters, "Ctrl+Shift+V"),
            Command("Write a &Note", do.write_note, "Ctrl+K"),
            Command("&Search the Journal", do.search_journal, "Ctrl+F"),
        ],
        "&Day": [
            Command("&Next Day", do.next_day, "F5; Ctrl+D"),
            Command("&Rest", do.rest, "F6; Ctrl+R"),
            Command("&Advance…", do.advance, "F7; Ctrl+Shift+D"),
            None,
            Command("Start a &Game Night", do.begin_game_night, "Ctrl+G"),
            Command("Add an &Event or Deadline…", do.add_event),
            Command("Set the &Weather…", do.set_weather),
            Command("&Correct the Date…", do.correct_date),
        ],
        "&Party": [
            Command("&Add Character", do.add_character, "Ctrl+Shift+N"),
            Command("&Edit Sheet", do.edit_character, "Ctrl+E", reasons.why_no_character),
            None,
            Command("&Test…", do.test, "Ctrl+T", reasons.why_not_living),
            Command("&Infect or Expose…", do.infect, "Ctrl+I", reasons.why_not_living),
            Command("&Heal or Cure…", do.treat, "Ctrl+Shift+H", reasons.why_not_living),
            Command("&Fall, Jump or Leap…", do.fall, "Ctrl+J", reasons.why_not_living),
            Command("&Lose a Wound", do.lose_a_wound, "", reasons.why_not_living),
            Command("Re&gain a Wound", do.regain_a_wound, "", reasons.why_not_living),
            Submenu("Add a &Modifier", _modifiers, reasons.why_no_character),
            Submenu("Re&veal", actions.add_reveals, reasons.why_no_secret),
            Submenu("Travel&s", actions.add_travelling, reasons.why_no_character),
            Command("Dies, or Did &Not Die", do.kill_or_revive, "", reasons.why_no_character),
            None,
            Command("Select Ne&xt", partial(_select_next, 1), "Ctrl+Down", reasons.why_no_character),
            Command("Select &Previous", partial(_select_next, -1), "Ctrl+Up", reasons.why_no_character),
            Command("Move &Up", do.move_up, "Ctrl+Shift+Up", reasons.why_no_character),
            Command("Move &Down", do.move_down, "Ctrl+Shift+Down", reasons.why_no_character),
            Command("Dupli&cate", do.duplicate, "", reasons.why_no_character),
            Command("&Remove", do.remove, "", reasons.why_no_character),
            Submenu("&Bring Back", _bring_back, reasons.why_nobody_removed),
        ],
        "&Travel": [
            Command("Plan a &Route", do.plan_route, "Ctrl+L"),
            Command("Add a &Leg", do.add_leg),
            Submenu("&Go Another Way", fill_ways_menu, reasons.why_no_journey),
            Submenu("A&vailable Means", fill_means_menu),
            None,
            Command("Travel Some &Hours", do.travel_some_hours, "", reasons.why_not_travel),
            Command("Travel Until &Evening", do.travel_until_evening, "", reasons.why_not_travel),
            Command("Leave at &Once", do.leave_at_once, "", reasons.why_not_leave),
            Command("&Abandon the Journey", do.abandon, "", reasons.why_no_journey),
            None,
            Command("Local &Movement…", do.local_movement, "Ctrl+Shift+M", reasons.why_no_character),
        ],
        "&Rules": [
            Submenu("D&ice", header.fill_dice_menu),
            Command("Campaign &Settings…", do.settings, "Ctrl+,"),
            None,
            Command("&Diseases…", do.diseases, "", reasons.why_hidden),
            Command("&Mutation Table…", do.mutations, "", reasons.why_hidden),
            Command("Mounts and &Transport…", do.transports),
            Command("Kinds of &Weather…", do.weather),
            None,
            Command("Import a Rules &Pack…", do.import_pack, "", reasons.why_hidden),
            Command("&Export a Rules Pack…", do.export_pack),
        ],
        "&View": [
            *(Command(f"&{n} {title}", partial(_show_tab, title), f"Ctrl+{n}") for n, title in enumerate(TABS, 1)),
            None,
            Command("&Players’ Window", do.players_window, "F8"),
            Command("&Hide Secrets", do.hide_or_show_secrets, "F9", checked=lambda controller: controller.hiding),
            None,
        ],
        "&Help": [
            Always("&Guide", partial(do.guide, window), "F1"),
            Command("Quick &Reference", do.quick_reference, "Shift+F1"),
            Always("&About", partial(do.about, window)),
        ],
    }


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._items: dict[QAction, Always | Command | Submenu] = {}
        self._reasons: dict[QAction, str] = {}
        self.by_title: dict[str, Menu] = {}
        for title, items in _table(window).items():
            menu = self.by_title[title.replace("&", "")] = self._menu(title)
            window.menuBar().addMenu(menu)
            for item in items:
                self._add(menu, item)
            menu.triggered.connect(self._run)
        file, view = self.by_title["File"], self.by_title["View"]
        file.insertMenu(file.actions()[2], self._menu("Open &Recent", window.files.fill_recent_menu))
        view.addMenu(self._menu("&Colours", self._fill_schemes))

    def _menu(self, title: str, fill: Callable[[Menu], object] | None = None) -> Menu:
        menu = Menu(self._window, fill)
        menu.setTitle(title)
        return menu

    def _add(self, menu: Menu, item: Item) -> None:
        if item is None:
            menu.addSeparator()
            return
        if isinstance(item, Submenu):
            action = menu.addMenu(self._menu(item.text, partial(self._fill, item)))
        else:
            action = menu.addAction(item.text)
            if item.keys:
                action.setShortcuts(QKeySequence.listFromString(item.keys))
        self._items[action] = item
        if isinstance(item, Command) and item.run is do.hide_or_show_secrets:
            # Dialogs share the window's own actions, and this one cannot wait for a dialog to be closed.
            self._window.addAction(action)

    def _fill(self, item: Submenu, menu: Menu) -> None:
        if controller := self._window.controller:
            item.fill(controller, menu)

    def _fill_schemes(self, menu: Menu) -> None:
        schemes: dict[Scheme, str] = {"system": "Follow the System", "light": "Light", "dark": "Dark"}
        for scheme, text in schemes.items():
            menu.add(text, partial(self._use_scheme, scheme), checked=scheme == self._window.preferences.scheme)

    def _use_scheme(self, scheme: Scheme) -> None:
        self._window.preferences.scheme = scheme
        self._window.apply_scheme()

    def _run(self, action: QAction) -> None:
        item, controller = self._items.get(action), self._window.controller
        if isinstance(item, Always):
            item.run()
        elif isinstance(item, Command) and controller:
            item.run(controller)

    def refresh(self) -> None:
        controller = self._window.controller
        for action, item in self._items.items():
            if isinstance(item, Command) and item.checked:
                action.setCheckable(True)
                action.setChecked(bool(controller and item.checked(controller)))
            if not isinstance(item, Always):
                reason = (
                    "Open a campaign first." if not controller else item.why_not(controller) if item.why_not else ""
                )
                if reason != self._reasons.get(action, ""):
                    self._reasons[action] = reason
                    controls.allow(action, reason)
