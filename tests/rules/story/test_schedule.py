from typing import get_args

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.playing import campaign_of
from tracker.model.events import Event, Repeat
from tracker.rules import calendar
from tracker.rules.story import event_days, schedule

DAYS = st.integers(calendar.START, calendar.START + 150).filter(lambda day: calendar.date(day).number)
TIMINGS = st.tuples(DAYS, st.sampled_from(get_args(Repeat)), st.integers(1, 9), st.booleans(), st.integers(1, 12))


@given(st.lists(TIMINGS, max_size=12), DAYS)
def test_the_schedule_has_each_event_on_just_the_days_that_it_falls_on(timings, first):
    prepared = tuple(Event(number, "Fair", *rest, days=days) for number, (*rest, days) in enumerate(timings, 1))
    campaign, window = replace(campaign_of(), events=prepared), range(first, first + 70)
    found = schedule.within(campaign, window)
    for day in window:
        assert sorted(event.id for series in found if day in series.days for event in series.events) == [
            event.id for event in prepared if event_days.falls_on(event, day, campaign.seed)
        ]
