import pytest

from turns.house_rules import amending
from turns.lifecycle.births import enrol
from turns.lifecycle.opening import found


@pytest.fixture(autouse=True)
def _short_trials(request, monkeypatch):
    """Only slow tests play the whole trial year for each change of house rules."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(amending, "TRIAL_MONTHS", 1)


@pytest.fixture
def open_turn(campaign):
    return found(campaign)


@pytest.fixture
def armand(campaign, open_turn, player):
    return enrol(campaign, "Armand", player)


@pytest.fixture
def blaise(campaign, open_turn, rival_player):
    return enrol(campaign, "Blaise", rival_player)
