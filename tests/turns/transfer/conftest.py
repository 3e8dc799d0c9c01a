import json

import pytest
from django.db import transaction

from tests.exports.specimen import eventful_game
from tests.turns.transfer.files import export_of


@pytest.fixture
def game(db):
    return eventful_game()


@pytest.fixture(scope="session")
def content(django_db_setup, django_db_blocker):
    """An export of the eventful campaign, which is itself gone."""
    with django_db_blocker.unblock(), transaction.atomic():
        made = export_of(eventful_game().campaign)
        transaction.set_rollback(True)
    return made


@pytest.fixture
def document(content):
    return json.loads(content)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (path := tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
