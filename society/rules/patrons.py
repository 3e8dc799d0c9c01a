"""Who has each office and each place in the church in his gift, and how he hears a candidate."""

from typing import NamedTuple

from arcadia.engine.dice import Modifier, Target
from characters import hooks
from characters.decisions import Decision, amended
from characters.models import Character, Rank
from characters.models.character import RANKS
from characters.month import Month
from characters.petitions import ACCEPT, REFUSE, ROLL, Petition, Policy
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from society.events.appointments import FoundFavour, TurnedDown, Unheard
from society.models.offices import Office
from society.rules.clergy import churchmen, clerics, position_of
from society.rules.influence import level_of, sway
from society.rules.offices import general_served, kind_of, name_of, office, offices_of
from society.tables.church import Church
from society.tables.offices import Offices

CANDIDATES = Policy("application", "Men who apply to me for a post, or to join my regiment", default=ROLL)
ANSWERS = {ACCEPT: "Appoint him", REFUSE: "Refuse him", ROLL: "Leave it to the dice"}


class Patron(NamedTuple):
    #: The rank, office or position by which he is influenced.
    key: str
    title: str
    #: The character who decides; with none, an NPC does.
    man: Character | None = None
    #: While his own post is vacant nobody is heard.
    seated: bool = True

    def __str__(self) -> str:
        return self.man.name if self.man else self.title

    def decides_as(self, other: "Patron") -> bool:
        return (self.key, self.man, self.seated) == (other.key, other.man, other.seated)


class Merit(NamedTuple):
    """The greatest wins: a patron's own word, then his policy's, then the widest margin on the die."""

    by_name: bool = False
    by_policy: bool = False
    margin: int = 0


def acting(men: list[Character]) -> Character | None:
    return men[0] if men and men[0].on_duty else None


def patron_in_the_church(month: Month, key: str) -> Patron:
    """Ruling: a character is senior to an NPC in the same position."""
    position = month.tables[Church].positions.get(key)
    if position is None or not month.switches.church:
        return Patron(key, f"the {key.replace('-', ' ').title()}")
    men = churchmen(month, key)
    title = f"the senior {position.name}" if position.places > 1 else f"the {position.name}"
    return Patron(key, title, acting(men), bool(men or clerics(month, key)))


def patron_of(month: Month, post: Office) -> Patron:
    kind, kinds = kind_of(month, post), month.tables[Offices].kinds
    if general := general_served(month, post):
        return Patron(kind.serves, general.name, acting([general]))
    key = kind.cavalry_patron if kind.cavalry_patron and mounted(month, post.unit) else kind.patron
    if key in kinds:
        above = office(month, key, post.unit if kinds[key].per else "")
        if above is None:
            return Patron(key, f"the {kinds[key].name}")
        return Patron(
            key, f"the {name_of(month, above)}", acting([above.holder] if above.holder else []), not above.vacant
        )
    if key in RANKS:
        return officer(month, key, post.unit if kind.per == "regiment" else "")
    return patron_in_the_church(month, key)


def officer(month: Month, rank: str, regiment: str) -> Patron:
    """The holder of that rank in a regiment or, with none named, in the army."""
    men = [man for man in month.world.where(Character, rank=rank) if regiment in ("", man.regiment) and man.alive]
    if not regiment:
        return Patron(
            rank, "the Field Marshal" if rank == Rank.MARSHAL else f"the senior {Rank(rank).label}", acting(men)
        )
    seated = bool(men) or any(hooks.holds_rank.call(month, rank, regiment))
    return Patron(rank, f"the {Rank(rank).label} of the {month.tables[Army].corps(regiment)}", acting(men), seated)


def mounted(month: Month, brigade: str) -> bool:
    return any(each.cavalry for each in month.tables[Army].regiments.values() if each.brigade == brigade)


def in_his_gift(month: Month, man: Character) -> list[Office]:
    keys = {man.rank, man.church, *(post.kind for post in offices_of(month, man))} - {""}
    kinds = month.tables[Offices].kinds.items() if keys else ()
    his = (key for key, kind in kinds if not keys.isdisjoint((kind.patron, kind.cavalry_patron, kind.serves)))
    return [post for key in his for post in month.world.where(Office, kind=key) if patron_of(month, post).man is man]


def for_level(month: Month, man: Character, minimum: int) -> Modifier:
    return "Social level", -(max(man.social_level - minimum, 0) // month.tables[Offices].levels_per_modifier)


def credentials(month: Month, man: Character) -> str:
    """What a patron may know of a candidate."""
    title, position = month.tables[Peerage].titles.get(man.title), position_of(month, man)
    regiment = month.tables[Army].regiments.get(man.regiment)
    known = [
        f"level {man.social_level}",
        title and title.name,
        position and position.name,
        man.rank and Rank(man.rank).label + (f" in the {regiment}" if regiment else ""),
        man.mentions and f"{man.mentions} mention{'s' * (man.mentions > 1)} in despatches",
        *(name_of(month, post) for post in offices_of(month, man)),
    ]
    return ", ".join(str(each) for each in known if each)


class Suit(NamedTuple):
    """One man's request to one patron."""

    man: Character
    patron: Patron
    #: What influence must name to move it, and the key and the name of what he seeks.
    what: str
    key: str
    name: str
    target: Target

    def petitions(self, month: Month) -> list[Petition]:
        if self.patron.man is None:
            return []
        text = f"A candidate for {self.name}: {self.man}, {credentials(month, self.man)}."
        return [Petition(CANDIDATES, self.patron.man, f"{self.man.key}:{self.key}", text, ANSWERS)]

    def decision(self, month: Month) -> Decision:
        level = level_of(month, self.patron.key)
        return Decision(self.what, f"Made {self.name}", str(self.patron), level, self.target)

    def hear(self, month: Month) -> Merit | None:
        merit = self.judged(month) if self.patron.seated else None
        outcome = FoundFavour if merit else TurnedDown if self.patron.seated else Unheard
        month.tell(outcome(self.man, self.name, str(self.patron)))
        return merit

    def judged(self, month: Month) -> Merit | None:
        for petition in self.petitions(month):
            if (answer := petition.answer(month)) != ROLL:
                return Merit(by_name=bool(petition.given(month)), by_policy=True) if answer == ACCEPT else None
        target = amended(self.target, sway(month, self.man, self.what, level_of(month, self.patron.key)))
        roll = month.attempt(target, self.man, "preferment" if self.what == "preferment" else "appointment")
        return Merit(margin=roll.total - target.modified) if roll else None
