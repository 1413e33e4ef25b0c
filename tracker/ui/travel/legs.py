"""The journey's legs, edited in place. Only the rows in sight exist, so the number of legs costs nothing."""

from functools import partial
from typing import Unpack

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.changes import LegChanges
from tracker.model.distances import MILES
from tracker.model.journey import Going
from tracker.rules.map import places
from tracker.rules.routing import routes
from tracker.rules.transaction import Transaction
from tracker.rules.travel import leg_editing, legs, planning
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Row, Rows
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field, mark
from tracker.ui.commands import travel_commands
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.travel.places import PlaceField
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.pen import text_width

GOINGS: list[tuple[str, Going]] = [
    (tr_context("kind of ground", "Standard"), "standard"),
    (tr_context("kind of ground", "Hampered"), "hampered"),
    (tr_context("kind of ground", "River"), "river"),
    (tr_context("kind of ground", "Sea"), "sea"),
]
_GOING_HINT = tr(
    "Hampered: woods, marsh, hills, caution or marching in formation. A river needs a boat, and the sea a ship."
)
_ESTIMATE_HINT = tr("A straight line. Type the real distance, or confirm this one in the leg’s menu.")
# The height of a leg's two lines, the gap that Rows leaves, and the space above the first leg.
_ROW, _GAP, _TOP = 58, 5, 4


class LegRow(Row):
    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        form, number, edit = self.form, key + 1, self._edit
        form.subject = controller.group.id, key
        self._leg, self._end = leg_editing.NEW_LEG, ""
        self._state, self._unit, self._goal = LineLabel("muted"), LineLabel("muted"), LineLabel()
        title = controls.label(f"{number}.", "muted")
        title.setFixedWidth(theme.px(26))
        self._unit.setFixedWidth(max(theme.px(38), text_width(MILES.suffix)))
        miles = form.distance(
            tr("Miles of leg {number}", number=number),
            tr("Kilometres of leg {number}", number=number),
            lambda: self._leg.miles,
            lambda tx, new: edit(tx, miles=new),
        )
        going = form.choice(
            tr("Going on leg {number}", number=number),
            lambda: GOINGS,
            lambda: self._leg.going,
            lambda tx, new: edit(tx, going=new),
        )
        going.setToolTip(controls.tip(_GOING_HINT))
        percent_off = form.exact(
            tr("Percent off leg {number}", number=number),
            lambda: self._leg.percent_off,
            lambda tx, new: edit(tx, percent_off=new),
            100,
        )
        means = form.choice(
            tr("Means on leg {number}", number=number),
            self._means,
            lambda: self._leg.by,
            lambda tx, new: edit(tx, by=new),
        )
        means.setMaximumWidth(theme.px(150))
        self._stop = form.check(
            tr_context("tick box: halt here", "Stop"),
            lambda: self._leg.stop,
            lambda tx, new: edit(tx, stop=new),
            tr("Halt at the end of this leg"),
        )
        self._stop.setAccessibleName(tr("Stop after leg {number}", number=number))
        stay = form.whole(
            tr("Nights after leg {number}", number=number),
            lambda: self._leg.stay or None,
            lambda tx, new: edit(tx, stay=new),
            0,
            limits.DAYS,
            clear=lambda tx: edit(tx, stay=0),
            width=58,
            placeholder=tr_context("in an empty field", "nights"),
        )
        self._halt = controls.boxed(controls.row(self._stop, stay, spacing=4))
        self._typed, self._routed = OnDemand(self._place_field), OnDemand(self._label_field)
        leads = controls.boxed(controls.row(self._typed, self._routed, spacing=0))
        leads.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        leads.setMinimumWidth(theme.px(100))
        fill = partial(travel_commands.fill_leg_menu, controller, key)
        more = controls.menu_button(tr("Change leg {number}", number=number), fill, "compact", icon="ellipsis")
        remove = controls.Button(
            tr("Remove leg {number}", number=number),
            partial(travel_commands.remove_leg, controller, key),
            "compact",
            icon="x",
        )
        where = controls.row(
            title, leads, mark(miles, Field.LEG_MILES, key), self._unit, self._halt, more, remove, spacing=5, grow=leads
        )
        how = controls.row(
            going, means, percent_off, tr_context("after a field", "% off"), None, self._state,
            spacing=5, margins=(31, 0, 0, 0),
        )  # fmt: skip
        self.setLayout(controls.column(where, how, None, spacing=2))
        self.setFixedHeight(theme.px(_ROW))

    def _place_field(self) -> PlaceField:
        name = tr("Where leg {number} leads", number=self.key + 1)
        return mark(
            PlaceField(self.form, name, tr("Where it leads"), lambda: self._end, self._name_end),
            Field.LEG_END,
            self.key,
        )

    def _label_field(self) -> QWidget:
        self._label = self.form.text(
            tr("Label of leg {number}", number=self.key + 1),
            lambda: self._leg.name,
            lambda tx, new: self._edit(tx, name=new),
            84,
            tr_context("in an empty field", "label"),
        )
        return controls.boxed(controls.row(self._goal, self._label, spacing=5, grow=self._goal))

    def _edit(self, tx: Transaction, **changes: Unpack[LegChanges]) -> None:
        leg_editing.edit_leg(tx, self.controller.group.id, self.key, **changes)

    def _name_end(self, tx: Transaction, text: str) -> None:
        leg_editing.name_end(tx, self.controller.group.id, self.key, text)

    def _means(self) -> list[tuple[str, int]]:
        return [(tr("Own means"), 0), *((each.label, each.id) for each in self.controller.campaign.rules.transports)]

    def refresh(self) -> None:
        campaign, journey = self.controller.campaign, planning.under_way(self.controller.group)
        leg = self._leg = journey.legs[self.key]
        self._end = places.label(campaign.gazetteer, leg.to_place or leg.end) if leg.end else ""
        current, gone = legs.into_leg(journey, journey.done)
        state = tr_context("of a leg", "done") if self.key < current else ""
        if self.key == current and gone:
            # Translators: how far along a leg the group is, as a bare number.
            state = tr("{number} done", number=campaign.units.number(gone))
        self._state.setText(state)
        self._goal.setText((tr("To {place}") if leg.to_place else tr("Towards {place}")).format(place=self._end))
        self._typed.show_if(bool(leg.ground.typed))
        self._routed.show_if(not leg.ground.typed)
        if leg.ground.typed:
            self._typed.content.setPlaceholderText(
                leg.name or (tr("Where it leads") if leg.last > leg.first else tr("Back to the road"))
            )
        else:
            self._label.setVisible(not self.controller.hiding)
        estimated = routes.is_estimate(campaign.gazetteer, leg)
        self._unit.setText(tr_context("short for estimated", "est.") if estimated else campaign.units.suffix)
        self._unit.set_ink("warn" if estimated else "muted")
        self._unit.setToolTip(_ESTIMATE_HINT if estimated else "")
        last = self.key == len(journey.legs) - 1
        controls.allow(
            self._halt, tr("The journey ends here.") if last else tr("This leg is done.") if self.key < current else ""
        )
        super().refresh()


class LegsPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._pitch = theme.px(_ROW) + theme.px(_GAP)
        self._sheet, self._rows = QWidget(), Rows(controller, LegRow)
        self._rows.setParent(self._sheet)
        self._area = controls.scrolled(self._sheet)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._area.setParent(self)
        self._area.verticalScrollBar().setSingleStep(self._pitch)
        self._area.verticalScrollBar().valueChanged.connect(self._scrolled)
        self._top = 0
        self.setMinimumHeight(theme.px(_TOP) + self._pitch)
        controller.field_wanted.connect(self._reveal)

    @property
    def _count(self) -> int:
        journey = self.controller.group.journey
        return len(journey.legs) if journey else 0

    def refresh(self) -> None:
        self._sheet.setFixedHeight(self._count * self._pitch)
        self._show_rows()

    def _scrolled(self, top: int) -> None:
        """By whole legs. A small turn of the wheel goes on to the next."""
        bar = self._area.verticalScrollBar()
        onwards = top > self._top and not bar.isSliderDown()
        self._top = (top // self._pitch + (onwards and top % self._pitch > 0)) * self._pitch
        bar.setValue(self._top)
        self._show_rows()

    def _show_rows(self) -> None:
        """Make the rows in sight, and one on each side for Tab to move to."""
        top = self._area.verticalScrollBar().value()
        keys = range(self._count)[max(0, top // self._pitch - 1) : (top + self.height()) // self._pitch + 1]
        self._rows.show_keys(keys, self.controller.group.id)
        width = self.width() - self._area.verticalScrollBar().sizeHint().width()
        self._rows.setGeometry(0, keys.start * self._pitch, width, max(0, len(keys) * self._pitch - theme.px(_GAP)))

    def _reveal(self, field: Field, key: int) -> None:
        if field in (Field.LEG_MILES, Field.LEG_END):
            last_in_sight = (key + 1) * self._pitch - self._area.height()
            self._area.verticalScrollBar().setValue(min(max(self._top, last_in_sight), key * self._pitch))
            targets.focus(self, field, key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        top = theme.px(_TOP)
        self._area.setGeometry(0, top, self.width(), max(1, (self.height() - top) // self._pitch) * self._pitch)
        self._show_rows()
