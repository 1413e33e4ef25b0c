from tracker.model.journal import Entry
from tracker.rules.travel.road_days import RoadDays


def test_each_date_counts_once_and_a_copy_is_independent():
    marches = [Entry(day, "travel", miles=miles) for day, miles in ((1, 3), (1, 0), (1, 4), (2, 0))]
    days = RoadDays([*marches, Entry(3, "rest", amount=2), Entry(5, "healed", amount=9)])
    days.copy().add(Entry(6, "travel", miles=10))
    assert (days.miles, days.travelled, days.lost, days.rested, days.dates) == (7, {1}, {2}, {3, 4}, {1, 2, 3, 4})
