import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import transaction

from turns.transfer.command import OPERATOR, MovingCommand, campaign_at
from turns.transfer.files import MovingError, contents_at
from turns.transfer.roster.arrival import Arrival, RosterError, bring_in
from turns.transfer.roster.columns import roster_in
from turns.transfer.roster.glossary import spelt
from turns.transfer.roster.preview import understood
from turns.transfer.roster.spreadsheets import LARGEST_FILE
from turns.transfer.roster.values import key_of


class Command(MovingCommand):
    help = "Brings in a workbook or a CSV file, all of it or none, and prints a link for each new character's player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="Print the rows as understood, and change nothing.")
        parser.add_argument(
            "--meaning",
            action="append",
            default=[],
            metavar="WORD=MEANING",
            help="Say what a word in the file means: GDMD=DG, 'Gascon Regiment=new:PM', or Notes=- to leave it out.",
        )

    @transaction.atomic
    def handle(self, *args: Any, slug: str, file: Path, dry_run: bool, meaning: list[str], **options: Any) -> None:
        campaign, grids = campaign_at(slug), roster_in(contents_at(file, LARGEST_FILE))
        arrival = Arrival(campaign.turns.current().get(), grids)
        for each in meaning:
            answer(arrival, *each.rpartition("=")[::2])
            arrival = Arrival(arrival.turn, grids)
        if ignored := arrival.town.book.ignored:
            self.stderr.write(f"Columns that are not read: {', '.join(ignored)}.", self.style.WARNING)
        if not arrival.sound:
            if any(not each.answer for each in arrival.questions):
                self.stderr.write("Say what an unknown word means with --meaning, or at the desk.", self.style.WARNING)
            raise RosterError(arrival)
        if dry_run:
            self.stdout.write(json.dumps(list(understood(arrival.town)), indent=2, ensure_ascii=False))
            transaction.set_rollback(True)
            return
        held = bring_in(campaign, grids, OPERATOR)
        self.stdout.write(f"Characters brought into {campaign}: {len(held)}.")
        if arrival.edits:
            self.stdout.write(f"Records changed: {len(arrival.edits)}.")
        self.list_links(held)


def answer(arrival: Arrival, word: str, meant: str) -> None:
    if not (questions := [each for each in arrival.questions if spelt(each.written) == spelt(word)]):
        raise MovingError(f"The file has no unknown word “{word}”. Write --meaning WORD=MEANING.")
    for question in questions:
        if not (key := meant if meant in question.choices else key_of(meant, question.choices)):
            raise MovingError(f"“{word}” cannot mean “{meant}”. Choose from {', '.join(question.choices)}.")
        arrival.glossary.learn(question.topic, question.written, key)
