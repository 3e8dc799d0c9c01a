import pytest
from django.urls import reverse

from arcadia.engine import snapshot, store
from tests.turns.sheet.table import gentleman
from turns.gm import review
from turns.gm.desk import Desk
from turns.lifecycle import resolving
from turns.sheet import closing


class Table:
    """A GM at his desk, with workers that do at once whatever is queued."""

    def __init__(self, campaign, gm, client, on_commit):
        self.campaign, self.gm, self.client, self.on_commit = campaign, gm, client, on_commit

    @property
    def turn(self):
        self.campaign.refresh_from_db()
        return self.campaign.turns.current().get()

    @property
    def desk(self):
        return Desk(self.gm, self.turn)

    def address(self, page, *arguments):
        return reverse(f"admin:desk_{page}" if page else "admin:desk", args=[self.campaign.pk, *arguments])

    def read(self, page="", *arguments, **query):
        return self.client.get(self.address(page, *arguments), query, follow=True).text

    def press(self, page, *arguments, **fields):
        with self.on_commit(execute=True):
            response = self.client.post(self.address(page, *arguments), fields)
        return self.client.get(response.url, follow=True).text if response.status_code == 302 else response.text

    def undo(self, month, way, **fields):
        return self.press("undo", month=month, way=way, reason="A slip of the pen", **fields)

    def resolve(self):
        closing.close(self.turn.pk)
        resolving.play(self.turn.pk)
        return self.desk.outcome

    def publish(self):
        self.resolve()
        assert review.publish(self.desk, seen=review.fingerprint(self.turn))
        self.campaign.refresh_from_db()

    def digest(self):
        return snapshot.digest(store.read(self.campaign.pk, history=True))

    def log(self):
        return list(self.campaign.audit.order_by("pk").values_list("action", "subject", "changes"))


@pytest.fixture
def armand(campaign, open_turn, player):
    return gentleman(campaign, "Armand", player=player)


@pytest.fixture
def blaise(campaign, open_turn, rival_player):
    return gentleman(campaign, "Blaise", player=rival_player)


@pytest.fixture
def table(campaign, open_turn, gm, gm_client, django_capture_on_commit_callbacks):
    return Table(campaign, gm, gm_client, django_capture_on_commit_callbacks)
