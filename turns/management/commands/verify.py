from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from arcadia.engine.upgrades import RELEASE
from turns.transfer.archive import soundness
from turns.transfer.archive.importing import ALTERED
from turns.transfer.archive.reading import Archive
from turns.transfer.archive.text import LARGEST_FILE, Text
from turns.transfer.archive.verifying import verdicts
from turns.transfer.command import MovingCommand
from turns.transfer.files import contents_at


class Command(MovingCommand):
    help = "Plays every month of an export again, and exits 1 if anything comes out otherwise."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        text = Text(contents_at(file, LARGEST_FILE))
        archive = Archive(text.head, text.months())
        soundness.check(archive)
        found = []
        for verdict in verdicts(archive):
            self.stdout.write(str(verdict))
            found.append(verdict)
        faults = [ALTERED] * text.is_altered()
        if differing := sum(bool(verdict.differences) for verdict in found):
            faults.append(f"Months that differ: {differing} of {len(found)}.")
        for release in sorted({verdict.release for verdict in found if verdict.differences} - {RELEASE}):
            faults.append(f"Release {release} played some, and rules have been corrected since: verify with that one.")
        if faults:
            raise CommandError(" ".join(faults))
        self.stdout.write(f"No difference. Months replayed: {len(found)}.")
        if any(verdict.release != RELEASE for verdict in found):
            self.stdout.write("In months of another release the figures are compared, but not the words.")
        if not text.checksum:
            self.stdout.write("The file has no checksum, so what lies outside those months is unchecked.")
