"""Splitting, joining and hiding groups. These act on the selected characters, or on `controller.group`."""

from functools import partial

from tracker.language import tr
from tracker.rules.characters import groups, roster
from tracker.rules.story import people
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
    if controller.perform(tr("Split off"), roster.split_off, name, members, secret=secret, discreet=controller.hiding):
        _choose_newest(controller)
        controller.go_to(Field.DESTINATION)


def add_rival(controller: Controller) -> None:
    from tracker.ui.roster.rival_dialog import RivalDialog

    dialog = RivalDialog(controller)
    dialog.accepted.connect(partial(_choose_newest, controller))
    dialog.open()


def move_to(controller: Controller, group_id: int) -> None:
    if controller.perform(tr("Move to a group"), roster.move_to, group_id, _ids(controller)):
        controller.select(controller.who)


def join(controller: Controller, group_id: int, target_id: int) -> None:
    if controller.perform(tr("Join groups"), groups.join, target_id, group_id):
        controller.select_group(target_id)


def _leave_behind(controller: Controller) -> None:
    if controller.perform(tr("Leave behind"), roster.leave_behind, _ids(controller)):
        controller.unmark()
        # Keep the planner on the party, not on those who were left behind.
        controller.select_group(controller.campaign.groups[0].id)


def _stay_here(controller: Controller) -> None:
    controller.perform(tr("Stay here"), people.leave, controller.who)


def _return_to_party(controller: Controller) -> None:
    if controller.perform(tr("Back with the party"), roster.return_to_party, _ids(controller)):
        controller.select(controller.who)


def _rename(controller: Controller) -> None:
    controller.rename_wanted.emit(controller.group.id)


def set_secret(controller: Controller, group_id: int, secret: bool) -> None:
    controller.perform(tr("Hide a group") if secret else tr("Reveal"), groups.set_secret, group_id, secret)


def _toggle_secret(controller: Controller) -> None:
    set_secret(controller, controller.group.id, not controller.group.secret)


def _secrecy_text(controller: Controller) -> str:
    return tr("Re&veal the Group") if controller.group.secret else tr("&Hide the Group")


def _disband(controller: Controller) -> None:
    controller.perform(tr("Disband"), groups.disband, controller.group.id)


SPLIT_IN_SECRET = Command(
    tr("Split Off in &Secret"),
    partial(split_off, secret=True),
    why_not=reasons.why_not_split_in_secret,
    hint=tr("The players see only that they are away"),
)
LEAVE_BEHIND = Command(
    tr("&Leave Behind"), _leave_behind, why_not=reasons.why_not_present, hint=tr("They stay here while the rest go on")
)
STAY_HERE = Command(
    tr("Stay Here as a &Person"),
    _stay_here,
    why_not=reasons.why_not_present,
    hint=tr("The selected character leaves the cards, and is kept with this place’s people"),
)
RETURN_TO_PARTY = Command(
    tr("&Back with the Party"),
    _return_to_party,
    why_not=reasons.why_not_return,
    hint=tr("At once, however far away it is"),
)
RENAME = Command(tr("&Rename the Group"), _rename)
TOGGLE_SECRET = Command(
    tr("&Hide the Group"), _toggle_secret, why_not=reasons.why_not_secret_group, current_text=_secrecy_text
)
DISBAND = Command(tr("&Disband the Group"), _disband, why_not=reasons.why_not_disband)
