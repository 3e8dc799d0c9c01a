from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import odds
from arcadia.engine.orders import Pick
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from military.orders.captivity import IN_A_CELL
from military.rules.captivity import are_cellmates
from military.rules.escape import EscapePlans, modifiers
from military.tables.escape import Escaping

MOST_COMPANIONS = 20
Cellmate = Annotated[str, Pick(lambda month: month.living, "gentleman", are_cellmates)]


class Escape(Affair, frozen=True):
    """Break out, alone or with fellow prisoners who each name you in turn. You all share one fate."""

    label = "Escape"
    where = IN_A_CELL

    companions: Annotated[tuple[Cellmate, ...], Meta(max_length=MOST_COMPANIONS)] = ()

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You may try only one escape a month." if man in month.state(EscapePlans) else None

    def others(self, month: Month, man: Character) -> list[Character]:
        return [month.living[key] for key in dict.fromkeys(self.companions) if key != man.key]

    def check(self, month: Month, man: Character) -> Refusal:
        others = self.others(month, man)
        if stranger := next((each for each in others if not are_cellmates(month, man, each)), None):
            return f"{stranger} is not held with you."
        return "You are too ill to escape alone." if man.ill and not others else None

    def preview(self, month: Month, man: Character) -> Preview:
        others = self.others(month, man)
        by, rows = sum(by for _, by in modifiers(month, [man, *others])), month.tables[Escaping].attempts

        def chance(outcome: str) -> float:
            return sum(each for total, each in odds("2d6").items() if band(rows, total + by).outcome == outcome)

        note = f"The chance of torture is {chance('tortured'):.0%}, and of death {chance('killed'):.0%}."
        return Preview(chance=chance("escaped"), note=note + (" A strong companion betters this." if others else ""))

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(EscapePlans)[man] = self.others(month, man)
