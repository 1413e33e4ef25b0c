"""What the GM types, in each real language. A process has one language, so each has one that checks every case."""

import json

import pytest

from tests.support import made_up
from tracker import language

EVENTS = """\
Name,When,Notes,Repeats,Days between,Exposes to
"Step 0","km 12.5","","","","Bloody Flux"
"Step 2","1 day after Step 0","","","","Green Pox"
"""


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["12.5 mi", "5,000", "25%", "1d10"]),
        ("pl", ["12,5 mi", "5\u00a0000", "25%", "1k10"]),
        ("fr", ["12,5 mi", "5\u00a0000", "25\u00a0%", "1d10"]),
    ],
)
def test_own_forms_and_english_are_understood_and_exports_are_english(code, written):
    found = json.loads(made_up.run(language.LOCALE, "tests.support.typed_checks", code=code))
    assert found["failures"] == []
    assert found["checked"] > 500
    assert [text.replace("\u00a0mi", " mi") for text in found["written"]] == written
    events, party = found["exports"]
    assert set(EVENTS.splitlines()) < set(events.splitlines())
    assert '"at Delberz, evening"' in events and '"2 days after reaching km 80"' in events
    assert '"Navigation, Sail +10, Trade (Cook, Baker)"' in party
