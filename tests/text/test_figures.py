from fractions import Fraction as F

import pytest

from tests.support.playing import campaign_of, infected, person
from tracker.model import numbers
from tracker.model.base import UserError
from tracker.rules.characters import profile
from tracker.text import figures


def test_a_number_explains_itself():
    campaign = infected(infected(campaign_of(person(T=35, Int=12)), 1, "Stenchfoot Fever"), 1, "Scurvy Madness")
    rules, gerta = campaign.rules, campaign.character(1)
    assert figures.explain(rules, gerta, "T").splitlines() == [
        "Toughness",
        "T 8 = 35 − 20 Stenchfoot Fever, halved by Scurvy Madness",
        "TB 0",
        "For death, 35 counts: temporary penalties are left out.",
    ]
    assert figures.target(profile.target(rules, gerta, "Perception", 20)) == (
        "Int 0 = 12 − 20 Stenchfoot Fever, but never below 0, halved by Scurvy Madness; halved, untrained; + 20 Easy"
    )


def test_a_percentage_never_rounds_a_risk_or_a_hope_away():
    chances = (0, 1e-30, 0.01, 0.244, 0.99, 0.996, 1, None)
    assert [figures.percent(chance) for chance in chances] == ["0%", "<1%", "1%", "24%", "99%", ">99%", "100%", "?"]


def test_lists():
    assert [figures.listed("ABCD"[:n], 3) for n in range(5)] == ["", "A", "A and B", "A, B and C", "A, B and 2 more"]


@pytest.mark.parametrize(
    ("number", "places", "shown"),
    [(F(100), 2, "100"), (F(100), 0, "100"), (F(0), 0, "0"), (F("11.8825"), 2, "11.88"), (F(1, 999), 2, "<0.01")],
)
def test_numbers_are_rounded_only_to_be_shown(number, places, shown):
    assert numbers.show(number, places) == shown
    assert numbers.restore(numbers.store(number)) == number


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("12,5", "12.5"), (" 10 % ", "10"), (".1", "0.1"), ("0.30000000000000004",) * 2, ("1\u00a0200,5", "1200.5")],
)
def test_typed_numbers_are_exact(typed, meant):
    assert numbers.parse(typed, "Miles", 0, 2000) == F(meant)


@pytest.mark.parametrize(
    "typed", ["", "nan", "inf", "1e2", "1/2", "1,000", "+1,500", "1 20", "−1", "2001", "9" * 5000], ids=len
)
def test_numbers_that_are_refused(typed):
    with pytest.raises(UserError, match="Miles"):
        numbers.parse(typed, "Miles", 0, 2000)


def test_dice_expressions():
    assert [numbers.parse_dice(text, "Days") for text in ("5", "D10", "2d10 − 1")] == [
        (0, 0, 5),
        (1, 10, 0),
        (2, 10, -1),
    ]
    for text in ("soon", "0d10", "21d10", "1d1", "4001"):
        with pytest.raises(UserError, match="Days"):
            numbers.parse_dice(text, "Days")
