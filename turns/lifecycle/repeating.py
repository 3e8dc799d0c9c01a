"""Writing an interlude to the database again, and telling the GM of whatever could not be."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from django.db.models import QuerySet
from django.utils.text import capfirst

from arcadia.campaigns.audit import Change, differences, log
from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.engine import store
from arcadia.engine.rows import game_models
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from military.models.regiments import Officer
from military.rules import roster
from military.rules.regiments import strike_off
from society.rules import clergy
from society.rules.offices import lose_appointments
from society.tables.church import Church
from turns.lifecycle.edits import Edit, column_in_words, names_in, rows_of
from turns.lifecycle.interludes import Repetition
from turns.models import Turn

NOT_REPEATED = "Not done again after an undo"
MOVED_ON = "Things do not stand as they did when this was done. Make the change by hand if it is still wanted."


def repeat(campaign: Campaign, edits: Sequence[Edit], *, as_before: bool) -> None:
    """`as_before` says that the world is the very one that they were first made to."""
    if not edits:
        return
    world = store.read(campaign.pk, history=True)
    repetition = Repetition(world, edits)
    month = Month(campaign.month, World(repetition.world()), Tables.under(campaign.house_rules))
    lapses = list(in_words(repetition.lapsed, world))
    if not as_before:
        men = month.world.keyed(Character)
        # The last to have come is the first to give way.
        for key in reversed(dict.fromkeys(edit.newcomer for edit in edits if edit.newcomer in men)):
            lapses += (*make_room_in_the_army(month, men[key]), *make_room_in_the_church(month, men[key]))
    store.write(campaign.pk, world, month.world.snapshot())
    tell_gm(campaign, lapses, MOVED_ON)


def make_room_in_the_army(month: Month, man: Character) -> Iterator[Change]:
    """An NPC makes way for a newcomer; a character does not."""
    holders = roster.holders(month, man.regiment, man.rank) if man.rank else []
    if len(holders) <= (roster.places(month, man.regiment, man.rank) or len(holders)):
        return
    if npcs := [each for each in holders if isinstance(each, Officer)]:
        month.world.remove(max(npcs, key=roster.seniority))
    else:
        yield Change(f"{man}’s rank", "", f"{roster.rank_name(man.rank)}, {roster.corps_name(month, man.regiment)}")
        lose_appointments(month, man, military_only=True)
        strike_off(man)


def make_room_in_the_church(month: Month, man: Character) -> Iterator[Change]:
    position = month.tables[Church].positions.get(man.church)
    if not (position and position.places and clergy.vacancies(month, man.church) < 0):
        return
    if npcs := clergy.clerics(month, man.church):
        month.world.remove(npcs[-1])
    else:
        yield Change(f"{man}’s place in the church", "", position.name)
        clergy.set_position(month, man, "")


def in_words(edits: Iterable[Edit], world: Snapshot) -> Iterator[Change]:
    names, tables = names_in(world), {table: rows_of(world, table) for table in game_models()}
    for edit in edits:
        row = tables[edit.table].get(edit.key) or edit.after or edit.before or {}
        kind = capfirst(str(game_models()[edit.table]._meta.verbose_name))
        subject = f"{kind} {row.get('name') or edit.key.replace('-', ' ')}"
        if edit.newcomer:
            yield Change(subject, "", f"given to {names.get(edit.newcomer, edit.newcomer)}")
        elif edit.before and edit.after:
            changes = differences(*(columns_in_words(edit.table, side, names) for side in (edit.before, edit.after)))
            yield from (change._replace(what=f"{subject}, {change.what}") for change in changes)
        else:
            yield Change(subject, "", "added" if edit.after else "deleted")


def columns_in_words(table: str, columns: Mapping[str, object], names: Mapping[str, str]) -> dict[str, str]:
    field = game_models()[table]._meta.get_field
    return dict(column_in_words(field(name), value, names) for name, value in columns.items())


def tell_gm(campaign: Campaign, changes: Sequence[Change], reason: str) -> None:
    """It goes in the log, where no player reads it, and is on the desk for as long as this month is."""
    if changes:
        log(campaign, "Arcadia", NOT_REPEATED, campaign.month, changes, reason=reason)


def not_repeated(turn: Turn) -> QuerySet[AuditEntry]:
    return turn.campaign.audit.filter(action=NOT_REPEATED, at__gte=turn.opened_at).order_by("pk")
