"""The actions of the sickroom, for `strategies.ACTIONS`, and the steps that only the rules call."""

from hypothesis import strategies as st

from tracker import starter
from tracker.model.character import Healer
from tracker.rules import house_rules
from tracker.rules.health import care, disease, healing, spreading

flags = st.booleans()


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


ACTIONS = {
    care.assign: lambda c: _given(_patients(c), _healers(c)),
    care.assign_all: lambda c: _given(_patients(c) | st.just([p.id for p in c.members(c.groups[0])]), _healers(c)),
    care.stop: lambda c: _given(_patients(c)),
    disease.infect: lambda c: _catching(c, st.none() | st.integers(-1, 12) | st.just(10**9)),
    disease.expose: lambda c: _catching(c, st.sampled_from(range(-30, 31, 10))),
    healing.drink_draught: lambda c: _given(_ids(c.characters)),
    house_rules.add_lacking_skills: lambda c: _given(st.just(starter.rules())),
    spreading.keep_apart: lambda c: _given(_ids(c.characters), flags),
}
STEPS = {care.at_dusk, spreading.spread}
