"""A When field reads back what it shows, and the data for scripts stays the same, in any language and unit."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.locations import ROOT
from tests.support.playing import act, campaign_of, first, person, travelling
from tests.support.prepared import on_the_road
from tracker import starter
from tracker.input import when
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.text import reference, status
from tracker.text.calendar import event_times

# A process has one language. This one has three plural forms, accents, and words after a number or a name.
LANGUAGE = """
from tests.support.bracketed import Bracketed
from tracker import language

WORDS = {"at {place}": "près de {place} (ville)", "mile {number}": "{number}. mila", "night {number}": "nuit {number}"}

class MadeUp(Bracketed):
    def ngettext(self, singular, plural, count):
        if singular == "in {count} day":
            return "za {count} " + ("dzień" if count == 1 else "doby" if count % 10 in (2, 3, 4) else "dni")
        return super().ngettext(singular, plural, count)

catalogue = MadeUp(WORDS)
language._catalogue = lambda: catalogue
"""
READS_BACK = """
from tests.input.test_when import act, due, first, in_kilometres, on_the_road, Event
from tracker.input import when, when_forms
from tracker.text.calendar import dates
from tracker.text.travel import road_marks

for campaign in (on_the_road(), in_kilometres(on_the_road())):
    for days in (0, 1, 2, 5, 22, 112):
        assert due(campaign, dates.days_away(days)) == due(campaign, f"in {days} days") == campaign.day + days
    for english, own in (
        ("at Delberz", "PRES DE delberz (ville)"), ("at Delberz", "près de Delberz"), ("mile 50", "50. mila"),
        ("km 80", "⟦km 80⟧"), ("night 3", "nuit 3"), ("tonight", "⟦tonight⟧"), ("in 2 weeks", "⟦in 2 weeks⟧"),
    ):
        assert due(campaign, own) == due(campaign, english), own
    for english in ("12 Sigmarzeit", "at Delberz", "km 80" if campaign.units.metric else "mile 50"):
        after = act(campaign, when.put_event, Event(0, "Trial"), english)
        assert due(campaign, when.typed(*first(after), after.events[0])) == due(campaign, english), english
    suggested = [mark.when for mark in road_marks.marks(*first(campaign)) if mark.when]
    assert len(suggested) > 5 and all(due(campaign, each) for each in suggested)
assert when_forms.split_place("Près de Bög") == ("Près de ", "Bög")
assert when_forms.split_place("at Bög") == ("at ", "Bög")
assert when_forms.split_place("za 3 dni") == ("za 3 dni", "")
"""
STATUS = """
import json
from tests.input.test_when import in_kilometres, starter, status

print(json.dumps(status.data(in_kilometres(starter.sick_party(seed=1)))))
"""


def in_another_language(script):
    done = subprocess.run([sys.executable, "-c", LANGUAGE + script], cwd=ROOT, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


def in_kilometres(campaign):
    return replace(campaign, settings=replace(campaign.settings, units="km"))


def due(campaign, text):
    (event,) = act(campaign, when.put_event, Event(0, "Trial"), text).events
    return event.point or event.day


def test_another_language_reads_back_its_own_forms_and_english():
    in_another_language(READS_BACK)


def test_the_data_for_scripts_is_the_same_in_another_language_and_in_kilometres():
    assert json.loads(in_another_language(STATUS)) == status.data(starter.sick_party(seed=1))


def test_a_spot_is_typed_in_either_unit_and_shown_in_the_campaigns():
    miles = act(on_the_road(), when.put_event, Event(0, "Trial"), "km 80.4672")
    metric = in_kilometres(miles)
    assert [when.typed(*first(each), each.events[0]) for each in (miles, metric)] == ["mile 50", "km 80.47"]
    assert event_times.describe(*first(metric), metric.events[0]).startswith("Km 80.5, ")
    assert when.examples(metric.units) == "12 Sigmarzeit, in 3 days, at Delberz, km 80 or night 3"


def test_the_end_of_a_journey_reads_back_when_it_is_shown_rounded_up():
    campaign = in_kilometres(travelling(campaign_of(person()), Fraction(50)))
    assert due(campaign, "km 80.47") == due(campaign, "mile 50")
    with pytest.raises(UserError, match=r"only 80\.47 kilometres long"):
        due(campaign, "km 80.48")


def test_the_quick_reference_in_kilometres_names_no_mile_or_yard():
    campaign = in_kilometres(starter.sick_party(seed=1))
    pages = reference.pages(campaign.rules, campaign.settings, starter.rules())
    assert ["Kilometres an hour", "1.61", "3.22"] in [row[:3] for row in pages["Movement"][0].rows]
    assert [word for word in ("mile", "yard", "mph") if word in str(pages).lower()] == []
