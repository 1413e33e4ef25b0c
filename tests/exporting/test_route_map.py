"""A chronicle's PDF shows the ground that was covered in it."""

import pytest

from tests.exporting.test_export import exported
from tests.support import evening
from tests.support.pdfs import pages
from tests.support.playing import act, arrived, bound, campaign_of, person
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker import cli
from tracker.mapping import travelled
from tracker.mapping.grounds import grounds_of
from tracker.rules import clock, secrets
from tracker.rules.story import notes
from tracker.rules.travel import legs
from tracker.storage import codec
from tracker.text.journal import chronicle


def position(campaign):
    return pytest.approx(grounds_of(campaign).position(legs.position(campaign.groups[0])))


def test_the_command_puts_the_map_in_the_pdf_only_if_someone_travelled(qapp, tmp_path):
    def first_page(campaign):
        (tmp_path / "game.json").write_bytes(codec.encode(campaign))
        assert not cli.main(["export", str(tmp_path / "game.json"), str(tmp_path / "out.pdf"), "--force"])
        return pages((tmp_path / "out.pdf").read_bytes())[0]

    page = first_page(evening.played())
    assert all(words in page for words in ("Carroburg", "Mittelmund", "The scouts", "Its coasts and borders"))
    assert "map" not in first_page(on_the_road())


@pytest.mark.parametrize("via", ["", "Mittelmund: 1"])
def test_a_game_nights_route_runs_from_where_it_began_to_where_it_ended(qapp, via):
    before = evening.until(start := bound(campaign_of(person(M=4)), "Altdorf", "Middenheim", via), start.day + 2)
    after = evening.until(act(before, notes.begin_game_night, "Friday"), before.day + 8)
    later = arrived(act(after, notes.begin_game_night, "Saturday"))
    for campaign in (after, later):
        view = secrets.for_players(campaign)
        *_, friday = chronicle.game_nights(view.campaign.journal)
        shown = travelled.scene_of(view, friday).overlay
        first = shown.routes[0].ahead[0].points
        assert position(before) in (first[0], first[-1])
        assert shown.groups[0].at == position(after)


def test_the_players_map_shows_no_secret_group_or_event(qapp, tmp_path):
    plain = on_the_road()
    hiding = prepared(with_rider(plain, start="Middenheim"), "Ambush", "Delberz")
    plain, hiding = (act(campaign, clock.advance, 3) for campaign in (plain, hiding))
    assert exported(hiding, tmp_path / "a.pdf") == exported(plain, tmp_path / "a.pdf")
    view = secrets.view_for(hiding, players=False)
    assert [route.mark for route in travelled.scene_of(view, hiding.journal).overlay.routes] == ["party", "rival"]
