"""Arguments for the actions on Insanity, points and the aftermath of a fight. See `strategies`."""

from hypothesis import strategies as st

from tracker.model.definitions import Condition
from tracker.rules.characters import points
from tracker.rules.health import aftermath, disorders, insanity
from tracker.rules.secrets import outbreaks

amounts = st.sampled_from([1, 2, 6, 12, 0, -1, 999, 1000])
few = st.sampled_from([0, 0, 0, 1])
names = st.sampled_from(["", "Disabled leg", "knives of memory", "Broken nose"])


def actions(given, ids):
    def tolls(c):
        hurts = st.sampled_from([None, Condition(0, "Broken nose", until="treated"), *c.rules.conditions[:3]])
        return st.lists(st.builds(aftermath.Toll, ids(c.characters), amounts, st.booleans(), few, hurts, few, few))

    def held(c):
        pairs = [(each.id, modifier.id) for each in c.characters for modifier in each.modifiers]
        return st.sampled_from([*pairs, (1, 9999)]).flatmap(lambda pair: given(*map(st.just, pair), names))

    return {
        aftermath.record: lambda c: given(tolls(c)),
        insanity.gain: lambda c: given(ids(c.characters), amounts),
        insanity.resist: lambda c: given(ids(c.characters), amounts),
        disorders.identify: held,
        outbreaks.reveal_outbreak: lambda c: given(ids(c.secrets)),
        points.award: lambda c: given(ids(c.characters), amounts, st.booleans()),
        points.spend_fate: lambda c: given(ids(c.characters)),
        points.spend_fortune: lambda c: given(ids(c.characters), amounts),
    }
