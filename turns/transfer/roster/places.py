"""Giving a newcomer what he held before. An NPC makes way for him; a character does not.

Each raises `ValidationError` with words for the GM.
"""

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
from turns.transfer.roster.columns import letters
from turns.transfer.roster.values import one_of

#: Between two offices in one cell.
AND = " + "


def commission(month: Month, man: Character, regiment: str, rank: str) -> None:
    army = month.tables[Army]
    if not army.terms(regiment, rank):
        if regiment:
            raise ValidationError(f"The {army.corps(regiment)} has no rank of {spoken(rank)}.")
        raise ValidationError(f"A {spoken(rank)} needs a regiment.")
    if roster.places(month, regiment, rank) is not None and not roster.empty_places(month, regiment, rank):
        holders = roster.holders(month, regiment, rank)
        if not (npcs := [each for each in holders if isinstance(each, Officer)]):
            corps = roster.corps_name(month, regiment)
            raise ValidationError(f"The {corps} has no room for another {spoken(rank)} beside {listed(holders)}.")
        month.world.remove(max(npcs, key=roster.seniority))
    man.regiment = regiment
    set_rank(month, man, rank)
    man.horses = horses.horses_needed(month, regiment, rank)
    bought = (army.terms(regiment, each) for each in Rank.values[: Rank.grade(rank)])
    man.commission_price = max((terms.price for terms in bought if terms), default=0)


def appoint(month: Month, man: Character, written: str) -> str:
    """The office may name its unit in brackets. Returns it as understood, in keys."""
    table = month.tables[Offices]
    name, _, unit = written.strip().removesuffix(")").partition("(")
    key = one_of(name, {key: kind.name for key, kind in table.kinds.items()}, "office")
    kind = table.kinds[key]
    check_station(month, man, kind)
    post = Office(kind=key) if kind.unlimited else free_post(month, man, key, unit.strip())
    if kind.only:
        ordain(month, man, kind.only)
    offices.seat(month, man, post)
    return f"{key} ({post.unit})" if unit and post.unit else key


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


def free_post(month: Month, man: Character, key: str, unit: str) -> Office:
    """The one that he names, or else that of his own unit, or else the grandest that he is fit for."""
    kind, posts = month.tables[Offices].kinds[key], offices.posts(month, key)
    if unit and kind.per:
        posts = [offices.open_post(month, key, one_of(unit, units_for(month, kind, posts), kind.per))]
    elif own := own_unit(month, man, kind):
        posts = [post for post in posts if post.unit == own] or posts
    if not (free := [post for post in posts if not post.holder]):
        raise ValidationError(f"There is no room for another {kind.name} beside {listed([p.holder for p in posts])}.")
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
    if month.tables[Church].positions[position].places and clergy.vacancies(month, position) < 1:
        if not (npcs := clergy.clerics(month, position)):
            raise ValidationError(f"That office is for a {position}, and the church has no room for another.")
        month.world.remove(npcs[-1])
    man.church = position


def win(month: Month, man: Character, name: str) -> str:
    """A lady who is not yet in Paris is rolled as any other is. Returns her name as Paris spells it."""
    spelt = letters(name) or name
    lady = next(
        (her for her in month.world.all(Lady) if spelt in (letters(her.name) or her.name, letters(her.key))), None
    )
    if lady is None:
        lady = ladies.new_lady(month)
        month.world.remove(lady)
        lady.name = name
        month.world.add(lady, key_from(name) or "madame")
    elif lady.lover:
        raise ValidationError(f"{lady} is already the {lady.get_bond_display()} of {lady.lover}.")
    elif refusal := ladies.out_of_reach(lady):
        raise ValidationError(refusal)
    ladies.attach(month, lady, man)
    return lady.name
