from arcadia.engine.events import Event
from characters.models import Character


class PaidTax(Event, frozen=True):
    man: Character
    amount: int

    report = {"man": "You paid the year’s tax of {amount} crowns."}


class EvadedTax(Event, frozen=True):
    man: Character
    amount: int
    why: str

    report = {"man": "You {why} your tax of {amount} crowns, and will be tried for it next month."}
    column = "trials"
    place = "The tax-farmers"
    weight = 18
    link = "courts/"
    gazette = (
        "{man} was not at home to the collector, and must explain it to the Minister of Justice.",
        "The collector has had a glass of wine from {man}, but no tax. A summons follows.",
        "{man} is summoned to say why the King should do without his tax.",
    )


class TaxSeized(Event, frozen=True):
    man: Character
    amount: int

    report = {"man": "The court seized {amount} crowns for your unpaid tax."}
