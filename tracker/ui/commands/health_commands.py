"""Tests, illness and Wounds for the selected character."""

from tracker.ui.binding.controller import Controller


def test(controller: Controller) -> None:
    from tracker.ui.rolling.skill_test import SkillTestDialog

    SkillTestDialog(controller).open()


def infect(controller: Controller) -> None:
    from tracker.ui.rolling.exposure import ExposureDialog

    ExposureDialog(controller).open()


def arrange_care(controller: Controller) -> None:
    from tracker.ui.rolling.care import CareDialog

    CareDialog(controller).open()


def treat(controller: Controller, illness_id: int | None = None) -> None:
    from tracker.ui.rolling.treatment import TreatmentDialog

    TreatmentDialog(controller, illness_id).open()


def fall(controller: Controller) -> None:
    from tracker.ui.rolling.fall import FallDialog

    FallDialog(controller).open()


def insanity(controller: Controller) -> None:
    from tracker.ui.rolling.insanity import InsanityDialog

    InsanityDialog(controller).open()


def after_fight(controller: Controller) -> None:
    from tracker.ui.rolling.aftermath import AftermathDialog

    AftermathDialog(controller).open()
