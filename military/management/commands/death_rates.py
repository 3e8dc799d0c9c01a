from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from arcadia.engine.tables import Tables
from characters.tables.army import FRONTIER, Army
from military.mortality import death_rates
from military.rules.roster import rank_name

MOST_SUMMERS = 100_000


class Command(BaseCommand):
    help = "Fights many summers under the standard rules, and prints the share of men killed, as Markdown."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--battles", choices=["seasonal", "monthly"], default="seasonal")
        parser.add_argument("--summers", type=int, default=1000)
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, battles: str, summers: int, seed: int, **options: Any) -> None:
        if not 0 < summers <= MOST_SUMMERS:
            raise CommandError(f"Fight from 1 to {MOST_SUMMERS:,} summers.")
        rates, army = death_rates(battles, summers, seed), Tables.under({})[Army]
        ranks = list(army.frontier.ranks)
        self.row("Regiment", *map(rank_name, ranks))
        self.row("---", *("--:" for _ in ranks))
        for key, corps in {**army.regiments, FRONTIER: army.frontier}.items():
            self.row(corps.name, *(f"{rates[key, rank]:.0%}" if (key, rank) in rates else "–" for rank in ranks))
        generals = (f"{rank_name(rank)} {rates['', rank]:.0%}" for rank in army.general_staff if ("", rank) in rates)
        self.stdout.write(f"\nIn command of a brigade, a division or an army: {', '.join(generals)}.")

    def row(self, *cells: str) -> None:
        self.stdout.write(f"| {' | '.join(cells)} |")
