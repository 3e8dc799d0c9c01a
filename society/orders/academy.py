from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Preview, Refusal, Words
from characters.petitions import Petition
from society.events.academy import Researched
from society.rules import academy
from society.rules.arts import laurels_of
from society.rules.offices import holder
from society.tables.academy import Academy

UNTITLED = "Some Observations"


class Research(Activity, frozen=True):
    """Work toward a thesis for the Royal Academy. Weeks beyond those that it needs improve its chances."""

    label = "Do research"
    open_to_the_ill = True

    def cost(self, month: Month, man: Character) -> int:
        return month.tables[Academy].cost_of_research

    def preview(self, month: Month, man: Character) -> Preview:
        week, needed = academy.weeks_of_research(month, man) + 1, month.tables[Academy].weeks_for_thesis
        return Preview(-self.cost(month, man), note=f"Week {week} of research; a thesis needs {needed}.")

    def carry_out(self, month: Month, man: Character) -> None:
        laurels_of(month, man).weeks_of_research += 1
        month.pay(man, self.cost(month, man), "Books and instruments")
        month.tell(Researched(man, academy.weeks_of_research(month, man)))


class SubmitThesis(Affair, frozen=True):
    """Put your research before the Chairman of the Royal Academy. It is used up whatever he decides."""

    label = "Submit a thesis"

    title: Words = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        weeks, needed = academy.weeks_of_research(month, man), month.tables[Academy].weeks_for_thesis
        return None if weeks >= needed else f"A thesis needs {needed} weeks of research, and you have {weeks}."

    def thesis(self, month: Month, man: Character) -> academy.Thesis:
        return academy.Thesis(man, self.title.strip() or UNTITLED, academy.weeks_of_research(month, man))

    def preview(self, month: Month, man: Character) -> Preview:
        note, chairman = f"{month.tables[Academy].status} SP if it is accepted.", holder(month, academy.CHAIRMAN.office)
        if chairman and chairman is not man:
            return Preview(note=f"{chairman} decides. {note}")
        return Preview(chance=academy.acceptance(month, academy.weeks_of_research(month, man)).chance, note=note)

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        petition = academy.petition_for(month, self.thesis(month, man))
        return [petition] if petition else []

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(academy.Submitted).append(self.thesis(month, man))
        laurels_of(month, man).weeks_of_research = 0
