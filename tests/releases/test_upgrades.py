"""Months that an earlier release played, once this one has changed what they stored."""

from contextlib import suppress
from io import StringIO
from pathlib import Path

import msgspec
import pytest
from django.core.management import CommandError, call_command

from arcadia.campaigns.models import Campaign
from arcadia.engine import old_tables
from arcadia.engine.upgrades import RELEASE, TABLES, rename
from society.models.ladies import Lady
from tests.exports.specimen import Game
from tests.playing import order
from tests.turns.sheet.table import gentleman
from turns.gm import undo
from turns.lifecycle.inputs import Instructions, pack, recorded, unpack
from turns.lifecycle.opening import found
from turns.lifecycle.outcome import outcome_of
from turns.lifecycle.upgrading import upgrade
from turns.models import Record

EXPORT = Path(__file__).parents[1] / "exports" / "1.0.0.json"


@pytest.fixture
def game(campaign, gm, player):
    """A month in which a gift counted −3, stored as if 1.0.0 had played it and called that figure `a_gift`."""
    campaign.house_rules = {"courting": {"per_gift": -3}}
    campaign.save()
    game = Game(found(campaign).campaign, gm)
    gentleman(campaign, "Armand", player=player)
    Lady.objects.create(campaign=campaign, name="Marie", social_level=8)
    game.order("armand", {"week1": [order("court", lady="marie", gifts=1)]})
    game.publish()
    stored = unpack(Record.objects.get().instructions, Instructions)
    rename(stored.tables, "courting.per_gift", "a_gift")
    Record.objects.update(release="1.0.0", instructions=pack(stored))
    Campaign.objects.update(release="1.0.0", house_rules={"courting": {"a_gift": -3}})
    yield game
    old_tables._recorded.cache_clear()


@pytest.fixture
def renaming(monkeypatch):
    monkeypatch.setattr(TABLES, "steps", list(TABLES.steps))

    @TABLES.before(RELEASE)
    def call_it_per_gift(tables):
        rename(tables, "courting.a_gift", "per_gift")


def test_a_renamed_figure_needs_its_upgrade(game):
    with pytest.raises(msgspec.ValidationError, match="a_gift"):
        outcome_of(recorded(Record.objects.get()))


def test_with_it_an_old_month_comes_out_as_it_did(game, renaming):
    record = Record.objects.get()
    outcome = outcome_of(recorded(record))
    [suit] = [roll for roll in outcome.rolls() if roll.purpose == "courting"]
    assert ("your gifts", -3) in suit.modifiers
    assert outcome.digest == record.digest


def test_the_house_rule_is_renamed_too_and_a_replay_says_whose_rules_played_it_first(game, renaming):
    upgrade(Campaign.objects.get())
    undo.undo(game.desk, Record.objects.get().turn.month, "Once more.", replay=True)
    assert game.desk.campaign.house_rules["courting"] == {"per_gift": -3}
    assert "Release 1.0.0 played it first, under other rules" in game.desk.turn.held_because


def test_verify_says_which_months_another_release_played():
    said = StringIO()
    with suppress(CommandError):  # A corrected rule may make one come out otherwise.
        call_command("verify", EXPORT, stdout=said)
    assert said.getvalue().count("[played by release 1.0.0, under other rules]") == 3
