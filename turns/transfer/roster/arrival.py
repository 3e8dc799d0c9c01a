"""Bringing a workbook in: all of it, or none."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b

from django.core.exceptions import ValidationError
from django.db import transaction

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import encode
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.admin.edits import log_edit
from turns.house_rules.amending import add_at_once, with_added
from turns.lifecycle.edits import Edit, edits_between, mended
from turns.lifecycle.interludes import arrivals
from turns.lifecycle.opening import founded
from turns.models import Turn
from turns.models.moving import Claim
from turns.phases import ENACTING
from turns.transfer import claims
from turns.transfer.files import MovingError
from turns.transfer.roster import consistency
from turns.transfer.roster.columns import Book
from turns.transfer.roster.glossary import NEW, Glossary, Question
from turns.transfer.roster.spreadsheets import Grid
from turns.transfer.roster.town import Town

BROUGHT_IN, BY_WORKBOOK = "Brought in a roster", "From a workbook."


class Arrival:
    """What bringing these grids in would do. Making one changes nothing."""

    def __init__(self, turn: Turn, grids: list[Grid]) -> None:
        if turn.state != Turn.State.OPEN:
            raise MovingError(f"Orders for {turn} have closed. Publish the month, then bring in the workbook.")
        campaign, self.turn = turn.campaign, turn
        self.glossary, self.before, rules = Glossary(campaign), mended(store.read(campaign.pk)), campaign.house_rules
        self.town = Town(turn, Book(grids, self.glossary), self.before, Tables.under(rules))
        #: The clubs and regiments that he has said are to be added.
        self.additions = [each for each in self.glossary.asked.values() if each.answer.startswith(NEW)]
        self.refusals: list[str] = []
        for each in self.additions:
            try:
                rules, _ = with_added(rules, f"{each.topic}s", each.written, each.answer.removeprefix(NEW))
            except ValidationError as error:
                self.refusals.append(f"“{each.written}” cannot be added: {error.messages[0]}")
        if self.additions:
            tables = Tables.under(rules)
            self.before = founded(self.before, turn.month, tables, campaign.seed, ENACTING)
            self.town = Town(turn, Book(grids, self.glossary), self.before, tables)
        self.problems = self.town.problems()
        if not (self.problems or self.refusals):
            self.refusals = list(filter(None, [self.emptiness() or consistency.breakdown(self.town.month)]))

    def emptiness(self) -> str:
        if self.town.entries:
            return ""
        return "There are no characters below the headings." if self.town.book.tables else "No sheet is read."

    @property
    def questions(self) -> list[Question]:
        return list(self.glossary.asked.values())

    @property
    def sound(self) -> bool:
        return not (self.problems or self.refusals)

    @cached_property
    def edits(self) -> list[Edit]:
        """To what was there. A newcomer's own rows are not among them, and an empty campaign has none to speak of."""
        after = self.town.world.snapshot()
        his = {(edit.table, edit.key) for edit in arrivals(self.before, after)}
        found = [] if self.town.was_empty else edits_between(self.before, after)
        return [edit for edit in found if edit.before is not None or (edit.table, edit.key) not in his]

    @property
    def fingerprint(self) -> str:
        """Of what the preview tells him."""
        return blake2b(encode([self.town.was_empty, self.edits]), digest_size=8).hexdigest()

    def versions(self) -> Iterator[tuple[GameRow | None, GameRow | None]]:
        """Each edited row before and after. One that is added or removed has None for the other."""
        was = World(self.before, self.turn.campaign_id)
        for edit in self.edits:
            model = game_models()[edit.table]
            yield was.keyed(model).get(edit.key), self.town.world.keyed(model).get(edit.key)


class RosterError(MovingError):
    def __init__(self, arrival: Arrival) -> None:
        super().__init__("\n".join(["Nobody was brought in.", *map(str, arrival.problems), *arrival.refusals]))


def rehearse(turn: Turn, grids: list[Grid]) -> Arrival:
    if not (arrival := Arrival(turn, grids)).sound:
        raise RosterError(arrival)
    return arrival


@transaction.atomic
def bring_in(campaign: Campaign, grids: list[Grid], by: object, *, mail: bool = True, seen: str = "") -> list[Claim]:
    """Returns the newcomers' links. `seen` is the fingerprint of the preview that he agreed to."""
    turn = Turn.objects.locked(campaign.turns.current().get().pk)
    arrival, campaign = rehearse(turn, grids), turn.campaign
    if seen and seen != arrival.fingerprint:
        raise RosterError(arrival)
    for each in arrival.additions:
        add_at_once(campaign, f"{each.topic}s", each.written, by, each.answer.removeprefix(NEW))
    if arrival.additions:
        campaign.refresh_from_db()
        arrival = rehearse(turn, grids)
    town = arrival.town
    for before, after in arrival.versions():
        log_edit(by, before, after, BY_WORKBOOK)
    store.write(campaign.pk, arrival.before, town.world.snapshot())
    campaign.month = turn.month = town.month.date
    campaign.save(update_fields=["month"])
    campaign.turns.filter(pk=turn.pk).update(month=turn.month)
    for initials, key in town.initials():
        arrival.glossary.learn("character", initials, key)
    held = seat_newcomers(campaign, town, by)
    if mail:
        claims.mail(campaign, held)
    return held


def seat_newcomers(campaign: Campaign, town: Town, by: object) -> list[Claim]:
    held = []
    for entry in town.men:
        man, address, player = entry.row, entry.values.get("email", ""), entry.text("player")
        if entry.new and not man.temperament:
            held.append(claims.hold(campaign, [man.key], f"{man} ({player[:80]})" if player else man.name, address))
        elif "email" in entry.cells:
            campaign.claims.filter(characters__key=man.key).update(email=address)
    if newcomers := [entry.row for entry in town.men if entry.new]:
        log(campaign, by, BROUGHT_IN, ", ".join(map(str, newcomers)))
    if any(man.temperament for man in newcomers):
        campaign.turns.current().update(rivals_briefed=False)
    return held
