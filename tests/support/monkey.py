"""Seeded random clicks, keys and menu picks, on a campaign with planted secrets."""

from fractions import Fraction

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from tests.support import on_screen
from tests.support.playing import act, infected, person, place
from tests.support.user import settle
from tracker.language import tr, tr_context
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups, party
from tracker.rules.health import disease, modifiers
from tracker.rules.map import gazetteer
from tracker.rules.story import events, leads, notes, people, scenes
from tracker.rules.travel import leg_editing, planning
from tracker.storage import campaign_file
from tracker.ui.commands import app_commands
from tracker.ui.help.reference import Reference
from tracker.ui.players.window import PlayersWindow
from tracker.ui.rolling.exposure import ExposureDialog
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import as_shown

TEXTS = ["", "0", "1", "3", "12", "00", "57", "2,5", "999", "-4", "1e9", "Nuln", "alt", "Ag -10, M -9", "1d10+2"]
TEXTS += ["<b>Hans</b> & Söhne", "🐀", "33 Vorhexen", "Heal +10, Ride"]
KEYS = ["Return", "Return", "Esc", "Tab", "Left", "Down", "Space", "Del", "F5", "F5", "Ctrl+Z", "Ctrl+Y", "Y", "N", "R"]
KEYS += ["Tab", "Ctrl+1", "Ctrl+2", "Ctrl+4", "Ctrl+5", "Ctrl+Down", "Ctrl+Shift+K", "Ctrl+Shift+G", "F3"]
CONTROLS = (QAbstractButton, QLineEdit, QPlainTextEdit, QComboBox, QTabBar, Canvas, QAbstractItemView)
# These leave the window, or wait in a dialog of the system's.
AVOIDED = (tr("&Quit"), tr("&Language"), tr("Print…"), tr("&Print the Party Sheet…"))
AVOIDED = tuple(map(as_shown, (*AVOIDED, tr("Print the map or save it as a PDF…"))))
# These would leave the planted secrets behind, so they wait for the last fifth of the run.
LATE = tuple(map(as_shown, (tr("&New Campaign…"), tr("Open the &Demo"))))
FAVOURITE_MENUS = [as_shown(tr_context("menu", title)) for title in ("&Party", "&Party", "&Day", "&Travel")]
ILLNESS, NOTE, EVENT, MUTATION = "Xillness", "Xnote", "Xevent", "Xmutation"
GROUP, RIVAL, AGENT, NPC, PLACE = "Xgroup", "Xrival", "Xagent", "Xnpc", "Xplace"
PERSON, LEAD, SCENE, LINE, PLACE_NOTES = OF_THE_STORY = ("Xperson", "Xlead", "Xscene", "Xline", "Xlair")
# Nothing that the GM can do shows these to the players.
SHEET, EVENT_NOTES, DISEASE_NOTES, PERSON_NOTES, SCENE_NOTES = NEVER_TOLD = (
    "Xsheet", "Xplot", "Xcure", "Xmotive", "Xtwist",
)  # fmt: skip
WORDS = (ILLNESS, NOTE, EVENT, MUTATION, GROUP, RIVAL, AGENT, NPC, PLACE, *OF_THE_STORY, *NEVER_TOLD)
MODIFIERS = [Qt.NoModifier] * 4 + [Qt.ControlModifier, Qt.ShiftModifier]


def with_groups(campaign):
    """An open group with a hidden NPC, a secret one with someone whom the players know, and a pursuer."""
    start, goal = place("Bögenhafen"), Position(place("Altdorf"))
    campaign = act(campaign, party.add, person(NPC, player=False, secret=True), person(AGENT, player=False))
    campaign = act(campaign, party.add, person("Bess", M=8, player=False, animal=True))
    npc, agent, bess = (character.id for character in campaign.characters[-3:])
    campaign = act(campaign, groups.split, "Scouts", [4, npc, bess])
    campaign = act(campaign, planning.head_for, goal, group=2)
    campaign = act(campaign, groups.split, GROUP, [3, agent], secret=True)
    campaign = act(campaign, leg_editing.add_joined, PLACE, start, Fraction(60))
    lair = place(PLACE, campaign)
    campaign = act(campaign, gazetteer.edit_place, lair, private=True, notes=PLACE_NOTES)
    campaign = act(campaign, planning.head_for, Position(lair), group=3)
    campaign = act(campaign, groups.add_unnamed, RIVAL, start, 8)
    campaign = act(campaign, planning.head_for, goal, group=4)
    return act(campaign, planning.adjust, rest_days=2, group=4)


def with_story(campaign):
    """A private person and lead, a shared person, and a private scene that is due, whose line was withdrawn."""
    here = place("Bögenhafen")
    campaign = act(act(campaign, people.add, here, PERSON), leads.add, LEAD)
    campaign = act(campaign, people.add, here, "Josef", PERSON_NOTES)
    campaign = act(campaign, people.share, campaign.persons[-1].id)
    campaign = act(campaign, events.put_event, Event(0, SCENE, campaign.day, notes=SCENE_NOTES))
    scene = campaign.events[-1].id
    return act(act(campaign, scenes.tell, scene, LINE), scenes.hide, scene)


def with_secrets(campaign):
    campaign = with_groups(campaign)
    rot = house_rules.find_disease(campaign, "Neiglish Rot")
    campaign = act(campaign, house_rules.put_disease, replace(rot, id=0, name=ILLNESS, notes=DISEASE_NOTES))
    for who in (character.id for character in campaign.characters[:2]):
        campaign = infected(campaign, who, ILLNESS, secret=True)
        campaign = act(campaign, party.edit, who, notes=SHEET)
        campaign = act(campaign, modifiers.give, who, MUTATION, kind="mutation", secret=True)
    campaign = act(campaign, events.put_event, Event(0, EVENT, campaign.day + 3, private=True))
    campaign = act(campaign, events.put_event, Event(0, "Fair", campaign.day + 2, private=False, notes=EVENT_NOTES))
    return with_story(act(act(campaign, clock.rest), notes.write, NOTE))


def still_secret(campaign):
    """The planted words that random use has not yet revealed."""
    known = secrets.for_players(campaign).campaign
    illnesses = [disease.definition(known, case).name for each in known.everyone for case in each.illnesses]
    names = [each.name for each in (*known.every_group, *known.gazetteer.places)]
    told = repr((known.everyone, known.events, known.leads, list(known.journal), illnesses, names))
    return [word for word in WORDS if word in NEVER_TOLD or word not in told]


def lists_the_rules(window):
    """These name every disease, whoever has it. A drop-down's list is a window of its own."""
    holder = window.parentWidget().window() if window.windowType() == Qt.Popup else window
    return isinstance(holder, ExposureDialog | Reference)


def leaks(user, windows):
    words = still_secret(user.campaign)
    return [
        (word, type(widget).__name__, text)
        for window in windows
        for widget, text in on_screen.texts(window)
        for word in words
        if word in text and not (word == ILLNESS and lists_the_rules(window))
    ]


def pick_from(menu, rng, avoided=AVOIDED):
    menu.aboutToShow.emit()
    actions = [a for a in menu.actions() if a.isEnabled() and not a.isSeparator()]
    actions = [a for a in actions if not any(word in a.text().replace("&", "") for word in avoided)]
    action = rng.choice(actions) if actions else None
    if action and (submenu := QMenu.menuInAction(action)):
        pick_from(submenu, rng)
    elif action:
        action.trigger()
    menu.hide()


def use(control, user, rng):
    if isinstance(control, QAbstractButton):
        if getattr(control, "menu", lambda: None)():
            pick_from(control.menu(), rng)
        elif not any(word in control.text() for word in AVOIDED):
            control.click()
    elif isinstance(control, QLineEdit | QPlainTextEdit):
        control.setFocus()
        control.selectAll()
        QTest.keyClick(control, Qt.Key_Delete)
        user.type(rng.choice(TEXTS), control)
    elif isinstance(control, QComboBox):
        if control.count():
            control.setCurrentIndex(rng.randrange(control.count()))
            control.activated.emit(control.currentIndex())
    elif isinstance(control, QTabBar):
        control.setCurrentIndex(rng.randrange(control.count()))
    else:
        surface = control.viewport() if isinstance(control, QAbstractItemView) else control
        point = QPoint(rng.randrange(max(1, surface.width())), rng.randrange(max(1, surface.height())))
        if spots := getattr(control, "spots", None):
            spot = rng.choice([spot for spot in spots if spot.click] or spots)
            assert all(isinstance(each.explanation, str) for each in spots)
            point = QRect(*spot.area).center()
        if isinstance(control, Canvas) and rng.random() < 0.15:
            QApplication.sendEvent(
                control, QContextMenuEvent(QContextMenuEvent.Mouse, point, control.mapToGlobal(point))
            )
            return
        QTest.mouseClick(surface, Qt.LeftButton, rng.choice(MODIFIERS), point)
        if isinstance(control, QAbstractItemView) and control.isVisible():
            if (chance := rng.random()) < 0.3:
                QTest.mouseDClick(surface, Qt.LeftButton, pos=point)
            elif chance < 0.6:
                QTest.keyClick(control, Qt.Key_Return)


def press_f9(user, rng):
    """From wherever the GM may be, with a menu or a tooltip open if there can be one."""
    hiding, top = user.window.controller.hiding, QApplication.activeModalWidget() or user.window
    if not hiding:
        titled = [window for window in on_screen.windows() if window.windowTitle()]
        top = QApplication.activeModalWidget() or rng.choice(sorted(titled, key=QWidget.windowTitle))
    top.activateWindow()
    settle()
    if not hiding and not user.window.controller.hiding and top is user.window and rng.random() < 0.5:
        rng.choice(list(user.window.menus.by_title.values())).popup(QPoint(50, 50))
    if user.window.controller.hiding == hiding:
        QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget() or top, Qt.Key_F9)
    assert hiding or user.window.controller.hiding


def visit_players(user, rng):
    """Open their window or click on it, and pass some days there."""
    controller = user.window.controller
    controller.actions[app_commands.players_window].trigger()
    settle()
    for _ in range(rng.randrange(3)):
        QTest.keyClick(controller.players_window, Qt.Key_F5)
        settle()
    assert not leaks(user, on_screen.windows())
    if rng.random() < 0.5:
        controller.players_window.close()


def step(user, rng, avoided):
    popup, chance = QApplication.activePopupWidget(), rng.random()
    if rng.random() < 0.08:
        press_f9(user, rng)
    elif rng.random() < 0.015:
        visit_players(user, rng)
    elif rng.random() < 0.15:
        user.wait(rng.choice([1, 3, 40]))
    elif isinstance(popup, QMenu):
        pick_from(popup, rng, avoided)
    elif popup or chance < 0.2:
        user.press(rng.choice(KEYS))
    elif chance < 0.4 and not QApplication.activeModalWidget():
        menus = user.window.menus.by_title
        pick_from(menus[rng.choice([*menus, *FAVOURITE_MENUS])], rng, avoided)
    else:
        top = QApplication.activeModalWidget() or user.window
        usable = [w for w in top.findChildren(QWidget) if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled()]
        if usable:
            use(rng.choice(usable), user, rng)
    # What the GM copies and pastes back in is the GM's own doing.
    if any(word in QApplication.clipboard().text() for word in WORDS):
        QApplication.clipboard().clear()
    settle()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


def play(user, rng, steps, look=lambda: None):
    """No secret may show where the players can see it, and all must be saved at the end."""
    for number in range(steps):
        step(user, rng, AVOIDED + LATE if number < steps * 0.8 else AVOIDED)
        watched = [w for w in on_screen.windows() if user.window.controller.hiding or isinstance(w, PlayersWindow)]
        leaked = leaks(user, watched)
        assert not leaked, leaked
        look()
    user.window.save_now()
    assert campaign_file.read(user.window.files.document.path) == user.campaign
