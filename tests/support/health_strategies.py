"""The actions of the sickroom, for `strategies.ACTIONS`, and the steps that only the rules call."""

from hypothesis import strategies as st

from tracker import starter
from tracker.model.character import Healer
from tracker.model.definitions import Condition
from tracker.model.effects import Cap, Changes, Effects
from tracker.rules import house_rules
from tracker.rules.health import care, conditions, disease, healing, modifiers, spreading

flags = st.booleans()
_CAPS = [(), (Cap("M", 1),), (Cap("M", 0),), (Cap("T", 20),), (Cap("Main", 25), Cap("M", 3)), (Cap("W", 4),)]
_LENGTHS = [("", ""), ("", "morning"), ("", "treated"), ("2", ""), ("1d4", "")]
own_conditions = st.builds(
    lambda name, effects, length, test: Condition(0, name, effects, *length, test),
    st.sampled_from(["Limp", "Chill", "Drunk"]),
    st.builds(
        Effects,
        st.builds(Changes, T=st.sampled_from([0, -10, 10]), M=st.sampled_from([0, -1, 2])),
        st.sampled_from([(), ("M",), ("T",)]),
        caps=st.sampled_from(_CAPS),
    ),
    st.sampled_from(_LENGTHS),
    st.sampled_from([None, None, "WP"]),
)


def _ids(items):
    return st.sampled_from([*(item.id for item in items), 9999])


def _healers(campaign):
    return st.builds(Healer, st.just(0) | _ids(campaign.characters), st.sampled_from([55, 100, 0, 1000]), flags)


def _patients(campaign):
    return st.lists(_ids(campaign.characters), min_size=1, max_size=2)


def _given(*arguments, **keywords):
    return st.tuples(st.tuples(*arguments), st.fixed_dictionaries(keywords))


def _catching(campaign, third):
    people, diseases, onset = (
        _ids(campaign.characters),
        _ids(campaign.rules.diseases),
        st.sampled_from([None, 0, 2, -1]),
    )
    return _given(people, diseases, third, flags, onset=onset, spreads=flags)


def _daily_tests(campaign):
    due = [(character.id, held.id) for character, held in conditions.tests_due(campaign)]
    return st.tuples(st.sampled_from(due or [(1, 9999)]), st.fixed_dictionaries({"skip": flags}))


ACTIONS = {
    conditions.give: lambda c: _given(
        _ids(c.characters),
        st.sampled_from(["Disabled leg", "drunk", "Tipsy", "Knives of Memory", "Studying", ""]),
        st.sampled_from([None, None, 2, "1d4", 0, "soon"]),
        flags,
    ),
    conditions.apply: lambda c: _given(_ids(c.characters), own_conditions, flags),
    conditions.daily_test: _daily_tests,
    care.assign: lambda c: _given(_patients(c), _healers(c)),
    care.assign_all: lambda c: _given(_patients(c) | st.just([p.id for p in c.members(c.groups[0])]), _healers(c)),
    care.stop: lambda c: _given(_patients(c)),
    disease.infect: lambda c: _catching(c, st.none() | st.integers(-1, 12) | st.just(10**9)),
    disease.expose: lambda c: _catching(c, st.sampled_from(range(-30, 31, 10))),
    healing.drink_draught: lambda c: _given(_ids(c.characters)),
    house_rules.add_lacking_skills: lambda c: _given(st.just(starter.rules())),
    house_rules.add_lacking_conditions: lambda c: _given(st.just(starter.rules())),
    house_rules.put_condition: lambda c: _given(own_conditions),
    house_rules.remove_condition: lambda c: _given(_ids(c.rules.conditions)),
    spreading.keep_apart: lambda c: _given(_ids(c.characters), flags),
}
STEPS = {care.at_dusk, healing.allow_heal_test, modifiers.begin, spreading.spread}
