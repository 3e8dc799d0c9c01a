from arcadia.engine.calendar import Moon
from arcadia.engine.dice import Target
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Affair, Preview, Refusal, Round
from society.rules.docket import tax_conviction_on
from society.rules.tax import EVADE, Demands, evade, tax_due
from society.tables.tax import Tax


class EvadeTax(Affair, frozen=True):
    """Keep this year's tax, and stand trial for it next month. The richer you are, the likelier a conviction."""

    label = "Evade your tax"
    round = Round.MONEY
    where = ANYWHERE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if month.date.month != (due_in := month.tables[Tax].due_in):
            return f"No tax is due until {Moon((due_in - 1) % len(Moon) + 1).name.title()}."
        if not tax_due(month, man):
            return "You owe no tax: it falls only on a pension or church pay."
        return "Your policy is already to evade it." if EVADE.of(month, man) else None

    def preview(self, month: Month, man: Character) -> Preview:
        acquittal = 1 - Target(tax_conviction_on(month, man)).chance
        return Preview(chance=acquittal, note=f"If you are acquitted, you keep {tax_due(month, man):,} crowns.")

    def carry_out(self, month: Month, man: Character) -> None:
        if amount := month.state(Demands).pop(man, 0):
            evade(month, man, amount)
