"""Every menu, command and shortcut, in one table.

To add a command, write its function in `commands` and give it a line here. A button for it is
`ActionButton(controller.actions[function], text)`.
"""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from tracker.model.character import ModifierKind
from tracker.rules import party
from tracker.ui import commands as do
from tracker.ui import header, reasons
from tracker.ui.actions import AppCommand, Command, CommandAction, Describe
from tracker.ui.appearance import Appearance
from tracker.ui.controller import Controller, Handler
from tracker.ui.files.opening import Files
from tracker.ui.journal.report import fill_reroll_menu
from tracker.ui.roster import actions
from tracker.ui.targets import Page
from tracker.ui.travel.ways import fill_means_menu, fill_ways_menu
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu
from tracker.ui.workspace import PAGES


class Submenu(NamedTuple):
    """Filled from the campaign when it opens."""

    text: str
    fill: Callable[[Controller, Menu], object]
    why_not: Describe | None = None


class AppSubmenu(NamedTuple):
    """A submenu that needs no campaign."""

    text: str
    fill: Callable[[Menu], object]


Item = AppCommand | Command | AppSubmenu | Submenu | None

_MODIFIERS: dict[ModifierKind, str] = {"modifier": "Modifier…", "mutation": "Mutation…", "scar": "Scar…"}


def _bring_back(controller: Controller, menu: Menu) -> None:
    for character in reversed(controller.campaign.removed[-40:]):
        menu.add(character.name, controller.handler("Bring back", party.bring_back, character.id))


def _modifiers(controller: Controller, menu: Menu) -> None:
    for kind, text in _MODIFIERS.items():
        menu.add(text, partial(do.add_modifier, controller, kind))


def _show_page(page: Page, controller: Controller) -> None:
    controller.page_wanted.emit(page)


def _undo_hint(controller: Controller) -> str:
    steps = controller.document.done
    return f"Undo: {steps[-1].label}" if steps and not controller.hiding else "Undo"


def _redo_hint(controller: Controller) -> str:
    steps = controller.document.undone
    return f"Redo: {steps[-1].label}" if steps and not controller.hiding else "Redo"


def _death_text(controller: Controller) -> str:
    return "Did &Not Die" if controller.selected and not controller.selected.alive else "Dies"


def _table(window: QMainWindow, files: Files, appearance: Appearance) -> dict[str, list[Item]]:
    return {
        "&File": [
            AppCommand("&New Campaign…", files.new, "Ctrl+N"),
            AppCommand("&Open…", files.choose, "Ctrl+O"),
            AppSubmenu("Open &Recent", files.fill_recent_menu),
            AppCommand("Open the &Demo", files.open_demo),
            None,
            Command("&Save", do.save, "Ctrl+S"),
            Command("Save &As…", lambda _: files.save_as(), "Ctrl+Shift+S"),
            Command("Restore a &Backup…", do.restore, "", reasons.why_hidden),
            None,
            Command("&Import Characters…", do.import_characters),
            Command("Import Places and &Links…", do.import_gazetteer),
            Command("&Export the Chronicle…", do.export_chronicle, "Ctrl+Shift+E"),
            Command("Export the Party as CS&V…", do.export_party, "", reasons.why_no_character),
            Command("&Print the Party Sheet…", do.print_party, "Ctrl+P", reasons.why_no_character),
            None,
            AppCommand("&Quit", window.close, "Ctrl+Q"),
        ],
        "&Edit": [
            Command("&Undo", do.undo, "Ctrl+Z", reasons.why_no_undo, _undo_hint, repeats=True),
            Command("&Redo", do.redo, "Ctrl+Shift+Z; Ctrl+Y", reasons.why_no_redo, _redo_hint, repeats=True),
            Submenu("Roll &Again", fill_reroll_menu, reasons.why_no_reroll),
            None,
            Command("&Paste Characters…", do.paste_characters, "Ctrl+Shift+V"),
            Command("Write a &Note", do.write_note, "Ctrl+K"),
            Command("&Search the Journal", do.search_journal, "Ctrl+F"),
        ],
        "&Day": [
            Command("&Next Day", do.next_day, "F5; Ctrl+D", hint="Pass the day and its night"),
            Command("&Rest", do.rest, "F6; Ctrl+R", hint="Pass the day without travelling"),
            Command("&Advance…", do.advance, "F7; Ctrl+Shift+D", hint="Pass several days"),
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
            Command("&Test…", do.test, "Ctrl+T", reasons.why_not_living, "Any test"),
            Command(
                "&Infect or Expose…", do.infect, "Ctrl+I", reasons.why_not_living, "Give a disease, or the risk of one"
            ),
            Command("&Heal or Cure…", do.treat, "Ctrl+Shift+H", reasons.why_not_living, "A Heal test or a cure"),
            Command("&Fall, Jump or Leap…", do.fall, "Ctrl+J", reasons.why_not_living),
            Command("&Lose a Wound", do.lose_a_wound, "", reasons.why_not_living),
            Command("Re&gain a Wound", do.regain_a_wound, "", reasons.why_not_living),
            Submenu("Add a &Modifier", _modifiers, reasons.why_no_character),
            Submenu("Re&veal", actions.add_reveals, reasons.why_no_secret),
            Submenu("Travel&s", actions.add_travelling, reasons.why_no_character),
            Command("Dies", do.kill_or_revive, "", reasons.why_no_character, current_text=_death_text),
            None,
            Command("Select Ne&xt", do.select_next, "Ctrl+Down", reasons.why_no_character, repeats=True),
            Command("Select &Previous", do.select_previous, "Ctrl+Up", reasons.why_no_character, repeats=True),
            Command("Move &Up", do.move_up, "Ctrl+Shift+Up", reasons.why_no_character),
            Command("Move &Down", do.move_down, "Ctrl+Shift+Down", reasons.why_no_character),
            Command("Dupli&cate", do.duplicate, "", reasons.why_no_character),
            Command("&Remove", do.remove, "", reasons.why_no_character),
            Submenu("&Bring Back", _bring_back, reasons.why_nobody_removed),
        ],
        "&Travel": [
            Command("Plan a &Route", do.plan_route, "Ctrl+L"),
            Command("Add a &Leg", do.add_leg, hint="A stretch of your own"),
            Submenu("&Go Another Way", fill_ways_menu, reasons.why_no_journey),
            Submenu("A&vailable Means", fill_means_menu),
            None,
            Command("Travel Some &Hours", do.travel_some_hours, "", reasons.why_not_travel),
            Command("Travel Until &Evening", do.travel_until_evening, "", reasons.why_not_travel, "The night waits"),
            Command(
                "Leave at &Once", do.leave_at_once, "", reasons.why_not_leave, "Set out with the hours that are left"
            ),
            Command("&Abandon the Journey", do.abandon, "", reasons.why_no_journey, "Give up the journey here"),
            None,
            Command(
                "Local &Movement…", do.local_movement, "Ctrl+Shift+M", reasons.why_no_character, "Yards and minutes"
            ),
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
            *(
                Command(f"&{number} {title}", partial(_show_page, page), f"Ctrl+{number}")
                for number, (page, (title, _)) in enumerate(PAGES.items(), 1)
            ),
            None,
            Command("&Players’ Window", do.players_window, "F8"),
            Command("&Hide Secrets", do.hide_or_show_secrets, "F9", checked=attrgetter("hiding"), everywhere=True),
            None,
            AppCommand("&Larger Text", appearance.larger_text, "Ctrl++; Ctrl+="),
            AppCommand("&Smaller Text", appearance.smaller_text, "Ctrl+-"),
            AppCommand("&Reset the Text Size", appearance.reset_text, "Ctrl+0"),
            AppSubmenu("&Colours", appearance.fill_scheme_menu),
        ],
        "&Help": [
            AppCommand("&Guide", partial(do.guide, window), "F1"),
            Command("Quick &Reference", do.quick_reference, "Shift+F1"),
            AppCommand("&About", partial(do.about, window)),
        ],
    }


class Menus(QObject):
    def __init__(self, window: QMainWindow, files: Files, appearance: Appearance) -> None:
        super().__init__(window)
        self._window = window
        self._controller: Controller | None = None
        self.actions: dict[Handler, CommandAction] = {}
        self.everywhere: list[QAction] = []
        self.by_title: dict[str, Menu] = {}
        self._submenus: dict[QAction, Submenu] = {}
        for title, items in _table(window, files, appearance).items():
            menu = self.by_title[title.replace("&", "")] = self._menu(title)
            window.menuBar().addMenu(menu)
            for item in items:
                self._add(menu, item)

    def _menu(self, title: str, fill: Callable[[Menu], object] | None = None) -> Menu:
        menu = Menu(self._window, fill)
        menu.setTitle(title)
        return menu

    def _add(self, menu: Menu, item: Item) -> None:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, AppSubmenu):
            menu.addMenu(self._menu(item.text, item.fill))
        elif isinstance(item, Submenu):
            self._submenus[menu.addMenu(self._menu(item.text, partial(self._fill, item)))] = item
        else:
            action = CommandAction(self, item)
            menu.addAction(action)
            if isinstance(item, Command):
                self.actions[item.run] = action
                if item.everywhere:
                    self.everywhere.append(action)
                    self._window.addAction(action)

    def _fill(self, item: Submenu, menu: Menu) -> None:
        if self._controller:
            item.fill(self._controller, menu)

    def follow(self, controller: Controller | None) -> None:
        """Bring every action up to date with the open campaign, if there is one."""
        self._controller = controller
        for action in self.actions.values():
            action.follow(controller)
        for opener, item in self._submenus.items():
            why_not = reasons.NO_CAMPAIGN if not controller else item.why_not(controller) if item.why_not else ""
            controls.allow(opener, why_not)
