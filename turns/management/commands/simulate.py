import json
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from characters.models import Character
from turns.simulation import campaigns

MOST_CHARACTERS = 20_000


class Command(BaseCommand):
    help = "Has rivals play a campaign through the real task, until it has so many published months."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--characters", type=int, default=60, metavar="N")
        parser.add_argument("--months", type=int, default=12, metavar="M")
        parser.add_argument("--seed", default="1", metavar="S")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, slug: str, characters: int, months: int, seed: str, **options: Any) -> None:
        if not 0 <= characters <= MOST_CHARACTERS or months < 0:
            raise CommandError(f"Give from 0 to {MOST_CHARACTERS:,} characters, and no fewer than 0 months.")
        campaign, timings = self.campaign(slug, seed), []
        try:
            for timing in campaigns.play_on(campaign, characters, months):
                timings.append(timing._asdict())
                if not options["json"]:
                    self.stdout.write(f"{timing.month}: {timing.seconds:.3f} s, {timing.queries} queries")
        except campaigns.SimulationError as error:
            raise CommandError(error) from None
        digest = snapshot.digest(store.read(campaign.pk, history=True))
        orders = campaigns.orders_carried_out(campaign)
        if options["json"]:
            self.stdout.write(json.dumps({"digest": digest, "months": timings, "orders": orders}))
        else:
            self.stdout.write(f"{sum(map(bool, orders.values()))} of {len(orders)} orders carried out; digest {digest}")

    def campaign(self, slug: str, seed: str) -> Campaign:
        try:
            Campaign._meta.get_field("slug").clean(slug, None)
        except ValidationError as error:
            raise CommandError(f"“{slug}”: {error.messages[0]}") from None
        campaign = Campaign.objects.filter(slug=slug).first() or campaigns.start(slug, seed)
        if Character.objects.filter(Character.live, campaign=campaign, player__isnull=False).exists():
            raise CommandError(f"People play in “{slug}”. Simulate a copy of it, or a new campaign.")
        return campaign
