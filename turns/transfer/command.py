"""What the commands that move a campaign have in common."""

from collections.abc import Iterable
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from arcadia.campaigns.models import Campaign
from turns.models.moving import Claim
from turns.transfer.files import MovingError

OPERATOR = "The site’s operator"


class MovingCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except MovingError as error:
            raise CommandError(error) from None

    def list_links(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self.stdout.write(f"{claim.get_role_display()}\t{claim.name}\t{claim.url}")


def campaign_at(slug: str) -> Campaign:
    if campaign := Campaign.objects.filter(slug=slug).first():
        return campaign
    raise CommandError(f"There is no campaign “{slug}”. A GM starts one at /admin/.")
