"""The manual names only what the window has, and its links lead somewhere.

`tests/ui/commands/test_menus.py` also walks each menu path through the real menus.
"""

import re

import pytest

from tests.support.locations import ROOT
from tools import messages
from tracker.ui.help import typeset

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
_LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def _prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def _name(page):
    return page.relative_to(ROOT).as_posix()


def _plain(label):
    """A page may leave out a label's dots, and need not follow the capitals of a menu."""
    return " ".join(label.replace("&", "").replace("'", "’").removesuffix("…").casefold().split())


@pytest.fixture(scope="module")
def labels():
    ids = (message.id for message in messages.extracted() if message.id)
    return {_plain(text) for each in ids for text in ([each] if isinstance(each, str) else each)}


def _linked_pages(page):
    return {(page.parent / path).resolve() for path, _ in _LINK.findall(_prose(page)) if path.endswith(".md")}


# The guide's own names are checked by following it, and the rules use bold for their terms.
@pytest.mark.parametrize("page", sorted(_linked_pages(DOCS / "guide.md") - {DOCS / "rules.md"}), ids=_name)
def test_every_bold_name_is_one_that_the_window_uses(page, labels):
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(_prose(page).split()))
    names = {name for path in bold for name in path.split(" > ")} - {"⋯"}
    assert sorted(name for name in names if _plain(name) not in labels) == []


@pytest.mark.parametrize("page", PAGES, ids=_name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    def leads_somewhere(path, anchor):
        target = page.parent / path if path else page
        if not (anchor and target.is_file()):
            return target.exists()
        return anchor in map(typeset.slug, re.findall(r"^#+ (.+)", _prose(target), re.MULTILINE))

    assert [link for link in _LINK.findall(_prose(page)) if not leads_somewhere(*link)] == []


def test_every_picture_is_on_a_page():
    shown = {(page.parent / path).resolve() for page in PAGES for path, _ in _LINK.findall(_prose(page))}
    assert [picture.name for picture in (DOCS / "images").iterdir() if picture.resolve() not in shown] == []


@pytest.mark.parametrize("page", sorted(DOCS.glob("*/guide.md")), ids=_name)
def test_a_translated_guide_links_to_every_page_that_the_original_does(page):
    assert _linked_pages(page) >= _linked_pages(DOCS / "guide.md")
