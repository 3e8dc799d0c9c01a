import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from turns.simulation.scenarios.file import ScenarioError, load
from turns.simulation.scenarios.play import Play, judge
from turns.simulation.scenarios.telling import account_of, result_in_words

UNMET, INVALID = 1, 2


class Command(BaseCommand):
    help = "Plays scenario files, prints what happened, and checks their expectations."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="Print every run's facts, and check nothing.")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        invalid, unmet = [], 0
        for path in files:
            try:
                play = Play(load(path))
                if options["json"]:
                    self.stdout.write(json.dumps({"runs": play.runs()}))
                else:
                    unmet += self.check_expectations(path, play)
            except ScenarioError as error:
                invalid.append(f"{path}: {error}")
        if invalid:
            raise CommandError("\n".join(invalid), returncode=INVALID)
        if unmet:
            raise CommandError(f"Expectations not met: {unmet}.", returncode=UNMET)

    def check_expectations(self, path: Path, play: Play) -> int:
        runs = play.runs()
        results = [judge(expectation, runs) for expectation in play.scenario.expectations]
        self.stdout.write(self.style.MIGRATE_HEADING(f"{play.scenario.title or path.stem} ({path})"))
        self.stdout.write("\n".join(line for month in play.months() for line in account_of(month)))
        for result in results:
            style = self.style.SUCCESS if result.met else self.style.ERROR
            self.stdout.write(style(result_in_words(result, runs)))
        return sum(not result.met for result in results)
