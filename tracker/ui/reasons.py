"""Why a control is disabled, or nothing if it is not."""

from tracker.rules.travel import marching, planning
from tracker.ui.controller import Controller

NO_CAMPAIGN = "Open a campaign first."
RESISTS = "Only Shallya’s strongest magic can end it early. Whether that is at hand is your call."


def why_no_character(controller: Controller) -> str:
    return "" if controller.selected else "Add a character first."


def why_not_living(controller: Controller) -> str:
    character = controller.selected
    return f"{character.name} is dead." if character and not character.alive else why_no_character(controller)


def why_no_journey(controller: Controller) -> str:
    return "" if controller.group.journey else marching.NO_JOURNEY


def why_not_travel(controller: Controller) -> str:
    return marching.why_not_travel(controller.campaign, controller.group)


def why_not_leave(controller: Controller) -> str:
    return planning.why_not_leave(controller.group)


def why_hidden(controller: Controller) -> str:
    return "Not while secrets are hidden (F9)." if controller.hiding else ""


def why_no_secret(controller: Controller) -> str:
    held = any(secret.who == controller.who for secret in controller.campaign.secrets)
    return why_hidden(controller) or ("" if held else "The selected character has no secret.")


def why_no_undo(controller: Controller) -> str:
    return "" if controller.document.done or controller.document.typist else "Nothing to undo."


def why_no_redo(controller: Controller) -> str:
    return "" if controller.document.undone else "Nothing to redo."


def why_nobody_removed(controller: Controller) -> str:
    return "" if controller.campaign.removed else "Nobody has been removed."


def why_no_reroll(controller: Controller) -> str:
    rolled = controller.document.done and controller.document.done[-1].outcome.rolls
    return why_hidden(controller) or ("" if rolled else "The last step rolled no dice. Undo back to one that did.")
