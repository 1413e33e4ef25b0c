"""Menu commands. Their dialogs are imported when first used."""

from tracker.ui.desk import Desk


def settings(desk: Desk) -> None:
    raise NotImplementedError


def diseases(desk: Desk) -> None:
    raise NotImplementedError


def mutations(desk: Desk) -> None:
    raise NotImplementedError


def transports(desk: Desk) -> None:
    raise NotImplementedError


def weather(desk: Desk) -> None:
    raise NotImplementedError


def import_pack(desk: Desk) -> None:
    raise NotImplementedError


def export_pack(desk: Desk) -> None:
    raise NotImplementedError


def quick_reference(desk: Desk) -> None:
    raise NotImplementedError


def guide(window: object) -> None:
    raise NotImplementedError


def about(window: object) -> None:
    raise NotImplementedError
