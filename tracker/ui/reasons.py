"""Why a control is disabled, or nothing if it is not."""

from tracker.rules import planning, travel
from tracker.ui.desk import Desk


def why_no_character(desk: Desk) -> str:
    return "" if desk.selected else "Add a character first."


def why_not_living(desk: Desk) -> str:
    character = desk.selected
    return f"{character.name} is dead." if character and not character.alive else why_no_character(desk)


def why_no_journey(desk: Desk) -> str:
    return "" if desk.campaign.journey else travel.NO_JOURNEY


def why_not_travel(desk: Desk) -> str:
    return travel.why_not_travel(desk.campaign)


def why_not_leave(desk: Desk) -> str:
    return planning.why_not_leave(desk.campaign)


def why_hidden(desk: Desk) -> str:
    return "Not while secrets are hidden (F9)." if desk.hiding else ""


def why_no_secret(desk: Desk) -> str:
    held = any(secret.who == desk.who for secret in desk.campaign.secrets)
    return why_hidden(desk) or ("" if held else "The selected character has no secret.")


def why_no_undo(desk: Desk) -> str:
    return "" if desk.document.done or desk.document.typist else "Nothing to undo."


def why_no_redo(desk: Desk) -> str:
    return "" if desk.document.undone else "Nothing to redo."


def why_nobody_removed(desk: Desk) -> str:
    return "" if desk.campaign.removed else "Nobody has been removed."


def why_no_redraw(desk: Desk) -> str:
    rolled = desk.document.done and desk.document.done[-1].outcome.rolls
    return why_hidden(desk) or ("" if rolled else "The last step rolled no dice. Undo back to one that did.")
