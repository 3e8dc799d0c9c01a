from arcadia.engine.events import Event
from characters.models import Character
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class Scouted(Event, frozen=True):
    ruler: Master
    other: Holding
    throw: str
    finding: str

    report = {"ruler": "Your inquisitor’s scouts went ahead to {other} ({throw}), and learnt {finding}."}


class RaidAborted(Event, frozen=True):
    ruler: Master
    other: Holding

    report = {"ruler": "{other} is stronger than you would risk, so your men turned back unseen."}


class TreatyBroken(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    other: Holding

    report = {
        "ruler": "By raiding {other} you tore up your treaties with it, and every neighbour thinks the worse of you."
    }
    place = "Fire and sword"
    weight = 35
    headline = "The perfidy of {ruler}"
    gazette = (
        "{ruler} has used his treaty with {other} for musket wadding.",
        "The word of {ruler}, solemnly given to {other}, proves to have been only a loan.",
    )


class Raiding(Provincial, frozen=True):
    raider: Master
    defender: Master
    holding: Holding
    other: Holding

    place = "Fire and sword"

    def importance(self) -> int:
        """Paris cares little for what NPC lords do to each other."""
        return 5 + 18 * sum(isinstance(each, Character) for each in (self.raider, self.defender))


class RaidReported(Raiding, frozen=True):
    dealt: int
    taken: int
    margin: int
    sous: int
    address: str

    report = {
        "raider": "Your men raided {other}, dealing {dealt} wounds and taking {taken}. {outcome}",
        "defender": "{raider} raided you from {holding}. Your men dealt {taken} wounds and took {dealt}. {outcome}",
    }
    link = "raids/{address}/"

    @property
    def outcome(self) -> str:
        if self.margin > 0:
            return f"The raiders won by a margin of {self.margin}, and carried off {self.sous:,} sous."
        return "The raiders were driven off." if self.margin else "Neither side had the better of it."


class Raided(Raiding, frozen=True):
    key = "raids.Raided"
    headline = "{raider} plunders {other}"
    gazette = (
        "The men of {raider} have fallen upon {other}, and gone home to {holding} a good deal slower than they came.",
        "Smoke over {other}: {raider} has paid a call on {defender}, and stayed for the spoons.",
        "{defender} complains that {other} has been plundered from {holding}. {raider} replies that he was hunting.",
        "Much that was at {other} on Monday was at {holding} by Wednesday, with the compliments of {raider}.",
    )


class RaidRepulsed(Raiding, frozen=True):
    headline = "{defender} beats off {raider}"
    gazette = (
        "Raiders from {holding} were so warmly received at {other} that they left without their hats.",
        "{raider} sent his men to {other} for cattle. They have brought back bruises.",
        "The men of {defender} have chased those of {raider} from {other} to the very gates of {holding}.",
    )


class RaidIndecisive(Raiding, frozen=True):
    gazette = (
        "{holding} and {other} have fought over a hedge. {raider} and {defender} have each ordered a Te Deum.",
        "A raid by {raider} upon {other} ended at dusk, with honours even and a hayrick the chief casualty.",
        "{raider} has raided {other}, to no effect that {defender} can discover.",
    )
