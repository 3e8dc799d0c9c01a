"""Giving a man the place that a workbook says is his. An NPC makes way for him; a character does not.

Each raises `ValidationError` with words for the GM.
"""

from collections.abc import Collection

from django.core.exceptions import ValidationError

from arcadia.engine.events import listed
from arcadia.engine.rows import key_from
from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import Army
from military.models.regiments import Officer
from military.rules import horses, roster
from military.rules.formation import Level, numbered
from military.rules.regiments import set_rank
from military.tables.plans import Plans
from society.models.ladies import Lady
from society.models.offices import Office
from society.rules import clergy, ladies, offices
from society.rules.candidates import own_unit, spoken, wants
from society.tables.church import Church
from society.tables.offices import Kind, Offices
from turns.transfer.roster.kinds import letters
from turns.transfer.roster.reading import Reader


def make_room(month: Month, regiment: str, rank: str, staying: Collection[Officer] = ()) -> None:
    army = month.tables[Army]
    if not army.terms(regiment, rank):
        if regiment:
            raise ValidationError(f"The {army.corps(regiment)} has no rank of {spoken(rank)}.")
        raise ValidationError(f"A {spoken(rank)} needs a regiment.")
    if roster.places(month, regiment, rank) is not None and not roster.empty_places(month, regiment, rank):
        holders = roster.holders(month, regiment, rank)
        if not (npcs := [each for each in holders if isinstance(each, Officer) and each not in staying]):
            corps = roster.corps_name(month, regiment)
            raise ValidationError(f"The {corps} has no room for another {spoken(rank)} beside {listed(holders)}.")
        month.world.remove(max(npcs, key=roster.seniority))


def commission(month: Month, man: Character, regiment: str, rank: str) -> None:
    make_room(month, regiment, rank)
    army, man.regiment = month.tables[Army], regiment
    set_rank(month, man, rank)
    man.horses = max(man.horses, horses.horses_needed(month, regiment, rank))
    bought = (army.terms(regiment, each) for each in Rank.values[: Rank.grade(rank)])
    man.commission_price = max((terms.price for terms in bought if terms), default=0)


def office_named(month: Month, reader: Reader, written: str, unit: str = "") -> tuple[str, Office | None]:
    """Its kind, and the very post if a unit is named, as it may be in brackets."""
    kinds = month.tables[Offices].kinds
    name, _, bracketed = written.strip().removesuffix(")").partition("(")
    key = reader.one_of(name.strip(), {key: kind.name for key, kind in kinds.items()}, "office")
    if key and (unit := unit or bracketed.strip()) and (kind := kinds[key]).per and not kind.unlimited:
        unit = reader.one_of(unit, units_for(month, kind, offices.posts(month, key)), f"{kind.per} with this office")
        return key, offices.open_post(month, key, unit) if unit else None
    return key, None


def appoint(month: Month, man: Character, key: str, post: Office | None) -> Office:
    kind = month.tables[Offices].kinds[key]
    check_station(month, man, kind)
    post = (post or Office(kind=key)) if kind.unlimited else free_post(month, man, key, post)
    if kind.only:
        ordain(month, man, kind.only)
    offices.seat(month, man, post)
    return post


def check_station(month: Month, man: Character, kind: Kind) -> None:
    held = (
        post for post in offices.offices_of(month, man) if offices.kind_of(month, post).additional == kind.additional
    )
    if other := next(held, None):
        raise ValidationError(f"He cannot be both {offices.name_of(month, other)} and {kind.name}.")
    # One rank short will do, since he may have won it by a brevet.
    brevet = roster.rank_above(man.rank) if man.rank else ""
    if kind.military and not {man.rank, brevet} & set(kind.ranks):
        raise ValidationError(f"To be {kind.name} he must be a {' or '.join(map(spoken, kind.ranks))}.")
    if kind.regiment and man.regiment != kind.regiment:
        raise ValidationError(f"To be {kind.name} he must be in the {roster.corps_name(month, kind.regiment)}.")
    if kind.only and man.rank:
        raise ValidationError(f"To be {kind.name} he must be a {kind.only}, and not a soldier.")


def free_post(month: Month, man: Character, key: str, named: Office | None) -> Office:
    """The one that he names, or else that of his own unit, or else the grandest that he is fit for."""
    kind, posts = month.tables[Offices].kinds[key], offices.posts(month, key)
    if named:
        posts = [named]
    elif own := own_unit(month, man, kind):
        posts = [post for post in posts if post.unit == own] or posts
    if not (free := [post for post in posts if not post.holder]):
        beside = f" beside {listed([post.holder for post in posts])}" if posts else ""
        raise ValidationError(f"There is no room for another {kind.name}{beside}.")
    return min(free, key=lambda post: (len(wants(month, man, post)), -offices.terms_of(month, post).status))


def units_for(month: Month, kind: Kind, posts: list[Office]) -> dict[str, str]:
    """Also the divisions and armies that stand only in some years: the marshal's next plan keeps or abolishes them."""
    units = {post.unit: offices.unit_name(month, post) for post in posts}
    for level in (Level.DIVISION, Level.ARMY):
        if kind.per == level.name.lower():
            every = (numbered(level, number + 1) for number in range(month.tables[Plans].most_divisions))
            units = {key: key.replace("-", " ") for key in every} | units
    return units


def ordain(month: Month, man: Character, position: str) -> None:
    limited = month.tables[Church].positions[position].places
    if man.church != position and limited and clergy.vacancies(month, position) < 1:
        if not (npcs := clergy.clerics(month, position)):
            raise ValidationError(f"That office is for a {position}, and the church has no room for another.")
        month.world.remove(npcs[-1])
    man.church = position


def lady_named(month: Month, name: str) -> Lady:
    """One who is not yet in Paris is rolled as any other is."""
    spelt = letters(name) or name
    for lady in month.world.all(Lady):
        if spelt in (letters(lady.name) or lady.name, letters(lady.key)):
            return lady
    lady = ladies.new_lady(month)
    month.world.remove(lady)
    lady.name = name
    return month.world.add(lady, key_from(name) or "madame")


def win(month: Month, man: Character, lady: Lady) -> None:
    if lady.lover is man:
        return
    if lady.lover:
        raise ValidationError(f"{lady} is already the {lady.get_bond_display()} of {lady.lover}.")
    if other := ladies.acknowledged(month, man):
        raise ValidationError(f"{man} cannot have both {other} and {lady}.")
    if refusal := ladies.out_of_reach(lady):
        raise ValidationError(refusal)
    ladies.attach(month, lady, man)
