"""The sheet's illnesses, mutations, scars and modifiers, each open to correction."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from tracker.input import typed_effects
from tracker.language import tr, tr_context
from tracker.model import limits, stock
from tracker.model.base import by_id
from tracker.model.character import Illness, Modifier, ModifierKind
from tracker.model.effects import SHORT_NAMES
from tracker.rules import secrets
from tracker.rules.health import disease, disorders, modifiers, spreading
from tracker.rules.transaction import Transaction
from tracker.text.health import condition_words, effects, sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Row, Rows
from tracker.ui.binding.targets import Field, mark
from tracker.ui.commands import health_commands, party_commands, reasons
from tracker.ui.commands.nested_actions import action_for
from tracker.ui.roster import actions
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button

KINDS: dict[ModifierKind, str] = {
    "modifier": tr("Modifier"),
    "mutation": tr("Mutation"),
    "scar": tr("Scar"),
    "disorder": tr("Disorder"),
}


class _ConditionRow(Row):
    """It belongs to the person at a place with the id `who`, or without one to the selected character."""

    def __init__(self, controller: Controller, key: int, who: int) -> None:
        super().__init__(controller, key)
        self.who = who or controller.who
        # A hidden tab is not refreshed, so a row reads the character that it last showed and not the campaign.
        self.character = controller.campaign.character(self.who)

    def refresh(self) -> None:
        self.character = self.controller.campaign.character(self.who)
        super().refresh()

    def secret_box(self) -> QCheckBox:
        return self.form.check(
            tr_context("adjective", "Secret"), self._is_secret, self._set_secret, tr("Untick to reveal it.")
        )

    def _is_secret(self) -> bool:
        return self.controller.campaign.is_secret(self.key)

    def _set_secret(self, tx: Transaction, secret: bool) -> None:
        if secret:
            secrets.conceal(tx, self.who, self.key)
        else:
            secrets.reveal(tx, self.key)


class IllnessRow(_ConditionRow):
    def __init__(self, controller: Controller, key: int, who: int = 0) -> None:
        super().__init__(controller, key, who)
        self._name = controls.label(face="strong")
        self._name.setMinimumWidth(theme.px(150))
        left = self.form.whole(
            tr("Days left"),
            lambda: self._illness.days_left,
            lambda tx, days: disease.correct(tx, self.who, key, days_left=days),
            1,
            limits.DAYS,
        )
        whole = partial(self.form.whole, high=limits.DAYS)
        nights = whole(
            tr("Nights so far"),
            lambda: self._illness.nights,
            lambda tx, nights: disease.correct(tx, self.who, key, nights=nights),
        )
        incubation = whole(
            tr("Days of incubation"),
            lambda: self._illness.incubation,
            lambda tx, days: disease.correct(tx, self.who, key, incubation=days),
        )
        drained = whole(
            tr("Points drained"),
            lambda: self._illness.drained,
            lambda tx, points: disease.correct(tx, self.who, key, drained=points),
        )
        mark(left, Field.DAYS_LEFT, key)
        self._timers = controls.boxed(
            controls.row(
                left, tr_context("after a field", "days left"), nights, tr_context("after a field", "nights so far")
            )
        )
        self._waiting = controls.boxed(controls.row(incubation, tr_context("after a field", "days to show")))
        self._drain = controls.boxed(controls.row(drained, tr_context("after a field", "drained")))
        self._cure = Button(
            tr_context("verb", "Cure"),
            controller.handler(tr_context("verb", "Cure"), disease.cure, self.who, key),
            "compact",
        )
        strike = controller.handler(tr("Strike out illness"), disease.strike_out, self.who, key)
        remove = Button(tr("Strike out: it was a mistake"), strike, "compact", icon="x")
        self._spreads = self.form.check(
            tr_context("an illness does", "Spreads"),
            lambda: spreading.spreads(controller.campaign, self._illness),
            lambda tx, spreads: disease.correct(tx, self.who, key, spreads=spreads),
        )
        self._apart = self.form.check(
            tr("Kept apart"),
            lambda: spreading.is_apart(self.character),
            lambda tx, apart: spreading.keep_apart(tx, self.who, apart),
            tr("Nobody is exposed. It ends with the illness."),
        )
        self._exposure = controls.label(ink="muted")
        self._outbreak = controls.boxed(controls.row(self._apart, self._exposure, None, margins=(158, 0, 0, 0)))
        timers = (self._timers, self._waiting, self._drain)
        line = controls.row(self._name, *timers, None, self._spreads, self.secret_box(), self._cure, remove)
        self.setLayout(controls.column(line, self._outbreak, spacing=3))

    @property
    def _illness(self) -> Illness:
        return by_id(self.character.illnesses, self.key)

    def refresh(self) -> None:
        super().refresh()
        illness, timers = self._illness, self.controller.view.timers
        definition = disease.definition(self.controller.campaign, illness)
        self._name.setText(definition.label)
        self._name.setToolTip(
            controls.tip("\n".join([definition.label, *effects.disease(definition, self.controller.campaign.units)]))
        )
        self._timers.setVisible(timers)
        self._waiting.setVisible(timers and (definition.incubation != "0" or illness.incubation > 0))
        self._drain.setVisible(bool(definition.drain or illness.drained))
        # A person at a place is in no group, and so exposes nobody.
        in_group = self.character.place is None
        self._spreads.setVisible(self.controller.view.gm and in_group)
        controls.allow(
            self._spreads, sickroom.ALWAYS_SPREADS if definition.spreads else "", sickroom.spreading_rule(definition)
        )
        self._exposure.setText(sickroom.next_exposure(self.controller.view, self.character, illness))
        self._outbreak.setVisible(in_group and self.character.alive and bool(self._exposure.text() or illness.apart))
        self._cure.setText(tr("Cure (resists)") if definition.resists_cure else tr_context("verb", "Cure"))
        controls.allow(
            self._cure,
            reasons.why_not_living(self.controller) if in_group else reasons.why_dead(self.character),
            reasons.RESISTS if definition.resists_cure else "",
        )


class ModifierRow(_ConditionRow):
    def __init__(self, controller: Controller, key: int, who: int = 0) -> None:
        super().__init__(controller, key, who)
        form = self.form
        self._kind = controls.label(ink="muted")
        self._kind.setFixedWidth(theme.px(88))
        self._name = form.text(
            tr("Modifier name"),
            lambda: stock.shown(self._held.name),
            self._set_name,
            170,
            stored=lambda: self._held.name,
        )
        mark(self._name, Field.MODIFIER_NAME, key)
        self._effects = form.text(
            tr("Effects"),
            lambda: effects.write(self._held.effects, controller.campaign.units),
            self._set_effects,
            0,
            typed_effects.EXAMPLE,
            stored=lambda: self._held.effects,
        )
        days = self._days = form.whole(
            tr("Days"),
            lambda: None if self._held.until else self._held.days_left,
            self._set_days,
            1,
            limits.DAYS,
            clear=lambda tx: self._set_days(tx, None),
            width=62,
            placeholder=tr_context("in an empty field of days", "lasting"),
        )
        days.setToolTip(tr("Days left, or empty for lasting"))
        keep = controller.handler(tr("Remember mutation"), modifiers.remember, self.who, key)
        self._remember = Button(
            tr("Remember this row"), keep, "compact", hint=tr("Add it to the campaign’s mutation table")
        )
        remove = Button(
            tr("Remove"),
            controller.handler(tr("Remove modifier"), modifiers.take_away, self.who, key),
            "compact",
            icon="x",
        )
        self.setLayout(
            controls.row(self._kind, self._name, self._effects, days, self._remember, self.secret_box(), remove)
        )

    @property
    def _held(self) -> Modifier:
        return by_id(self.character.modifiers, self.key)

    def _set_name(self, tx: Transaction, text: str) -> None:
        if self._held.kind == "disorder":
            disorders.identify(tx, self.who, self.key, text)
        else:
            modifiers.correct(tx, self.who, self.key, name=stock.stored(text.strip(), self._held.name))

    def _set_effects(self, tx: Transaction, text: str) -> None:
        modifiers.correct(tx, self.who, self.key, effects=typed_effects.parse(text))

    def _set_days(self, tx: Transaction, days: int | None) -> None:
        modifiers.correct(tx, self.who, self.key, days_left=days)

    def refresh(self) -> None:
        super().refresh()
        held = self._held
        self._effects.setToolTip(controls.tip(typed_effects.grammar(self.controller.campaign.units)))
        self._kind.setText(f"{KINDS[held.kind]} {held.roll}" if held.roll else KINDS[held.kind])
        if held.daily_test:
            self._kind.setText(condition_words.DAILY_TEST.format(stat=SHORT_NAMES[held.daily_test]))
        elif held.is_task:
            self._kind.setText(tr("Task"))
        lasts = effects.UNTIL[held.until] if held.until else tr_context("in an empty field of days", "lasting")
        controls.dress(self._days, tr("Days"), 62, lasts)
        self._name.setPlaceholderText(tr("To be looked up") if held.kind == "mutation" else tr("Name"))
        self._remember.setVisible(
            bool(held.name and held.roll and not modifiers.row_for(self.controller.campaign.rules, held.roll))
        )


class ConditionList(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._illnesses, self._modifiers = Rows(controller, IllnessRow), Rows(controller, ModifierRow)
        self._past = controls.menu_button(tr("Reveal a secret"), partial(actions.add_reveals, controller), "compact")
        title = controls.row(
            controls.label(tr("Conditions"), face="name"),
            None,
            self._past,
            ActionButton(controller.actions[health_commands.infect], tr("Add illness…"), "compact"),
            ActionButton(action_for(controller, party_commands.ADD_MODIFIER), tr("Add modifier…"), "compact"),
            ActionButton(action_for(controller, party_commands.ADD_MUTATION), tr("Add mutation…"), "compact"),
            ActionButton(action_for(controller, party_commands.ADD_SCAR), tr("Add scar…"), "compact"),
            spacing=5,
        )
        self.setLayout(controls.column(controls.rule(), title, self._illnesses, self._modifiers, spacing=5))

    def refresh(self) -> None:
        character, who = self._controller.selected, self._controller.who
        self._illnesses.show_keys([illness.id for illness in character.illnesses] if character else [], who)
        self._modifiers.show_keys([held.id for held in character.modifiers] if character else [], who)
        self._past.setVisible(not reasons.why_no_secret(self._controller))
