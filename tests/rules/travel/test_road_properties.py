"""What holds for every journey with halts, events and other groups."""

from fractions import Fraction as F
from itertools import combinations, pairwise

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import strategies
from tests.support.looking import logged, story
from tests.support.playing import Charmed, act, campaign_of, first, infected, person, place
from tracker.exporting import chronicle_text
from tracker.input import route_fields
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.rules import clock, secrets, weather
from tracker.rules.actions import transact
from tracker.rules.characters import groups, party
from tracker.rules.routing.rerouting import Stop
from tracker.rules.story import events
from tracker.rules.travel import forecast, legs, log, meetings, planning, progress
from tracker.storage import codec
from tracker.text import situation, status
from tracker.text.journal import chronicle
from tracker.text.travel import meetings_ahead

DAYS = 20


def step(campaign):
    return transact(campaign, clock.next_day, Charmed())


def real_meetings(campaign, days=DAYS):
    """Those of the days played, which end early if a death upsets the forecast, and the day after the last."""
    found, last = [], campaign.day + days
    while campaign.day < last:
        outcome = step(campaign)
        campaign, entries = outcome.campaign, outcome.entries
        for entry in entries:
            if entry.kind == "meeting":
                points = {legs.point(legs.position(campaign.group(each))) for each in (entry.group, entry.other_group)}
                found.append((entry.day, campaign.hour, entry.group, entry.other_group, entry.why, *points))
        if any(entry.kind in ("death", "fate") for entry in entries):
            break
    return sorted(found, key=lambda each: each[:4]), campaign.day


def assert_meetings_are_as_forecast(campaign):
    real, until = real_meetings(campaign)
    foreseen = [(*each[:5], legs.point(each.where)) for each in meetings.coming(campaign) if each.day < until]
    assert real == sorted(foreseen, key=lambda each: each[:4])
    for group in campaign.groups:
        firsts = {}
        for each in meetings.coming(campaign):
            if group.id in (each.group, each.other):
                firsts.setdefault(each.group + each.other, each[:2])
        assert {each.group + each.other: each[:2] for each in meetings.first_of(campaign, group)} == firsts


@settings(max_examples=80)
@given(strategies.under_way())
def test_forecast_meetings_are_the_real_ones_at_the_exact_hour_and_spot(campaign):
    assert_meetings_are_as_forecast(campaign)


# One road with no branches, so that a single number says where a group is.
ROAD = {"Helmgart": 0, "Bögenhafen": 75, "Altdorf": 165, "Carroburg": 255}
MILES_AN_HOUR = {2: F(2), 3: F("2.5"), 4: F("3.5"), 8: F(7)}
towns = st.sampled_from(list(ROAD))
walkers = st.fixed_dictionaries(
    {
        "towns": st.lists(towns, min_size=1, max_size=4).filter(lambda way: all(a != b for a, b in pairwise(way))),
        "stay": strategies.stays,
        "movement": st.sampled_from(list(MILES_AN_HOUR)),
        "hours": st.sampled_from([4, 8, 8, 10, 12, 20]),
        "wait": strategies.stays,
    }
)


def simulated(walker, campaign):
    """The milepost at every whole hour, and at each moment when a town is reached. A day has 24 hours."""
    at, *goals = (F(ROAD[town]) for town in walker["towns"])
    trail, leaves = [(F(0), at)], walker["wait"]
    for day in range(DAYS):
        sky = weather.on(campaign, campaign.day + day)
        rate = MILES_AN_HOUR[walker["movement"]] * (100 - (sky.percent_off if sky else 0)) / 100
        for hour in range(24):
            now, speed = F(24 * day + hour), rate * F(max(0, min(10, 17 - hour)), 10)
            while goals and day >= leaves and hour < walker["hours"] and speed:
                reach = speed * (24 * day + hour + 1 - now)
                if reach < abs(goals[0] - at):
                    at += reach if goals[0] > at else -reach
                    break
                now, at = now + abs(goals[0] - at) / speed, goals.pop(0)
                trail.append((now, at))
                leaves = day + walker["stay"]
            trail.append((F(24 * day + hour + 1), at))
    return dict(trail)


def filled(trail, times):
    """The mileposts at these times, going evenly between the known ones."""
    spans = pairwise(trail.items())
    (early, here), (late, there) = next(spans)
    for time in times:
        while time > late:
            (early, here), (late, there) = next(spans)
        yield there if time == late else here + (there - here) * (time - early) / (late - early)


def crossings(one, other):
    times = sorted({*one, *other})
    gaps = [a - b for a, b in zip(filled(one, times), filled(other, times), strict=True)]
    for (early, before), (late, after) in pairwise(zip(times, gaps, strict=True)):
        if before and before * after <= 0:
            yield early + (late - early) * before / (before - after)


@settings(max_examples=50)
@given(st.lists(walkers, min_size=2, max_size=3), st.integers(0, 99), st.booleans())
def test_meetings_agree_with_an_hour_by_hour_simulation(walkers, seed, rolled):
    campaign = act(campaign_of(date="1 Ulriczeit 2522", seed=seed), weather.set_rolled, rolled)
    for number, walker in enumerate(walkers, 2):
        start, *goals = map(place, walker["towns"])
        campaign = act(campaign, groups.add_unnamed, f"Group {number}", start, walker["movement"], 0, number == 3)
        if goals:
            campaign = act(campaign, planning.route, [Stop(Position(g), walker["stay"]) for g in goals], group=number)
            campaign = act(campaign, planning.adjust, hours=F(walker["hours"]), rest_days=walker["wait"], group=number)
    trails = enumerate((simulated(walker, campaign) for walker in walkers), 2)
    expected = [(time, a, b) for (a, one), (b, other) in combinations(trails, 2) for time in crossings(one, other)]
    foreseen = [(24 * (m.day - campaign.day) + m.hour, *sorted((m.group, m.other))) for m in meetings.coming(campaign)]
    assert sorted(each for each in foreseen if each[0] < 24 * DAYS) == sorted(expected)
    assert_meetings_are_as_forecast(campaign)


def end_of_journey(campaign):
    """The day and hour of the first group's arrival, if nobody dies first."""
    for _ in range(200):
        outcome = step(campaign)
        campaign, entries = outcome.campaign, outcome.entries
        assume(not any(entry.kind in ("death", "fate") for entry in entries))
        if not campaign.groups[0].journey:
            return campaign.day, campaign.hour, log.of(*first(campaign)).travel_days
    return assume(False)


@settings(max_examples=30)
@given(strategies.campaigns(travelling=True), st.lists(strategies.hours, max_size=2))
def test_halts_never_change_an_arrival(campaign, pauses):
    own, *others = campaign.groups
    straight = tuple(replace(leg, stop=bool(leg.stay)) for leg in own.journey.legs)
    still = (replace(other, journey=None, position=None) for other in others)
    plain = replace(campaign, events=(), groups=(replace(own, journey=replace(own.journey, legs=straight)), *still))
    for hours in pauses:
        if not own.journey.rest_days and forecast.nights_to_go(*first(campaign)) and campaign.hour + hours < 4:
            campaign = act(campaign, progress.travel, hours)
    assert end_of_journey(campaign) == end_of_journey(plain)


@settings(max_examples=40)
@given(strategies.campaigns(travelling=True, alone=True), st.data())
def test_each_pinned_event_fires_once_at_its_spot_whatever_comes_between(campaign, data):
    journey, due = campaign.groups[0].journey, {}
    for number, point in enumerate(data.draw(st.lists(strategies.spots(campaign), min_size=1, max_size=4)), 1):
        campaign = act(campaign, events.put_event, Event(0, f"Event {number}", point=point))
        if miles := legs.miles_to(journey, point):
            due[number] = miles
    history = [campaign]
    for what in [
        *data.draw(st.lists(strategies.one("rest", "undo", "reload", "hour", "day"), max_size=12)),
        *["day"] * 40,
    ]:
        before = history[-1]
        if what == "undo":
            history = history[:-1] or history
        elif what == "reload":
            history[-1] = codec.decode(codec.encode(before))
        elif before.groups[0].journey:
            action = {"rest": clock.rest, "day": clock.next_day, "hour": lambda tx: progress.march_all(tx, F(1))}[what]
            outcome = transact(before, action, Charmed())
            after, entries = outcome.campaign, outcome.entries
            history.append(after)
            done = after.groups[0].journey.done if after.groups[0].journey else legs.length(journey)
            assert all(due[entry.id] == done for entry in entries if entry.kind == "event")
    end = history[-1]
    reached = end.groups[0].journey.done if end.groups[0].journey else legs.length(journey)
    assert sorted(entry.id for entry in logged(end, "event")) == [n for n, miles in due.items() if miles <= reached]


@settings(max_examples=40)
@given(strategies.under_way(), st.booleans(), st.data())
def test_splitting_and_at_once_joining_changes_nothing(campaign, secret, data):
    own = [character.id for character in campaign.characters if character.group == campaign.groups[0].id]
    assume(len(own) > 1)
    leaving = data.draw(st.lists(st.sampled_from(own), min_size=1, max_size=len(own) - 1, unique=True))
    apart = act(campaign, groups.split, "Foragers", leaving, secret)
    assert (apart.groups[0].rations or 0) + (apart.groups[-1].rations or 0) == (campaign.groups[0].rations or 0)
    again = act(apart, groups.join, apart.groups[-1].id)
    assert replace(again, journal=campaign.journal, former_groups=campaign.former_groups) == campaign
    assert status.data(again) == status.data(campaign)


def for_players(campaign, paused):
    """All that they see or get. A pause splits a day's miles between two entries, so then their sum must do."""
    view = secrets.for_players(campaign)
    known = view.campaign
    passages = chronicle.tell(view, chronicle.Scope(in_full=True))
    return (
        replace(known, journal=campaign_of().journal),
        [entry for entry in known.journal if entry.kind not in ("travel", "passed", "reached", "left")],
        status.data(known),
        (situation.next_step(known), meetings_ahead.ahead(view)),
        None if paused else (story(known), chronicle_text.markdown(passages)),
    )


def dawn(campaign):
    """The next morning, and the dice that were rolled openly before it."""
    day, rolls = campaign.day, []
    while campaign.day == day:
        outcome = transact(campaign, clock.next_day)
        campaign, rolled = outcome.campaign, outcome.rolls
        rolls += [(roll.key, value) for roll, value in rolled if not roll.secret]
    return campaign, rolls


@settings(max_examples=30)
@given(strategies.campaigns(travelling=True, alone=True), st.booleans(), st.data())
def test_a_secret_group_changes_nothing_that_players_see_or_get(without, with_sheet, data):
    start = data.draw(strategies.one(*strategies.NEIGHBOURS))
    hiding = act(without, groups.add_unnamed, "Cultists", start, data.draw(strategies.one(3, 4, 8)))
    if with_sheet:
        hiding = transact(hiding, lambda tx: party.add(tx, person("Assassin", T=20), group_id=2)).campaign
        hiding = infected(hiding, hiding.characters[-1].id, "Green Pox")
    hiding = act(data.draw(strategies.routed(hiding, 2, start)), planning.set_rations, 1, group=2)
    if data.draw(st.booleans()):
        hiding = act(hiding, route_fields.set_goal, "Weissbruck", group=2)
    for _ in range(8):
        paused = bool(logged(hiding, "meeting"))
        assert for_players(hiding, paused) == for_players(without, paused)
        (hiding, rolls), (without, expected) = dawn(hiding), dawn(without)
        assert rolls == expected
    assert "Cultists" in " ".join(story(secrets.for_players(act(hiding, groups.set_secret, False, group=2)).campaign))
