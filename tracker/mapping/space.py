"""The room that names and symbols have taken on the map, in pixels, kept in small square cells."""

from collections import defaultdict

from PySide6.QtCore import QRect

CELL = 4
# Each row of cells is cut into runs of this many, and each run is the bits of one integer.
_RUN = 512


class Space:
    def __init__(self) -> None:
        self._runs = defaultdict[int, dict[int, int]](dict)

    @staticmethod
    def _cells(area: QRect, margin: int) -> tuple[range, list[tuple[int, int]]]:
        """The rows under an area, and each run under it with the bits that it covers."""
        left, top, width, height = area.x(), area.y(), area.width(), area.height()
        first, last = (left - margin) // CELL, (left + width + margin - 1) // CELL
        rows = range((top - margin) // CELL, (top + height + margin - 1) // CELL + 1)
        run, start = divmod(first, _RUN)
        bits = ((2 << (last - first)) - 1) << start
        # Nothing is wider than a run, so an area reaches at most into the next.
        return rows, [(run, bits)] if last // _RUN == run else [(run, bits), (run + 1, bits >> _RUN)]

    def take(self, area: QRect) -> None:
        rows, runs = self._cells(area, 0)
        for run, bits in runs:
            taken = self._runs[run]
            for row in rows:
                taken[row] = taken.get(row, 0) | bits

    def is_free(self, area: QRect, margin: int = 0) -> bool:
        rows, runs = self._cells(area, margin)
        for run, bits in runs:
            taken = self._runs[run]
            for row in rows:
                if taken.get(row, 0) & bits:
                    return False
        return True
