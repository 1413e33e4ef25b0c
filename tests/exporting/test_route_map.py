"""A chronicle's PDF shows the ground that was covered in it."""

import pytest

from tests.exporting.test_export import exported
from tests.support import evening
from tests.support.pdfs import pages
from tests.support.playing import act, arrived, bound, campaign_of, person, place
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker import cli
from tracker.mapping import travelled
from tracker.mapping.grounds import grounds_of
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.story import notes
from tracker.rules.travel import legs, planning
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


@pytest.mark.parametrize("party_moves", [False, True])
def test_a_group_that_has_rejoined_is_named_only_on_the_map_of_an_earlier_night(qapp, party_moves):
    campaign = act(campaign_of(person(M=4), person("Pip", M=4)), planning.locate, place("Altdorf"))
    campaign = act(act(campaign, groups.split, "Scouts", [2]), notes.begin_game_night, "Friday")
    campaign = act(arrived(bound(campaign, "Altdorf", "Delberz", group=2), 2), notes.begin_game_night, "Saturday")
    goal = "Bögenhafen" if party_moves else "Altdorf"
    campaign = arrived(bound(campaign, "Delberz", goal, group=2), 2)
    if party_moves:
        campaign = arrived(bound(campaign, "Altdorf", goal))
    view = secrets.for_players(act(campaign, groups.join, 2))
    saturday, friday = (
        travelled.scene_of(view, night).overlay for night in chronicle.game_nights(view.campaign.journal)
    )
    assert [pin.label for pin in friday.groups] == ["Scouts"]
    assert [(pin.label, pin.at) for pin in saturday.groups] == [("The party", position(campaign))]
