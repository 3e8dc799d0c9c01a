"""Bringing a roster's characters to Paris: all of them, or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.dice import Dice, derive
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from arcadia.text import likeness
from characters.models import Character, Weapon
from characters.month import Month
from society.rules.appointments import attach_aides
from society.rules.ladies import introduce_ladies
from turns.lifecycle import births
from turns.models import Turn
from turns.models.moving import Claim
from turns.transfer import claims
from turns.transfer.files import MovingError
from turns.transfer.roster import places
from turns.transfer.roster.columns import Line, Problem, Roster
from turns.transfer.roster.newcomers import Newcomer, understand

FOOTNOTE = "Is this a note or a character? Delete the row, or fill in another of its cells."


class Entry(NamedTuple):
    line: Line
    newcomer: Newcomer
    man: Character
    #: What is wrong, by column.
    wrong: dict[str, str]

    @contextmanager
    def noting(self, column: str) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.wrong.setdefault(column, error.messages[0])


class Arrival:
    """The world as it would be with the roster in it. Making one changes nothing."""

    def __init__(self, turn: Turn, roster: Roster) -> None:
        if turn.state != Turn.State.OPEN:
            raise MovingError(f"Orders for {turn} have closed. Publish the month, then bring in the roster.")
        campaign, self.roster = turn.campaign, roster
        self.before, self.keys = store.read(campaign.pk), births.keys_in(campaign)
        seed = derive(campaign.seed, "roster", len(self.keys))
        world, tables = World(self.before, campaign.pk), Tables.under(campaign.house_rules)
        self.month = Month(turn.month, world, tables, Dice(seed, seed))
        self.names = {likeness(man.name): "in Paris" for man in world.all(Character)}
        self.addresses: dict[str, int] = {}
        self.entries = [self.admit(line) for line in roster.lines]
        # A general with no command has an aide of his own, so aides are appointed last.
        for entry in sorted(self.entries, key=lambda each: "aide" in each.newcomer.office.casefold()):
            self.appoint(entry)
        attach_aides(self.month)
        introduce_ladies(self.month)

    def admit(self, line: Line) -> Entry:
        newcomer, wrong = understand(line, self.month.tables)
        entry = Entry(line, newcomer, self.character(newcomer), wrong)
        name, address = likeness(newcomer.name), newcomer.email.casefold()
        if name in self.names:
            wrong.setdefault("name", f"There is already a man called {newcomer.name} {self.names[name]}.")
        self.names.setdefault(name, f"in row {line.row}")
        if address and (first := self.addresses.setdefault(address, line.row)) != line.row:
            wrong["email"] = f"Row {first} has this address too, and a player has one character at a time."
        if newcomer.rank and not {"regiment", "rank"} & wrong.keys():
            with entry.noting("rank"):
                places.commission(self.month, entry.man, newcomer.regiment, newcomer.rank)
        if newcomer.mistress:
            with entry.noting("mistress"):
                newcomer.mistress = places.win(self.month, entry.man, newcomer.mistress)
        return entry

    def character(self, newcomer: Newcomer) -> Character:
        man = Character(
            name=newcomer.name,
            arrived=self.month.date,
            has_leave=True,  # He is new to the site, not to Paris.
            social_level=newcomer.sl,
            peak_level=newcomer.sl,
            cash=newcomer.cash,
            strength=newcomer.strength,
            constitution=newcomer.con,
            endurance=newcomer.strength * newcomer.con,
            ability_halves=round(newcomer.ma * 2),
            club=newcomer.club,
            title=newcomer.title,
        )
        for weapon in Weapon.values:
            man.set_expertise(weapon, newcomer.exp)
        self.keys.add(key := births.key_for(man.name, self.keys))
        return self.month.world.put(man, key)

    def appoint(self, entry: Entry) -> None:
        """Not while his rank is in doubt: one mistake would be told twice."""
        if entry.newcomer.office and not {"regiment", "rank"} & entry.wrong.keys():
            attach_aides(self.month)
            with entry.noting("office"):
                held = [places.appoint(self.month, entry.man, each) for each in entry.newcomer.office.split("+")]
                entry.newcomer.office = places.AND.join(held)

    def problems(self) -> list[Problem]:
        found = []
        for line, _, _, wrong in self.entries:
            if line.stray:
                found.append(Problem(line.row, line.stray, "", "This has no heading. Has a comma split a cell in two?"))
            found += [self.roster.problem(line, column, text) for column, text in wrong.items()]
        return found + [self.roster.problem(line, "name", FOOTNOTE) for line in self.roster.footnotes()]


class RosterError(MovingError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(["Nobody was brought in.", *map(str, problems)]))


def rehearse(turn: Turn, roster: Roster) -> Arrival:
    arrival = Arrival(turn, roster)
    if problems := arrival.problems():
        raise RosterError(problems)
    return arrival


@transaction.atomic
def bring_in(campaign: Campaign, roster: Roster, by: object, *, mail: bool = True) -> list[Claim]:
    turn = Turn.objects.locked(campaign.turns.current().get().pk)
    arrival = rehearse(turn, roster)
    store.write(campaign.pk, arrival.before, arrival.month.world.snapshot())
    log(turn.campaign, by, "Brought in a roster", ", ".join(entry.man.name for entry in arrival.entries))
    held = [claims.hold(campaign, [each.man.key], each.man.name, each.newcomer.email) for each in arrival.entries]
    if mail:
        claims.mail(campaign, held)
    return held
