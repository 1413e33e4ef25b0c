"""Splitting, joining and hiding groups. The selected cards are who goes; `controller.group` is the group meant."""

from functools import partial

from tracker.rules.characters import groups, roster
from tracker.text import roster_words as words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Field
from tracker.ui.commands import reasons
from tracker.ui.commands.actions import Command


def _ids(controller: Controller) -> list[int]:
    return [character.id for character in controller.selection]


def _choose_newest(controller: Controller) -> None:
    controller.unmark()
    controller.select_group(max(group.id for group in controller.campaign.groups))


def split_off(controller: Controller, secret: bool = False) -> None:
    name, members = words.new_group_name(controller.selection), _ids(controller)
    if controller.perform("Split off", roster.split_off, name, members, secret=secret, discreet=controller.hiding):
        _choose_newest(controller)
        controller.go_to(Field.DESTINATION)


def add_rival(controller: Controller) -> None:
    from tracker.ui.roster.rival_dialog import RivalDialog

    dialog = RivalDialog(controller)
    dialog.accepted.connect(partial(_choose_newest, controller))
    dialog.open()


def move_to(controller: Controller, group_id: int) -> None:
    if controller.perform("Move to a group", roster.move_to, group_id, _ids(controller)):
        controller.select(controller.who)


def join(controller: Controller, group_id: int, target_id: int) -> None:
    if controller.perform("Join groups", groups.join, target_id, group_id):
        controller.select_group(target_id)


def _leave_behind(controller: Controller) -> None:
    if controller.perform("Leave behind", roster.leave_behind, _ids(controller)):
        controller.unmark()
        # The GM goes on planning for those who go on.
        controller.select_group(controller.campaign.groups[0].id)


def _return_to_party(controller: Controller) -> None:
    if controller.perform("Back with the party", roster.return_to_party, _ids(controller)):
        controller.select(controller.who)


def _rename(controller: Controller) -> None:
    controller.rename_wanted.emit(controller.group.id)


def set_secret(controller: Controller, group_id: int, secret: bool) -> None:
    controller.perform("Hide a group" if secret else "Reveal", groups.set_secret, group_id, secret)


def _toggle_secret(controller: Controller) -> None:
    set_secret(controller, controller.group.id, not controller.group.secret)


def _secrecy_text(controller: Controller) -> str:
    return "Re&veal the Group" if controller.group.secret else "&Hide the Group"


def _disband(controller: Controller) -> None:
    controller.perform("Disband", groups.disband, controller.group.id)


SPLIT_IN_SECRET = Command(
    "Split Off in &Secret",
    partial(split_off, secret=True),
    why_not=reasons.why_not_split_in_secret,
    hint="The players see only that they are away",
)
LEAVE_BEHIND = Command(
    "&Leave Behind", _leave_behind, why_not=reasons.why_not_present, hint="They stay here while the rest go on"
)
RETURN_TO_PARTY = Command(
    "&Back with the Party", _return_to_party, why_not=reasons.why_not_return, hint="At once, however far away it is"
)
RENAME = Command("&Rename the Group", _rename)
TOGGLE_SECRET = Command(
    "&Hide the Group", _toggle_secret, why_not=reasons.why_not_secret_group, current_text=_secrecy_text
)
DISBAND = Command("&Disband the Group", _disband, why_not=reasons.why_not_disband)
