"""Adding a group that has no sheets: a pursuer, a messenger, a caravan."""

from tracker.input import route_fields
from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.effects import FULL_NAMES
from tracker.rules.characters import groups
from tracker.rules.map import gazetteer, places
from tracker.rules.map.places import Suggestion
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown


class RivalDialog(ActionDialog):
    """It opens on the commonest rival: one who follows the party from where it set out."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Add a rival"))
        campaign = controller.campaign
        party, known = campaign.groups[0], campaign.gazetteer
        first = party.journey.legs[0] if party.journey else None
        start = first.from_place or first.start if first else party.position.place if party.position else 0
        goal = legs.destination(party.journey).place if party.journey else 0
        self._name = controls.entry(tr("Name"), placeholder=tr("Witch hunters"))
        self._place = controls.entry(tr("Starts in"), places.label(known, start) if start else "")
        self._goal = controls.entry(
            tr("Going to"), places.label(known, goal) if goal not in (0, start) else "", placeholder=tr("nowhere yet")
        )
        transports = ((transport.label, transport.id) for transport in campaign.rules.transports)
        self._means = DropDown(tr("Travels by"), [(tr("Its own Movement"), 0), *transports])
        self._movement = controls.entry(FULL_NAMES["M"], str(groups.USUAL_MOVEMENT), 46)
        self._wait = controls.entry(tr("Days before leaving"), "0", 46)
        self._secret = controls.check(tr("Keep it from the players"), True)
        PlaceSuggestions(self._place, controller)
        PlaceSuggestions(self._goal, controller, extra=self._groups)
        self.lay_out(
            fields(
                (tr("Name"), self._name),
                (tr("Starts in"), self._place),
                (tr("Going to"), self._goal),
                (tr("Travels by"), controls.row(self._means, self._movement, None)),
                (tr("Leaves in"), controls.row(self._wait, tr_context("after a field", "days"), None)),
                ("", self._secret),
            ),
            buttons=[self.button(tr("Add"), self._add, primary=True)],
        )
        self._means.currentIndexChanged.connect(self._follow_means)
        self._name.setFocus()

    def draft_subject(self) -> str:
        return ""

    def _groups(self) -> list[Suggestion]:
        placed = (group for group in self.controller.campaign.groups if legs.position(group))
        return [Suggestion(group.label, "group", "", 0) for group in placed]

    def _follow_means(self) -> None:
        self._movement.setVisible(not self._means.value)

    def _add(self) -> None:
        name, start, goal = self._name.text(), self._place.text().strip(), self._goal.text().strip()
        transport, secret = self._means.value, self._secret.isChecked()
        movement = groups.USUAL_MOVEMENT
        if not transport:
            movement = numbers.parse_whole(self._movement.text(), FULL_NAMES["M"], 1, limits.SCORE)
        wait = numbers.parse_whole(self._wait.text().strip() or "0", tr("The days before leaving"), 0, limits.DAYS)
        if goal and not start:
            raise UserError(tr("Say where it starts."))
        if wait and not goal:
            raise UserError(tr("Say where it is going, or leave the days at 0."))

        def action(tx: Transaction) -> None:
            place = gazetteer.resolve(tx, start) if start else 0
            group_id = groups.add_unnamed(tx, name, place, movement, transport, secret)
            if goal:
                route_fields.plan(tx, group_id, goal, "", transport)
                planning.adjust(tx, group_id, rest_days=wait)

        self.controller.apply(tr("Add a rival"), action)
