"""The list in which suggested places drop down from a field."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tracker.language import tr_context
from tracker.rules.map.places import Suggestion
from tracker.text.travel.spot_words import PLACE_KINDS
from tracker.ui.widgets import theme
from tracker.ui.widgets.cells import PAD, Index
from tracker.ui.widgets.pen import Pen

_ROW, _WIDTH = 24, 400
_DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole
_KINDS = {
    **PLACE_KINDS,
    "group": tr_context("suggested as a destination", "group"),
}


class _Delegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # PySide6's type stubs lack the fields of style options.
        rect, state = option.rect, option.state  # type: ignore[attr-defined]
        if state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(rect, theme.colours["chosen"])
        pen = Pen(painter, theme.scale())
        across, middle = rect.width() / pen.scale, rect.center().y() / pen.scale
        room = across - 3 * PAD - pen.text(PAD, middle, index.data(), most=across - 2 * PAD)
        if room > 0:
            pen.text(across - PAD, middle, index.data(_DETAIL), "muted", "small", "right", room)


class PlaceList(QListView):
    def __init__(self, edit: QLineEdit, most: int, title: str) -> None:
        super().__init__()
        self._edit, self._model = edit, QStandardItemModel(edit)
        self._completer = QCompleter(self._model, edit)
        self._completer.setWidget(edit)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(most)
        self._completer.setPopup(self)
        theme.style(self)
        self.setAccessibleName(title)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def offer(self, found: Iterable[Suggestion], highlighted: int | None) -> None:
        self._model.clear()
        self._model.appendColumn(list(map(_item, found)))
        self._completer.complete(QRect(0, 0, max(self._edit.width(), theme.px(_WIDTH)), self._edit.height()))
        self.clearSelection()
        if highlighted is not None:
            self.setCurrentIndex(self.model().index(highlighted, 0))


def _item(suggestion: Suggestion) -> QStandardItem:
    item = QStandardItem(suggestion.label)
    item.setData(" · ".join(filter(None, (_KINDS.get(suggestion.kind), suggestion.region))), _DETAIL)
    return item
