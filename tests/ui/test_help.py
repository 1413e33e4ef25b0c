from PySide6.QtCore import QEvent, QPoint, Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.playing import campaign_of
from tests.support.user import settle
from tracker import VERSION, language
from tracker.model.definitions import Condition, Disease, MutationRow
from tracker.rules import house_rules
from tracker.storage import folders
from tracker.ui.help import guide, typeset
from tracker.ui.widgets import theme


def pages(user):
    view = user.find("Pages")
    return [view.item(row).text() for row in range(view.count())]


def read(user, title):
    user.find("Pages").setCurrentRow(pages(user).index(title))
    return " ".join(user.find("Page").toPlainText().split())


def follow(user, words):
    page = user.find("Page")
    cursor = QTextCursor(page.document())
    cursor.setPosition(page.document().find(words).selectionStart())
    QTest.mouseClick(page.viewport(), Qt.LeftButton, pos=page.cursorRect(cursor).center() + QPoint(6, 0))
    settle()


def test_the_reference_has_the_tables_and_follows_the_campaign(demo):
    demo.menu("Help", "Quick Reference")
    assert not demo.dialog.isModal()
    assert "Miles an hour 1 2 2.5 3.5 4.5 5.5 6 7 8 9" in read(demo, "Movement")
    assert "24 more Damage 3 5 7 9 11 13 15 17 20" in read(demo, "Falling")
    assert "Drizzle 10% the book’s Heavy rain 25% our estimate" in read(demo, "Transport and weather")
    assert "table is empty" in read(demo, "Mutations")
    controller = demo.window.controller
    controller.perform("Edit", house_rules.set_mutations, (MutationRow(96, 100, "Fur"),))
    controller.perform("Edit", house_rules.put_disease, Disease(0, "<b>Hans</b> & Söhne", "d10", notes="<img src=x>"))
    controller.perform("Edit", house_rules.configure, week=8)
    assert "96–00 Fur" in read(demo, "Mutations")
    assert "<b>Hans</b> & Söhne d10 days <img src=x>" in read(demo, "Diseases")
    assert "A week 8 days" in read(demo, "Our rulings")


def test_the_reference_has_insanity_and_the_starter_conditions_but_not_the_gms_own(demo):
    demo.window.controller.perform("Edit", house_rules.put_condition, Condition(0, "Marked by the cult"))
    demo.menu("Help", "Quick Reference")
    page = read(demo, "Conditions and Insanity")
    assert "Broken ribs until treated WS" in page
    assert "6 or more (8 with Strong-minded)" in page
    assert "cult" not in page


def test_search_walks_the_matches_across_pages(demo):
    demo.menu("Help", "Quick Reference")
    demo.type("scurvy")
    assert pages(demo) == ["Diseases", "Our rulings"]
    assert demo.find("Page").textCursor().selectedText() == "Scurvy"
    demo.press("Return")
    assert demo.find("Page").toPlainText().startswith("Our rulings")
    demo.fill("Search", "zzz")
    assert "Not found" in demo.labels()


def test_the_reference_follows_the_theme_and_goes_with_its_campaign(demo):
    demo.menu("Help", "Quick Reference")
    for scheme in ("light", "dark"):
        theme.apply(scheme)
        settle()
        table = demo.find("Page").document().rootFrame().childFrames()[0]
        assert table.cellAt(0, 0).format().background().color() == theme.colours["muted_wash"]
    demo.window.files.create(campaign_of(), folders.file_for("Other"))
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert demo.dialog is None


def test_the_guide_follows_links_goes_back_and_fits_pictures(start, tmp_path, monkeypatch):
    (tmp_path / "images").mkdir()
    picture = QImage(2000, 500, QImage.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "images/wide.png"))
    (tmp_path / "guide.md").write_text("# Start\n\n[Far](z.md#the-end) [Gone](../README.md)\n\n![A](images/wide.png)")
    long_page = "# Linked\n\n[Aside](a.md)\n\n" + "Words.\n\n" * 300 + "## The end\n\n" + "More.\n\n" * 60
    (tmp_path / "z.md").write_text(long_page)
    (tmp_path / "a.md").write_text("# Other")
    monkeypatch.setattr(guide, "DOCS", tmp_path)
    user = start()
    user.menu("Help", "Guide")
    assert pages(user) == ["Start", "Linked"]
    page = user.find("Page")
    for width in (700, 600):
        user.dialog.resize(width, 500)
        settle()
        shown = typeset.runs(page.document())[-1][1].toImageFormat()
        assert page.viewport().width() - 60 < shown.width() == 4 * shown.height() < page.viewport().width()
        assert not page.horizontalScrollBar().maximum()
    follow(user, "Far")
    assert page.cursorForPosition(QPoint(30, 8)).block().text() == "The end"
    user.click("Back")
    assert page.toPlainText().startswith("Start")
    assert not page.document().find("Gone").charFormat().isAnchor()
    follow(user, "Gone")
    assert page.toPlainText().startswith("Start")
    read(user, "Linked")
    follow(user, "Aside")
    assert (page.toPlainText(), pages(user)) == ("Other", ["Start", "Linked"])


def test_help_lists_the_pages_for_gms_and_every_link_in_them_turns_to_a_page(start):
    user = start()
    user.menu("Help", "Guide")
    viewer = user.dialog
    listed = set(viewer.titles)
    for_developers = {path.name for path in guide.DOCS.glob("*.md")} - listed
    assert {"architecture.md", "performance.md", "file-format.md"} <= for_developers
    assert for_developers <= {"architecture.md", "performance.md", "file-format.md", "building.md", "translating.md"}
    for name in listed:
        viewer.turn_to(name)
        links = {look.anchorHref() for _, look in typeset.runs(viewer.browser.document()) if look.isAnchor()}
        for link in (link for link in map(QUrl, links) if link.isRelative()):
            viewer.browser.anchorClicked.emit(link)
            assert viewer.page == (link.path() or name)
            user.click("Back")


def test_the_shipped_manual_opens_once_and_about_says_where_things_are(start, home):
    user = start()
    user.menu("Help", "Guide")
    viewer = user.dialog
    assert "Rules packs" in read(user, "House rules")
    user.menu("Help", "Guide")
    assert user.dialog is viewer
    user.press("Esc")
    user.menu("Help", "About")
    assert VERSION in user.labels()
    assert "unofficial" in user.labels()
    assert user.find("Backups").text() == str(home / "backups")


def test_the_guides_pictures_fit_when_it_first_opens(demo):
    demo.menu("Help", "Guide")
    page = demo.find("Page")
    widths = {look.toImageFormat().width() for _, look in typeset.runs(page.document()) if look.isImageFormat()}
    assert page.viewport().width() - 60 < max(widths) < page.viewport().width()
    assert not page.horizontalScrollBar().maximum()


def test_there_is_a_gap_between_the_guides_paragraphs(demo):
    demo.menu("Help", "Guide")
    document = demo.find("Page").document()
    prose = [block for block in typeset.blocks(document) if len(block.text()) > 120]
    layout = document.documentLayout()
    for block in prose:
        assert layout.blockBoundingRect(block).top() - layout.blockBoundingRect(block.previous()).bottom() >= 4
    assert prose


def test_help_opens_a_pages_translation_where_there_is_one(demo, tmp_path, monkeypatch):
    (tmp_path / "pl").mkdir()
    for name, text in {
        "guide.md": "# Guide\n\n[Travel](travel.md)",
        "travel.md": "# Travel\n\nBack to the [beginning](guide.md).",
        "pl/guide.md": "# Przewodnik\n\n[Podróż](../travel.md)\n\n[Po angielsku](../guide.md)",
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.setattr(guide, "DOCS", tmp_path)
    monkeypatch.setattr(language, "current", lambda: "pl")
    demo.menu("Help", "Guide")
    assert pages(demo) == ["Przewodnik", "Travel"]
    for link, page in (("Podróż", "travel.md"), ("beginning", "pl/guide.md"), ("Po angielsku", "guide.md")):
        follow(demo, link)
        assert demo.dialog.page == page


def test_about_says_that_the_translations_are_model_made(demo):
    demo.menu("Help", "About")
    assert "made by a language model, and no native speaker has reviewed them" in demo.labels()
