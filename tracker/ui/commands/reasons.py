"""Why a control is disabled, or nothing if it is not."""

from tracker.language import tr
from tracker.model.character import Character
from tracker.rules.characters import roster
from tracker.rules.travel import marching, planning
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import keys

NO_CAMPAIGN = tr("Open a campaign first.")
RESISTS = tr("Only Shallya’s strongest magic can end it early. Whether that is at hand is your call.")


def why_no_character(controller: Controller) -> str:
    return "" if controller.selected else tr("Add a character first.")


def why_not_present(controller: Controller) -> str:
    """Someone who is away is shown as the players last saw them, so acting on them would betray what is true."""
    away = next((character for character in controller.selection if character.group == roster.AWAY), None)
    return tr("{who} is away.", who=away.name) if away else why_no_character(controller)


def why_dead(character: Character | None) -> str:
    return tr("{who} is dead.", who=character.name) if character and not character.alive else ""


def why_not_living(controller: Controller) -> str:
    return why_not_present(controller) or why_dead(controller.selected)


def why_not_split(controller: Controller) -> str:
    if reason := why_not_present(controller):
        return reason
    campaign, selection = controller.campaign, controller.selection
    own = campaign.group(selection[0].group)
    whole = not own.movement and roster.by_group(campaign)[own.id] == selection
    return tr("That is the whole group. Select only those who go.") if whole else ""


def why_not_split_in_secret(controller: Controller) -> str:
    return why_hiding(controller) or why_not_split(controller)


def why_not_return(controller: Controller) -> str:
    there = all(character.group == controller.campaign.groups[0].id for character in controller.selection)
    return why_not_present(controller) or (tr("They are with the party already.") if there else "")


def why_not_secret_character(controller: Controller) -> str:
    character = controller.selected
    played = (
        tr("Only an NPC or an animal can be hidden.") if character and character.player and not character.secret else ""
    )
    return why_hiding(controller) or why_no_character(controller) or played


def why_one_group(controller: Controller) -> str:
    return "" if len(controller.campaign.groups) > 1 else tr("There is only one group.")


def why_not_secret_group(controller: Controller) -> str:
    last = controller.campaign.open_groups == (controller.group,)
    return why_hiding(controller) or (tr("One group must stay open for the players to see.") if last else "")


def why_not_disband(controller: Controller) -> str:
    members = roster.by_group(controller.campaign)[controller.group.id]
    reason = (
        tr("A group goes by itself once its characters have joined another.") if members else why_one_group(controller)
    )
    return why_hiding(controller) or reason


def why_no_journey(controller: Controller) -> str:
    return "" if controller.group.journey else marching.NO_JOURNEY


def why_not_travel(controller: Controller) -> str:
    return marching.why_not_travel(controller.campaign, controller.group)


def why_not_leave(controller: Controller) -> str:
    return planning.why_not_leave(controller.group)


def why_hiding(controller: Controller) -> str:
    return tr("Not while secrets are hidden ({key}).", key=keys.name(keys.HIDE_SECRETS)) if controller.hiding else ""


def why_no_secret(controller: Controller) -> str:
    held = any(secret.who == controller.who for secret in controller.campaign.secrets)
    return why_hiding(controller) or ("" if held else tr("The selected character has no secret."))


def why_no_undo(controller: Controller) -> str:
    return "" if controller.document.done or controller.document.typist else tr("Nothing to undo.")


def why_no_redo(controller: Controller) -> str:
    return "" if controller.document.undone else tr("Nothing to redo.")


def why_nobody_removed(controller: Controller) -> str:
    return "" if controller.campaign.removed else tr("Nobody has been removed.")


def why_no_reroll(controller: Controller) -> str:
    rolled = controller.document.done and controller.document.done[-1].outcome.rolls
    return why_hiding(controller) or ("" if rolled else tr("The last step rolled no dice. Undo back to one that did."))
