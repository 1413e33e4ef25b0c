"""What the GM can do in one click about the scenes and meetings that the clock has stopped at."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, islice
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tracker.document import Step
from tracker.language import tr, tr_context
from tracker.model.base import by_id
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.numbers import signed
from tracker.rules.characters import groups
from tracker.rules.health import disease
from tracker.rules.story import announcements
from tracker.rules.story.scenes import Scene
from tracker.rules.transaction import Transaction
from tracker.text.figures import listed, shortened
from tracker.ui.binding.controller import Call, Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu

_IS_SECRET = attrgetter("secret")
_MOST_ROWS = 3


class Choice(NamedTuple):
    text: str
    take: Callable[[], object]


class Offer(NamedTuple):
    """A button. With several choices it opens a menu of them."""

    text: str
    hint: str
    choices: list[Choice]


def _expose(tx: Transaction, event: Event, people: list[int]) -> None:
    for who in people:
        disease.expose(tx, who, event.disease, event.difficulty, secret=event.private)


def _fill_choices(offer: Offer, menu: Menu) -> None:
    for choice in offer.choices:
        menu.add(choice.text, choice.take)


def _button(offer: Offer) -> Button:
    if len(offer.choices) == 1:
        return Button(offer.text, offer.choices[0].take, "compact", hint=offer.hint)
    button = controls.menu_button(offer.text, partial(_fill_choices, offer), "compact")
    button.setToolTip(controls.tip(offer.hint))
    return button


class OfferButtons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = controls.column(spacing=4, margins=0)
        self._rows: list[QWidget] = []
        self.setLayout(self._column)
        self.hide()

    def show_offers(self, rows: list[list[Offer]]) -> None:
        for old in self._rows:
            self._column.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._rows = [controls.boxed(controls.row(*map(_button, row), None, spacing=4)) for row in rows]
        for row in self._rows:
            self._column.addWidget(row)
        self.setVisible(bool(rows))


def _steps_at_this_stop(controller: Controller) -> Iterator[Step]:
    """The steps since the clock last moved, latest first, and then the one that moved it."""
    campaign = controller.document.campaign
    for step in reversed(controller.document.done):
        yield step
        if (step.before.day, step.before.hour) != (campaign.day, campaign.hour):
            return


def present_meetings(controller: Controller) -> Sequence[Entry]:
    """The meetings that the clock has stopped at, while those groups are still two. While hiding, only open ones."""
    campaign = controller.document.campaign
    ids = {group.id for group in campaign.groups}
    found = [entry for entry in announcements.meetings_now(campaign) if ids >= {entry.group, entry.other_group}]
    return controller.visible(campaign, found) if found else ()


def offers(controller: Controller, due: Sequence[Scene], meetings: Sequence[Entry]) -> list[list[Offer]]:
    """One row for all the meetings, and one for each scene that exposes people and has not done so yet."""
    exposed = set()
    for step in _steps_at_this_stop(controller):
        match step.attempt.action:
            case Call(action, (Event() as event, _)) if action is _expose:
                exposed.add(event.id)
    catching = (scene for scene in due if scene.event.disease and scene.event.id not in exposed)
    rows = chain(
        [_about_meetings(controller, meetings)], (_about_event(controller, s.event, s.group) for s in catching)
    )
    return list(islice(filter(None, rows), _MOST_ROWS))


def _about_event(controller: Controller, event: Event, group_id: int) -> list[Offer]:
    """A dated event belongs to no group, so the offer is for the chosen group."""
    campaign = controller.campaign
    wanted = (group_id, controller.group.id, campaign.groups[0].id)
    group = next(group for each in wanted for group in campaign.open_groups if group.id == each)
    people = [person for person in campaign.people(group) if not disease.has(person, event.disease)]
    if not people:
        return []
    name, who = by_id(campaign.rules.diseases, event.disease).label, listed([person.name for person in people], 8)
    hint = tr(
        "{event}: a test against {disease}, at {difficulty}, for {who}.",
        event=event.label,
        disease=name,
        difficulty=signed(event.difficulty),
        who=who,
    )
    return [
        Offer(
            tr("Expose to {disease}", disease=shortened(name, 26)),
            " ".join((hint, tr("The players are not told."))) if event.private else hint,
            [
                Choice(
                    name,
                    controller.handler(
                        tr_context("expose to a disease", "Expose"), _expose, event, [person.id for person in people]
                    ),
                )
            ],
        )
    ]


def _about_meetings(controller: Controller, meetings: Sequence[Entry]) -> list[Offer]:
    ids = {group_id for entry in meetings for group_id in (entry.group, entry.other_group)}
    # The open group, or else the older, keeps its name and its journey.
    met = sorted((group for group in controller.campaign.groups if group.id in ids), key=_IS_SECRET)
    pairs = [pair for pair in combinations(met, 2) if groups.together(controller.campaign, *pair)]
    if not pairs:
        return []
    joins = [
        Choice(f"{kept.label} + {other.label}", controller.handler(tr("Join groups"), groups.join, kept.id, other.id))
        for kept, other in pairs
    ]
    reveals = [
        Choice(group.label, controller.handler(tr("Reveal group"), groups.set_secret, group.id, False))
        for group in met
        if group.secret
    ]
    found = [
        Offer(
            tr("Join the groups"), tr("The first keeps its name and its journey: {pairs}.", pairs=_either(joins)), joins
        ),
        Offer(
            tr_context("verb on a button", "Reveal"),
            tr("Show a secret group to the players: {groups}.", groups=_either(reveals)),
            reveals,
        ),
    ]
    return [offer for offer in found if offer.choices]


def _either(choices: list[Choice]) -> str:
    return listed([choice.text for choice in choices], 6, last="or")
