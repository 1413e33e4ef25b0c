"""Arguments for the actions on scenes, people and leads. See `strategies`."""

from hypothesis import strategies as st

from tracker import starter
from tracker.rules import house_rules
from tracker.rules.story import encounters, leads, people, scenes, untold


def actions(given, on_group, ids, places, dates, typed_names, counts, characters):
    def scene(campaign, *arguments):
        return given(ids(campaign.events), *arguments, st.none() | dates(campaign))

    def edits(**fields):
        return st.fixed_dictionaries({}, optional=fields)

    starters = starter.rules()
    return {
        encounters.set_dropped: lambda c: on_group(c, dates(c), st.booleans()),
        encounters.roll_again: lambda c: on_group(c, dates(c)),
        encounters.make_event: lambda c: on_group(c, dates(c)),
        encounters.roll_now: on_group,
        house_rules.add_starter_encounters: lambda c: given(st.just(starters)),
        house_rules.set_encounters: lambda c: given(
            st.lists(st.sampled_from(starters.encounters), max_size=9).map(tuple)
        ),
        scenes.postpone: lambda c: scene(c, counts),
        scenes.drop: scene,
        scenes.undrop: scene,
        scenes.tell: lambda c: scene(c, st.none() | typed_names),
        scenes.set_line: lambda c: scene(c, typed_names),
        scenes.hide: scene,
        scenes.set_told: lambda c: scene(c, st.booleans()),
        people.give_sheet: lambda c: given(ids(c.persons)),
        people.add: lambda c: given(places(c), typed_names),
        people.add_sheet: lambda c: given(places(c), characters(typed_names)),
        people.edit: lambda c: given(ids(c.persons), keywords=edits(name=typed_names, place=places(c))),
        people.share: lambda c: given(ids(c.persons), st.booleans()),
        people.join: lambda c: on_group(c, ids(c.persons)),
        people.leave: lambda c: given(ids(c.characters)),
        leads.add: lambda c: given(typed_names, st.just(0) | places(c)),
        leads.edit: lambda c: given(ids(c.leads), keywords=edits(text=typed_names, private=st.booleans())),
        leads.remove: lambda c: given(ids(c.leads)),
        leads.tick: lambda c: given(ids(c.leads)),
        untold.tell_lead: lambda c: given(st.sampled_from(leads.ticked(c)) if leads.ticked(c) else ids(())),
    }
