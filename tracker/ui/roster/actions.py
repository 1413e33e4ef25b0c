"""What can be done to a character from their card."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Travels
from tracker.model.numbers import show
from tracker.rules import secrets
from tracker.rules.characters import party
from tracker.rules.health import care, disease, disorders, healing, insanity, modifiers, spreading
from tracker.rules.secrets import outbreaks
from tracker.rules.transaction import Transaction
from tracker.text import figures
from tracker.text.health import sickroom
from tracker.text.names import Names
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Field
from tracker.ui.commands import group_commands, health_commands, party_commands, reasons
from tracker.ui.commands.nested_actions import action_for
from tracker.ui.roster import care_menu, group_menus
from tracker.ui.roster.condition_field import ConditionField
from tracker.ui.roster.wounds_field import WoundsField
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button, Menu


class Travelling(NamedTuple):
    """The arguments of `party.set_travelling`."""

    travels: Travels
    mount: int = 0
    steed: int = 0


def travelling(campaign: Campaign, character: Character) -> Travelling:
    """Someone whose animal is dead or elsewhere walks."""
    if character.steed and all(animal.id != character.steed for animal in party.steeds(campaign, character)):
        return Travelling("foot")
    return Travelling(character.travels, character.mount, character.steed)


def ways_of_travelling(campaign: Campaign, character: Character) -> list[tuple[str, Travelling]]:
    ridden = [mount for mount in campaign.rules.transports if mount.ridden]
    return [
        (tr("On foot"), Travelling("foot")),
        (tr_context("way of travelling", "Carried"), Travelling("carried")),
        *(
            (tr("Rides {animal}", animal=each.name), Travelling("riding", steed=each.id))
            for each in party.steeds(campaign, character)
        ),
        *(
            (
                tr("Rides: {mount} (M {speed})", mount=mount.label, speed=show(mount.speed)),
                Travelling("riding", mount.id),
            )
            for mount in ridden
        ),
        (tr_context("way of travelling", "Flies"), Travelling("flying")),
    ]


def _add_outbreak(controller: Controller, secret_id: int, menu: Menu) -> None:
    campaign = controller.campaign
    if len(cases := outbreaks.cases(campaign, secret_id)) > 1:
        text = tr(
            "Reveal the outbreak of {disease}: {people}",
            disease=secrets.secret_name(campaign, cases[0]),
            people=figures.listed(map(Names(campaign).person, dict.fromkeys(case.who for case in cases)), 5),
        )
        menu.add(text, controller.handler(tr_context("verb", "Reveal"), outbreaks.reveal_outbreak, secret_id))


def add_reveals(controller: Controller, menu: Menu) -> None:
    """The selected character's secrets, illnesses long over included."""
    for secret in controller.campaign.secrets:
        if secret.who == controller.who:
            name = secrets.secret_name(controller.campaign, secret)
            text = tr("Reveal {condition}", condition=name) if name else tr("Reveal a mutation")
            menu.add(text, controller.handler(tr_context("verb", "Reveal"), secrets.reveal, secret.id))
            _add_outbreak(controller, secret.id, menu)


def add_travelling(controller: Controller, menu: Menu) -> None:
    """For all who are selected. An animal is offered only to one."""
    campaign, selection = controller.campaign, controller.selection

    def choose(tx: Transaction, way: Travelling) -> None:
        for character in selection:
            party.set_travelling(tx, character.id, *way)

    for text, way in ways_of_travelling(campaign, selection[0]):
        if not way.steed or len(selection) == 1:
            chosen = all(way == travelling(campaign, character) for character in selection)
            menu.add(text, controller.handler(tr("Way of travelling"), choose, way), checked=chosen)


def fill_character_menu(controller: Controller, menu: Menu) -> None:
    if not controller.selected:
        return
    several, away = len(controller.selection) > 1, reasons.why_not_present(controller)
    menu.addActions([controller.actions[each] for each in (health_commands.after_fight, health_commands.insanity)])
    if not several:
        menu.addActions([controller.actions[each] for each in (party_commands.edit_character, health_commands.fall)])
        if not reasons.why_not_living(controller) and care.is_patient(controller.selected):
            care_menu.add_carers(controller, menu)
        add_reveals(controller, menu)
        if not reasons.why_not_secret_character(controller):
            menu.addAction(controller.actions[party_commands.toggle_secret])
        menu.addSeparator()
    if not away:
        add_travelling(controller, menu)
        menu.addSeparator()
    menu.addAction(controller.actions[group_commands.split_off])
    group_menus.add_moves(controller, menu)
    if several:
        return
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
        menu.add(tr("Reveal to the players"), controller.handler(tr_context("verb", "Reveal"), secrets.reveal, cause))
        _add_outbreak(controller, cause, menu)
    else:
        menu.add(tr("Keep from the players"), controller.handler(tr("Make secret"), secrets.conceal, who, cause))


def fill_illness_menu(controller: Controller, who: int, illness_id: int, menu: Menu) -> None:
    controller.select(who)
    illness, dead = by_id(controller.campaign.character(who).illnesses, illness_id), reasons.why_not_living(controller)
    resists = disease.definition(controller.campaign, illness).resists_cure
    menu.add(
        tr("Heal test…"),
        partial(health_commands.treat, controller, illness_id),
        dead or disease.why_not_treatable(controller.campaign, illness),
    )
    cure = tr("Cure (it resists all but Shallya’s strongest magic)") if resists else tr_context("verb", "Cure")
    menu.add(cure, controller.handler(tr_context("verb", "Cure"), disease.cure, who, illness_id), dead)
    _add_secrecy(controller, who, illness_id, menu)
    menu.addSeparator()
    if not dead:
        care_menu.add_carers(controller, menu)
        if controller.view.gm:
            always = disease.definition(controller.campaign, illness).spreads
            toggle = controller.handler(
                tr_context("an illness does", "Spreads"), disease.correct, who, illness_id, spreads=not illness.spreads
            )
            spreads = spreading.spreads(controller.campaign, illness)
            menu.add(
                tr_context("an illness does", "Spreads"), toggle, sickroom.ALWAYS_SPREADS if always else "", spreads
            )
        care_menu.add_keeping_apart(controller, menu)
        menu.addSeparator()
    menu.add(tr("Correct its days or drain"), partial(controller.go_to, Field.DAYS_LEFT, illness_id))
    menu.add(
        tr("Strike out: it was a mistake"),
        controller.handler(tr("Strike out illness"), disease.strike_out, who, illness_id),
    )


def _add_disorders(controller: Controller, who: int, held: int, menu: Menu) -> None:
    menu.add(tr("Name this disorder"), partial(controller.go_to, Field.MODIFIER_NAME, held))
    for condition in disorders.likely(controller.campaign.rules):
        pick = controller.handler(tr("Name a disorder"), disorders.identify, who, held, condition.name)
        menu.add(tr("It is {condition}", condition=condition.label), pick)
    menu.addSeparator()


def fill_modifier_menu(controller: Controller, who: int, held: int, menu: Menu) -> None:
    controller.select(who)
    modifier = by_id(controller.campaign.character(who).modifiers, held)
    if modifier.until == "treated" and not reasons.why_not_living(controller):
        why_not = healing.why_not_tend(controller.campaign.character(who))
        menu.add(tr("Heal test…"), partial(health_commands.treat, controller, 0), why_not)
        menu.add(tr("Drink a healing draught"), controller.handler(tr("Healing draught"), healing.drink_draught, who))
        care_menu.add_carers(controller, menu)
        menu.addSeparator()
    if insanity.is_to_be_looked_up(modifier):
        _add_disorders(controller, who, held, menu)
    else:
        text = tr_context("verb", "Edit") if modifier.name else tr("Name this mutation")
        menu.add(text, partial(controller.go_to, Field.MODIFIER_NAME, held))
    _add_secrecy(controller, who, held, menu)
    menu.add(tr("Remove"), controller.handler(tr("Remove modifier"), modifiers.take_away, who, held))


class ActionBar(QWidget):
    """The buttons on the selected card. There is one bar, and it moves with the selection."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._amount = WoundsField(controller)
        rolls = [
            ActionButton(controller.actions[command], text, "compact")
            for command, text in (
                (health_commands.test, tr_context("verb", "Test…")),
                (health_commands.infect, tr_context("verb", "Infect…")),
                (health_commands.treat, tr_context("verb", "Heal…")),
            )
        ]
        self._wound_buttons = {
            Button(tr("Lose Wounds"), self._amount.lose, "compact", icon="minus"): tr("Lose this many Wounds"),
            Button(tr("Regain Wounds"), self._amount.regain, "compact", icon="plus"): tr("Regain this many Wounds"),
        }
        hurt, heal = self._wound_buttons
        more = controls.menu_button(
            tr("More actions"), partial(fill_character_menu, controller), "compact", icon="ellipsis"
        )
        split = ActionButton(controller.actions[group_commands.split_off], tr("Split off"), "compact")
        secretly = ActionButton(action_for(controller, group_commands.SPLIT_IN_SECRET), tr("In secret"), "compact")
        self._for_one: list[QWidget] = [rolls[-1], hurt, self._amount, heal]
        self._for_several: list[QWidget] = [split, secretly]
        for control in (*rolls, hurt, heal, self._amount, more, split, secretly):
            control.setFixedHeight(theme.px(25))
            control.installEventFilter(self)
        for small in (hurt, heal, more):
            small.setFixedWidth(theme.px(28))
        self._condition = ConditionField(controller)
        buttons = controls.row(*rolls, None, split, secretly, hurt, self._amount, heal, 4, more, spacing=3)
        self.setLayout(controls.column(self._condition, buttons, spacing=3))
        self._several: bool | None = None
        # The character for whom one of the buttons was last pressed.
        self._pressed_for = 0
        self._reason: str | None = None

    def refresh(self) -> None:
        self._condition.refresh()
        self._amount.refresh()
        if (several := len(self._controller.selection) > 1) != self._several:
            self._several = several
            for control in self._for_one + self._for_several:
                control.setVisible(several == (control in self._for_several))
        if (reason := reasons.why_not_living(self._controller)) != self._reason:
            self._reason = reason
            for button, hint in self._wound_buttons.items():
                controls.allow(button, reason, hint)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A card opens at the first click of a double click, which can bring a button under the second."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_for = self._controller.who
        return event.type() == QEvent.Type.MouseButtonDblClick and self._pressed_for != self._controller.who
