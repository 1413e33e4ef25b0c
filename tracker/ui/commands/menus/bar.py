"""The menu bar, and the menus that are about the whole campaign or the window."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from tracker.language import tr, tr_context
from tracker.model.definitions import DiceMode
from tracker.rules import house_rules
from tracker.ui.binding.controller import Controller, Handler
from tracker.ui.binding.targets import Page
from tracker.ui.commands import app_commands, keys, reasons, search_commands
from tracker.ui.commands.actions import AppCommand, Command, CommandAction
from tracker.ui.commands.menus import day_menu, map_menu, party_menu, travel_menu
from tracker.ui.commands.menus.items import AppSubmenu, FixedSubmenu, MenuItem, Submenu
from tracker.ui.files.opening import Files
from tracker.ui.now.report import fill_reroll_menu
from tracker.ui.shell.appearance import Appearance
from tracker.ui.shell.language_menu import LanguageMenu
from tracker.ui.shell.workspace import PAGES
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu

_DICE_MODES: dict[DiceMode, str] = {
    "automatic": tr("The tracker rolls everything"),
    "players": tr("Players roll for their characters; the tracker for NPCs and secret illnesses"),
    "hand": tr("Every die is rolled by hand"),
}


def _fill_dice_menu(controller: Controller, menu: Menu) -> None:
    for mode, text in _DICE_MODES.items():
        choose = controller.handler(tr("Change dice"), house_rules.configure, dice=mode)
        menu.add(text, choose, checked=controller.campaign.settings.dice == mode)


def _show_page(page: Page, controller: Controller) -> None:
    controller.page_wanted.emit(page)


def _undo_hint(controller: Controller) -> str:
    steps = controller.document.done
    return tr("Undo: {step}", step=steps[-1].label) if steps and not controller.hiding else tr("Undo")


def _redo_hint(controller: Controller) -> str:
    steps = controller.document.undone
    return tr("Redo: {step}", step=steps[-1].label) if steps and not controller.hiding else tr("Redo")


def _table(
    window: QMainWindow, files: Files, appearance: Appearance, languages: LanguageMenu
) -> list[tuple[str, list[MenuItem]]]:
    return [
        (
            tr_context("menu", "&File"),
            [
                AppCommand(tr("&New Campaign…"), files.new, "Ctrl+N"),
                AppCommand(tr("&Open…"), files.choose, "Ctrl+O"),
                AppSubmenu(tr("Open &Recent"), files.fill_recent_menu),
                AppCommand(tr("Open the &Demo"), files.open_demo),
                None,
                Command(tr("&Save"), app_commands.save, "Ctrl+S"),
                Command(tr("Save &As…"), lambda _: files.save_as(), "Ctrl+Shift+S"),
                Command(tr("Restore a &Backup…"), app_commands.restore, "", reasons.why_hiding),
                None,
                FixedSubmenu(
                    tr("&Import and Export"),
                    [
                        Command(tr("&Import Characters…"), app_commands.import_characters),
                        Command(tr("Import Places and &Links…"), app_commands.import_gazetteer),
                        Command(tr("Paste a Pl&ot…"), app_commands.paste_plot, hint=tr("Import events")),
                        None,
                        Command(
                            tr("&Export the Chronicle…"),
                            app_commands.export_chronicle,
                            "Ctrl+Shift+E",
                            hint=tr("A recap to send to the players"),
                        ),
                        Command(
                            tr("Export the Party as CS&V…"), app_commands.export_party, "", reasons.why_no_character
                        ),
                        Command(tr("Export the Eve&nts…"), app_commands.export_events),
                        Command(
                            tr("&Print the Party Sheet…"), app_commands.print_party, "Ctrl+P", reasons.why_no_character
                        ),
                    ],
                ),
                None,
                AppCommand(tr("&Quit"), window.close, "Ctrl+Q", QAction.MenuRole.QuitRole),
            ],
        ),
        (
            tr_context("menu", "&Edit"),
            [
                Command(tr("&Undo"), app_commands.undo, "Ctrl+Z", reasons.why_no_undo, _undo_hint, repeats=True),
                Command(
                    tr("&Redo"),
                    app_commands.redo,
                    "Ctrl+Shift+Z; Ctrl+Y",
                    reasons.why_no_redo,
                    _redo_hint,
                    repeats=True,
                ),
                Submenu(tr("Roll &Again"), fill_reroll_menu, reasons.why_no_reroll),
                None,
                Command(tr("&Paste Characters…"), app_commands.paste_characters, "Ctrl+Shift+V"),
                Command(tr("Write a &Note"), app_commands.write_note, "Ctrl+K"),
                Command(
                    tr("&Find Anything"),
                    search_commands.find_anything,
                    "F3; Ctrl+Shift+P",
                    hint=tr("Find anything, or any command"),
                ),
                Command(tr("&Search the Journal"), app_commands.search_journal, "Ctrl+F"),
            ],
        ),
        (tr_context("menu", "&Day"), day_menu.ITEMS),
        (tr_context("menu", "&Party"), party_menu.ITEMS),
        (tr_context("menu", "&Travel"), travel_menu.ITEMS),
        (tr_context("menu", "&Map"), map_menu.ITEMS),
        (
            tr_context("menu", "&Rules"),
            [
                Submenu(tr("D&ice"), _fill_dice_menu),
                Command(
                    tr("Campaign &Settings…"),
                    app_commands.settings,
                    "Ctrl+,",
                    hint=tr("Miles or kilometres, random encounters, and rulings"),
                ),
                FixedSubmenu(
                    tr("&House Rules"),
                    [
                        Command(tr("&Diseases…"), app_commands.diseases, "", reasons.why_hiding),
                        Command(tr("&Conditions…"), app_commands.conditions, "", reasons.why_hiding),
                        Command(tr("&Mutation Table…"), app_commands.mutations, "", reasons.why_hiding),
                        Command(tr("E&ncounter Table…"), app_commands.encounters, "", reasons.why_hiding),
                        Command(tr("Mounts and &Transport…"), app_commands.transports),
                        Command(tr("Kinds of &Weather…"), app_commands.weather),
                        None,
                        Command(tr("Import a Rules &Pack…"), app_commands.import_pack, "", reasons.why_hiding),
                        Command(tr("&Export a Rules Pack…"), app_commands.export_pack),
                    ],
                ),
            ],
        ),
        (
            tr_context("menu", "&View"),
            [
                FixedSubmenu(
                    tr("&Go to a Tab"),
                    [
                        *(
                            Command(f"&{number} {title}", partial(_show_page, page), f"Ctrl+{number}")
                            for number, (page, (title, _)) in enumerate(PAGES.items(), 1)
                        ),
                        Command(tr("&Travel Log"), app_commands.travel_log, "Ctrl+6"),
                    ],
                ),
                None,
                Command(
                    tr("&Players’ Window"),
                    app_commands.players_window,
                    keys.PLAYERS_WINDOW,
                    hint=tr("Open a window with only what the players know"),
                ),
                Command(
                    tr("&Hide Secrets"),
                    app_commands.hide_or_show_secrets,
                    keys.HIDE_SECRETS,
                    checked=attrgetter("hiding"),
                    everywhere=True,
                ),
                None,
                FixedSubmenu(
                    tr("&Appearance"),
                    [
                        AppCommand(tr("&Larger Text"), appearance.larger_text, "Ctrl++; Ctrl+="),
                        AppCommand(tr("&Smaller Text"), appearance.smaller_text, "Ctrl+-"),
                        AppCommand(tr("&Reset the Text Size"), appearance.reset_text, "Ctrl+0"),
                        AppSubmenu(tr("&Colours"), appearance.fill_scheme_menu),
                    ],
                ),
                AppSubmenu(tr("&Language"), languages.fill),
            ],
        ),
        (
            tr_context("menu", "&Help"),
            [
                AppCommand(tr("&Guide"), partial(app_commands.guide, window), "F1; Ctrl+Shift+I"),
                Command(tr("Quick &Reference"), app_commands.quick_reference, "Shift+F1; Ctrl+/"),
                AppCommand(tr("&About"), partial(app_commands.about, window), role=QAction.MenuRole.AboutRole),
            ],
        ),
    ]


class Menus(QObject):
    def __init__(self, window: QMainWindow, files: Files, appearance: Appearance, languages: LanguageMenu) -> None:
        super().__init__(window)
        self._window = window
        self._controller: Controller | None = None
        self.actions: dict[Handler, CommandAction] = {}
        self.everywhere: list[QAction] = []
        self.by_title: dict[str, Menu] = {}
        self._submenus: dict[QAction, Submenu] = {}
        for title, items in _table(window, files, appearance, languages):
            menu = self.by_title[title.replace("&", "")] = self._menu(title)
            window.menuBar().addMenu(menu)
            for item in items:
                self._add(menu, item)

    def _menu(self, title: str, fill: Callable[[Menu], object] | None = None) -> Menu:
        menu = Menu(self._window, fill)
        menu.setTitle(title)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        return menu

    def _add(self, menu: Menu, item: MenuItem) -> None:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, FixedSubmenu):
            menu.addMenu(submenu := self._menu(item.text))
            for each in item.items:
                self._add(submenu, each)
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
        # macOS opens a submenu even when it is disabled.
        if why_not := self._why_not(item):
            menu.add(why_not, menu.close, why_not)
        elif self._controller:
            item.fill(self._controller, menu)

    def _why_not(self, item: Submenu) -> str:
        if not self._controller:
            return reasons.NO_CAMPAIGN
        return item.why_not(self._controller) if item.why_not else ""

    def follow(self, controller: Controller | None) -> None:
        """Bring every action up to date with the open campaign, if there is one."""
        self._controller = controller
        for action in self.actions.values():
            action.follow(controller)
        for opener, item in self._submenus.items():
            controls.allow(opener, self._why_not(item))
