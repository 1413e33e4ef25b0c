"""The menu items for standing care, draughts and keeping apart."""

from functools import partial

from tracker.language import tr
from tracker.rules.characters import points
from tracker.rules.health import care, healing, spreading
from tracker.text.health import sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import health_commands, reasons
from tracker.ui.widgets.controls import Menu

_MOST_HEALERS = 4


def add_carers(controller: Controller, menu: Menu) -> None:
    """For the selected character, who must be alive and present."""
    campaign, patient = controller.campaign, controller.campaign.character(controller.who)
    for _, healer in sickroom.healer_choices(campaign, patient.group, patient.id)[:_MOST_HEALERS]:
        tend = controller.handler(tr("Standing care"), care.assign, [patient.id], healer)
        menu.add(
            sickroom.about_healer(campaign, healer, tr("Tended by {healer} (Heal {skill})")),
            tend,
            checked=patient.carer == healer,
        )
    members = [member.id for member in campaign.members(campaign.group(patient.group))]
    for _, healer in sickroom.healer_choices(campaign, patient.group)[:1] if len(members) > 1 else ():
        text = sickroom.about_healer(campaign, healer, tr("{healer} (Heal {skill}) tends everyone"))
        menu.add(text, controller.handler(tr("Standing care"), care.assign_all, members, healer))
    menu.add(tr("Standing Care…"), partial(health_commands.arrange_care, controller))
    if patient.carer:
        menu.add(tr("Stop care"), controller.handler(tr("Stop care"), care.stop, [patient.id]))


def add_keeping_apart(controller: Controller, menu: Menu) -> None:
    patient = controller.campaign.character(controller.who)
    apart = spreading.is_apart(patient)
    why_not = reasons.why_not_living(controller) or (
        "" if patient.illnesses else tr("{who} is not ill.", who=patient.name)
    )
    menu.add(
        tr("Kept apart"),
        controller.handler(tr("Keep apart"), spreading.keep_apart, patient.id, not apart),
        why_not,
        apart,
    )


def add_spending(controller: Controller, menu: Menu) -> None:
    character = controller.campaign.character(controller.who)
    for text, spend, why_not in (
        (tr("Spend a Fortune Point"), points.spend_fortune, points.why_no_fortune(character)),
        (tr("Spend a Fate Point"), points.spend_fate, points.why_no_fate(character)),
    ):
        menu.add(text, controller.handler(text, spend, character.id), why_not)


def fill(controller: Controller, menu: Menu) -> None:
    campaign, who = controller.campaign, controller.who
    add_carers(controller, menu)
    add_keeping_apart(controller, menu)
    menu.addSeparator()
    menu.add(tr("Lose a Wound"), controller.handler(tr("Lose Wounds"), healing.damage, who, 1))
    menu.add(tr("Regain a Wound"), controller.handler(tr("Regain Wounds"), healing.heal, who, 1))
    menu.add(
        tr("Drink a healing draught"),
        controller.handler(tr("Healing draught"), healing.drink_draught, who),
        healing.why_no_draught(campaign.rules, campaign.character(who)),
    )
    menu.addSeparator()
    add_spending(controller, menu)
