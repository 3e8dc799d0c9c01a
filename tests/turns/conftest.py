import pytest

from tests.arcadia.factories import CampaignFactory
from turns.house_rules import amending
from turns.lifecycle import opening
from turns.lifecycle.births import enrol
from turns.lifecycle.opening import found
from turns.phases import FOUNDING

NEW_TOWNS = {}


@pytest.fixture(autouse=True)
def _short_trials(request, monkeypatch):
    """Only slow tests play the whole trial year for each change of house rules."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(amending, "TRIAL_MONTHS", 1)


@pytest.fixture(autouse=True)
def _founded_once(monkeypatch):
    """Hundreds of tests begin in the same new Paris, which is only read once it is made."""
    real = opening.founding

    def founding(before, date, tables, seed, phase):
        if any(before.values()) or tables.house_rules or (seed, phase) != (CampaignFactory.seed, FOUNDING):
            return real(before, date, tables, seed, phase)
        if date not in NEW_TOWNS:
            NEW_TOWNS[date] = real(before, date, tables, seed, phase)
        return NEW_TOWNS[date]

    monkeypatch.setattr(opening, "founding", founding)


@pytest.fixture
def open_turn(campaign):
    return found(campaign)


@pytest.fixture
def armand(campaign, open_turn, player):
    return enrol(campaign, "Armand", player)


@pytest.fixture
def blaise(campaign, open_turn, rival_player):
    return enrol(campaign, "Blaise", rival_player)
