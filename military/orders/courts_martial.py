from typing import Annotated

from arcadia.engine.orders import Pick
from characters.models import Character, Grievance, Rank, Whereabouts
from characters.month import Month
from characters.order import IN_PARIS, Affair, Preview, Refusal
from characters.rules.records import bar, barred, give_cause, lay_charge
from military.events.courts_martial import Reported
from military.rules.command import is_under
from military.rules.duty import BREACH, reported_this_month
from military.tables.courts_martial import CourtsMartial

#: A `Bar` with this door says that he has made the season's report.
REPORTING = "report-breach"

Subordinate = Annotated[str, Pick(lambda month: month.living, "gentleman", lambda m, man, each: is_under(m, each, man))]


class ReportBreach(Affair, frozen=True):
    """Once a season, send a man of your command to a court martial. He will have cause against you."""

    label = "Report a breach of discipline"
    where = IN_PARIS | {Whereabouts.FRONT}

    accused: Subordinate

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if not man.ranks_at_least(Rank.SUBALTERN):
            return "Only an officer can lay a charge."
        return "You may report only one man a season." if barred(month, man, REPORTING, "") else None

    def check(self, month: Month, man: Character) -> Refusal:
        accused = month.living[self.accused]
        if not is_under(month, accused, man):
            return f"{accused} is neither a man of lower rank in your command, nor its chaplain."
        return f"{accused} has been reported already this month." if reported_this_month(month, accused) else None

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note=f"An acquittal would cost you {month.tables[CourtsMartial].acquittal_costs_accuser} SP.")

    def carry_out(self, month: Month, man: Character) -> None:
        accused = month.living[self.accused]
        lay_charge(month, accused, BREACH, guilty=False, martial=True).accuser = man
        bar(month, man, REPORTING, month.date.season_start + 2 - month.date)
        give_cause(month, accused, man, Grievance.Kind.CHARGE)
        month.tell(Reported(man, accused))
