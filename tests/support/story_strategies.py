"""Arguments for the actions on scenes, people and leads. See `strategies`."""

from hypothesis import strategies as st

from tracker.rules.story import leads, people, scenes


def actions(given, on_group, ids, places, dates, typed_names, counts, characters):
    def scene(campaign, *arguments):
        return given(ids(campaign.events), *arguments, st.none() | dates(campaign))

    def edits(**fields):
        return st.fixed_dictionaries({}, optional=fields)

    return {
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
        leads.reopen: lambda c: given(ids(leads.ticked(c))),
    }
