"""The Rules menu's commands. Their dialogs are imported when first used."""

from tracker.ui.desk import Desk


def settings(desk: Desk) -> None:
    from tracker.ui.house_rules.settings import SettingsDialog

    SettingsDialog(desk).open()


def diseases(desk: Desk) -> None:
    from tracker.ui.house_rules.diseases import DiseasesDialog

    DiseasesDialog(desk).open()


def mutations(desk: Desk) -> None:
    from tracker.ui.house_rules.mutations import MutationsDialog

    MutationsDialog(desk).open()


def transports(desk: Desk) -> None:
    from tracker.ui.house_rules.road import ListDialog, TransportRow

    ListDialog(desk, TransportRow, 760).open()


def weather(desk: Desk) -> None:
    from tracker.ui.house_rules.road import ListDialog, WeatherRow

    ListDialog(desk, WeatherRow, 580).open()


def import_pack(desk: Desk) -> None:
    from tracker.ui.house_rules import packs

    packs.import_pack(desk)


def export_pack(desk: Desk) -> None:
    from tracker.ui.house_rules import packs

    packs.export_pack(desk)
