"""Colours, fonts and icons. Painted widgets and the style sheet name the same colours."""

import re
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from tracker.fonts import serif, sized
from tracker.palettes import DARK as DARK
from tracker.palettes import LIGHT as LIGHT
from tracker.paths import RESOURCES

Scheme = Literal["system", "light", "dark"]
Face = Literal["title", "heading", "name", "body", "strong", "small", "figure", "reading", "large", "huge"]

# The size of body text, in pixels, beside which every length in the interface was designed.
DESIGN_SIZE = 13

_ICON_SIZE, _ICON_NAME = 16, "iconName"

_FACES: dict[Face, tuple[int, bool, bool]] = {
    # Pixel size, serif, bold.
    "huge": (44, True, False), "title": (24, True, False), "heading": (19, True, False), "name": (17, True, False),
    "large": (22, False, False), "figure": (15, False, True), "body": (13, False, False),
    "reading": (15, False, False), "strong": (13, False, True), "small": (11, False, False),
}  # fmt: skip

_STYLE = """
QPushButton {{ background: {field}; border: 1px solid {line}; border-radius: 6px; padding: 5px 12px; outline: 0; }}
QPushButton:hover {{ border-color: {edge}; }}
QPushButton:pressed, QPushButton:checked {{ background: {chosen}; }}
QPushButton:disabled {{ background: transparent; color: {edge}; }}
QPushButton[kind="compact"] {{ padding: 3px 7px; border-radius: 5px; }}
QPushButton[kind="primary"] {{ background: {accent_fill}; border-color: {accent_fill}; color: {on_accent};
    font-weight: 600; }}
QPushButton[kind="primary"]:disabled {{ background: {line}; border-color: {line}; color: {muted}; }}
QPushButton[kind="primary"]:focus, QPushButton[kind="primary"]:hover {{ border-color: {text}; }}
QPushButton[kind="title"] {{ background: transparent; border-color: transparent; padding: 0; text-align: left;
    font-family: "{serif}"; font-weight: 600; font-size: 24px; }}
QPushButton[kind="title"][textSize="medium"] {{ font-size: 17px; }}
QPushButton[kind="title"][textSize="small"] {{ font-size: 13px; }}
QPushButton[kind="title"]:hover {{ color: {accent}; }}
QPushButton[kind="quiet"] {{ background: transparent; border-color: transparent; padding: 3px 5px; color: {muted}; }}
QPushButton[kind="quiet"]:hover {{ border-color: {edge}; }}
QPushButton[kind="quiet"]:focus {{ border-color: {accent}; }}
QPushButton[kind="chip"] {{ background: {warn_wash}; color: {warn}; border-color: {warn_wash}; border-radius: 8px;
    padding: 1px 6px; font-size: 11px; }}
QPushButton[kind="chip"]:checked {{ background: {good_wash}; color: {good}; border-color: {good_wash}; }}
QPushButton[kind="chip"]:hover, QPushButton[kind="chip"]:focus {{ border-color: {accent}; }}
QPushButton[menu="true"] {{ padding-right: 24px; }}
QPushButton::menu-indicator {{ image: none; width: 0; }}
QPushButton[menu="true"]::menu-indicator {{ image: url("{icons}/chevron-down.svg"); width: 14px; height: 14px;
    subcontrol-position: right center; right: 6px; }}
QLineEdit, QComboBox, QPlainTextEdit {{ background: {field}; border: 1px solid {line}; border-radius: 5px;
    padding: 4px 5px; }}
QLineEdit:disabled, QComboBox:disabled, QPlainTextEdit:disabled {{ background: transparent; }}
QPushButton:focus, QLineEdit:focus, QComboBox:focus, QPlainTextEdit:focus {{ border-color: {accent}; }}
QLineEdit[kind="compact"] {{ padding: 0 5px; }}
QLineEdit[kind="inline"], QPlainTextEdit[kind="inline"] {{ background: transparent; border-color: transparent;
    padding: 2px 3px; }}
QLineEdit[kind="inline"]:hover, QPlainTextEdit[kind="inline"]:hover {{ border-color: {edge}; }}
QLineEdit[kind="inline"]:focus, QPlainTextEdit[kind="inline"]:focus {{ background: {field}; border-color: {accent}; }}
QPlainTextEdit[kind="reading"] {{ background: transparent; border: 0; padding: 0; }}
QLineEdit[wrong="true"], QPlainTextEdit[wrong="true"] {{ border: 1px dashed {bad}; }}
QComboBox {{ padding-left: 8px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: 0; width: 22px; }}
QComboBox::down-arrow {{ image: url("{icons}/chevron-down.svg"); width: 14px; height: 14px; }}
QCheckBox::indicator, QMenu::indicator, QAbstractItemView::indicator {{ width: 13px; height: 13px;
    border: 1px solid {edge}; border-radius: 3px; background: {field}; }}
QCheckBox::indicator:checked, QMenu::indicator:checked, QAbstractItemView::indicator:checked {{
    background: {accent_fill}; border-color: {accent_fill}; image: url("{icons}/check.svg"); }}
QCheckBox::indicator:disabled {{ background: {line}; border-color: {line}; }}
QRadioButton::indicator {{ width: 13px; height: 13px; border: 1px solid {edge}; border-radius: 7px;
    background: {field}; }}
QRadioButton::indicator:checked {{ width: 7px; height: 7px; border: 4px solid {accent_fill};
    background: {on_accent}; }}
QTabBar {{ qproperty-drawBase: 0; outline: 0; }}
QTabBar::tab {{ color: {muted}; background: transparent; padding: 7px 2px; margin-right: 20px;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:hover, QTabBar::tab:selected:focus {{ color: {accent}; }}
QMenuBar {{ background: {window}; border-bottom: 1px solid {line}; }}
QMenuBar::item {{ padding: 4px 10px; background: transparent; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {chosen}; }}
QMenu {{ background: {card}; border: 1px solid {edge}; padding: 4px; }}
QMenu::item {{ padding: 5px 22px 5px 12px; }}
QMenu::item:disabled {{ color: {edge}; }}
QMenu::indicator {{ left: 6px; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px 6px; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {edge}; padding: 5px; }}
QSplitter::handle, QFrame[kind="rule"] {{ background: {line}; }}
QFrame[kind="scene"] {{ background: {odd_wash}; border: 1px solid {odd}; border-radius: 8px; }}
QFrame[kind="banner"] {{ background: {warn_wash}; }}
QFrame[kind="hiding"] {{ background: {road_wash}; }}
QFrame[kind="floating"] {{ background: {window}; border: 1px solid {accent}; border-radius: 8px; }}
QLabel[kind="toast"] {{ background: {text}; color: {window}; border-radius: 7px; padding: 9px 16px; }}
QLabel[ink="muted"] {{ color: {muted}; }}
QLabel[ink="bad"] {{ color: {bad}; }}
QLabel[ink="road"] {{ color: {road}; }}
QLabel[ink="odd"] {{ color: {odd}; }}
QLabel[ink="good"] {{ color: {good}; }}
QLabel[ink="warn"] {{ color: {warn}; }}
QTableView, QListView, QTreeView, QTextBrowser {{ background: {card}; border: 1px solid {line}; outline: 0;
    gridline-color: {line}; }}
QTableView:focus, QListView:focus, QTreeView:focus {{ border-color: {edge}; }}
QHeaderView, QTableCornerButton::section {{ background: {card}; border: 0; }}
QHeaderView::section {{ background: {card}; color: {muted}; border: 0; border-bottom: 1px solid {line};
    padding: 4px 6px; }}
QTextEdit[kind="page"] {{ background: {card}; border: 1px solid {line}; border-radius: 5px; }}
QTextEdit[kind="page"]:focus {{ border-color: {edge}; }}
QTableView[kind="plain"], QTextEdit[kind="plain"] {{ background: {window}; border: 0; }}
QHeaderView[kind="plain"] {{ background: {window}; }}
QHeaderView[kind="plain"]::section {{ background: {window}; padding: 0 0 2px 7px; }}
QHeaderView[kind="centred"] {{ background: {window}; }}
QHeaderView[kind="centred"]::section {{ background: {window}; border: 0; padding: 0 0 2px 0; }}
QScrollBar {{ background: transparent; width: 10px; height: 10px; }}
QScrollBar::handle {{ background: {edge}; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""  # not shown

# The colours in use, by name. Changed in place, so read it when painting rather than keeping a colour.
colours: dict[str, QColor] = {}
# Whether they are the light ones. Anything cached with colours in it has this in its key.
is_light = False
_text_size = DESIGN_SIZE
_sheet = ""


def apply(scheme: Scheme = "system", zoom: float = 1.0) -> None:
    """Set the colours, and the text size: the system's, times `zoom`. Widgets keep the lengths they were built with."""
    global _text_size, _sheet, is_light
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    is_light = scheme == "light" or (scheme == "system" and light)
    chosen = LIGHT if is_light else DARK
    size = round(max(_system_size(), DESIGN_SIZE) * zoom)
    if not colours or size != _text_size:
        _text_size = size
        app.setFont(font("body"))
    if not colours or colours["window"].name() != chosen["window"]:
        colours.update({name: QColor(value) for name, value in chosen.items()})
        app.setPalette(_palette())
    old = _sheet
    _sheet = re.sub(r"(\d+)px", _scaled_length, _STYLE).format(
        icons=(RESOURCES / "icons").as_posix(), serif=serif(), **chosen
    )
    for window in app.topLevelWidgets() if old not in ("", _sheet) else ():
        if window.styleSheet() == old:
            style(window)
            buttons: list[QPushButton] = list(window.findChildren(QPushButton))
            for button in buttons:
                if name := button.property(_ICON_NAME):
                    give_icon(button, name)


def style(window: QWidget) -> None:
    """Style a window that has no parent, and all that is ever put in it.

    A style sheet on the application would restyle each widget whenever it, or anything around it, is given a parent.
    """
    window.setStyleSheet(_sheet)


@cache
def _system_size() -> int:
    """Asked once, before the theme's font replaces the system's."""
    return QFontInfo(QGuiApplication.font()).pixelSize()


def _scaled_length(length: re.Match[str]) -> str:
    """Hairlines stay thin. The rest round down, as Qt ignores a radius that is over half of its box."""
    size = int(length[1])
    return f"{size if size == 1 else int(size * scale())}px"


def _palette() -> QPalette:
    palette, role = QPalette(colours["field"], colours["window"]), QPalette.ColorRole
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        "field": (role.Base, role.ToolTipBase),
        "window": (role.AlternateBase,),
        "muted": (role.PlaceholderText,),
        "warn_wash": (role.Highlight,),
        "accent": (role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, colours[name])
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colours["muted"])
    return palette


def scale() -> float:
    """The text size in use, as a multiple of the design's. Anything cached by size has this in its key."""
    return _text_size / DESIGN_SIZE


def font(face: Face) -> QFont:
    return scaled_font(face, scale())


@lru_cache(maxsize=128)
def scaled_font(face: Face, factor: float) -> QFont:
    size, is_serif, bold = _FACES[face]
    return sized(size * factor, is_serif, bold)


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))


def give_icon(button: QPushButton, name: str) -> None:
    """The icon has the colour that the button's text would have, and follows a change of palette."""
    size = px(_ICON_SIZE)
    button.setProperty(_ICON_NAME, name)
    button.setIcon(_tinted(name, size, colours["text"].name(), colours["edge"].name()))
    button.setIconSize(QSize(size, size))


@cache
def _tinted(name: str, size: int, enabled: str, disabled: str) -> QIcon:
    tinted = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        for mode, colour in ((QIcon.Mode.Normal, enabled), (QIcon.Mode.Disabled, disabled)):
            picture = icon(name).pixmap(QSize(size, size), ratio)
            with QPainter(picture) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(picture.rect(), QColor(colour))
            tinted.addPixmap(picture, mode)
    return tinted


def px(size: float) -> int:
    """A length that was designed beside 13-pixel text, at the text size in use."""
    return round(size * scale())
