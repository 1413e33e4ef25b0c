import os
import re
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtGui import QTextDocument

from tests.support.pdfs import pages
from tests.support.playing import act, campaign_of, infected, person, travelling
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker import starter
from tracker.exporting import chronicle_text, export, party_page
from tracker.importing import party_sheet
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.model.journal import Entry, Journal
from tracker.rules import clock, house_rules, secrets
from tracker.rules.secrets import View
from tracker.rules.story import events, notes
from tracker.storage import codec
from tracker.text import handout
from tracker.text.journal import chronicle


def drawn(data):
    """A PDF without the time and the random id that each is given."""
    return re.sub(rb"\(D:[^)]*\)|Date=\"[^\"]*\"|uuid:[-0-9a-f]+|/ID \[.*?\]", b"", data)


def exported(campaign, path, **options):
    export.write(campaign, path, **options)
    return drawn(path.read_bytes())


def test_the_gm_has_everything_and_the_players_no_secret(tmp_path):
    campaign = act(starter.sick_party(1), notes.write, "The miller did it")
    gm, players = (exported(campaign, tmp_path / "out.MD", players=flag).decode() for flag in (False, True))
    assert "### Festag, 28 Jahrdrung 2522\n\n- Gerta joins the campaign.\n" in gm
    assert "- Gerta catches Neiglish Rot, for 30 days. *(secret)*" in gm
    assert "- The miller did it *(private)*" in gm
    assert "71 against 35" in gm
    assert "> Durak caught Weevil Cough." in players
    assert not re.search("Neiglish|miller|secret", players)


@pytest.mark.parametrize("ending", [".md", ".pdf", ".csv", "sheet"])
def test_what_players_get_is_the_same_with_and_without_secrets(qapp, tmp_path, ending):
    without = travelling(campaign_of(person(T=60), person("Pip")), 200)
    hiding = infected(without, 1, "Neiglish Rot", secret=True)
    hiding = act(hiding, events.put_event, Event(0, "Ambush", hiding.day + 3, private=True))
    hiding = act(hiding, events.put_event, Event(0, "Betrayal", hiding.day + 5, deadline=True, private=True))
    hiding = act(act(hiding, clock.advance, 2, rolls=[100, 1]), notes.write, "The miller did it")
    hiding, without = act(hiding, clock.next_day, rolls=[100]), act(without, clock.advance, 3)

    def got(campaign, players):
        if ending == "sheet":
            return drawn(party_page.pdf(secrets.view_for(campaign, players)))
        return exported(campaign, tmp_path / f"out{ending}", players=players)

    hiding = replace(hiding, characters=(replace(hiding.characters[0], notes="A cultist"), hiding.characters[1]))
    assert got(hiding, True) == got(without, True)
    assert got(hiding, False) != got(without, False)


def test_the_players_itinerary_does_not_tell_when_an_illness_ends():
    def sheet(days, allowed):
        campaign = travelling(infected(campaign_of(person()), 1, "Weevil Cough", days=days), 100)
        view = secrets.for_players(act(campaign, house_rules.configure, players_see_days_left=allowed))
        [group] = handout.travelling(view)
        return (
            handout.journey(view, group),
            handout.days(view, group, 30),
            handout.member(view, view.campaign.character(1)),
        )

    assert sheet(2, False) == sheet(4, False)
    assert all(short != long for short, long in zip(sheet(2, True), sheet(4, True), strict=True))


MARKUP = ["# ", "- ", "+ ", "1. ", "2) ", "===", "---", "```", "    ", "\n", "\r", "*", "_", "~~", "|", "\\", "> ", "a"]
MARKUP += ["<b>", "&amp;", "[a](b)", "![a](b)", "http://a.example", "www.a.example", "a@b.example", "[ ] ", ":-:", "é"]


@given(st.lists(st.sampled_from(MARKUP), max_size=12).map("".join).filter(str.strip))
@example("a\n===\n# b\n\n    c\n1. d")
def test_whatever_is_typed_reads_back_from_markdown_as_the_same_plain_words(qapp, typed):
    journal = Journal().extended([Entry(1, "note", text=typed), Entry(1, "joined", 1)])
    campaign = campaign_of(person())
    campaign = replace(campaign, name=typed, journal=journal, characters=(replace(campaign.characters[0], name=typed),))
    document = QTextDocument()
    document.setMarkdown(chronicle_text.markdown(chronicle.tell(View(campaign), chronicle.Scope())))
    words = " ".join(typed.split())
    text = " ".join(document.toPlainText().split())
    assert text.startswith(f"{words} The GM’s chronicle")
    assert text.endswith(f"1 Nachexen 0 {words} {words} joins the campaign.")
    assert not re.search("<a |<img|<table|<ol|<pre", document.toHtml())


def test_the_pdf_numbers_its_pages_keeps_text_as_typed_and_strands_no_heading(qapp, tmp_path):
    told = [Entry(n, "note", text="<b>Żółć</b> & Söhne " * (n * 7 % 23 + 1)) for n in range(1, 200)]
    told[::9] = [Entry(entry.day, "game_night") for entry in told[::9]]
    told[-1] = Entry(199, "note", text="word " * 3000)
    export.write(replace(campaign_of(), journal=Journal().extended(told)), tmp_path / "out.pdf")
    read = pages((tmp_path / "out.pdf").read_bytes())
    assert "<b>Żółć</b> & Söhne" in read[0]
    assert "".join(read).count("word") == 3000
    for number, page in enumerate(read, 1):
        *_, last, foot = filter(str.strip, page.splitlines())
        assert foot.split() == ["Test", str(number)]
        assert re.search("Żółć|Söhne|&|word", last)


@pytest.mark.parametrize(("people", "says"), [(12, "Éléonore 11"), (60, "more, for whom there is no room")])
def test_the_party_sheet_is_one_page_with_a_large_party_on_a_long_journey(qapp, people, says):
    party = [person(f"Éléonore {n}", talents=tuple(f"Talent {t} 🎲" for t in range(90))) for n in range(people)]
    [page] = pages(party_page.pdf(View(travelling(infected(campaign_of(*party), 1, "Kruts"), 5000))))
    assert all(words in page for words in (says, "Kruts · 5 days", "more days"))
    assert page.split("more days")[-1].split().count("Arrives") == 1


@pytest.mark.parametrize("riders", [1, 8])
def test_the_party_sheet_has_every_open_group_s_journey_and_cuts_no_text(qapp, riders):
    campaign = on_the_road(person("Pip", career="Apprentice to the Master of the Imperial Gunnery School"))
    campaign = prepared(
        campaign, "The long awaited wedding of the miller’s youngest daughter", "tomorrow", private=False
    )
    for number in range(riders):
        campaign = with_rider(campaign, secret=False, name=f"Rider {number}")
    [page] = pages(party_page.pdf(secrets.for_players(with_rider(campaign, name="Assassin"))))
    assert all(f"Rider {number}: the journey to Altdorf" in page for number in range(riders))
    assert "The party: the journey to Middenheim" in page and "Assassin" not in page
    if riders == 1:
        assert "daughter" in page and "School" in page and not re.search(r"\w…", page)


def test_the_csv_imports_again(tmp_path):
    campaign = campaign_of(person("=Gerta", T=41, notes="A cultist"))
    export.write(campaign, tmp_path / "party.csv", players=False)
    [again] = party_sheet.load(tmp_path / "party.csv", campaign.rules)
    assert (again.name, again.sheet.T, again.notes) == ("=Gerta", 41, "A cultist")


@pytest.mark.parametrize(
    ("name", "cause"), [("out.txt", ".md or .pdf"), ("game.md", "is a campaign file"), ("no/out.md", "Cannot write")]
)
def test_a_bad_destination_is_a_mistake_that_changes_nothing(tmp_path, name, cause):
    campaign = campaign_of(person())
    (tmp_path / "game.md").write_bytes(codec.encode(campaign))
    with pytest.raises(UserError, match=cause):
        export.write(campaign, tmp_path / name)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [codec.encode(campaign)]


@pytest.mark.parametrize("wrong", [{}, {"QT_QPA_PLATFORM": "nonsense", "QT_QPA_PLATFORMTHEME": "gtk3"}])
def test_the_command_needs_no_display(tmp_path, wrong):
    (tmp_path / "game.json").write_bytes(codec.encode(campaign_of(person())))
    bare = {k: v for k, v in os.environ.items() if k not in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")}
    command = [sys.executable, "-c", "from tracker.cli import main; raise SystemExit(main())"]
    ran = subprocess.run(
        [*command, "export", "game.json", "out.pdf"], cwd=tmp_path, env=bare | wrong, capture_output=True
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_the_party_sheet_s_headings_are_whole_and_apart_in_kilometres_and_in_longer_words(qapp, monkeypatch):
    headings = (*handout.COLUMNS[:-4], "Żywotność", "PO", "Destin", "Fortune")
    monkeypatch.setattr(handout, "COLUMNS", headings)
    campaign = act(travelling(campaign_of(person()), 100), house_rules.configure, units="km")
    [page] = pages(party_page.pdf(View(campaign)))
    assert {*headings, "Kilometres"} <= set(page.split())
