"""The places that go round Django for speed give what Django gives."""

import pytest
from django.db import connection, models, transaction
from django.utils import timezone

from arcadia.engine import store
from arcadia.engine.calendar import MonthField
from arcadia.engine.layout import layout
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import by_key
from arcadia.engine.world import World, new
from characters.models import Character, Regard
from turns.lifecycle.outcome import Account
from turns.models import Report, Turn
from turns.simulation.campaigns import in_memory


@pytest.fixture(scope="module")
def worlds():
    """One campaign as it changes, so that the second is written over the first."""
    return [month.world.snapshot() for month in in_memory(12, 2)]


def bulk_create(model, campaign_id, rows):
    columns = layout(model)
    made = [
        model(**dict(zip(columns.all_attnames, row, strict=True))) for row in columns.to_attributes(rows, campaign_id)
    ]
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


@pytest.mark.parametrize("history", [False, True])
def test_reading_gives_what_a_queryset_gives(campaign, worlds, history):
    store.write(campaign.pk, {}, worlds[-1])
    rival, man, dead = Character.objects.filter(Character.live, campaign=campaign)[:3]
    Character.objects.filter(pk=dead.pk).update(left_in=campaign.month)
    Regard.objects.create(campaign=campaign, rival=rival, man=man, points=1, as_of=1, deeds=[{"é": 1.5, "a": None}])
    read = store.read(campaign.pk, history=history)
    for label, model in game_models().items():
        rows = model._base_manager.filter(models.Q() if history else model.live, campaign=campaign)
        queried = by_key(layout(model).from_attributes(rows.values_list(*layout(model).attnames)))
        assert repr(read[label]) == repr(queried)
        assert [list(map(type, row)) for row in read[label]] == [list(map(type, row)) for row in queried]


def test_reading_knows_every_kind_of_column():
    kinds = (models.CharField, models.IntegerField, models.BooleanField, models.JSONField, models.ForeignKey)
    for model in game_models().values():
        for field in layout(model).fields:
            assert isinstance(field, kinds)
            assert isinstance(field, MonthField | models.JSONField) or not hasattr(field, "from_db_value")
            assert not (isinstance(field, models.JSONField) and field.null)


def test_an_inserted_report_is_what_django_stores(campaign, worlds):
    turn = Turn.objects.create(campaign=campaign, month=campaign.month, deadline=timezone.now())
    store.write(campaign.pk, {}, worlds[-1])
    ours, djangos = Character.objects.filter(campaign=campaign)[:2]
    account = Account(3, -2, 40, '["d’Été, 100%s"]')
    store.insert(Report, ("turn", "character", *Account._fields), [(turn.pk, ours.pk, *account.as_stored())])
    Report.objects.create(turn=turn, character=djangos, **account._asdict())
    columns = [field.name for field in Report._meta.fields if field.name not in ("id", "character")]
    assert set(columns) == {"turn", *Account._fields}
    assert Report.objects.values(*columns).get(character=ours) == Report.objects.values(*columns).get(character=djangos)


def test_a_new_row_is_what_its_constructor_gives(worlds):
    def whole(row):
        return vars(row) | {"_state": (row._state.adding, row._state.fields_cache)}

    world = World(worlds[-1])
    for model in game_models().values():
        assert whole(new(model)) == whole(model())
        for row in world.all(model)[:3]:
            values = {name: getattr(row, name) for name in layout(model).names}
            assert whole(new(model, **values)) == whole(model(**values))
    assert new(Regard).deeds is not new(Regard).deeds
    with pytest.raises(TypeError, match="no field “pints”"):
        new(Regard, pints=1)


def test_no_game_model_counts_on_what_the_shortcuts_pass_over():
    for model in game_models().values():
        assert model.__init__ is models.Model.__init__
        assert model.from_db.__func__ is models.Model.from_db.__func__
        assert not any(signal.has_listeners(model) for signal in (models.signals.pre_init, models.signals.post_init))
