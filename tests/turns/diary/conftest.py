import json

import pytest

from characters.models import Character
from tests.playing import Paris, man
from tests.staging import install
from turns.lifecycle import publishing, resolving
from turns.lifecycle.opening import found
from turns.sheet import closing


@pytest.fixture
def paris(campaign, player, rival_player, gm):
    """Armand has a club, and Blaise a horse. Claude is the GM's own."""
    town = Paris(man("Armand", sl=8, cash=500, club="red-phillips"), man("Blaise", cash=100), man("Claude", cash=100))
    town.month.living["Blaise"].horses = 1
    install(campaign, town, Armand=player, Blaise=rival_player, Claude=gm)
    return found(campaign)


@pytest.fixture
def next_month(campaign):
    def publish():
        turn = campaign.turns.current().get()
        closing.close(turn.pk)
        resolving.play(turn.pk)
        assert publishing.publish(turn.pk)
        campaign.refresh_from_db()

    return publish


@pytest.fixture
def sheet_of(campaign):
    def document(key):
        orders = campaign.turns.current().get().orders.filter(character=Character.objects.get(key=key)).first()
        return orders and json.loads(orders.document)

    return document
