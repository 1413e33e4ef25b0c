"""The players' map."""

from tracker.mapping import lines
from tracker.ui.map.view import MapView


class SteadyMap(MapView):
    """It frames every group's journey, and keeps still as they go on. A new scale each day would redraw all of it."""

    def __init__(self) -> None:
        super().__init__()
        self._framed: object = None

    def fit_journey(self) -> None:
        self._framed = None
        super().fit_journey()

    def _follow(self) -> None:
        ahead = [at for route in self.overlay.routes for course in route.ahead for at in course.outline]
        if not (self.following and ahead):
            super()._follow()
            return
        area, room = lines.bounds([*self.overlay.focus, *ahead]), (self.size(), self.magnify)
        corners = (area.left(), area.top()), (area.right(), area.bottom())
        if room != self._framed or not all(self.field.contains(self.to_screen(at).toPoint()) for at in corners):
            self._frame(self.scene.around(area))
            self._framed, self.following = room, True
