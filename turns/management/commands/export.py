from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from turns.transfer.archive.exporting import export
from turns.transfer.command import MovingCommand, campaign_at
from turns.transfer.files import replacing


class Command(MovingCommand):
    help = "Writes a whole campaign as one JSON file. It holds the players' secrets, but no password or token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, slug: str, file: Path, **options: Any) -> None:
        campaign = campaign_at(slug)
        with replacing(file) as written:
            export(campaign, written)
        self.stderr.write(f"Exported {campaign} to {file}.", str)
