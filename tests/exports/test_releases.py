"""Nothing here depends on how a month comes out, so a later release is free to correct its rules."""

import json
from collections import Counter
from pathlib import Path

import pytest
from django.conf import settings

from arcadia.engine.calendar import Date
from arcadia.engine.upgrades import numbered
from tests.exports.specimen import Game
from tests.turns.transfer.files import exported
from turns.gm import undo
from turns.transfer import claims
from turns.transfer.archive.importing import move_in, opened

FOLDER = Path(__file__).parent
every_release = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)


def assert_holds(found, kept, place=""):
    """A later release may add fields, but loses none."""
    if isinstance(kept, dict):
        for name, value in kept.items():
            assert_holds(found[name], value, f"{place}.{name}")
    elif isinstance(kept, list):
        for at, (row, value) in enumerate(zip(found, kept, strict=True)):
            assert_holds(row, value, f"{place}[{at}]")
    else:
        assert found == kept, place


def test_the_latest_export_touches_every_app():
    kept = json.loads(max(FOLDER.glob("*.json"), key=lambda path: numbered(path.stem)).read_bytes())
    assert {table.partition(".")[0] for table in kept["world"]} == set(settings.GAME_APPS) - {"turns"}


@every_release
def test_it_opens_whole(db, path):
    kept = json.loads(path.read_bytes())
    again = exported(move_in(opened(path.read_bytes())))
    kept["campaign"]["paused"] = True
    assert_holds(again, {name: kept[name] for name in kept.keys() - {"format", "release", "checksum"}})


@every_release
def test_its_players_take_their_seats_read_it_and_play_on(path, stranger, client_of):
    game = Game(move_in(opened(path.read_bytes()), gm=stranger), stranger)
    began, address = Date(game.campaign.month), game.campaign.get_absolute_url()
    claim = game.campaign.claims.get(characters__key="armand")
    claims.take(claim, player := game.member("newcomer"))
    for page in ("", "gazette/", "gazette/1626-05/", "report/1626-05/", "orders/", "letters/", "people/armand/"):
        assert client_of(player).get(address + page).status_code == 200, page

    game.publish()
    undo.undo(game.desk, began + -1, "Back to before the move.", replay=False)
    game.publish()
    game.publish()

    assert game.desk.turn.month == began + 1
    assert set(Counter(game.campaign.turns.published().values_list("month")).values()) == {1}
