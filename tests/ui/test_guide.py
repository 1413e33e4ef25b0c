"""The guide works when it is followed to the letter, in each language. `tests.support.reader` follows it."""

import pytest

from tests.support import made_up, reader
from tracker import language


@pytest.mark.parametrize("code", reader.GUIDES)
def test_every_step_works_and_the_window_says_what_the_page_quotes(code):
    done = made_up.run(language.LOCALE, "tests.support.reader", reader.GUIDES[code], code=code).split()
    assert min(map(done.count, ("name", "text", "quotation"))) >= 10
    assert (done.count("block"), done[-2:]) == (2, ["name", "block"]), "It copies a party, and ends with the recap."


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("**Create**", "**Begin**"),
        ("**Edit > Paste Characters…**", "**Edit > Paste**"),
        ("`Altdorf`", "`Nuln`"),
        ("Press F5,", "Press F3,"),
        ("• The party travelled 20 miles.", "• The party travelled 21 miles."),
    ],
)
def test_a_page_that_has_drifted_from_the_window_fails(start, tmp_path, right, wrong):
    text = reader.GUIDES["en"].read_text("utf-8")
    (page := tmp_path / "guide.md").write_text(text.replace(right, wrong, 1), "utf-8")
    with pytest.raises(AssertionError, match=r"guide\.md, line \d+"):
        reader.Reader(start(), page).follow()
