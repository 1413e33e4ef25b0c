"""Lines of points, in miles east then south: rounding their corners, and finding a share of the way along one."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

MapPoint = tuple[float, float]


def bounds(points: Iterable[MapPoint]) -> QRectF:
    xs, ys = tuple(zip(*points, strict=True)) or ((0.0,), (0.0,))
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


def scaled(area: QRectF, factor: float) -> QRectF:
    return QRectF(area.x() * factor, area.y() * factor, area.width() * factor, area.height() * factor)


def polygon(points: Iterable[MapPoint]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def between(a: MapPoint, b: MapPoint, share: float) -> MapPoint:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded(points: Sequence[MapPoint]) -> list[MapPoint]:
    """The line with each corner cut off, which doubles its points. The ends stay."""
    cut = [points[0]]
    for (ax, ay), (bx, by) in pairwise(points):
        dx, dy = (bx - ax) / 4, (by - ay) / 4
        cut += (ax + dx, ay + dy), (bx - dx, by - dy)
    return [*cut, points[-1]]


def beside(points: Sequence[MapPoint], miles: float) -> list[MapPoint]:
    """A line that runs so far to the right of this one, between the same ends."""
    moved = [points[0]]
    for (ax, ay), (x, y), (bx, by) in zip(points, points[1:], points[2:], strict=False):
        step = miles / (math.hypot(bx - ax, by - ay) or 1)
        moved.append((x - (by - ay) * step, y + (bx - ax) * step))
    return [*moved, points[-1]]


class Shape:
    """A line from the data, with its corners rounded. It is worked out only when it is needed."""

    def __init__(self, corners: Sequence[MapPoint]) -> None:
        self.corners = corners

    @cached_property
    def points(self) -> list[MapPoint]:
        return rounded(rounded(self.corners))

    @cached_property
    def shares(self) -> list[float]:
        """How far along the line each of its points is."""
        miles = list(accumulate(map(math.dist, self.points, self.points[1:]), initial=0.0))
        return [each / miles[-1] for each in miles]

    def at(self, share: float) -> MapPoint:
        shares = self.shares
        after = min(max(bisect_right(shares, share), 1), len(shares) - 1)
        part = (share - shares[after - 1]) / (shares[after] - shares[after - 1] or 1)
        return between(self.points[after - 1], self.points[after], part)
