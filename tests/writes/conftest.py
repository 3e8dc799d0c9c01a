import pytest

from tests.playing import Paris, man
from tests.secrets.planting import resolve
from tests.staging import install
from turns.lifecycle import publishing
from turns.lifecycle.opening import found


@pytest.fixture
def paris(campaign, gm, player, rival_player):
    install(campaign, Paris(man("Armand"), man("Blaise")), Armand=player, Blaise=rival_player)
    found(campaign)
    return campaign


@pytest.fixture
def desk(paris):
    return f"/admin/campaigns/campaign/{paris.pk}/desk/"


@pytest.fixture
def next_month(paris):
    def publish():
        turn = paris.turns.current().get()
        resolve(turn)
        assert publishing.publish(turn.pk)
        paris.refresh_from_db()

    return publish
