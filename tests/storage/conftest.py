import pytest

from tests.support.playing import campaign_of, person
from tracker.storage import campaign_file
from tracker.storage.campaign_file import CampaignFile


@pytest.fixture
def campaign():
    return campaign_of(person("Gerta"), person("Durak"))


@pytest.fixture
def file(tmp_path, campaign, monkeypatch):
    monkeypatch.setattr(campaign_file, "RETRY_PAUSES", (0, 0))
    (tmp_path / "games").mkdir()
    with CampaignFile.create(tmp_path / "games" / "ours.json", campaign) as file:
        yield file
