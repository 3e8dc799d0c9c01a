"""What the public may know of a published month's dice."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from arcadia.engine.dice import Roll
from arcadia.engine.events import listed
from characters.models import Character
from turns.gazette.rolls import NamedRoll, named_rolls
from turns.models import Turn
from turns.models.rulings import Ruling


class Overruled(NamedTuple):
    subject: str
    verdict: str
    reason: str = ""


class PublishedDice(NamedTuple):
    rolls: list[NamedRoll]
    overruled: list[Overruled]
    #: How many rulings were on secret rolls.
    secret: int


def disclosure(turn: Turn) -> PublishedDice:
    names = dict(Character.objects.filter(campaign=turn.campaign_id).values_list("key", "name"))
    public = named_rolls(msgspec.json.decode(turn.gazette.rolls, type=list[Roll]), names)
    rulings = turn.rulings.filter(kind__in=Ruling.ON_DICE)
    overruled = [shown(ruling, public, names) for ruling in rulings if not ruling.secret]
    return PublishedDice(list(public.values()), overruled, len(rulings) - len(overruled))


def shown(ruling: Ruling, public: Mapping[str, NamedRoll], names: Mapping[str, str]) -> Overruled:
    """What a roll was for, and why it was set, would give away an order that the gazette has kept quiet."""
    if ruling.key in public:
        return Overruled(ruling.subject, ruling.verdict, ruling.reason)
    whose = listed([names[key] for key in ruling.touches if key in names])
    return Overruled(f"A private roll{whose and f' for {whose}'}", ruling.verdict)
