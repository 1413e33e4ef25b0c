"""The journey's legs, edited in place."""

from tracker.model import limits
from tracker.model.journey import Going
from tracker.model.numbers import show
from tracker.rules.travel import leg_editing, legs, planning
from tracker.ui.controller import Controller
from tracker.ui.form import Row, Rows, attributes
from tracker.ui.panel import Panel
from tracker.ui.targets import Field, mark
from tracker.ui.widgets import controls

GOINGS: list[tuple[str, Going]] = [("Standard", "standard"), ("Hampered", "hampered"), ("River", "river")]


class LegRow(Row):
    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        form, number = self.form, key + 1
        self._leg = leg_editing.NEW_LEG
        field = attributes(
            lambda: self._leg, lambda tx, **change: leg_editing.edit_leg(tx, controller.group.id, key, **change)
        )
        self._state = controls.label(ink="muted")
        self._state.setFixedWidth(92)
        going = form.choice(f"Going on leg {number}", lambda: GOINGS, *field("going"))
        going.setToolTip("Hampered: woods, marsh, hills, caution or marching in formation. A river needs a boat.")
        self.setLayout(
            controls.row(
                self._state,
                form.text(f"Name of leg {number}", *field("name"), placeholder="Where it leads"),
                mark(
                    form.exact(f"Miles of leg {number}", *field("miles"), limits.MILES, above=True),
                    Field.LEG_MILES,
                    key,
                ),
                "miles",
                going,
                form.exact(f"Percent off leg {number}", *field("reduce"), 100),
                "% off",
                form.choice(f"Means on leg {number}", self._means, *field("by")),
                controls.Button(f"Remove leg {number}", self._remove, "compact", icon="x"),
                spacing=6,
            )
        )

    def _remove(self) -> None:
        self.controller.perform("Remove leg", leg_editing.remove_leg, self.controller.group.id, self.key)

    def _means(self) -> list[tuple[str, int]]:
        return [("Own means", 0), *((each.name, each.id) for each in self.controller.campaign.rules.transports)]

    def refresh(self) -> None:
        journey = planning.under_way(self.controller.group)
        self._leg = journey.legs[self.key]
        current, gone = legs.into_leg(journey, journey.done)
        state = "done" if self.key < current else f"{show(gone, 1)} done" if self.key == current and gone else ""
        self._state.setText(f"{self.key + 1}.  {state}")
        super().refresh()


class LegsPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._rows = Rows(controller, LegRow)
        self.setLayout(controls.column(controls.scrolled(controls.column(4, self._rows, None, spacing=0))))

    def refresh(self) -> None:
        journey = self.controller.group.journey
        self._rows.show_keys(range(len(journey.legs) if journey else 0))
