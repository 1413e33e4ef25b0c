"""What can be done to a character from their card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.model import limits, numbers
from tracker.model.base import by_id
from tracker.model.character import Travels
from tracker.model.definitions import Rules
from tracker.model.numbers import show
from tracker.rules import groups, party, secrets
from tracker.rules.health import disease, healing, modifiers
from tracker.ui import reasons
from tracker.ui.commands import health_commands, party_commands
from tracker.ui.controller import Controller
from tracker.ui.targets import Field
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button, Menu


def ways_of_travelling(rules: Rules) -> list[tuple[str, tuple[Travels, int]]]:
    mounts: list[tuple[str, tuple[Travels, int]]] = [
        (f"Rides: {mount.name} (M {show(mount.speed)})", ("riding", mount.id))
        for mount in rules.transports
        if mount.ridden
    ]
    return [("On foot", ("foot", 0)), ("Carried", ("carried", 0)), *mounts, ("Flies", ("flying", 0))]


def add_reveals(controller: Controller, menu: Menu) -> None:
    """The selected character's secrets, illnesses long over included."""
    for secret in controller.campaign.secrets:
        if secret.who == controller.who:
            name = secrets.secret_name(controller.campaign, secret)
            text = f"Reveal {name}" if name else "Reveal a mutation"
            menu.add(text, controller.handler("Reveal", secrets.reveal, secret.id))


def add_travelling(controller: Controller, menu: Menu) -> None:
    character = controller.campaign.character(controller.who)
    for text, way in ways_of_travelling(controller.campaign.rules):
        chosen = way == (character.travels, character.mount)
        menu.add(
            text, controller.handler("Way of travelling", party.set_travelling, controller.who, *way), checked=chosen
        )
    first = controller.campaign.groups[0].id
    if character.group == first:
        menu.add("Left behind", controller.handler("Leave behind", groups.leave_behind, character.id), checked=False)
    else:
        back = controller.handler("With the party", groups.move, first, [character.id], anywhere=True)
        menu.add("Left behind", back, checked=True)


def fill_character_menu(controller: Controller, menu: Menu) -> None:
    if not controller.selected:
        return
    menu.addActions([controller.actions[command] for command in (party_commands.edit_character, health_commands.fall)])
    add_reveals(controller, menu)
    menu.addSeparator()
    add_travelling(controller, menu)
    menu.addSeparator()
    for command in (
        party_commands.move_up,
        party_commands.move_down,
        party_commands.duplicate,
        party_commands.kill_or_revive,
        party_commands.remove,
    ):
        menu.addAction(controller.actions[command])


def _add_secrecy(controller: Controller, who: int, cause: int, menu: Menu) -> None:
    if controller.campaign.is_secret(cause):
        menu.add("Reveal to the players", controller.handler("Reveal", secrets.reveal, cause))
    else:
        menu.add("Keep from the players", controller.handler("Make secret", secrets.conceal, who, cause))


def fill_illness_menu(controller: Controller, who: int, case: int, menu: Menu) -> None:
    controller.select(who)
    illness, dead = by_id(controller.campaign.character(who).illnesses, case), reasons.why_not_living(controller)
    resists = disease.definition(controller.campaign, illness).resists_cure
    menu.add(
        "Heal test…",
        partial(health_commands.treat, controller, case),
        dead or disease.why_not_treatable(controller.campaign, illness),
    )
    cure = "Cure (it resists all but Shallya’s strongest magic)" if resists else "Cure"
    menu.add(cure, controller.handler("Cure", disease.cure, who, case), dead)
    _add_secrecy(controller, who, case, menu)
    menu.addSeparator()
    menu.add("Correct its days or drain", partial(controller.go_to, Field.DAYS_LEFT, case))
    menu.add("Strike out: it was a mistake", controller.handler("Strike out illness", disease.strike_out, who, case))


def fill_modifier_menu(controller: Controller, who: int, held: int, menu: Menu) -> None:
    controller.select(who)
    named = by_id(controller.campaign.character(who).modifiers, held).name
    menu.add("Edit" if named else "Name this mutation", partial(controller.go_to, Field.MODIFIER_NAME, held))
    _add_secrecy(controller, who, held, menu)
    menu.add("Remove", controller.handler("Remove modifier", modifiers.take_away, who, held))


class ActionBar(QWidget):
    """The buttons on the selected card. There is one bar, and it moves with the selection."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._amount = controls.entry("Wounds to lose or regain", "1", 34)
        self._amount.setToolTip("Wounds to lose or regain")
        rolls = [
            ActionButton(controller.actions[command], text, "compact")
            for command, text in (
                (health_commands.test, "Test…"),
                (health_commands.infect, "Infect…"),
                (health_commands.treat, "Heal…"),
            )
        ]
        self._wound_buttons = {
            Button("Lose Wounds", self._hurt, "compact", icon="minus"): "Lose this many Wounds",
            Button("Regain Wounds", self._heal, "compact", icon="plus"): "Regain this many Wounds",
        }
        hurt, heal = self._wound_buttons
        more = controls.menu_button(
            "More actions", partial(fill_character_menu, controller), "compact", icon="ellipsis"
        )
        for control in (*rolls, hurt, heal, self._amount, more):
            control.setFixedHeight(theme.px(25))
        for small in (hurt, heal, more):
            small.setFixedWidth(theme.px(28))
        self.setLayout(controls.row(*rolls, None, hurt, self._amount, heal, 4, more, spacing=3))
        self._reason: str | None = None

    def refresh(self) -> None:
        if (reason := reasons.why_not_living(self._controller)) != self._reason:
            self._reason = reason
            for button, hint in self._wound_buttons.items():
                controls.allow(button, reason, hint)

    def _wounds(self) -> int:
        return numbers.parse_whole(self._amount.text(), "Wounds", 1, limits.SCORE)

    def _hurt(self) -> None:
        self._controller.perform("Lose Wounds", lambda tx: healing.damage(tx, self._controller.who, self._wounds()))

    def _heal(self) -> None:
        self._controller.perform("Regain Wounds", lambda tx: healing.heal(tx, self._controller.who, self._wounds()))
