"""A computer player filling in his sheet, to which each topic adds through `hooks.plan`."""

from collections.abc import Sequence
from typing import Any, TypeVar

from arcadia.engine.dice import number
from characters.models import Character
from characters.month import WEEKS, Month
from characters.order import Activity, Affair
from characters.petitions import Policy
from characters.sheet import MOST_AFFAIRS, MOST_ALTERNATIVES, Part
from characters.tables.rivals import Rivals

T = TypeVar("T")


class Rival:
    """He sees the month as a player would: `month.world` holds his own secrets and nobody else's."""

    def __init__(self, month: Month, man: Character) -> None:
        self.month = month
        self.man = man
        table = month.tables[Rivals]
        self.tastes = table.temperaments.get(man.temperament) or next(iter(table.temperaments.values()))
        #: What he is willing to spend; each order that he writes takes its cost from it.
        self.purse = man.cash - man.social_level * table.reserve_per_level
        #: He sends no sheet this month, as a player may not.
        self.silent = False
        self.affairs: list[Affair] = []
        self.parts: dict[str, Any] = {}
        self.policy: dict[str, str | int | bool] = {}
        self.answers: dict[str, str] = {}
        self._wishes: list[tuple[float, int, tuple[Activity, ...]]] = []

    @property
    def others(self) -> Sequence[Character]:
        """Everyone, himself included: an order that names himself is refused like any other that he cannot give."""
        return self.month.cached(Month.men)

    def taste(self, pursuit: str) -> float:
        """How much he cares for it; 1 is ordinary."""
        return self.tastes.pursuits.get(pursuit, 100) / 100

    def fancies(self, pursuit: str, chance: float) -> bool:
        """True with this chance, scaled by his taste for the pursuit."""
        return self.pick(range(1000)) < 1000 * chance * self.taste(pursuit)

    def pick(self, among: Sequence[T]) -> T:
        return self.month.pick(among, self.man, "whim")

    def week_of(self, host: Character, occasion: str) -> int:
        """The week in which a rival holds such an occasion this month: any other rival can work it out, and come."""
        return WEEKS[number("", f"{host.key}/{occasion}/{self.month.date.iso}") % len(WEEKS)]

    def can(self, order: Affair | Activity) -> bool:
        return not order.refusal(self.month, self.man) and order.cost(self.month, self.man) <= max(self.purse, 0)

    def order(self, affair: Affair) -> bool:
        """Write the affair if he can and will pay for it."""
        if len(self.affairs) == MOST_AFFAIRS or not self.can(affair):
            return False
        self.purse += affair.preview(self.month, self.man).crowns
        self.affairs.append(affair)
        return True

    def wish(self, appeal: float, *alternatives: Activity, week: int = 0) -> None:
        """Bid for a week, or for one in particular. Appeal is about the SP that it is worth to him."""
        self._wishes.append((appeal, week, alternatives))

    def write(self, part: Part) -> None:
        self.parts[part.key] = part

    def adopt(self, policy: Policy, choice: str | int | bool) -> None:
        self.policy[policy.key] = choice

    def weeks(self, free: int) -> dict[int, tuple[Activity, ...]]:
        """His most appealing wishes that he can afford, in as many weeks as his duties leave free."""
        fixed: dict[int, tuple[Activity, ...]] = {}
        loose: list[tuple[Activity, ...]] = []
        for _, week, alternatives in sorted(self._wishes, key=lambda wish: -wish[0]):
            if len(fixed) + len(loose) >= free:
                break
            if week not in fixed and self.can(alternatives[0]):
                self.purse -= alternatives[0].cost(self.month, self.man)
                if week:
                    fixed[week] = alternatives[:MOST_ALTERNATIVES]
                else:
                    loose.append(alternatives[:MOST_ALTERNATIVES])
        return fixed | dict(zip((week for week in WEEKS if week not in fixed), loose, strict=False))
