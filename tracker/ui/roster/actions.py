"""What can be done to a character from their card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.model import limits, numbers
from tracker.model.base import by_id
from tracker.model.character import Travels
from tracker.model.definitions import Rules
from tracker.model.numbers import show
from tracker.rules import party, secrets
from tracker.rules.health import disease, healing, modifiers
from tracker.ui import commands, reasons
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu

RESISTS = "Only Shallya’s strongest magic can end it early. Whether that is at hand is your call."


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
            name = secrets.secret_name(controller.campaign, secret) or "a mutation"
            menu.add(f"Reveal {name}", controller.handler("Reveal", secrets.reveal, secret.id))


def add_travelling(controller: Controller, menu: Menu) -> None:
    character = controller.campaign.character(controller.who)
    for text, way in ways_of_travelling(controller.campaign.rules):
        chosen = way == (character.travels, character.mount)
        menu.add(
            text, controller.handler("Way of travelling", party.set_travelling, controller.who, *way), checked=chosen
        )
    stays = controller.handler("With the party", party.edit, controller.who, with_party=not character.with_party)
    menu.add("Left behind", stays, checked=not character.with_party)


def fill_character_menu(controller: Controller, menu: Menu) -> None:
    character = controller.selected
    if not character:
        return
    menu.add("Edit the sheet", partial(commands.edit_character, controller))
    menu.add("Fall, jump or leap…", partial(commands.fall, controller), reasons.why_not_living(controller))
    add_reveals(controller, menu)
    menu.addSeparator()
    add_travelling(controller, menu)
    menu.addSeparator()
    menu.add("Move up", partial(commands.move_up, controller))
    menu.add("Move down", partial(commands.move_down, controller))
    menu.add("Duplicate", partial(commands.duplicate, controller))
    menu.add("Dies" if character.alive else "Did not die", partial(commands.kill_or_revive, controller))
    menu.add("Remove", partial(commands.remove, controller))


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
        partial(commands.treat, controller, case),
        dead or disease.why_not_treatable(controller.campaign, illness),
    )
    cure = "Cure (it resists all but Shallya’s strongest magic)" if resists else "Cure"
    menu.add(cure, controller.handler("Cure", disease.cure, who, case), dead)
    _add_secrecy(controller, who, case, menu)
    menu.addSeparator()
    menu.add("Correct its days or drain", partial(controller.go_to, "Character", "Days left"))
    menu.add("Strike out: it was a mistake", controller.handler("Strike out illness", disease.strike_out, who, case))


def fill_modifier_menu(controller: Controller, who: int, held: int, menu: Menu) -> None:
    controller.select(who)
    named = by_id(controller.campaign.character(who).modifiers, held).name
    menu.add("Edit" if named else "Name this mutation", partial(controller.go_to, "Character", "Modifier name"))
    _add_secrecy(controller, who, held, menu)
    menu.add("Remove", controller.handler("Remove modifier", modifiers.take_away, who, held))


class ActionBar(QWidget):
    """The buttons on the selected card. There is one bar, and it moves with the selection."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._amount = controls.entry("Wounds to lose or regain", "1", 34)
        self._amount.setToolTip("Wounds to lose or regain")
        self._for_the_living = {
            Button("Test…", partial(commands.test, controller), "compact"): "Any test (Ctrl+T)",
            Button("Infect…", partial(commands.infect, controller), "compact"): "Infect or expose (Ctrl+I)",
            Button("Heal…", partial(commands.treat, controller), "compact"): "A Heal test or a cure",
            Button("Lose Wounds", self._hurt, "compact", icon="minus"): "Lose this many Wounds",
            Button("Regain Wounds", self._heal, "compact", icon="plus"): "Regain this many Wounds",
        }
        *rolls, hurt, heal = self._for_the_living
        more = controls.menu_button(
            "More actions", partial(fill_character_menu, controller), "compact", icon="ellipsis"
        )
        for control in (*self._for_the_living, self._amount, more):
            control.setFixedHeight(25)
        for small in (hurt, heal, more):
            small.setFixedWidth(28)
        self.setLayout(controls.row(*rolls, None, hurt, self._amount, heal, 4, more, spacing=3))
        self._reason: str | None = None

    def refresh(self) -> None:
        if (reason := reasons.why_not_living(self._controller)) != self._reason:
            self._reason = reason
            for button, hint in self._for_the_living.items():
                controls.allow(button, reason, hint)

    def _wounds(self) -> int:
        return numbers.parse_whole(self._amount.text(), "Wounds", 1, limits.SCORE)

    def _hurt(self) -> None:
        self._controller.perform("Lose Wounds", lambda tx: healing.damage(tx, self._controller.who, self._wounds()))

    def _heal(self) -> None:
        self._controller.perform("Regain Wounds", lambda tx: healing.heal(tx, self._controller.who, self._wounds()))
