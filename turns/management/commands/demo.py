import secrets
from typing import Any

from allauth.account.models import EmailAddress
from django.core.management.base import BaseCommand, CommandError
from django.db.models import Q

from arcadia.accounts.addresses import set_address
from arcadia.accounts.models import User
from arcadia.campaigns.access import find_visit
from arcadia.campaigns.models import Campaign, Role, token
from arcadia.engine.rows import unused
from characters.models import Character
from characters.viewing import viewpoint_of
from turns.models.talk import Kind, Thread
from turns.simulation import campaigns
from turns.talk.talker import Talker
from turns.talk.voices import gm_as
from turns.talk.writing import begin

SLUG = "paris"
RIVALS = 30
MONTHS = 14
DESCRIPTION = "A campaign to try things in. Its other gentlemen are played by the computer."
GM, PLAYER = "gm@example.org", "player@example.org"
OPENING_WORDS: list[tuple[Kind, str, str, str, list[str]]] = [
    (
        Kind.PONT_NEUF,
        "The Cardinal",
        "Concerning duels",
        "I am told that nobody in Paris fights any more. I am also told that the surgeons are buying carriages.",
        [],
    ),
    (
        Kind.TABLE,
        "The GM",
        "What shall the King give this year?",
        "Choose, and I will put it in the diary. You can also write to him, and I will answer as he would.",
        ["A masked ball", "A horse race", "A prize for verse"],
    ),
]


class Command(BaseCommand):
    help = "Makes the campaign “paris”, some months in, and prints a GM's and a player's login with new passwords."

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = Campaign.objects.filter(slug=SLUG).first()
        if campaign and not self.is_the_demo(campaign):
            raise CommandError(f"The campaign “{SLUG}” exists and is not the demo, so it has been left alone.")
        if campaign is None:
            self.stdout.write(f"Playing the first {MONTHS} months…")
            settings = {"name": "Paris, 1625", "description": DESCRIPTION, "listed": True, "auto_publish": False}
            campaign = campaigns.start(SLUG, token(), **settings)
            list(campaigns.play_on(campaign, RIVALS, MONTHS))
        gm = self.login(campaign, Role.GM, "demo-gm", GM)
        player = self.login(campaign, Role.PLAYER, "demo-player", PLAYER)
        if not Character.objects.filter(campaign=campaign, player=player).exists():
            self.hand_over_a_rival(campaign, player)
        if not campaign.threads.exclude(kind=Kind.LETTERS).exists():
            self.break_the_ice(Talker(viewpoint_of(find_visit(SLUG, gm))))

    def break_the_ice(self, gm: Talker) -> None:
        for kind, speaker, title, text, options in OPENING_WORDS:
            begin(gm, Thread(campaign=gm.campaign, kind=kind), gm_as(speaker), (), text, title=title, options=options)

    def is_the_demo(self, campaign: Campaign) -> bool:
        its_gm = campaign.memberships.filter(Q(user__email=GM) | Q(user__username="demo-gm"))
        return campaign.description == DESCRIPTION or its_gm.exists() or not campaign.memberships.exists()

    def hand_over_a_rival(self, campaign: Campaign, player: User) -> None:
        """So that the demo's player has a past: a club, a purse and reports to read."""
        in_town = Character.objects.filter(campaign=campaign, whereabouts="paris", ill=False, player=None)
        if man := in_town.filter(Character.live).order_by("arrived", "-cash").first():
            man.player, man.temperament = player, ""
            man.save()

    def login(self, campaign: Campaign, role: Role, username: str, email: str) -> User:
        """Whoever has tried the demo may have changed the account's address, its name or both."""
        renamed = User.objects.filter(username=username, memberships__campaign=campaign)
        user = User.objects.filter(email=email).first() or renamed.first()
        if user is None:
            user = User(username=unused(username, set(User.objects.values_list("username", flat=True))), email=email)
        password = secrets.token_urlsafe(9)
        user.set_password(password)
        user.save()
        set_address(user, user.email or email)
        EmailAddress.objects.filter(user=user).update(verified=True)
        campaign.memberships.get_or_create(user=user, defaults={"role": role})
        self.stdout.write(f"{role.label + ':':8}{user.email}  password: {password}")
        return user
