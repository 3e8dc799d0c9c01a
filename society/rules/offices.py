"""The offices of the kingdom: which there are, who holds them, and what they bring him."""

from collections.abc import Iterator

from arcadia.engine.events import Line
from arcadia.engine.tables import Tables
from arcadia.engine.world import new
from characters import hooks
from characters.models import Character, Rank
from characters.month import Month
from characters.rules.names import npc_name
from characters.tables.army import Army
from society.events.offices import OfficeLost, PostAbolished
from society.models.offices import Office
from society.tables.offices import Kind, Offices, Terms

COMMISSIONER = "commissioner-of-public-safety"


def kind_of(month: Month, post: Office) -> Kind:
    return month.tables[Offices].kinds[post.kind]


def offices_of(month: Month, man: Character) -> list[Office]:
    """His chief office comes first."""
    held = month.world.where(Office, holder=man)
    if not held:
        return held
    kinds = month.tables[Offices].kinds
    known = (post for post in held if post.kind in kinds)
    return sorted(known, key=lambda post: (kinds[post.kind].additional, post.assumed, post.key))


def posts(month: Month, kind: str) -> list[Office]:
    return sorted(month.world.where(Office, kind=kind), key=lambda post: post.key)


def office(month: Month, kind: str, unit: str = "") -> Office | None:
    return next((post for post in month.world.where(Office, kind=kind) if post.unit == unit), None)


def holder(month: Month, kind: str, unit: str = "") -> Character | None:
    """The character who holds it and is able to act. With none, an NPC decides."""
    post = office(month, kind, unit)
    return post.holder if post and post.holder and post.holder.on_duty else None


def is_minister(month: Month, man: Character) -> bool:
    return any(kind_of(month, post).minister for post in offices_of(month, man))


def excused_from_marching(month: Month, man: Character) -> bool:
    kinds = (kind_of(month, post) for post in offices_of(month, man))
    return any(not (kind.military or kind.chaplaincy or kind.additional) for kind in kinds)


def standing_units(tables: Tables) -> dict[str, dict[str, str]]:
    """Each sort of unit, with the names of those that always stand. An office that stands alone has the unit `""`."""
    table, army = tables[Offices], tables[Army]
    return {
        **table.units,
        "": {"": ""},
        "regiment": {key: regiment.name for key, regiment in army.regiments.items()},
        "brigade": {key: brigade.name for key, brigade in army.brigades.items()},
        "school": {school.key: school.name for school in table.schools},
    }


def units(month: Month, per: str) -> dict[str, str]:
    return month.tables.derived(standing_units).get(per, {})


def general_served(month: Month, post: Office) -> Character | None:
    """A general with no command has an aide of his own, whose unit is the general's key."""
    return month.world.keyed(Character).get(post.unit) if kind_of(month, post).serves else None


def unit_name(month: Month, post: Office) -> str:
    if general := general_served(month, post):
        return general.name
    name = units(month, kind_of(month, post).per).get(post.unit)
    return name or " ".join(word.capitalize() for word in post.unit.split("-"))


def name_of(month: Month, post: Office) -> str:
    name = kind_of(month, post).name
    return f"{name} ({unit_name(month, post)})" if post.unit else name


def terms_of(month: Month, post: Office) -> Terms:
    return month.tables.derived(terms_in_unit, post.kind, post.unit)


def terms_in_unit(tables: Tables, key: str, unit: str) -> Terms:
    kind, army = tables[Offices].kinds[key], tables[Army]
    if kind.terms_of and (rank := army.terms(unit, kind.terms_of)):
        return Terms(rank.minimum_level, rank.status, rank.pay)
    if kind.per == "school":
        return next((each.terms for each in tables[Offices].schools if each.key == unit), kind.terms)
    if kind.brigade_status and (brigade := army.brigades.get(unit)):
        return Terms(kind.terms.minimum_level, kind.terms.status + brigade.status, kind.terms.pay)
    return kind.terms


def outranks(man: Character, kind: Kind) -> bool:
    return kind.military and Rank.grade(man.rank) > max(map(Rank.grade, kind.ranks))


def exercised(month: Month, man: Character) -> list[Office]:
    """The offices that bring him pay and status."""
    held = offices_of(month, man)
    return held and [post for post in held if man.on_duty and not outranks(man, kind_of(month, post))]


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    for post in exercised(month, man):
        if pay := terms_of(month, post).pay:
            yield Line(f"Pay as {name_of(month, post)}", pay)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    for post in exercised(month, man):
        yield Line(name_of(month, post), status=terms_of(month, post).status)


def seat(month: Month, man: Character, post: Office, *, assumed: bool = False) -> None:
    """He gives up whatever he cannot hold beside it. `assumed` is a Commissioner's taking of a minister's portfolio."""
    additional = kind_of(month, post).additional
    for old in offices_of(month, man):
        portfolio_stays = old.assumed != assumed and (assumed or post.kind == COMMISSIONER)
        if old is not post and kind_of(month, old).additional == additional and not portfolio_stays:
            vacate_office(month, old)
    if post.key not in month.world.keyed(Office):
        month.world.add(post, post.kind, man)
    post.holder, post.npc, post.assumed, post.outgoing, post.opens = man, "", assumed, None, None


@hooks.bears_name.join
def bears_name(month: Month, name: str) -> bool:
    return month.world.first(Office, npc=name) is not None


def seat_npc(month: Month, post: Office) -> None:
    post.holder, post.assumed, post.outgoing, post.opens = None, False, None, None
    post.npc = npc_name(month, post.key)
    post.npc_ability = month.pick(range(month.tables[Offices].npc_ability), post, "ability") + 1


def vacate_office(month: Month, post: Office) -> None:
    """It has no holder until next month's applications. Nobody is told."""
    post.holder, post.npc, post.assumed, post.opens = None, "", False, month.date + 1
    if kind_of(month, post).unlimited:
        month.world.remove(post)


def lose_office(month: Month, man: Character, post: Office) -> None:
    month.tell(OfficeLost(man, name_of(month, post)))
    vacate_office(month, post)


def lose_appointments(month: Month, man: Character, *, military_only: bool = False) -> None:
    """A chaplaincy counts as military."""
    for post in offices_of(month, man):
        kind = kind_of(month, post)
        if kind.military or kind.chaplaincy or not military_only:
            lose_office(month, man, post)


@hooks.vacate.join
def vacate(month: Month, man: Character) -> None:
    for post in offices_of(month, man):
        vacate_office(month, post)


def aides_of(month: Month, kind: str) -> list[str]:
    return [key for key, each in month.tables[Offices].kinds.items() if each.serves and each.patron == kind]


def open_post(month: Month, kind: str, unit: str) -> Office:
    """An NPC holds it until its month comes round. A commander's post brings his aide's with it."""
    post = office(month, kind, unit)
    if post is None:
        post = month.world.add(new(Office, kind=kind, unit=unit), *filter(None, (kind, unit)))
        if kind_of(month, post).month != month.date.month:
            seat_npc(month, post)
        for aide in aides_of(month, kind):
            open_post(month, aide, unit)
    return post


def close_post(month: Month, kind: str, unit: str) -> None:
    if post := office(month, kind, unit):
        if post.holder:
            month.tell(PostAbolished(post.holder, name_of(month, post)))
        month.world.remove(post)
        for aide in aides_of(month, kind):
            close_post(month, aide, unit)


def establish(month: Month, key: str) -> None:
    kind = month.tables[Offices].kinds[key]
    if not (kind.unlimited or kind.serves):
        for unit in units(month, kind.per):
            open_post(month, key, unit)


def establish_offices(month: Month) -> None:
    for key in month.tables[Offices].kinds:
        establish(month, key)
