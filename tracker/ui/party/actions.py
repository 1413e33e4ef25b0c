"""What can be done to a character from their card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.model import limits, numbers
from tracker.model.base import by_id
from tracker.model.character import Travels
from tracker.model.definitions import Rules
from tracker.model.numbers import show
from tracker.rules import disease, healing, modifiers, party, secrets
from tracker.ui import commands, reasons
from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.controls import Button, Menu

RESISTS = "Only Shallya’s strongest magic can end it early. Whether that is at hand is your call."


def ways_of_travelling(rules: Rules) -> list[tuple[str, tuple[Travels, int]]]:
    mounts: list[tuple[str, tuple[Travels, int]]] = [
        (f"Rides: {mount.name} (M {show(mount.speed)})", ("riding", mount.id))
        for mount in rules.transports
        if mount.ridden
    ]
    return [("On foot", ("foot", 0)), ("Carried", ("carried", 0)), *mounts, ("Flies", ("flying", 0))]


def add_reveals(desk: Desk, menu: Menu) -> None:
    """The selected character's secrets, illnesses long over included."""
    for secret in desk.campaign.secrets:
        if secret.who == desk.who:
            name = secrets.secret_name(desk.campaign, secret) or "a mutation"
            menu.add(f"Reveal {name}", partial(desk.do, "Reveal", secrets.reveal, secret.id))


def add_travelling(desk: Desk, menu: Menu) -> None:
    character = desk.campaign.character(desk.who)
    for text, way in ways_of_travelling(desk.campaign.rules):
        chosen = way == (character.travels, character.mount)
        menu.add(text, partial(desk.do, "Way of travelling", party.set_travelling, desk.who, *way), checked=chosen)
    stays = partial(desk.do, "With the party", party.edit, desk.who, with_party=not character.with_party)
    menu.add("Left behind", stays, checked=not character.with_party)


def fill_character_menu(desk: Desk, menu: Menu) -> None:
    character = desk.selected
    if not character:
        return
    menu.add("Edit the sheet", partial(commands.edit_character, desk))
    menu.add("Fall, jump or leap…", partial(commands.fall, desk), reasons.why_not_living(desk))
    add_reveals(desk, menu)
    menu.addSeparator()
    add_travelling(desk, menu)
    menu.addSeparator()
    menu.add("Move up", partial(commands.move_up, desk))
    menu.add("Move down", partial(commands.move_down, desk))
    menu.add("Duplicate", partial(commands.duplicate, desk))
    menu.add("Dies" if character.alive else "Did not die", partial(commands.kill_or_revive, desk))
    menu.add("Remove", partial(commands.remove, desk))


def _add_secrecy(desk: Desk, who: int, cause: int, menu: Menu) -> None:
    if desk.campaign.is_secret(cause):
        menu.add("Reveal to the players", partial(desk.do, "Reveal", secrets.reveal, cause))
    else:
        menu.add("Keep from the players", partial(desk.do, "Make secret", secrets.conceal, who, cause))


def fill_illness_menu(desk: Desk, who: int, case: int, menu: Menu) -> None:
    desk.select(who)
    infection, dead = by_id(desk.campaign.character(who).infections, case), reasons.why_not_living(desk)
    resists = disease.definition(desk.campaign, infection).resists_cure
    menu.add(
        "Heal test…", partial(commands.treat, desk, case), dead or disease.why_not_treatable(desk.campaign, infection)
    )
    cure = "Cure (it resists all but Shallya’s strongest magic)" if resists else "Cure"
    menu.add(cure, partial(desk.do, "Cure", disease.cure, who, case), dead)
    _add_secrecy(desk, who, case, menu)
    menu.addSeparator()
    menu.add("Correct its days or drain", partial(desk.go_to, "Character", "Days left"))
    menu.add("Strike out: it was a mistake", partial(desk.do, "Strike out illness", disease.strike_out, who, case))


def fill_modifier_menu(desk: Desk, who: int, held: int, menu: Menu) -> None:
    desk.select(who)
    named = by_id(desk.campaign.character(who).modifiers, held).name
    menu.add("Edit" if named else "Name this mutation", partial(desk.go_to, "Character", "Modifier name"))
    _add_secrecy(desk, who, held, menu)
    menu.add("Remove", partial(desk.do, "Remove modifier", modifiers.take_away, who, held))


class ActionBar(QWidget):
    """The buttons on the selected card. There is one bar, and it moves with the selection."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._amount = controls.entry("Wounds to lose or regain", "1", 34)
        self._amount.setToolTip("Wounds to lose or regain")
        self._for_the_living = {
            Button("Test…", partial(commands.test, desk), "compact"): "Any test (Ctrl+T)",
            Button("Infect…", partial(commands.infect, desk), "compact"): "Infect or expose (Ctrl+I)",
            Button("Heal…", partial(commands.treat, desk), "compact"): "A Heal test or a cure",
            Button("Lose Wounds", self._hurt, "compact", icon="minus"): "Lose this many Wounds",
            Button("Regain Wounds", self._heal, "compact", icon="plus"): "Regain this many Wounds",
        }
        *rolls, hurt, heal = self._for_the_living
        more = controls.menu_button("More actions", partial(fill_character_menu, desk), "compact", icon="ellipsis")
        for control in (*self._for_the_living, self._amount, more):
            control.setFixedHeight(25)
        for small in (hurt, heal, more):
            small.setFixedWidth(28)
        self.setLayout(controls.row(*rolls, None, hurt, self._amount, heal, 4, more, spacing=3))
        self._reason: str | None = None

    def refresh(self) -> None:
        if (reason := reasons.why_not_living(self._desk)) != self._reason:
            self._reason = reason
            for button, hint in self._for_the_living.items():
                controls.allow(button, reason, hint)

    def _wounds(self) -> int:
        return numbers.parse_whole(self._amount.text(), "Wounds", 1, limits.SCORE)

    def _hurt(self) -> None:
        self._desk.do("Lose Wounds", lambda table: healing.damage(table, self._desk.who, self._wounds()))

    def _heal(self) -> None:
        self._desk.do("Regain Wounds", lambda table: healing.heal(table, self._desk.who, self._wounds()))
