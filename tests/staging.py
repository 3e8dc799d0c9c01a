"""Puts a small Paris in the database, for tests of pages."""

from django.db import transaction

from arcadia.engine import store
from arcadia.engine.rows import revise
from characters.models import Character, Exhibit


def install(campaign, paris, **players):
    """Write the world and exhibits of a `tests.playing.Paris`, played or not. `Armand=user` gives him a player."""
    with transaction.atomic():
        store.write(campaign.pk, store.read(campaign.pk), paris.month.world.snapshot())
    for filed in paris.month.exhibits:
        Exhibit.objects.create(campaign=campaign, month=paris.month.date, **filed._asdict())
    for name, user in players.items():
        Character.objects.filter(campaign=campaign, key=name).update(player=user)
    revise(campaign.pk)
    campaign.refresh_from_db()
    campaign.month = paris.date
    campaign.save()
