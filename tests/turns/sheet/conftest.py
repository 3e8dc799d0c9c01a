"""A founded campaign with its first month open. Alice plays Armand, and Bob plays Bertrand."""

import pytest

from tests.turns.sheet.table import gentleman
from turns.lifecycle.opening import found


@pytest.fixture
def turn(campaign):
    return found(campaign)


@pytest.fixture
def armand(turn, player):
    return gentleman(turn.campaign, "Armand", player=player)


@pytest.fixture
def bertrand(turn, rival_player):
    return gentleman(turn.campaign, "Bertrand", player=rival_player)
