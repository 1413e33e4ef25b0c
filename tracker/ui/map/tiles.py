"""The map's ground at one zoom, kept in tiles so that panning only copies them."""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap

from tracker.mapping.geometry import Land
from tracker.mapping.painting import Layers
from tracker.mapping.scene import Scene
from tracker.mapping.style import Style

TILE = 96


@lru_cache(maxsize=4)
def drawn(land: Land) -> object:
    """All that tiles show of a gazetteer, so that a change of names, notes or miles need not paint them again."""
    links = [(link.estimate, link.downstream) for link in land.links]
    sites = [(site.x, site.y, site.kind, site.private) for site in land.ranked]
    return land.courses, links, sites, land.gazetteer.picture, land.old_world


class Tiles:
    """`scale` is pixels to the mile."""

    def __init__(self, scene: Scene, style: Style, scale: float) -> None:
        self._scene, self._style, self._scale = scene, style, scale
        # Tiles are cut in the screen's own pixels, or a fractional ratio would leave seams between them.
        self._side = TILE * max(1, round(style.ratio))
        self._step = self._side / style.ratio
        self._tiles: dict[tuple[int, int], QPixmap] = {}

    def paint(self, painter: QPainter, view: QRect) -> None:
        step = self._step
        columns = range(int(view.left() // step), int((view.right() + 1) // step) + 1)
        rows = range(int(view.top() // step), int((view.bottom() + 1) // step) + 1)
        # Long coasts and rivers cost much the same for one tile as for many, so missing tiles are painted in blocks.
        blocks = defaultdict(list)
        for y in rows:
            if missing := [x for x in columns if (x, y) not in self._tiles]:
                blocks[range(missing[0], missing[-1] + 1)].append(y)
        for across, down in blocks.items():
            self._add(across, range(down[0], down[-1] + 1))
        self._tiles = {key: self._tiles[key] for key in product(columns, rows)}
        for (x, y), tile in self._tiles.items():
            painter.drawPixmap(QPointF(x * step, y * step), tile)

    def _add(self, columns: range, rows: range) -> None:
        side, step = self._side, self._step
        block = QPixmap(len(columns) * side, len(rows) * side)
        block.setDevicePixelRatio(self._style.ratio)
        view = QRectF(columns.start * step, rows.start * step, len(columns) * step, len(rows) * step)
        with QPainter(block) as painter:
            painter.translate(-view.topLeft())
            Layers(painter, self._scene, self._style, self._scale, view).ground()
        for x, y in product(columns, rows):
            self._tiles[x, y] = block.copy((x - columns.start) * side, (y - rows.start) * side, side, side)
