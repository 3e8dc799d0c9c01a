"""The two places that go round Django for speed give what Django gives."""

import pytest
from django.db import connection, models, transaction

from arcadia.engine import store
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import layout
from arcadia.engine.world import World
from turns.simulation.campaigns import in_memory


@pytest.fixture(scope="module")
def worlds():
    """One campaign as it changes, so that the second is written over the first."""
    return [month.world.snapshot() for month in in_memory(12, 2)]


def bulk_create(model, campaign_id, rows):
    columns = layout(model)
    made = [model(**columns.to_attributes(row, campaign_id)) for row in rows]
    model._base_manager.bulk_create(made, update_conflicts=True, unique_fields=["id"], update_fields=columns.names)


def stored_by(upsert, campaign, worlds):
    with transaction.atomic():
        for world in worlds:
            for label, model in game_models().items():
                upsert(model, campaign.pk, world.get(label, []))
        connection.check_constraints()
        stored = {label: list(model._base_manager.order_by("pk").values()) for label, model in game_models().items()}
        transaction.set_rollback(True)
    return stored


@pytest.mark.slow
def test_the_upsert_stores_what_bulk_create_stores(campaign, worlds):
    ours = stored_by(store.upsert, campaign, worlds)
    assert len(ours["characters.character"]) >= 12
    assert ours == stored_by(bulk_create, campaign, worlds)


def described(row):
    """Every column that belongs to the game, with its type, and what Django keeps beside them."""
    columns = ("id", "campaign_id", *layout(type(row)).attnames)
    values = {name: (type(vars(row)[name]), vars(row)[name]) for name in columns}
    return type(row), row._state.db, row._state.adding, values


def test_a_worlds_instances_are_what_a_queryset_gives(campaign, worlds):
    store.write(campaign.pk, {}, worlds[-1])
    world = World(store.read(campaign.pk), campaign.pk)
    assert len(world.all(game_models()["characters.character"])) >= 10
    for model in game_models().values():
        queried = model._base_manager.filter(model.live, campaign=campaign)
        assert {row.key: described(row) for row in world.all(model)} == {row.key: described(row) for row in queried}


def test_no_game_model_counts_on_what_the_shortcuts_pass_over():
    for model in game_models().values():
        assert model.__init__ is models.Model.__init__
        assert model.from_db.__func__ is models.Model.from_db.__func__
        assert not any(signal.has_listeners(model) for signal in (models.signals.pre_init, models.signals.post_init))
