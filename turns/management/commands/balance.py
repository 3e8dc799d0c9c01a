import tomllib
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import Document, all_tables, overlaid
from turns.house_rules.amending import planned, try_out
from turns.simulation.balance import Balance, measure

MOST = {"characters": 1000, "months": 1200, "seeds": 100}


class Command(BaseCommand):
    help = "Has rivals play many years in memory, and prints how each career fared, as Markdown. It changes nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--campaign", metavar="SLUG", help="Play by this campaign’s house rules.")
        parser.add_argument(
            "--rule",
            action="append",
            default=[],
            metavar="TABLE.FIGURE=VALUE",
            help="Try a change, written as a line of TOML: money.interest_percent=20. It may be repeated.",
        )
        parser.add_argument("--characters", type=int, default=30, metavar="N")
        parser.add_argument("--months", type=int, default=120, metavar="M")
        parser.add_argument("--seeds", type=int, default=10, metavar="S", help="How many campaigns to play.")
        parser.add_argument("--first-seed", type=int, default=1, metavar="F")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, characters: int, months: int, seeds: int, first_seed: int, **options: Any) -> None:
        for name, number in (("characters", characters), ("months", months), ("seeds", seeds)):
            if not 0 < number <= MOST[name]:
                raise CommandError(f"Give from 1 to {MOST[name]:,} {name}.")
        rules = self.changed(self.rules_of(options["campaign"]), options["rule"])
        balance = measure(characters, months, range(first_seed, first_seed + seeds), rules)
        self.stdout.write(msgspec.json.encode(balance).decode() if options["json"] else in_words(balance))

    def rules_of(self, slug: str | None) -> Document:
        if slug is None:
            return {}
        if campaign := Campaign.objects.filter(slug=slug).first():
            return planned(campaign)
        raise CommandError(f"There is no campaign “{slug}”.")

    def changed(self, rules: Document, lines: list[str]) -> Document:
        if not lines:
            return rules
        were = rules
        for line in lines:
            try:
                change = tomllib.loads(line)
            except tomllib.TOMLDecodeError as error:
                raise CommandError(f"“{line}” is not TABLE.FIGURE=VALUE, with any words in quotes. {error}.") from None
            for topic, figures in change.items():
                if topic not in all_tables() or not isinstance(figures, dict):
                    raise CommandError(f"“{line}” names no table’s figure. The tables are {', '.join(all_tables())}.")
            rules = overlaid(rules, change, keep_absences=True)
        try:
            try_out(rules, were)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        return rules


def in_words(balance: Balance) -> str:
    seeds = len(balance.peaks)
    return "\n".join(
        [
            "| Career | Men | Levels a year | Peak | Highest in | Median crowns | Deaths |",
            "|---|--:|--:|--:|--:|--:|--:|",
            *(
                f"| {each.name} | {each.men} | {each.levels_a_year:.1f} | {each.peak} | {each.highest_in} of {seeds} "
                f"| {each.wealth:,} | {each.deaths} |"
                for each in balance.careers
            ),
            "",
            f"Highest level in each seed: {', '.join(map(str, balance.peaks))}.",
            f"Orders that failed: {balance.failed_orders:.1%}.",
            f"Defaults a month: {balance.defaults_a_month:.2f}.",
            f"Duels a month: {balance.duels_a_month:.2f}.",
            f"Months a year in which a player was written to, invited or challenged: {balance.months_approached:.1f}, "
            f"and at most {balance.most_approaches} times in one.",
        ]
    )
