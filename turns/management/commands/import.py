from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from turns.transfer.archive.importing import move_in, opened
from turns.transfer.archive.text import LARGEST_FILE
from turns.transfer.command import MovingCommand
from turns.transfer.files import contents_at


class Command(MovingCommand):
    help = "Makes a new campaign from an export, and prints a link for each of its GMs and players to take his seat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--slug", metavar="SLUG", default="", help="Its address, if not the one that it had.")

    def handle(self, *args: Any, file: Path, slug: str, **options: Any) -> None:
        campaign = move_in(opened(contents_at(file, LARGEST_FILE)), slug)
        self.stdout.write(f"Imported {campaign} at {campaign.get_absolute_url()}, in {campaign.month}.")
        if campaign.paused:
            self.stdout.write("It is paused: a GM resumes it from his desk, once the players have their seats.")
        self.list_links(campaign.claims.all())
