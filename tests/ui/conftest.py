import pytest

from tests.support.user import User
from tracker import starter


@pytest.fixture
def start(qtbot):
    """Starts the app, on a campaign if given one. Through qtbot, an exception in a slot fails the test."""
    users = []

    def start(campaign=None, **options):
        users.append(User(campaign, **options))
        return users[-1]

    yield start
    for user in users:
        user.quit()


@pytest.fixture
def demo(start):
    return start(starter.sick_party(seed=1))
