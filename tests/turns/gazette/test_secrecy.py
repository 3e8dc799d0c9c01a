"""Every secret of a month is changed, and the paper is the same."""

from msgspec import structs

from arcadia.engine.facts import disclosure
from arcadia.engine.rows import game_models
from arcadia.engine.world import World
from characters.models import Character
from tests.turns.gazette.printing import Press
from turns.simulation.campaigns import in_memory


def other_than(value):
    return (not value) if isinstance(value, bool) else value + 3 if type(value) in (int, float) else value


def with_other_secrets(world):
    """A man's purse is public in broad bands, so his cash is changed apart from this."""
    for model in game_models().values():
        for row in world.all(model):
            if not row.is_public:
                world.remove(row)
                continue
            for name in set(model.secrets) - {"cash"}:
                setattr(row, name, None if model._meta.get_field(name).is_relation else other_than(getattr(row, name)))
    for man in world.all(Character):
        man.cash = 7777
    return world


def with_other_private_fields(event):
    known = disclosure(type(event))
    private = set(event.__struct_fields__) - {*known.roles, *known.values}
    # A public property may be worked out from a field that no wording names.
    for name in sorted(private):
        changed = structs.replace(event, **{name: other_than(getattr(event, name))})
        if all(getattr(changed, each) == getattr(event, each) for each in known.values):
            event = changed
    return event


def without_purses(edition):
    return structs.replace(edition, standings=[structs.replace(each, wealth="") for each in edition.standings])


def test_the_paper_knows_no_secret():
    press = Press()
    for month in in_memory(16, 13, seed=3):
        kept = month.world, month.sheets, month.chronicle.happenings, [each.event for each in month.chronicle.news]
        before = with_other_secrets(World(month.world.began)).snapshot()
        month.world = with_other_secrets(World(month.world.snapshot()))
        month.world.began, month.sheets = before, {}
        living, month.living = month.living, {key: month.world.keyed(Character)[key] for key in month.living}
        for news in month.chronicle.news:
            news.event = with_other_private_fields(news.event)
        month.chronicle.happenings = [(news.event, news.week) for news in month.chronicle.news]
        scrambled = press.proof(month)
        month.world, month.sheets, month.chronicle.happenings, events = kept
        month.living = living
        for news, event in zip(month.chronicle.news, events, strict=True):
            news.event = event
        assert without_purses(press.print(month)) == without_purses(scrambled), month.date
