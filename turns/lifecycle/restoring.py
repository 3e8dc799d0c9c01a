"""Putting an earlier world back, without losing any character who has been rolled since."""

from collections.abc import Mapping

from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.calendar import Date
from arcadia.engine.snapshot import by_key, unpack
from characters.models import Character
from turns.lifecycle.edits import Columns, as_values, mended, rows_of
from turns.lifecycle.inputs import CHARACTERS
from turns.lifecycle.interludes import PLACELESS
from turns.models.undo import Understudy

STOOD_ASIDE = "left Paris when a month was undone"


def restore_world(campaign: Campaign, month: Date, worlds: Mapping[Date, bytes], *, replay: bool) -> None:
    """`worlds` are those that this month and each later one began with, packed.

    In a replay a newcomer arrives when he did before; otherwise his player need not wait for that. Either way his
    places come with the edits that brought him.
    """
    understudies = Understudy.objects.filter(character__campaign=campaign)
    waiting = set(understudies.values_list("character__key", flat=True))
    understudies.delete()

    men = rows_of(store.read(campaign.pk, history=True), CHARACTERS)
    for key in waiting:
        men[key] |= {"left_in": None, "fate": ""}
    playing = {key for key, man in men.items() if man["left_in"] is None}
    first = unpack(worlds[month])
    present, kept = set(rows_of(first, CHARACTERS)), set(men)
    # Backwards, so that one who was rolled since is left as he first came.
    for began in sorted(worlds, reverse=True):
        for key, man in rows_of(unpack(worlds[began]), CHARACTERS).items():
            # One who has been deleted comes back only for months that had him.
            if replay or key in kept or key in present:
                # Whoever plays him today writes his reopened orders.
                men[key] = man if replay else man | {"temperament": men.get(key, man)["temperament"]}
                men[key] |= {} if key in present else PLACELESS | {"arrived": began}

    aside = seat_players(campaign, men, present, playing)
    for key, man in men.items():
        if key in aside:
            man |= {"left_in": month + -1, "fate": STOOD_ASIDE}
        elif man["left_in"] is None and not (replay or man["temperament"]):
            man["arrived"] = min(man["arrived"], month)
    restored = first | {CHARACTERS: by_key(as_values(CHARACTERS, man) for man in men.values())}
    # First, since no player may have two living characters even for a moment.
    benched = Character.objects.filter(campaign=campaign, key__in=aside)
    benched.update(left_in=month + -1)
    store.write(campaign.pk, store.read(campaign.pk, history=True), mended(restored))
    Understudy.objects.bulk_create(Understudy(character=man) for man in benched)


def seat_players(campaign: Campaign, men: dict[str, Columns], present: set[str], playing: set[str]) -> set[str]:
    """Leave each player one living character. Returns the keys of those, rolled since, who must stand aside.

    A player who has since taken over another man of that month keeps him, and his own comes back with no player.
    """
    players = dict(Character.objects.filter(campaign=campaign, player__isnull=False).values_list("key", "player"))
    living = [key for key in players if men[key]["left_in"] is None]
    living.sort(key=lambda key: (0, key not in playing) if key in present else (1, men[key]["arrived"]))
    first = {players[key]: key for key in reversed(living)}
    spare = set(living) - set(first.values())
    Character.objects.filter(campaign=campaign, key__in=spare & present).update(player=None)
    return spare - present
