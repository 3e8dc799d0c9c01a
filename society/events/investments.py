from arcadia.engine.events import Event
from characters.models import Character


class Invested(Event, frozen=True):
    man: Character
    trade: str
    stake: int

    report = {"man": "You put {stake} crowns into {trade}. Your banker will settle in September."}


class Profited(Event, frozen=True):
    man: Character
    trade: str
    stake: int
    percent: int
    why: str

    report = {"man": "With {why}, {trade} gained {percent}%. You have your {stake} crowns back, and the profit."}


class MadeGoodALoss(Profited, frozen=True):
    report = {"man": "With {why}, {trade} lost {percent}%. You made that good, and have your {stake} crowns back."}


class LostTheStake(Profited, frozen=True):
    report = {"man": "With {why}, {trade} lost {percent}%. You could not make that good, and forfeit {stake} crowns."}


class MarketsSettled(Event, frozen=True):
    prices: list[str]

    column = "shipping"
    place = "On the Exchange"
    weight = 5
    link = "ventures/"
    gazette = (
        "The bankers have made up their books for the year: {prices}.",
        "Settling day brought the usual fainting fits, with {prices}.",
        "Everyone now claims to have foreseen the year’s prices: {prices}.",
    )
