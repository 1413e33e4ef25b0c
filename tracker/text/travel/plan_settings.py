"""The settings of a journey that are not at their defaults, so that folding them away hides nothing."""

from collections.abc import Iterator

from tracker.language import tr, tr_count
from tracker.model.group import Group
from tracker.model.journey import USUAL_HOURS
from tracker.model.numbers import show
from tracker.rules.travel import legs


def unusual(group: Group) -> Iterator[str]:
    """`12 h a day`, `50% off today`."""
    journey, today = group.journey, group.today
    if not journey:
        return
    if journey.hours != USUAL_HOURS:
        yield tr("{hours} h a day", hours=show(journey.hours))
    if journey.percent_off:
        yield tr("{percent}% off every day", percent=show(journey.percent_off))
    if today.hours is not None:
        yield tr("{hours} h today", hours=show(today.hours))
    if today.percent_off:
        yield tr("{percent}% off today", percent=show(today.percent_off))
    if journey.rest_days:
        yield tr_count("leaves in {count} day", "leaves in {count} days", journey.rest_days)
    if slow := sum(bool(leg.percent_off) or leg.going == "hampered" for leg in legs.ahead(journey)):
        yield tr_count("{count} slow leg", "{count} slow legs", slow)
