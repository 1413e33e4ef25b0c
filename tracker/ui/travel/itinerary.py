"""The journey, a row to a day. Rows are worded only when on screen, so its length costs nothing."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QTableView

from tracker.model.campaign import Campaign
from tracker.text import itinerary
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_WIDTHS = (44, 190, 60, 64, 210, 190)


class ItineraryModel(QAbstractTableModel):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._rows: dict[int, tuple[str, ...]] = {}
        self.show_campaign(campaign)

    def show_campaign(self, campaign: Campaign) -> None:
        self.beginResetModel()
        self._campaign, self._count, self._rows = campaign, itinerary.length(campaign), {}
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(itinerary.COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        return itinerary.COLUMNS[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role != _DISPLAY:
            return None
        day = index.row()
        if day not in self._rows:
            self._rows[day] = itinerary.row(self._campaign, day)
        return self._rows[day][index.column()]


class ItineraryPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._model, view = ItineraryModel(controller.campaign), QTableView()
        self._model.setParent(self)
        view.setAccessibleName("Itinerary")
        view.setModel(self._model)
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.setTabKeyNavigation(False)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(22)
        view.verticalHeader().setDefaultSectionSize(22)
        view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        view.horizontalHeader().setStretchLastSection(True)
        for column, width in enumerate(_WIDTHS):
            view.setColumnWidth(column, width)
        self.setLayout(controls.column(view))

    def refresh(self) -> None:
        self._model.show_campaign(self.controller.campaign)
