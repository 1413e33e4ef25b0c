"""Plain controls and layouts. Whatever text they are given shows exactly as typed.

Lengths are given as designed beside 13-pixel text, and are scaled here.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape, unescape
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QVBoxLayout,
    QWidget,
)

from tracker.model import limits
from tracker.text.figures import shortened
from tracker.ui.widgets import theme
from tracker.ui.widgets.pen import text_width

Value = TypeVar("Value")
# In a row or column, text becomes a muted label, a number is that much space, and None is a stretch.
LayoutItem = QWidget | QLayout | str | int | None
Margins = tuple[int, int, int, int]
# A field's border and padding, on both sides together.
_FIELD_PADDING = 16
_WIDEST_LIST = 480


def tip(text: str) -> str:
    """A tooltip that Qt will not take for markup."""
    wrap = "pre-wrap" if max(map(len, text.splitlines()), default=0) > 80 else "pre"
    return f'<qt><p style="white-space: {wrap}">{escape(text[:3000])}</p></qt>' if text else ""  # not shown


def tip_text(tooltip: str) -> str:
    """The text that `tip` was given. Empty for a tooltip that it did not make."""
    return unescape(re.sub("<[^>]*>", "", tooltip)) if tooltip.startswith("<qt>") else ""  # not shown


def as_shown(text: str) -> str:
    """A button's or menu item's text without the marks for its mnemonic."""
    return re.sub("&(.)", r"\1", text)


def literal(text: str, most: int = 60) -> str:
    """Text for a button, tab or menu, where & would mark a shortcut and a tab would start one."""
    return shortened(" ".join(text.split()), most).replace("&", "&&")


def label(text: str = "", ink: str = "text", face: theme.Face = "body", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("ink", ink)
    made.setWordWrap(wrap)
    if face != "body":
        made.setFont(theme.font(face))
    return made


def paragraph(lines: int) -> QLabel:
    """Muted text that changes, with room kept so that nothing below it moves."""
    made = label(ink="muted", wrap=True)
    made.setMinimumHeight(lines * made.fontMetrics().lineSpacing())
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        # This applies the style sheet again. Calling `widget.style()` would load all of QStyle's types at the start.
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.Polish))


def allow(control: QWidget | QAction, why_not: str, otherwise: str = "") -> None:
    """Enable a control, or disable it with the reason as its tooltip."""
    control.setEnabled(not why_not)
    control.setToolTip(tip(why_not or otherwise))


def tabbed(event: QFocusEvent) -> bool:
    return event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def take_typing(field: QLineEdit) -> None:
    """What is typed next replaces the field's text."""
    field.setFocus()
    field.selectAll()


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


class Button(QPushButton):
    """With an icon, the text becomes its tooltip and accessible name."""

    def __init__(
        self,
        text: str,
        clicked: Callable[[], object] | None = None,
        kind: Literal["", "primary", "compact", "title", "quiet", "chip"] = "",
        *,
        icon: str = "",
        hint: str = "",
    ) -> None:
        super().__init__("" if icon else literal(text))
        self._clicked = clicked
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        if icon:
            theme.give_icon(self, icon)
            self.setAccessibleName(text)
        if icon or hint:
            self.setToolTip(tip(hint or text))
        self.clicked.connect(self._click)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _click(self) -> None:
        if self._clicked:
            self._clicked()


class Menu(QMenu):
    """A menu filled by `fill` each time it opens."""

    def __init__(self, parent: QWidget, fill: Callable[["Menu"], object] | None = None) -> None:
        super().__init__(parent)
        self._fill = fill
        # Whether it holds the same items whenever it opens.
        self.is_fixed = fill is None
        self._handlers: dict[QAction, Callable[[], object]] = {}
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self.refill)
        self.triggered.connect(self._run)

    def refill(self) -> None:
        if self._fill:
            self._handlers.clear()
            self.clear()
            self._fill(self)

    def add(self, text: str, handler: Callable[[], object], why_not: str = "", checked: bool | None = None) -> None:
        action = self.addAction(literal(text, 90))
        if why_not:
            allow(action, why_not)
        if checked is not None:
            action.setCheckable(True)
            action.setChecked(checked)
        self._handlers[action] = handler

    def pop_up_once(self, at: QPoint) -> None:
        self.aboutToHide.connect(self.deleteLater)
        self.popup(at)

    def _run(self, action: QAction) -> None:
        if handler := self._handlers.get(action):
            handler()


def menu_button(
    text: str, fill: Callable[[Menu], object], kind: Literal["", "compact", "quiet"] = "", *, icon: str = ""
) -> Button:
    button = Button(text, kind=kind, icon=icon)
    button.setProperty("menu", not icon)
    button.setMenu(Menu(button, fill))
    return button


def _code(value: object) -> str:
    """An item is known by its id, which outlasts a new name or any other edit."""
    if isinstance(value, tuple):
        return f"({','.join(map(_code, value))})"
    return repr(getattr(value, "id", value))


class DropDown(QComboBox, Generic[Value]):
    """A drop-down of Python values. Each is a code, a number, None, an item with an id, or a tuple of those."""

    def __init__(self, name: str, options: Iterable[tuple[str, Value]] = (), value: Value | None = None) -> None:
        super().__init__()
        self._options: Sequence[tuple[str, Value]] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self.setMaximumWidth(theme.px(340))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(options, value)

    def offer(self, options: Iterable[tuple[str, Value]], value: Value | None = None) -> None:
        """Set the options, showing the value or else the first. Only `activated` means that the GM chose."""
        options = list(options)
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([text for text, _ in options])
        self.setCurrentIndex(next((index for index, (_, own) in enumerate(options) if own == value), 0))

    @property
    def value(self) -> Value:
        return self._options[self.currentIndex()][1]

    @property
    def code(self) -> str:
        """The chosen value as text that is the same in every language. It is empty while there are no options."""
        return _code(self.value) if self.currentIndex() >= 0 else ""

    def choose_code(self, code: str) -> None:
        """Choose an option as the GM would. If it is no longer offered, nothing changes."""
        codes = [_code(value) for _, value in self._options]
        if code in codes:
            self.setCurrentIndex(codes.index(code))
            self.activated.emit(self.currentIndex())

    def searches_for(self, text: str) -> bool:
        """Whether typing this picks an option. A digit that begins none is meant for a field."""
        return not text.isdigit() or any(option.startswith(text) for option, _ in self._options)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long text in the middle of a letter, with no ellipsis."""
        # The type stubs lack its fields.
        option: Any = QStyleOptionComboBox()
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self).width()
        if self.fontMetrics().horizontalAdvance(self.currentText()) <= room:
            super().paintEvent(event)
            return
        option.currentText = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        """The list has room for its texts, even if the box has not."""
        needed = self.view().sizeHintForColumn(0) + self.view().verticalScrollBar().sizeHint().width()
        self.view().setMinimumWidth(min(needed, theme.px(_WIDEST_LIST)))
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.searches_for(event.text()):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def entry(name: str, text: str = "", width: int = 0, placeholder: str = "") -> QLineEdit:
    """A line of text that changes nothing until its dialog acts."""
    return dress(QLineEdit(text), name, width, placeholder)


Edit = TypeVar("Edit", bound=QLineEdit)


def dress(edit: Edit, name: str, width: int, placeholder: str) -> Edit:
    edit.setAccessibleName(name)
    edit.setPlaceholderText(placeholder)
    edit.setMaxLength(limits.TEXT + 1)
    if width:
        edit.setFixedWidth(max(theme.px(width), text_width(placeholder) + theme.px(_FIELD_PADDING)))
        if width < 70:
            edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return edit


def give_way(edit: QLineEdit) -> None:
    """Let a field in a crowded row shrink, as far as its placeholder allows."""
    edit.setMinimumWidth(text_width(edit.placeholderText()) + theme.px(_FIELD_PADDING + 4))


def notes(name: str, height: int) -> QPlainTextEdit:
    editor = QPlainTextEdit()
    editor.setAccessibleName(name)
    editor.setTabChangesFocus(True)
    editor.setFixedHeight(theme.px(height))
    return editor


def check(text: str, checked: bool = False, hint: str = "") -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(checked)
    box.setToolTip(tip(hint))
    return box


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("kind", "rule")
    line.setFixedHeight(1)
    return line


def _box(
    kind: Callable[[], QBoxLayout],
    *parts: LayoutItem,
    spacing: int = 8,
    margins: int | Margins = 0,
    grow: LayoutItem = None,
) -> QBoxLayout:
    """`grow` is the one of the parts that takes the spare room."""
    box = kind()
    box.setSpacing(theme.px(spacing))
    box.setContentsMargins(*map(theme.px, (margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(theme.px(part))
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(label(part, "muted") if isinstance(part, str) else part, int(part is grow))
    return box


row, column = partial(_box, QHBoxLayout), partial(_box, QVBoxLayout)


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or scrolled."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(boxed(content) if isinstance(content, QLayout) else content)
    return area
