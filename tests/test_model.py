from typing import get_type_hints, is_typeddict

import pytest

from tests.support.playing import act, campaign_of
from tracker.model import changes
from tracker.model.base import LocatedError
from tracker.model.campaign import Campaign
from tracker.model.definitions import Disease
from tracker.model.journal import Entry
from tracker.rules import house_rules

CHANGES = [name for name, value in vars(changes).items() if is_typeddict(value)]


@pytest.mark.parametrize("name", CHANGES)
def test_what_an_action_may_change_has_the_models_own_names_and_types(name):
    special = {"CampaignChanges": Campaign, "EntryChanges": Entry, "NoteChanges": Entry}
    model = special.get(name) or getattr(changes, name.removesuffix("Changes"))
    assert get_type_hints(getattr(changes, name)).items() <= get_type_hints(model).items()


def test_an_error_keeps_its_problem_and_its_place_apart():
    with pytest.raises(LocatedError) as caught:
        act(campaign_of(), house_rules.put_disease, Disease(0, "Ague", "2", drain=1000))
    error = caught.value
    assert (error.problem, error.place) == ("The number must be at most 999.", "rules.diseases[8].drain")
    assert str(error) == "The number must be at most 999 (at rules.diseases[8].drain)."
