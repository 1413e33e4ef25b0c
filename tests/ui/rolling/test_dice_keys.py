"""The dice prompt's keys are letters of the language in use."""

import json

import pytest

from tests.support import made_up
from tracker import language


@pytest.mark.parametrize(("code", "keys"), [("en", "NBYRA"), ("pl", "NWTRC"), ("fr", "NROLT")])
def test_each_button_is_pressed_by_the_key_that_it_shows_and_the_prompt_keeps_its_width(code, keys):
    found = json.loads(made_up.run(language.LOCALE, "tests.support.dice_keys", code=code))
    assert found["keys"] == keys
    assert found["rolls"][:2] == [[1, 99], [1, 1]]
    assert {who for who, _ in found["rolls"]} == {1, 2, 3}
    assert len(found["widths"]) == 1
