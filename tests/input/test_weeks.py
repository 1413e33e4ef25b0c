import pytest

from tests.support.playing import campaign_of
from tracker.importing import event_sheet, spreadsheet
from tracker.importing.reading import AS_FOUND
from tracker.input import rule_fields, typed_conditions
from tracker.model import numbers
from tracker.model.base import UserError


@pytest.mark.parametrize("text", ["3 weeks", "3 Weeks", "3 tygodnie", "3 semaines", "3 Wochen", "3 semanas", "24 days"])
def test_weeks_are_a_length(text):
    assert rule_fields.read_days(text, "Length", 1) == "24"
    assert typed_conditions.read_length(f"for {text}").days == "24"
    assert numbers.parse_timer(text) == 24
    plot = spreadsheet.from_text(f"When\tEvent\tLasts\ntomorrow\tThe fair\t{text}")
    assert event_sheet.read(plot, campaign_of(), AS_FOUND).items()[0].event.days == 24


def test_dice_of_weeks_are_not_taken_for_days():
    with pytest.raises(UserError, match="1d3 weeks"):
        rule_fields.read_days("1d3 weeks", "Length", 1)
