"""What the rest of the day holds."""

from tests.support.playing import act, campaign_of, first, person
from tracker.model.events import Event
from tracker.rules.story import events
from tracker.text import today


def test_a_crowded_day_says_how_many_scenes_are_left_out():
    campaign = campaign_of(person())
    for number in range(11):
        campaign = act(campaign, events.put_event, Event(0, f"Guest {number}", campaign.day, evening=True))
    lines = today.still_to_come(*first(campaign))
    assert lines == [*(f"This evening: Guest {number}" for number in range(8)), "(+3 more)"]
