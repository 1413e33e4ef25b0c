"""Events that hang on events and arrivals."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from tests.support.playing import act, bound, campaign_of, first, person
from tracker.document import Document
from tracker.input import event_editing, when, when_suggestions
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import clock, secrets
from tracker.rules.history import going_back
from tracker.rules.rolling import Attempt
from tracker.rules.story import date_correction, events, scenes
from tracker.rules.travel import planning
from tracker.storage import codec
from tracker.storage.campaign_file import CampaignFile
from tracker.text.calendar import dates, event_times, prepared

TOWN = campaign_of(person(M=4), date="1 Nachexen 2522")
ROAD = bound(TOWN, "Altdorf", "Delberz")


def with_events(campaign, shared=(), **whens):
    for name, text in whens.items():
        campaign = act(campaign, when.put_event, Event(0, name, private=name not in shared), text)
    return campaign


def days(campaign):
    """The day of Nachexen of each event, or how it stands if it has none."""
    return [s.state if s.state == "dropped" or s.day is None else s.day - TOWN.day + 1 for s in scenes.of_all(campaign)]


def due(campaign):
    return [scene.event.name for scene in scenes.due(campaign)]


def until(campaign, name):
    for _ in range(20):
        if name in due(campaign := act(campaign, clock.advance, 99)):
            return campaign
    raise AssertionError(name)


PLOT = with_events(ROAD, Murder="2 days after reaching Delberz", Trial="3 days after Murder")


def test_the_murder_and_the_trial_move_with_the_arrival_and_a_postponement():
    assert days(PLOT) == [10, 13]
    rested = act(act(PLOT, clock.rest), clock.rest)
    assert days(rested) == [12, 15]
    postponed = act(rested, scenes.postpone, 1, 1)
    assert days(postponed) == [13, 16]
    assert [entry.about for entry in postponed.journal if entry.why == "postponed"] == ["Murder", "Trial"]
    assert days(act(until(rested, "Murder"), scenes.postpone, 1, 1)) == [13, 16]
    assert dates.short(until(postponed, "Trial").day) == "16 Nachexen"


def test_a_dream_set_for_night_3_comes_at_mile_56_after_a_rest():
    campaign = until(act(act(with_events(ROAD, Dream="night 3"), clock.next_day), clock.rest), "Dream")
    assert (dates.short(campaign.day), campaign.evening, campaign.groups[0].journey.done) == ("3 Nachexen", True, 56)


def test_days_count_from_the_day_of_writing_if_a_group_is_there_and_have_no_date_off_the_route():
    written = with_events(ROAD, Fair="2 days after reaching Altdorf", Riot="1 day after reaching Nuln")
    assert days(with_events(written, Fine="the day after Riot")) == [3, "waiting", "waiting"]


def test_dropping_carries_all_that_follow_and_bringing_back_leaves_what_was_dropped_by_itself():
    campaign = act(with_events(PLOT, Hanging="the day after Trial", Wake="1 day after Murder"), scenes.drop, 4)
    dropped = act(campaign, scenes.drop, 1)
    assert days(dropped) == ["dropped"] * 4
    with pytest.raises(UserError, match="first: Murder"):
        act(dropped, scenes.undrop, 3)
    assert days(act(dropped, scenes.undrop, 1)) == [10, 13, 14, "dropped"]
    assert not scenes.played(act(act(dropped, clock.advance, 30), clock.advance, 30))


def test_removing_a_step_fixes_the_next_to_its_date_or_leaves_it_waiting():
    removed = act(PLOT, events.remove_event, 1)
    assert days(act(removed, clock.rest)) == [13]
    lost = act(act(PLOT, planning.abandon), events.remove_event, 1)
    assert (days(lost), days(bound(lost, "Altdorf", "Delberz"))) == (["waiting"], [13])


def test_a_loop_and_a_repeat_are_refused_also_in_a_file():
    murder, trial = PLOT.events
    with pytest.raises(UserError, match="loop"):
        act(PLOT, when.put_event, murder, "1 day after Trial")
    with pytest.raises(UserError, match="happens once"):
        act(PLOT, when.put_event, replace(murder, repeat="week"), "tomorrow")
    for broken in (replace(murder, point=None, after=2), replace(murder, point=None, after=9)):
        with pytest.raises(UserError, match="missing, or on a loop"):
            codec.decode(codec.encode(replace(PLOT, events=(broken, trial))))


def test_a_step_of_the_same_day_comes_with_its_cause_and_is_called_off_with_it():
    campaign = until(with_events(ROAD, Ambush="mile 50", Chase="0 days after Ambush"), "Ambush")
    assert due(campaign) == ["Ambush", "Chase"]
    later = act(campaign, scenes.postpone, 1, 1)
    assert (due(later), days(later), due(until(later, "Chase"))) == ([], [3, 3], ["Ambush", "Chase"])


def test_a_corrected_date_moves_each_step_once_or_passes_over_them():
    campaign = with_events(TOWN, A="3 Nachexen", B="1 day after A", C="9 days after B")
    assert days(act(campaign, date_correction.correct, TOWN.day + 5, True)) == [8, 9, 18]
    left = act(campaign, date_correction.correct, TOWN.day + 5)
    assert (days(left), [s.state for s in scenes.of_all(left)]) == ([3, 4, 13], ["happened", "happened", "waiting"])


def test_going_back_makes_the_plot_wait_for_the_arrival_again():
    back = act(until(PLOT, "Trial"), going_back.go_back, going_back.Past(PLOT, PLOT))
    assert (back.events, days(act(back, clock.rest))) == (PLOT.events, [11, 14])


def seen(campaign):
    view = secrets.for_players(campaign).campaign
    return [(event.name, when.typed(*first(view), event)) for event in view.events]


def test_players_get_a_date_only_once_the_private_cause_has_happened_and_never_the_wording():
    whens = {"Murder": "2 days after reaching Delberz", "Trial": "3 days after Murder"}
    assert seen(with_events(ROAD, whens, **whens)) == [("Murder", "10 Nachexen 2522"), ("Trial", "13 Nachexen 2522")]
    campaign = with_events(ROAD, ["Trial"], **whens)
    assert seen(campaign) == seen(campaign := until(campaign, "Murder")) == []
    assert seen(act(campaign, clock.next_day)) == [("Trial", "13 Nachexen 2522")]


def test_an_edit_made_in_the_players_view_keeps_the_plot():
    campaign = with_events(TOWN, ["A", "B"], A="tomorrow", B="2 days after A")
    shown = secrets.for_players(campaign).campaign.events[1]
    renamed = act(campaign, event_editing.save, event_editing.Entered(replace(shown, name="C"), shown, None))
    assert days(act(renamed, scenes.postpone, 1, 1)) == [3, 5]
    assert days(act(campaign, event_editing.save, event_editing.Entered(shown, shown, "0 days after A"))) == [2, 2]


def test_a_plot_is_listed_together():
    campaign = with_events(PLOT, Fair="11 Nachexen", Market="2 Nachexen")
    assert [event.name for _, event in prepared.in_order(campaign)] == ["Market", "Murder", "Trial", "Fair"]
    assert event_times.describe(*first(PLOT), PLOT.events[1]) == "3 days after Murder · Wellentag, 13 Nachexen"


@pytest.mark.parametrize(
    ("text", "date", "evening"),
    [("tonight", "1 Nachexen", True), ("tomorrow afternoon", "2 Nachexen", True), ("next Festag", "4 Nachexen", False),
     ("12 Sigmarzeit evening", "12 Sigmarzeit", True), ("next Bezahltag", "9 Nachexen", False),
     ("in 3 months", "1 Sigmarzeit", False), ("in a week", "9 Nachexen", False), ("Pie Week", "1 Erntezeit", False),
     ("Geheimnisnacht", "Geheimnistag", True), ("Hexensnacht", "Hexenstag", True),
     ("the day after Murder", "11 Nachexen", False), ("two days after trial at night", "15 Nachexen", True),
     ("2 days after arriving", "10 Nachexen", False), ("the day after tomorrow", "3 Nachexen", False),
     ("at Delberz, evening", "8 Nachexen", True), ("the evening of 5 Nachexen", "5 Nachexen", True)],
)  # fmt: skip
def test_each_form_of_when_and_that_it_reads_back(text, date, evening):
    campaign = with_events(PLOT, New=text)
    scene = scenes.of_all(campaign)[-1]
    assert (dates.short(scene.day), scene.event.evening) == (date, evening)
    assert with_events(PLOT, New=when.typed(*first(campaign), scene.event)) == campaign


def test_in_so_many_months_ends_with_a_short_month():
    (event,) = with_events(campaign_of(date="33 Vorgeheim 2522"), Rent="in 1 month").events
    assert dates.short(event.day) == "32 Nachgeheim"


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("in 3 hours", "days, weeks or months"), ("next Tuesday", "not a day of the week"),
     ("2 days after Murdr", "Did you mean “Murder”"), ("2 days before Trial", "Count whole days forwards"),
     ("Murder", "3 days after Murder"), ("2 days after reaching Delberzz", "Did you mean Delberz"),
     ("40 Sigmarzeit evening", "has 33 days"), ("in -2 months", "The months")],
)  # fmt: skip
def test_a_refusal_is_about_what_was_meant(text, refusal):
    with pytest.raises(UserError, match=refusal):
        with_events(PLOT, New=text)


@pytest.mark.parametrize(
    ("text", "offered"),
    [("ton", "tonight"), ("next f", "next Festag"), ("pie", "Pie Week"), ("in 3 m", "in 3 months"),
     ("3 days after t", "3 days after Trial"), ("mur", "1 day after Murder"),
     ("2 days after reaching Delb", "Delberz")],
)  # fmt: skip
def test_suggestions(text, offered):
    assert when_suggestions.suggest(PLOT, text, 0, 5)[0].label == offered


def test_no_suggestion_makes_a_loop():
    assert not when_suggestions.suggest(PLOT, "3 days after ", 1, 5)


def random_plot(rng):
    campaign = bound(TOWN, "Altdorf", "Middenheim", "Delberz: 2 nights")
    for number in range(12):
        count = rng.randint(0, 4)
        forms = [f"in {count + 1} days", f"night {count + 1}", f"mile {rng.randint(1, 320)}"]
        forms += [f"{count} days after reaching {place}" for place in ("Delberz", "Middenheim", "Kutenholz")]
        forms += [f"{count} days after E{rng.randrange(number)}"] * 8 if number else []
        campaign = with_events(campaign, **{f"E{number}": rng.choice(forms) + rng.choice(("", "", ", evening"))})
    return campaign


def played_through(campaign, step):
    """Each scene's day, whether it was evening, the hour and the spot."""
    came = {}
    while campaign.day < TOWN.day + 70:
        campaign = step(campaign)
        for scene in scenes.due(campaign):
            came.setdefault(
                scene.event.name, (campaign.day, campaign.evening, campaign.hour, campaign.groups[0].journey)
            )
    return came, campaign


@pytest.mark.parametrize("seed", range(8))
def test_every_event_comes_as_forecast_through_long_advances_undo_and_restarts(seed, qapp, tmp_path):
    rng = random.Random(seed)
    start, path = random_plot(rng), tmp_path / "plot.json"
    path.write_bytes(codec.encode(start))
    forecast = {scene.event.name: (scene.day, scene.event.evening) for scene in scenes.of_all(start)}

    def eventful(campaign):
        assert [scene.day for scene in scenes.of_all(campaign)] == [day for day, _ in forecast.values()]
        document, ahead = Document(*CampaignFile.open(path)), rng.randint(1, 30)
        document.apply("Advance", Attempt(document.campaign, lambda tx: clock.advance(tx, 50)))
        document.undo()
        document.apply("Advance", Attempt(document.campaign, lambda tx: clock.advance(tx, ahead)))
        document.close()
        return document.campaign

    came, end = played_through(start, eventful)
    assert {name: each[:2] for name, each in came.items()} == forecast
    assert came == played_through(start, lambda campaign: act(campaign, clock.next_day))[0]
    assert len(scenes.played(end)) == len(forecast)


@pytest.mark.parametrize("delay", [0, 1])
def test_a_chain_of_5000_is_forecast_moved_played_and_saved(delay):
    chain = [Event(number, f"Step {number}", after=number - 1, delay=delay) for number in range(5000, 2, -1)]
    campaign = act(PLOT, events.put_events, chain)
    assert days(act(campaign, scenes.postpone, 1, 1))[2] == 14 + 4998 * delay
    assert set(days(act(campaign, scenes.drop, 1))) == {"dropped"}
    campaign = until(codec.decode(codec.encode(campaign)), "Trial")
    assert len(due(campaign)) == (1 if delay else 4999)
    assert len(prepared.in_order(campaign)) == 5000 and not secrets.for_players(campaign).campaign.events


def meddled(rng, campaign, dawn):
    """After something that a GM might do to a plot."""
    event, other = rng.choice(campaign.events), rng.choice(campaign.events)
    text = rng.choice((f"{rng.randint(0, 2)} days after {other.name}", "tonight", "1 day after reaching Delberz"))
    action = rng.choice(
        [(scenes.postpone, event.id, 2), (scenes.drop, event.id), (scenes.undrop, event.id), (clock.rest,),
         (when.put_event, event, text), (date_correction.correct, campaign.day + 2, rng.random() < 0.5),
         (going_back.go_back, going_back.Past(dawn, dawn)), *[(clock.advance, 9)] * 3,
         *[(events.remove_event, event.id)] * (len(campaign.events) > 6),
         *((act_on, scene.event.id, *more) for scene in scenes.due(campaign)
           for act_on, *more in ((scenes.postpone, 1), (scenes.drop,)))]
    )  # fmt: skip
    with suppress(UserError):
        return act(campaign, *action)
    return campaign


@pytest.mark.parametrize("seed", range(12, 24))
def test_after_any_meddling_the_waiting_steps_come_as_forecast_and_the_dropped_never(seed):
    rng = random.Random(seed)
    dawn = campaign = random_plot(rng)
    for _ in range(25):
        campaign = meddled(rng, campaign, dawn)
        dawn = campaign if not (campaign.hour or campaign.evening) and rng.random() < 0.3 else dawn
        assert codec.decode(codec.encode(campaign)) == campaign
    waiting = {(s.event.id, s.day) for s in scenes.of_all(campaign) if s.state == "waiting" and s.day}
    before, end = len(scenes.played(campaign)), campaign.day + 90
    while campaign.day < end:
        campaign = act(campaign, clock.advance, 90)
    assert {(scene.event.id, scene.day) for scene in scenes.played(campaign)[before:]} == waiting
