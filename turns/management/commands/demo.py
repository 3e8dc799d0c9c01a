import secrets
from typing import Any

from allauth.account.models import EmailAddress
from django.core.management.base import BaseCommand, CommandError

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Role, token
from characters.models import Character
from turns.simulation import campaigns

SLUG = "paris"
RIVALS = 30
MONTHS = 14
GM, PLAYER = "gm@example.org", "player@example.org"


class Command(BaseCommand):
    help = "Makes the campaign “paris”, some months in, and prints a GM's and a player's login with new passwords."

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = Campaign.objects.filter(slug=SLUG).first()
        if campaign and not campaign.memberships.filter(user__email=GM).exists() and campaign.memberships.exists():
            raise CommandError(f"The campaign “{SLUG}” exists and is not the demo, so it has been left alone.")
        if campaign is None:
            self.stdout.write(f"Playing the first {MONTHS} months…")
            description = "A campaign to try things in. Its other gentlemen are played by the computer."
            settings = {"name": "Paris, 1625", "description": description, "listed": True, "auto_publish": False}
            campaign = campaigns.start(SLUG, token(), **settings)
            list(campaigns.play_on(campaign, RIVALS, MONTHS))
        self.login(campaign, Role.GM, "demo-gm", GM)
        player = self.login(campaign, Role.PLAYER, "demo-player", PLAYER)
        if not Character.objects.filter(campaign=campaign, player=player).exists():
            self.hand_over_a_rival(campaign, player)

    def hand_over_a_rival(self, campaign: Campaign, player: User) -> None:
        """So that the demo's player has a past: a club, a purse and reports to read."""
        in_town = Character.objects.filter(campaign=campaign, whereabouts="paris", ill=False, player=None)
        if man := in_town.filter(Character.live).order_by("arrived", "-cash").first():
            man.player, man.temperament = player, ""
            man.save()

    def login(self, campaign: Campaign, role: Role, username: str, email: str) -> User:
        user, _ = User.objects.get_or_create(email=email, defaults={"username": username})
        password = secrets.token_urlsafe(9)
        user.set_password(password)
        user.save()
        EmailAddress.objects.get_or_create(user=user, email=email, defaults={"verified": True, "primary": True})
        campaign.memberships.get_or_create(user=user, defaults={"role": role})
        self.stdout.write(f"{role.label + ':':8}{email}  password: {password}")
        return user
