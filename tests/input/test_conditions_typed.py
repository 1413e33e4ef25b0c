"""A condition typed on one line."""

import pytest
from msgspec.structs import replace

from tracker import starter
from tracker.input import typed_conditions, typed_effects
from tracker.model.base import UserError
from tracker.model.definitions import Condition
from tracker.text.health import condition_words

RULES = starter.rules()
LEG = RULES.conditions[0]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("disabled LEG", LEG),
        ("Disabled leg, 1d10 days", replace(LEG, days="1d10", until="")),
        ("Disabled leg for good", replace(LEG, until="")),
        ("Studying at the Guild for 7 days", Condition(0, "Studying at the Guild", days="7")),
        ("Studying, 7", Condition(0, "Studying", days="7")),
        ("Held in cell 7", Condition(0, "Held in cell 7")),
        ("Cut: M at most 2; until morning", Condition(0, "Cut", typed_effects.parse("M at most 2"), until="morning")),
        (
            'Haunted: daily WP test, Fel -10, "cold, 3 days"',
            Condition(0, "Haunted", typed_effects.parse('Fel -10, "cold, 3 days"'), daily_test="WP"),
        ),
    ],
)
def test_a_line_is_read(text, meant):
    assert typed_conditions.read(RULES, text) == meant


@pytest.mark.parametrize("text", [": WS -10", "Cut: soon", "Cut, 0 days", "Cut: daily M test", "Cut: M at most 9999"])
def test_a_bad_line_is_refused(text):
    with pytest.raises(UserError):
        typed_conditions.read(RULES, text)


def test_every_length_reads_back():
    for condition in (*RULES.conditions, Condition(0, "A", days="1"), Condition(0, "B", days="2d10+1")):
        assert typed_conditions.read_length(condition_words.lasts(condition)) == (condition.days, condition.until)
