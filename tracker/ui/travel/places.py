"""Fields that take the name of a place: From, To and Via, and the plain kind."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from tracker.input import distance_question, route_fields
from tracker.input.distance_question import DistanceQuestion
from tracker.language import tr, tr_context
from tracker.model import amounts
from tracker.model.base import UserError
from tracker.rules.map.places import Suggestion, UnknownPlace
from tracker.rules.routing import rerouting
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs
from tracker.text import situation
from tracker.text.figures import labelled
from tracker.ui.binding.bound_text import Typing
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form, Write
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.widgets import controls

_EXAMPLE = labelled("Delberz", amounts.nights(2))  # not shown
STAYS = tr("Put commas between stops. For a stay, add its nights, as in “{example}”.", example=_EXAMPLE)


class PlaceField(QLineEdit):
    """A bound field with suggestions."""

    def __init__(self, form: Form, name: str, placeholder: str, read: Callable[[], str], write: Write[str]) -> None:
        super().__init__()
        controls.dress(self, name, 0, placeholder)
        typing = form.bind(self, read, write)
        PlaceSuggestions(self, form.controller).clicked.connect(typing.finish)


class _RouteTyping(Typing):
    """Typing whose text may raise a question, which is then asked instead of reported as a mistake."""

    asks = Signal()
    question: DistanceQuestion | None = None
    _asked_slot = ""

    def edited(self) -> None:
        self.question = None
        super().edited()
        self._untold = self._untold and not self.question

    def finish(self) -> None:
        asking = self.active and self.question
        super().finish()
        if asking:
            self._asked_slot = self._slot
            self.asks.emit()

    def drop_draft(self) -> None:
        """Forget the text that was asked about, even if the field has a new value by now and no longer shows it."""
        self._slot = self._asked_slot
        self._invalid_text_undone(self)
        self.refresh()

    def _begins_part(self, text: str) -> bool:
        """The typing is always one undo step. A second step would keep the plan that half of a name had made."""
        return False


class RouteField(QLineEdit):
    """Each key plans afresh from the campaign as it was before the typing, so half a name leaves nothing behind."""

    # The field, its DistanceQuestion, the text that raised it, and whether the GM is ready to answer at once.
    asked = Signal(object, object, str, bool)
    # Names the field's drafts, in any language.
    draft_key: str

    def __init__(self, controller: Controller, name: str, placeholder: str) -> None:
        super().__init__()
        controls.dress(self, name, 0, placeholder)
        self.controller, self._typed = controller, ""
        self.typing = _RouteTyping(
            controller, self, self._read, self._write, lambda: f"{self.draft_key} {controller.group.id}", self._stored
        )
        self.typing.asks.connect(self._ask)
        suggestions = PlaceSuggestions(self, controller, split=self._split, extra=self._other_names)
        suggestions.clicked.connect(self.typing.finish)

    def plan(self, tx: Transaction, text: str) -> None:
        raise NotImplementedError

    def _read(self) -> str:
        raise NotImplementedError

    def _stored(self) -> object:
        raise NotImplementedError

    def _split(self, text: str) -> tuple[str, str]:
        return "", text

    def _other_names(self) -> Iterable[Suggestion]:
        return ()

    def _neighbour(self, tx: Transaction, text: str, unknown: str) -> str:
        """The place from which a new one is most likely to be measured."""
        return distance_question.nearest_name(tx.campaign, legs.position(tx.group(self.controller.group.id)))

    def _next_stop(self, tx: Transaction, text: str, unknown: str) -> str:
        """The place on the way to which a new one may stand. Only a stop in Via has one."""
        return ""

    def _write(self, tx: Transaction, text: str) -> None:
        self._typed = text
        try:
            self.plan(tx, text)
        except UnknownPlace as error:
            origin, toward = self._neighbour(tx, text, error.name), self._next_stop(tx, text, error.name)
            self.typing.question = DistanceQuestion(error.name, origin, True, toward, self.controller.group.id)
            # The error's own message suggests places, which may be secret.
            raise UserError(
                tr("There is no place called “{name}”. Press Enter to add it.", name=error.name[:60])
            ) from None
        except UserError as error:
            self.typing.question = distance_question.raised_by(error)
            raise

    def _ask(self) -> None:
        self.asked.emit(self, self.typing.question, self._typed, self.hasFocus())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on a draft tries it again."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.typing.problem and not self.typing.active:
            self.try_text(self.text())
        else:
            super().keyPressEvent(event)

    def try_text(self, text: str) -> None:
        """As if the text had been typed, and Enter pressed."""
        self.setFocus()
        self.setText(text)
        self.typing.edited()
        self.typing.finish()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if forward and self.typing.active and self.typing.question:
            self.typing.finish()
            return True
        return super().focusNextPrevChild(forward)


class FromField(RouteField):
    draft_key = "From"  # not shown

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr_context("before a place", "From"), tr("starting point"))
        self.textChanged.connect(self._explain)

    def _explain(self) -> None:
        """The field has no room for a spot's region."""
        self.setToolTip(controls.tip(situation.place(self.controller.campaign, self.controller.group)))

    def _read(self) -> str:
        return route_fields.origin(self.controller.campaign, self.controller.group)

    def _stored(self) -> object:
        where = legs.position(self.controller.group)
        return where and legs.point(where)

    def plan(self, tx: Transaction, text: str) -> None:
        route_fields.set_origin(tx, self.controller.group.id, text)


class ToField(RouteField):
    draft_key = "To"  # not shown

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr_context("before a place", "To"), tr("destination"))

    def _read(self) -> str:
        return route_fields.goal(self.controller.campaign, self.controller.group)

    def _stored(self) -> object:
        journey = self.controller.group.journey
        return journey and legs.point(legs.destination(journey))

    def plan(self, tx: Transaction, text: str) -> None:
        group = tx.group(self.controller.group.id)
        if text.strip() and not legs.position(group) and not group.journey:
            raise UserError(tr("First say in From where the journey starts."))
        route_fields.set_goal(tx, group.id, text)

    def _other_names(self) -> Iterable[Suggestion]:
        campaign, own = self.controller.campaign, self.controller.group
        placed = (group for group in campaign.groups if group.id != own.id and legs.position(group))
        return (Suggestion(group.label, "group", route_fields.origin(campaign, group), 0) for group in placed)

    def _neighbour(self, tx: Transaction, text: str, unknown: str) -> str:
        stops = rerouting.stops_ahead(tx.group(self.controller.group.id))[:-1]
        last = distance_question.nearest_name(tx.campaign, stops[-1].where) if stops else ""
        return last or super()._neighbour(tx, text, unknown)


class ViaField(RouteField):
    draft_key = "Via"  # not shown

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr_context("before a place", "Via"), tr("e.g. {example}", example=_EXAMPLE))
        self.textChanged.connect(self._explain)
        self._explain()

    def _explain(self) -> None:
        """Several stops are more than the field can show at once."""
        self.setToolTip(controls.tip(f"{self.text()}\n{STAYS}".strip()))

    def _read(self) -> str:
        return route_fields.via(self.controller.campaign, self.controller.group)

    def _stored(self) -> object:
        return [(legs.point(stop.where), stop.nights) for stop in rerouting.stops_ahead(self.controller.group)[:-1]]

    def plan(self, tx: Transaction, text: str) -> None:
        group = tx.group(self.controller.group.id)
        if text.strip() and not group.journey:
            raise UserError(tr("Choose the destination first."))
        try:
            route_fields.set_via(tx, group.id, route_fields.without_unfinished_word(text))
        except UnknownPlace as error:
            if ":" in error.name:
                raise UserError(STAYS) from None
            raise

    def _split(self, text: str) -> tuple[str, str]:
        before, comma, last = text.rpartition(",")
        return (text, "") if ":" in last else (f"{before}, " if comma else "", last)

    def _neighbour(self, tx: Transaction, text: str, unknown: str) -> str:
        before = route_fields.stop_before(tx.campaign, tx.group(self.controller.group.id), text, unknown)
        return before or super()._neighbour(tx, text, unknown)

    def _next_stop(self, tx: Transaction, text: str, unknown: str) -> str:
        return route_fields.stop_after(tx.campaign, tx.group(self.controller.group.id), text, unknown)
