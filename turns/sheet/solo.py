"""A month played for one man, in the world as he knows it. Rehearsals and forecasts both play one.

Other men's sheets are their secret. In place of each stands the least that he has reason to suppose: what a petition
has told him, and whatever his own orders need of a partner.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.dice import Dice
from arcadia.engine.world import World
from characters.foresight import Section, Step, foresight_of
from characters.models import Character
from characters.month import WEEKS, Month
from characters.orders.duties import SHIRK
from characters.petitions import ACCEPT, REFUSE, Petition
from characters.sheet import Sheet
from turns.rules import sheets

#: Another man is supposed able to pay for whatever he has undertaken.
AMPLE_PURSE = 1_000_000


class Disclosure(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a petition tells of the man who sends it."""

    #: His order, as far as the petition shows it, by its place on his sheet: `affairs` or a week.
    orders: dict[str, dict[str, Any]] = {}
    #: Where he will receive, which may be somewhere that he joins or buys only this month.
    club: str = ""
    residence: str = ""

    @classmethod
    def of(cls, petition: Petition) -> "Disclosure":
        if petition.shows is None:
            return cls()
        places = [f"week{week}" for week in petition.weeks] or ["affairs"]
        order = msgspec.json.decode(msgspec.json.encode(petition.shows))
        return cls(dict.fromkeys(places, order), **petition.premises)


class Received(NamedTuple):
    """A petition that has been put to him."""

    sender: str
    key: str
    disclosure: Disclosure
    late: bool = False


def supposed_sheets(known: Month, key: str, sheet: Sheet, received: Iterable[Received]) -> dict[str, Sheet]:
    """For the men on whom his month depends."""
    drafts: dict[str, dict[str, Any]] = defaultdict(lambda: defaultdict(list))
    for each in received:
        for place, order in each.disclosure.orders.items():
            if order not in (orders := drafts[each.sender][place]):
                orders.append(order)
            drafts[each.sender]["late"] += [each.key] * each.late
    supposed = {other: obliging(draft) for other, draft in drafts.items()}
    for week, alternatives in zip(WEEKS, sheet.weeks, strict=True):
        for activity in alternatives:
            for other, needed in activity.partners(key).items():
                his = supposed.get(other) or obliging({})
                supposed[other] = msgspec.structs.replace(his, **{f"week{week}": (*his.weeks[week - 1], needed)})
    return {other: his for other, his in supposed.items() if other != key and other in known.living}


def obliging(draft: Mapping[str, Any]) -> Sheet:
    """The sheet of a man who refuses nothing out of hand, and whom no duty keeps away."""
    willing = {key: ACCEPT for key, policy in sheets.policies().items() if policy.default == REFUSE}
    policy = {"policy": willing | {SHIRK.key: True}}
    try:
        return sheets.read({**draft, **policy})
    except msgspec.ValidationError:  # a petition that was stored under other rules tells nothing
        return sheets.read(policy)


def furnish(world: World, partners: Iterable[str], received: Iterable[Received]) -> None:
    """Give his partners the means and the premises that their supposed sheets need."""
    men = world.keyed(Character)
    for other in partners:
        men[other].cash = AMPLE_PURSE
    for each in received:
        if sender := men.get(each.sender):
            sender.club = each.disclosure.club or sender.club
            sender.residence = each.disclosure.residence or sender.residence


def agreeing(sheet: Sheet, petition: Petition) -> Sheet:
    return msgspec.structs.replace(sheet, answers=sheet.answers | {petition.key: ACCEPT})


class SoloMonth(Month):
    """A step that visits every man visits only him here, or him and his partners if it chooses a week."""

    def __init__(self, known: Month, world: World, dice: Dice, key: str, written: Mapping[str, Sheet]) -> None:
        super().__init__(known.date, world, known.tables, dice)
        self.sheets = defaultdict(sheets.whole_sheet(), written)
        self.man = self.played_for = world.keyed(Character)[key]
        self._company = [man for man in self.living.values() if man.key in written]
        self._visited: list[Character] | None = None

    def play(self, step: Step) -> None:
        self._visited = self._company if foresight_of(step).reads is Section.WEEK else [self.man]
        try:
            step(self)
        finally:
            self._visited = None

    def men(self) -> list[Character]:
        if self._visited is None:
            return super().men()
        return [man for man in self._visited if man.alive and man.whereabouts != "country"]

    def in_paris(self) -> list[Character]:
        return [man for man in self.men() if man.in_paris]
