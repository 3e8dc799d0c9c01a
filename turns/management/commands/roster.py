import json
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import CommandParser

from turns.transfer.command import OPERATOR, MovingCommand, campaign_at
from turns.transfer.files import contents_at
from turns.transfer.roster.arrival import bring_in, rehearse
from turns.transfer.roster.columns import roster_in
from turns.transfer.roster.spreadsheets import LARGEST_FILE


class Command(MovingCommand):
    help = "Brings in the characters of a CSV or xlsx file, all or none, and prints a link for each one's player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="Print the rows as understood, and change nothing.")

    def handle(self, *args: Any, slug: str, file: Path, dry_run: bool, **options: Any) -> None:
        campaign, roster = campaign_at(slug), roster_in(contents_at(file, LARGEST_FILE))
        if roster.ignored:
            self.stderr.write(f"Columns that are not read: {', '.join(roster.ignored)}.", self.style.WARNING)
        if dry_run:
            entries = rehearse(campaign.turns.current().get(), roster).entries
            rows = msgspec.to_builtins([entry.newcomer for entry in entries])
            self.stdout.write(json.dumps(rows, indent=2, ensure_ascii=False))
        else:
            held = bring_in(campaign, roster, OPERATOR)
            self.stdout.write(f"Characters brought into {campaign}: {len(held)}.")
            self.list_links(held)
