"""Who may apply for an office, when, and with what chance."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target
from arcadia.engine.tables import band
from arcadia.engine.world import new
from characters.models import Character, Posting, Rank, Weapon
from characters.models.character import RANKS
from characters.month import Month
from characters.order import Refusal
from characters.rules.records import barred
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from society.models.offices import Office
from society.rules.offices import kind_of, name_of, outranks, posts, terms_of
from society.rules.patrons import Suit, for_level, patron_of
from society.tables.church import Church
from society.tables.offices import Eminence, Kind, Offices


class Want(NamedTuple):
    """Something that he lacks, and how many steps off it is; `None` if no promotion would bring it."""

    words: str
    steps: int | None


def steps_to(ladder: Sequence[str], held: str, needed: str) -> int:
    return height(ladder, needed) - height(ladder, held)


def height(ladder: Sequence[str], key: str) -> int:
    return ladder.index(key) + 1 if key in ladder else 0


def want_of_eminence(month: Month, man: Character, open_to: Eminence) -> Iterator[Want]:
    ways = [
        ("rank", RANKS, man.rank, open_to.rank),
        ("title", list(month.tables[Peerage].titles), man.title, open_to.title),
        ("position", list(month.tables[Church].positions), man.church, open_to.church),
    ]
    steps = min((steps_to(ladder, held, needed) for _, ladder, held, needed in ways if needed), default=0)
    if steps > 0:
        title = month.tables[Peerage].titles.get(open_to.title)
        names = {"title": title.name.lower()} if title else {}
        words = (f"the {noun} of {names.get(noun) or spoken(needed)}" for noun, _, _, needed in ways if needed)
        yield Want(" or ".join(words), steps)


def spoken(key: str) -> str:
    return Rank(key).label.lower() if key in RANKS else key.replace("-", " ")


def want_of_station(month: Month, man: Character, kind: Kind) -> Iterator[Want]:
    if kind.military and (outranks(man, kind) or not {man.rank, man.brevet} & set(kind.ranks)):
        steps = steps_to(RANKS, man.brevet or man.rank, kind.ranks[0])
        yield Want(
            f"the rank of {' or '.join(map(spoken, kind.ranks))}", steps if steps > 0 and not man.church else None
        )
    if kind.military and man.regiment and man.regiment not in month.tables[Army].regiments:
        yield Want("a commission from the King, not a mercenary’s", None)
    elif kind.regiment and man.regiment != kind.regiment:
        name = month.tables[Army].regiments.get(kind.regiment, kind.regiment)
        yield Want(f"a place in the {name}", None if man.regiment else 1)
    if kind.only and man.church != kind.only:
        steps = steps_to(list(month.tables[Church].positions), man.church, kind.only)
        yield Want(f"the position of {kind.only}, and no higher", steps if steps > 0 and not man.rank else None)
    if kind.open_to:
        yield from want_of_eminence(month, man, kind.open_to)


def wants(month: Month, man: Character, post: Office) -> list[Want]:
    terms = terms_of(month, post)
    found = list(want_of_station(month, man, kind_of(month, post)))
    if man.social_level < terms.minimum_level:
        found.append(Want(f"social level {terms.minimum_level}", terms.minimum_level - man.social_level))
    if terms.expertise and (short := terms.expertise - max(map(man.expertise, Weapon.values))) > 0:
        found.append(Want(f"expertise of {terms.expertise:g} in some weapon", int(short) + 1))
    return found


def in_disfavour(month: Month, man: Character) -> Refusal:
    return "No patron will hear a man in disgrace or under sentence." if month.world.first(Posting, man=man) else None


def unfit(month: Month, man: Character, post: Office) -> Refusal:
    kind = kind_of(month, post)
    if lacking := wants(month, man, post):
        return f"To be {kind.name} you need {'; and '.join(want.words for want in lacking)}."
    if patron_of(month, post).man is man:
        return "You cannot appoint yourself."
    return barred(month, man, post.kind, "that office")


def next_heard(month: Month, post: Office) -> Date:
    """The first month, from this one, in which applications for it are heard."""
    if post.vacant:
        return max(post.opens or month.date, month.date)
    return month.date + (kind_of(month, post).month - month.date.month) % 12


def own_unit(month: Month, man: Character, kind: Kind) -> str:
    regiment = month.tables[Army].regiments.get(man.regiment)
    return {"regiment": man.regiment, "brigade": regiment.brigade}.get(kind.per, "") if regiment else ""


def is_current(man: Character, post: Office) -> bool:
    return man is post.holder or man is post.outgoing


def posts_meant(month: Month, man: Character, key: str, unit: str = "") -> list[Office]:
    """What an application names, the post that he would rather have first: the one he holds, or else the grandest."""
    kind, every = month.tables[Offices].kinds[key], posts(month, key)
    his = {post.key for post in (*month.world.where(Office, holder=man), *month.world.where(Office, outgoing=man))}
    if kind.unlimited:
        return [post for post in every if post.key in his] or [new(Office, kind=key)]
    if kind.per and (unit := unit or own_unit(month, man, kind)):
        return [post for post in every if post.unit == unit]
    return sorted(every, key=lambda post: (post.key not in his, -terms_of(month, post).status))


def posts_open(month: Month, man: Character, key: str, unit: str = "") -> list[Office]:
    """Those that one application can win him this month: all that one die, or one player's word, would decide."""
    if any(want_of_station(month, man, month.tables[Offices].kinds[key])):
        return []
    heard = [post for post in posts_meant(month, man, key, unit) if next_heard(month, post) == month.date]
    best = next((post for post in heard if not unfit(month, man, post)), None)
    if best is None:
        return []
    level, patron = terms_of(month, best).minimum_level, patron_of(month, best)
    alike = (post for post in heard if terms_of(month, post).minimum_level == level)
    return [post for post in alike if post is best or patron_of(month, post).decides_as(patron)]


def target_for(month: Month, man: Character, post: Office) -> Target:
    table, kind = month.tables[Offices], kind_of(month, post)
    modifiers = [
        for_level(month, man, terms_of(month, post).minimum_level),
        ("Military ability", band(table.ability, man.military_ability).modifier * kind.by_ability),
        ("Current holder", table.current_holder * is_current(man, post)),
    ]
    return Target(kind.die, "1d6", modifiers, fails_on=1)


def suit_for(month: Month, man: Character, sought: Sequence[Office]) -> Suit:
    post = sought[0]
    name = name_of(month, post) if len(sought) == 1 else kind_of(month, post).name
    return Suit(man, patron_of(month, post), post.kind, post.kind, name, target_for(month, man, post))


def kinds_open(month: Month) -> dict[str, Kind]:
    """Those for which anybody may apply this month."""
    vacant = {post.kind for post in month.world.all(Office) if post.vacant and (post.opens or 0) <= month.date}
    kinds = month.tables[Offices].kinds.items()
    return {key: kind for key, kind in kinds if kind.unlimited or kind.month == month.date.month or key in vacant}
