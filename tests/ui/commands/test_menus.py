"""The menus stay short, and whatever names a way through them is right."""

import ast
import re

from PySide6.QtWidgets import QMenu

from tests.support.locations import ROOT
from tests.support.user import menu_items
from tracker.ui.commands.actions import CommandAction


def test_there_are_at_most_70_items_before_submenus(demo):
    items = [action for menu in demo.window.menus.by_title.values() for action in menu.actions()]
    assert sum(not action.isSeparator() for action in items) <= 70


def test_every_shortcut_runs_its_command_however_deep_it_is(demo):
    demo.press("F5")
    ran = []
    for action in menu_items(*demo.window.menus.by_title.values()):
        if isinstance(action, CommandAction) and action.shortcuts():
            action.command = action.command._replace(run=lambda *_, action=action: ran.append(action))
            for shortcut in action.shortcuts():
                ran.clear()
                action.setEnabled(True)
                demo.press(shortcut)
                assert ran == [action], shortcut.toString()


def _texts():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        yield page.name, " ".join(page.read_text("utf-8").replace("[", "").split())
    for file in (ROOT / "tracker").rglob("*.py"):
        for node in ast.walk(ast.parse(source)) if " > " in (source := file.read_text("utf-8")) else ():
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield file.name, node.value


def _leads_somewhere(menu, path):
    for action in menu.actions():
        name, submenu = action.text().replace("&", "").removesuffix("…"), QMenu.menuInAction(action)
        if name and path.startswith(name):
            rest = path.removeprefix(name)
            if not (submenu and submenu.is_fixed and rest.startswith(" > ")) or _leads_somewhere(submenu, rest[3:]):
                return True
    return False


def test_the_manual_and_the_messages_give_true_menu_paths(demo):
    menus = demo.window.menus.by_title
    start = re.compile(rf"\b({'|'.join(menus)}) > ((?:[\w ]{{1,24}} > )*)(?=(.{{1,60}}))")
    paths = [(file, title, way + end) for file, text in _texts() for title, way, end in start.findall(text)]
    assert len(paths) > 15
    assert [(file, title, path) for file, title, path in paths if not _leads_somewhere(menus[title], path)] == []
