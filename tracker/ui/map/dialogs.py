"""The two things the map has to ask: how long a new link is, and how far apart two points of the picture are."""

import math
from collections.abc import Callable
from fractions import Fraction

from tracker.model import limits, numbers
from tracker.model.base import by_id
from tracker.model.places import Link, LinkKind
from tracker.rules.map import gazetteer, map_picture, places
from tracker.text.travel import map_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.map import geometry
from tracker.ui.map.geometry import MapPoint
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

KINDS: list[tuple[str, LinkKind]] = [(name, kind) for kind, name in map_words.LINK_KINDS.items()]
HAMPERED = "Woods, marsh or hills: half speed on foot or riding."


def _miles(text: str) -> Fraction:
    return numbers.parse(text, "Miles", 0, limits.MILES, above=True)


class JoinDialog(ActionDialog):
    def __init__(self, controller: Controller, start: int, end: int, done: Callable[[Link], object]) -> None:
        known = controller.campaign.gazetteer
        here = by_id(known.places, start)
        super().__init__(controller, f"Join {here.name[:40]} to another place", 400)
        self._start, self._done, self._pair = start, done, f"{start} {end}"
        others = sorted(known.places, key=lambda place: math.dist(geometry.point(place), geometry.point(here)))
        self._end = DropDown("To", [(places.label(known, p.id), p.id) for p in others if p is not here], end)
        self._kind = DropDown("Kind", KINDS)
        self._miles = controls.entry("Miles", width=80)
        self._hampered = controls.check("Hampered", hint=HAMPERED)
        self._hint = controls.label(ink="muted", wrap=True)
        rows = fields(("To", self._end), ("By", self._kind), ("Miles", controls.row(self._miles, self._hampered, None)))
        self.lay_out(rows, self._hint, buttons=[self.button("Join", self._join, primary=True)])
        self._end.activated.connect(self._suggest)
        self._suggest()
        (self._miles if end else self._end).setFocus()

    def draft_subject(self) -> str:
        return self._pair

    def _suggest(self) -> None:
        miles = map_picture.suggested_miles(self.controller.campaign.gazetteer, self._start, self._end.value)
        if miles and not self._miles.isModified():
            self._miles.setText(str(miles))
            self._miles.selectAll()
        self._hint.setText(
            f"{numbers.count(miles, 'mile')} in a straight line, by the picture’s scale."
            if miles
            else "Lay a picture under the map and set its scale to have the miles suggested."
        )

    def _join(self) -> None:
        link = Link(
            self._start, self._end.value, self._kind.value, _miles(self._miles.text()), self._hampered.isChecked()
        )
        self.controller.apply("Join places", gazetteer.put_link, link)
        self._done(link)


class ScaleDialog(ActionDialog):
    def __init__(self, controller: Controller, first: MapPoint, second: MapPoint, done: Callable[[], object]) -> None:
        super().__init__(controller, "How far apart are those two points?", 400)
        self._points, self._done = ((first[0], -first[1]), (second[0], -second[1])), done
        self._miles = controls.entry("Miles", width=80)
        hint = "Untick to stretch the picture alone, under places that stay where they are."
        self._with_places = controls.check("Keep the places where they are on the picture", True, hint)
        self.lay_out(
            controls.row(self._miles, "miles", None),
            self._with_places,
            controls.label("The miles of the links you have do not change.", "muted"),
            buttons=[self.button("Set the scale", self._set, primary=True)],
        )

    def _set(self) -> None:
        miles, carry = _miles(self._miles.text()), self._with_places.isChecked()
        self.controller.apply("Set the scale", map_picture.scale_picture, *self._points, miles, with_places=carry)
        self._done()
