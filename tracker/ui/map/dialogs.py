"""The two things the map has to ask: how long a new link is, and how far apart two points of the picture are."""

import math
from collections.abc import Callable

from tracker.language import tr, tr_context
from tracker.mapping import geometry
from tracker.mapping.lines import MapPoint
from tracker.model.base import by_id
from tracker.model.places import Link, LinkKind
from tracker.rules.map import gazetteer, map_picture, places
from tracker.text.travel import map_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

KINDS: list[tuple[str, LinkKind]] = [(name, kind) for kind, name in map_words.LINK_KINDS.items()]
HAMPERED = tr("Woods, marsh or hills: half speed on foot or riding.")


class JoinDialog(ActionDialog):
    def __init__(self, controller: Controller, start: int, end: int, done: Callable[[Link], object]) -> None:
        known = controller.campaign.gazetteer
        here = by_id(known.places, start)
        super().__init__(controller, tr("Join {place} to another place", place=here.name[:40]), 400)
        self._start, self._done, self._pair = start, done, f"{start} {end}"
        self._units = controller.campaign.units
        others = sorted(known.places, key=lambda place: math.dist(geometry.point(place), geometry.point(here)))
        self._end = DropDown(
            tr_context("before a place", "To"),
            [(places.label(known, p.id), p.id) for p in others if p is not here],
            end,
        )
        self._kind = DropDown(tr_context("of a link", "Kind"), KINDS)
        self._miles = controls.entry(self._units.heading, width=80)
        self._hampered = controls.check(tr_context("kind of ground", "Hampered"), hint=HAMPERED)
        self._hint = controls.label(ink="muted", wrap=True)
        rows = fields(
            (tr_context("before a place", "To"), self._end),
            (tr_context("before a kind of link", "By"), self._kind),
            (self._units.heading, controls.row(self._miles, self._hampered, None)),
        )
        self.lay_out(
            rows,
            self._hint,
            buttons=[self.button(tr_context("verb: link two places", "Join"), self._join, primary=True)],
        )
        self._end.activated.connect(self._suggest)
        self._suggest()
        (self._miles if end else self._end).setFocus()

    def draft_subject(self) -> str:
        return self._pair

    def _suggest(self) -> None:
        miles = map_picture.suggested_miles(self.controller.campaign.gazetteer, self._start, self._end.value)
        if miles and not self._miles.isModified():
            self._miles.setText(self._units.number(miles))
            self._miles.selectAll()
        self._hint.setText(
            tr("{distance} in a straight line, by the picture’s scale.", distance=self._units.long(miles))
            if miles
            else tr("Lay a picture under the map and set its scale to have the distance suggested.")
        )

    def _join(self) -> None:
        link = Link(
            self._start,
            self._end.value,
            self._kind.value,
            self._units.read(self._miles.text()),
            self._hampered.isChecked(),
        )
        self.controller.apply(tr("Join places"), gazetteer.put_link, link)
        self._done(link)


class ScaleDialog(ActionDialog):
    def __init__(self, controller: Controller, first: MapPoint, second: MapPoint, done: Callable[[], object]) -> None:
        super().__init__(controller, tr("How far apart are those two points?"), 400)
        self._points, self._done = ((first[0], -first[1]), (second[0], -second[1])), done
        self._units = controller.campaign.units
        self._miles = controls.entry(self._units.heading, width=80)
        hint = tr("Untick to stretch the picture alone, under places that stay where they are.")
        self._with_places = controls.check(tr("Keep the places where they are on the picture"), True, hint)
        self.lay_out(
            controls.row(self._miles, self._units.suffix, None),
            self._with_places,
            controls.label(tr("The lengths of the links you have do not change."), "muted"),
            buttons=[self.button(tr("Set the scale"), self._set, primary=True)],
        )

    def _set(self) -> None:
        miles, carry = self._units.read(self._miles.text()), self._with_places.isChecked()
        self.controller.apply(tr("Set the scale"), map_picture.scale_picture, *self._points, miles, with_places=carry)
        self._done()
