import pytest

from turns.lifecycle.births import enrol
from turns.lifecycle.opening import found


@pytest.fixture
def open_turn(campaign):
    return found(campaign)


@pytest.fixture
def armand(campaign, open_turn, player):
    return enrol(campaign, "Armand", player)


@pytest.fixture
def blaise(campaign, open_turn, rival_player):
    return enrol(campaign, "Blaise", rival_player)
