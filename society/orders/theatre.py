from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Affair, Crowns, Preview, Refusal, Week, Words
from characters.petitions import Petition
from society.events.theatre import THEATRE, FinishedPlay, SatInThePit, TookABox, Wrote
from society.models.arts import Play
from society.orders.outings import GoingOut, Pleasures, WithLady
from society.rules import theatre
from society.rules.offices import holder
from society.tables import theatre as tables


def titles(month: Month) -> dict[str, Play]:
    return {play.title: play for play in month.world.all(Play)}


def his_to_stage(month: Month, man: Character, play: Play) -> bool:
    return play.author is man and theatre.is_finished(month, play)


class WritePlay(Activity, frozen=True):
    """Work on a play. When it is finished you may offer it to the Theatre Royal."""

    label = "Write a play"
    open_to_the_ill = True

    title: Annotated[Words, Meta(description="Leave it empty to keep the title that it has.")] = ""

    def preview(self, month: Month, man: Character) -> Preview:
        draft = theatre.draft_of(month, man)
        week, weeks = draft.weeks + 1 if draft else 1, month.tables[tables.Theatre].weeks_to_write
        return Preview(note=f"Week {week} of the {weeks} that a play takes.")

    def carry_out(self, month: Month, man: Character) -> None:
        play = theatre.write(month, man, self.title)
        left = month.tables[tables.Theatre].weeks_to_write - play.weeks
        month.tell(Wrote(man, play.title, left) if left > 0 else FinishedPlay(man, play.title))


class Stage(Affair, frozen=True):
    """Offer a finished play to the Director. You pay only if he takes it, and the ticket sales are yours."""

    label = "Stage a play"

    play: Annotated[str, Pick(titles, "play", his_to_stage, str)] = ""
    week: Week = 1
    budget: Annotated[Crowns, Meta(title="Extra budget", description="Beyond what any play costs to stage.")] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if theatre.finished_plays(month, man) else "You have no finished play."

    def production(self, month: Month, man: Character) -> theatre.Production | None:
        offered = month.state(theatre.Offers)
        plays = (play for play in theatre.finished_plays(month, man) if play.key not in offered)
        play = next((play for play in plays if self.play in ("", play.title)), None)
        return theatre.Production(play, self.week, self.budget) if play else None

    def check(self, month: Month, man: Character) -> Refusal:
        table = month.tables[tables.Theatre]
        if self.budget > table.most_extra:
            return f"You may spend up to {table.most_extra:,} crowns beyond the usual {table.staging_cost:,}."
        return None if self.production(month, man) else "You have no such play finished and still to offer."

    def cost(self, month: Month, man: Character) -> int:
        return month.tables[tables.Theatre].staging_cost + self.budget

    def preview(self, month: Month, man: Character) -> Preview:
        table, director = month.tables[tables.Theatre], holder(month, theatre.DIRECTOR.office)
        note = f"Sales will be {table.sales_per_point} crowns for each point of its reception."
        if director:
            return Preview(-self.cost(month, man), note=note if director is man else f"{director} decides. {note}")
        return Preview(-self.cost(month, man), chance=theatre.acceptance(month).chance, note=note)

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        production = self.production(month, man)
        petition = theatre.petition_for(month, production) if production else None
        return [petition] if petition else []

    def carry_out(self, month: Month, man: Character) -> None:
        if production := self.production(month, man):
            month.state(theatre.Offers)[production.play.key] = production


class Theatre(GoingOut, frozen=True):
    """Be seen at the Theatre Royal, which is always open. Your lady comes free."""

    label = "Go to the theatre"

    box: Annotated[bool, Meta(title="Take a box")] = False
    with_lady: WithLady = False

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(with_lady=self.with_lady)

    def seat(self, month: Month) -> tables.Seat:
        table = month.tables[tables.Theatre]
        return table.box if self.box else table.pit

    def cost(self, month: Month, man: Character) -> int:
        return self.seat(month).price

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(-self.seat(month).price, self.seat(month).status)

    def place(self, month: Month, man: Character) -> Place:
        return Place("theatre", "royal", THEATRE)

    def carry_out(self, month: Month, man: Character) -> None:
        seat, reason = self.seat(month), "A box at the theatre" if self.box else "A place in the pit"
        month.pay(man, seat.price, reason)
        month.award(man, seat.status, reason)
        month.tell((TookABox if self.box else SatInThePit)(man))
        month.state(theatre.Audience).append((self.set_out(month, man, THEATRE), seat))
