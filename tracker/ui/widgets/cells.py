"""What a read-only table holds, and how each cell is drawn. Lengths are in design units."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tracker.rules.health.odds import Estimate
from tracker.text import figures
from tracker.ui.widgets.pen import Area, Explanation, Pen, Ruler, explained
from tracker.ui.widgets.theme import Face

Index = QModelIndex | QPersistentModelIndex
# Buttons and links are commands, and are left out of what is copied. A tile is a value that can be clicked.
Look = Literal["text", "paragraph", "chance", "estimate", "chip", "tile", "button", "link"]
PAD = 8
_SHORTEST_BAR, _LONGEST_BAR = 42, 120
# The chances with the widest wording. Room for that is kept beside every bar, so that a column's bars are equal.
_WIDEST_CHANCE = {"chance": 0.999, "estimate": Estimate(0.88)}
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_DISPLAY, _SPOKEN = int(_ROLE.DisplayRole), int(_ROLE.AccessibleTextRole)
_EXPLAINING = (int(_ROLE.ToolTipRole), int(_ROLE.AccessibleDescriptionRole))


class Cell(NamedTuple):
    text: str = ""
    ink: str = "text"
    explain: Explanation = ""
    look: Look = "text"
    click: Callable[[], object] | None = None
    face: Face = "body"
    # The ink behind the cell, or inside a tile.
    ground: str = ""
    # How much of a chance's bar is filled.
    share: float = 0
    # What is drawn, if that is less than the text that is spoken and copied.
    brief: str | None = None

    @property
    def shown(self) -> str:
        return self.text if self.brief is None else self.brief

    @property
    def is_command(self) -> bool:
        return self.look in ("button", "link")


class Column(NamedTuple):
    """It is as wide as its title and the cells in sight. One that `grows` shares the spare width, or the lack."""

    title: str
    grows: bool = False
    least: int = 0


# A row with fewer cells than there are columns lets its last cell span the rest.
RowMaker = Callable[[int], Sequence[Cell]]


class TableModel(QAbstractTableModel):
    """Rows are made only when they are asked for, so the table's length costs nothing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.count = 0
        self.make_row: RowMaker = lambda _: ()
        self._made: dict[int, Sequence[Cell]] = {}

    def show_rows(self, columns: Sequence[Column], count: int, make_row: RowMaker) -> None:
        """Rows are added or removed at the end, as a reset would lose the selection and the place."""
        if columns != self.columns:
            self.beginResetModel()
            self.columns, self.count, self.make_row, self._made = columns, count, make_row, {}
            self.endResetModel()
            return
        if count < self.count:
            self.beginRemoveRows(_ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()
        self.make_row, self._made = make_row, {}
        if count > self.count:
            self.beginInsertRows(_ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        if count:
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, len(columns) - 1))

    def cells(self, row: int) -> Sequence[Cell]:
        if row not in self._made:
            self._made[row] = self.make_row(row) if 0 <= row < self.count else ()
        return self._made[row]

    def cell(self, index: Index) -> Cell:
        cells, column = self.cells(index.row()), index.column()
        return cells[column] if 0 <= column < len(cells) else Cell()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        if role in (_DISPLAY, _SPOKEN) and orientation == Qt.Orientation.Horizontal and section < len(self.columns):
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role in _EXPLAINING:
            return explained(self.cell(index).explain)
        return self.cell(index).text if role in (_DISPLAY, _SPOKEN) else None


def width(ruler: Ruler, cell: Cell) -> int:
    """What the cell needs so as not to be cut. A paragraph wraps to whatever it is given."""
    if cell.look == "paragraph" or not cell.shown:
        return 0
    if cell.look in ("text", "chance", "estimate", "tile"):
        return ruler.width(cell.shown, cell.face) + 2 * PAD
    return ruler.width(cell.shown, "small") + (10 if cell.look == "link" else 20)


def _chance_width(ruler: Ruler, look: Look) -> int:
    return ruler.width(figures.percent(_WIDEST_CHANCE[look])) + PAD // 2


class CellPainter:
    """`line` is the height of a row of one line. With `ruled`, a hairline separates the rows."""

    def __init__(self, line: int, *, ruled: bool = False) -> None:
        self.line, self.ruled = line, ruled

    def height(self, ruler: Ruler, cell: Cell, width: float) -> float:
        """What a paragraph needs when wrapped to `width`."""
        return max(self.line, ruler.height(cell.shown, width - PAD, cell.face) + self.line - 18)

    def draw(self, pen: Pen, area: Area, cell: Cell, number: int, column: int) -> None:
        """`number` is the row's."""
        x, top, across, down = area
        text, middle, centre = cell.shown, top + self.line / 2, x + across / 2
        if not text:
            return
        match cell.look:
            case "paragraph":
                pen.paragraph(x + PAD, middle - 9, text, across - PAD, cell.ink, cell.face)
            case "chance" | "estimate" if (room := across - _chance_width(pen, cell.look) - 2 * PAD) >= _SHORTEST_BAR:
                bar = min(room, _LONGEST_BAR)
                pen.bar(x + PAD, middle, bar, cell.share, cell.ink)
                pen.text(x + bar + 2 * PAD, middle, text)
            case "chip":
                chip = pen.width(text, "small") + 14
                pen.box(x + across - chip - 3, middle - 9, chip, 18, f"{cell.ink}_wash", radius=9)
                pen.text(x + across - 10, middle, text, cell.ink, "small", "right")
            case "tile":
                pen.box(x + 1, top + 1, across - 3, down - 3, cell.ground, "line")
                pen.text(centre, middle - 1, text, cell.ink, cell.face, "centre", across - 5)
            case "button":
                pen.box(x + 2, middle - 10, across - 4, 21, "field", "line", 5)
                pen.text(centre, middle, text, cell.ink, "small", "centre")
            case "link":
                pen.text(centre, middle, text, cell.ink, "small", "centre")
            case _:
                pen.text(x + PAD, middle, text, cell.ink, cell.face, most=max(1, across - PAD - 2))
