from arcadia.engine.dice import Target
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from characters.rules.money import loss_of
from society.events.bawdyhouses import LOW_PLACES, MetFootpads, Robbed, Wenched
from society.orders.gambling import Wager
from society.orders.outings import Carouse, GoingOut, Pleasures
from society.rules.drink import carouse, feel_the_wine
from society.rules.gambling import improper, open_tables
from society.tables.bawdyhouses import Bawdyhouses


class Bawdyhouse(GoingOut, frozen=True):
    """Company for the month, wine, and tables with no limit. Beware of footpads."""

    label = "Visit a bawdyhouse"

    carouse: Carouse = False
    bets: Wager = None

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, bets=self.bets)

    def check(self, month: Month, man: Character) -> Refusal:
        return improper(month, self.bets, None)

    def price(self, month: Month, man: Character) -> int:
        return man.social_level * month.tables[Bawdyhouses].cost_per_level

    def cost(self, month: Month, man: Character) -> int:
        return self.price(month, man) + super().cost(month, man)

    def carry_out(self, month: Month, man: Character) -> None:
        outing, diary = self.set_out(month, man, LOW_PLACES), month.diary(man)
        diary.company = diary.bawdyhouse = True
        month.pay(man, self.price(month, man), "Company")
        if self.carouse:
            carouse(month, outing)
        month.tell(Wenched(man))
        if self.bets:
            open_tables(month, [outing])
        feel_the_wine(month, outing)
        if month.switches.footpads:
            walk_home(month, man)


def walk_home(month: Month, man: Character) -> None:
    table = month.tables[Bawdyhouses]
    if not month.attempt(Target(table.escapes_footpads_on, "1d6"), man, "avoiding footpads") and man.cash:
        stolen = min(loss_of(table.stolen_percent, man.cash), table.most_stolen, man.cash)
        month.pay(man, stolen, "Footpads")
        month.tell(Robbed(man, stolen))
        month.tell(MetFootpads(man))
