"""A month being planned for one man, to which each topic adds through `hooks.plan`."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from arcadia.engine.dice import number
from characters.ambition import Ambition, ambition_of
from characters.models import Character, Regard
from characters.month import WEEKS, Month, RuleState
from characters.order import Activity, Affair, Order
from characters.petitions import Policy
from characters.rules.regard import is_spared, points_now
from characters.sheet import MOST_AFFAIRS, MOST_ALTERNATIVES, Part
from characters.tables.rivals import Rivals

T = TypeVar("T")

#: The least taste that he has for whatever his ambition calls for.
KEEN = 300
#: Advice takes no chances with another man's money or neck.
VICES = ("gambling", "crime")


class Wish(NamedTuple):
    appeal: float
    week: int
    alternatives: tuple[Activity, ...]
    why: str
    #: The SP that he expects of it, where the order's preview cannot say.
    status: float | None


class Approaches(RuleState, Counter[tuple[str, str]]):
    """How often rivals have turned to each player this month, by his key and `invitation` or `plot`."""


class Rival:
    """He sees the month as a player would: `month.world` holds his own secrets and nobody else's.

    With an `aim` it is advice to a player, which has no whims, vices, friends or enemies.
    """

    def __init__(self, month: Month, man: Character, aim: Ambition | None = None) -> None:
        self.month = month
        self.man = man
        self.table = month.tables[Rivals]
        self.advising = aim is not None
        self.ambition = aim or ambition_of(month, man)
        self.rung = self.ambition.rung(month, man)
        self.tastes = dict.fromkeys(VICES, 0) if aim else dict(self.table.of(man.temperament).pursuits)
        self.tastes |= {each: max(self.tastes.get(each, 0), KEEN) for each in self.ambition.pursuits}
        #: What he is willing to spend; each order that he writes takes its cost from it.
        self.purse = man.cash - man.social_level * self.table.reserve_per_level
        #: What he has put by besides, for his ambition alone.
        self.savings = 0
        #: His month's income less its fixed costs, and how much he could add to those costs for a year.
        self.surplus = self.margin = 0
        #: He sends no sheet this month, as a player may not.
        self.silent = False
        self.affairs: list[Affair] = []
        self.parts: dict[str, Any] = {}
        self.policy: dict[str, str | int | bool] = {}
        self.answers: dict[str, str] = {}
        self.reasons: list[tuple[Order, str]] = []
        self._wishes: list[Wish] = []
        self._really: dict[str, Any] = {}

    # What he likes, and whom

    def taste(self, pursuit: str) -> float:
        """How much he cares for it; 1 is ordinary."""
        return self.tastes.get(pursuit, 100) / 100

    def aims_at(self, ambition: str) -> bool:
        return self.ambition.key == ambition

    def fancies(self, pursuit: str, chance: float) -> bool:
        """True with this chance, scaled by his taste for the pursuit. Advice takes only what is likelier than not."""
        return (500 if self.advising else self.pick(range(1000))) < 1000 * chance * self.taste(pursuit)

    def pick(self, among: Sequence[T]) -> T:
        return self.month.pick(among, self.man, "whim")

    @property
    def others(self) -> Sequence[Character]:
        """Everyone, himself included: an order that names himself is refused like any other that he cannot give."""
        return self.month.cached(Month.men)

    @cached_property
    def opinions(self) -> dict[Character, int]:
        """His regard for each man who has any, the best liked first."""
        rows = () if self.advising else self.month.world.where(Regard, rival=self.man)
        held = {row.man: points_now(self.month, row) for row in rows if row.man.alive}
        return dict(sorted(held.items(), key=lambda each: (-each[1], each[0].key)))

    def regard(self, other: Character) -> int:
        return self.opinions.get(other, 0)

    @cached_property
    def friends(self) -> list[Character]:
        return [man for man, points in self.opinions.items() if points >= self.table.friendship]

    @cached_property
    def enemies(self) -> list[Character]:
        """The worst first."""
        return [man for man, points in reversed(self.opinions.items()) if points <= -self.table.friendship]

    def will_be_guest_of(self, host: Character) -> bool:
        """Never an enemy's. A lesser man gains more by it than he does, so that is a kindness for friends."""
        beneath_him = host.social_level < self.man.social_level and not self.advising
        return host in self.friends or not (beneath_him or host in self.enemies)

    def dares(self, victim: Character, *, surely: bool = False) -> bool:
        """Whether he goes through with an ill turn. A player suffers none while he is spared.

        Otherwise it is a matter of fierceness, and of one a month at most, unless it is `surely` done.
        """
        if victim is self.man or victim in self.friends or is_spared(self.month, victim):
            return False
        if victim.temperament or surely or self.advising:
            return not self.advising
        fierce = self.pick(range(100)) < self.table.plots_percent[self.table.fierceness]
        return fierce and self.approaches(victim, "plot", 1)

    def approaches(self, player: Character, how: str, most: int) -> bool:
        """Count one more approach to him, unless he has had so many this month."""
        made = self.month.state(Approaches)
        made[player.key, how] += 1
        return made[player.key, how] <= most

    def week_of(self, host: Character, occasion: str) -> int:
        """The week on which two rivals have agreed for something that needs them both."""
        return WEEKS[number("", f"{host.key}/{occasion}/{self.month.date.iso}") % len(WEEKS)]

    # What he can afford

    def can(self, order: Affair | Activity, *, from_savings: bool = False) -> bool:
        means = max(self.purse + self.savings * from_savings, 0)
        return not order.refusal(self.month, self.man) and order.cost(self.month, self.man) <= means

    def spend(self, crowns: int, *, from_savings: bool = False) -> None:
        drawn = min(max(crowns, 0), self.savings) if from_savings else 0
        self.savings -= drawn
        self.purse -= crowns - drawn
        self.suppose(cash=max(self.man.cash - crowns, 0))

    def can_keep_up(self, crowns_a_month: int) -> bool:
        return crowns_a_month <= 0 or crowns_a_month <= min(self.margin, self.purse)

    def take_on(self, crowns_a_month: int) -> None:
        self.margin -= crowns_a_month
        self.purse -= crowns_a_month

    def suppose(self, **columns: Any) -> None:
        """Plan the rest of the month as if these were so of him, as they will be once his affairs are done."""
        for name, value in columns.items():
            self._really.setdefault(name, getattr(self.man, name))
            setattr(self.man, name, value)

    def stop_supposing(self) -> None:
        for name, value in self._really.items():
            setattr(self.man, name, value)

    # His sheet

    def order(self, affair: Affair, why: str = "", *, from_savings: bool = False) -> bool:
        """Write the affair if he can and will pay for it."""
        if len(self.affairs) >= MOST_AFFAIRS or not self.can(affair, from_savings=from_savings):
            return False
        self.spend(-affair.preview(self.month, self.man).crowns, from_savings=from_savings)
        self.affairs.append(affair)
        self.reasons.append((affair, why))
        return True

    def wish(
        self, appeal: float, *alternatives: Activity, week: int = 0, why: str = "", status: float | None = None
    ) -> None:
        """Bid for a week, or for one in particular. Appeal is about the SP that it is worth to him."""
        self._wishes.append(Wish(appeal, week, alternatives[:MOST_ALTERNATIVES], why, status))

    def write(self, part: Part) -> None:
        self.parts[part.key] = part

    def adopt(self, policy: Policy, choice: str | int | bool) -> None:
        self.policy[policy.key] = choice

    def choose_weeks(self, free: int, owed: Sequence[Activity] = ()) -> dict[int, Wish]:
        """His most appealing wishes that he can afford, in as many weeks as his duties leave free.

        One that counts toward a duty that is `owed` takes that duty's week.
        """
        fixed: dict[int, Wish] = {}
        loose: list[Wish] = []
        duties = [each.duty for each in owed]
        for wish in sorted(self._wishes, key=lambda wish: -wish.appeal):
            first = wish.alternatives[0]
            has_time = len(fixed) + len(loose) < free or first.duty in duties
            if has_time and len(fixed) + len(loose) < len(WEEKS) and wish.week not in fixed and self.can(first):
                self.spend(first.cost(self.month, self.man))
                if first.duty in duties:
                    duties.remove(first.duty)
                    free += 1
                if wish.week:
                    fixed[wish.week] = wish
                else:
                    loose.append(wish)
        return fixed | dict(zip((week for week in WEEKS if week not in fixed), loose, strict=False))

    def weeks(self, free: int) -> dict[int, tuple[Activity, ...]]:
        return {week: wish.alternatives for week, wish in self.choose_weeks(free).items()}
