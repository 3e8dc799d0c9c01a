import zlib

import msgspec
import pytest
from django.apps import apps
from django.conf import settings

from arcadia.engine import snapshot, store
from arcadia.engine.rows import GameRow
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.world import World
from characters.models import Character, Debt
from tests.playing import man, order, play
from tests.staging import install

#: Models of the game's apps that are not state: no rule reads them.
NOT_STATE = {"characters.exhibit", "duelling.savedplan"}


@pytest.fixture
def paris():
    return play(
        man("Armand", cash=777, str=17, affairs=order("borrow", amount=100)),
        man("Blaise", affairs=order("will", heir="Armand")),
    )


def test_every_game_model_is_in_the_snapshot(campaign):
    game = [app for app in settings.GAME_APPS if app != "turns"]
    labels = {model._meta.label_lower for app in game for model in apps.get_app_config(app).get_models()}
    assert set(store.read(campaign.pk)) == labels - NOT_STATE
    assert all(issubclass(apps.get_model(label), GameRow) for label in labels - NOT_STATE)


def test_a_world_comes_back_from_the_database_as_it_went_in(campaign, paris):
    install(campaign, paris)
    assert snapshot.digest(store.read(campaign.pk)) == snapshot.digest(paris.month.world.snapshot())


def test_only_the_difference_is_written(campaign, paris, django_assert_num_queries):
    install(campaign, paris)
    before = store.read(campaign.pk)
    world = World(before, campaign.pk)
    world.keyed(Character)["Blaise"].cash = 5
    with django_assert_num_queries(2) as queries:
        store.write(campaign.pk, before, world.snapshot())
    assert queries[0]["sql"].startswith("1 times: INSERT")
    assert Character.objects.get(key="Blaise").cash == 5


def test_an_index_follows_a_change(paris):
    world = paris.month.world
    armand, blaise = paris.man("Armand"), paris.man("Blaise")
    [debt] = world.where(Debt, borrower=armand)
    debt.borrower = blaise
    assert (world.where(Debt, borrower=armand), world.where(Debt, borrower=blaise)) == ([], [debt])


def test_removing_a_row_follows_each_links_on_delete(paris):
    paris.month.world.remove(paris.man("Armand"))
    assert (paris.month.world.all(Debt), paris.man("Blaise").heir) == ([], None)


def test_a_query_inside_a_rule_is_an_error(db):
    with store.no_queries(), pytest.raises(store.QueryInRuleError):
        Character.objects.count()


def test_a_snapshot_packed_before_a_column_existed_opens_with_its_default():
    old = {"characters.bar": {"columns": ["key", "door", "man"], "rows": [["k", "hunters", "armand"]]}}
    assert snapshot.unpack(zlib.compress(msgspec.json.encode(old))) == {
        "characters.bar": [("k", "armand", "hunters", None)]
    }


def test_a_man_knows_his_own_secrets_and_only_the_band_of_anothers_purse(paris):
    knowledge = Knowledge(paris.month.world.snapshot(), paris.month.tables)

    def known(world):
        armand = world.keyed(Character)["Armand"]
        return armand.cash, armand.strength, len(world.all(Debt))

    assert known(knowledge.world("Armand")) == (777 + 100 - 8, 17, 1)
    assert known(knowledge.world("Blaise")) == known(knowledge.world()) == (250, 10, 0)


def test_secrets_that_are_lent_are_taken_back(paris):
    knowledge = Knowledge(paris.month.world.snapshot(), paris.month.tables)
    world = knowledge.world()
    with knowledge.with_secrets_of(world, "Armand"):
        assert snapshot.digest(world.snapshot()) == snapshot.digest(knowledge.world("Armand").snapshot())
    assert snapshot.digest(world.snapshot()) == snapshot.digest(knowledge.public)
