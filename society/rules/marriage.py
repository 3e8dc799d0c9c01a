from characters.models import Character
from characters.month import Month
from society.events.marriage import Engaged, Married
from society.models.ladies import Lady
from society.rules.ladies import keep_company
from society.tables.marriage import Marriage, Service


def engage(month: Month, man: Character, lady: Lady) -> None:
    lady.bond = Lady.Bond.ENGAGED
    month.tell(Engaged(man, lady))


def positions_for(month: Month, groom: Character) -> list[str]:
    """The clergy who may marry a man of his level, humblest first."""
    return [key for key, service in month.tables[Marriage].services.items() if service.suits(groom.social_level)]


def marry(month: Month, man: Character, lady: Lady, cleric: Character | str, service: Service, venue: str) -> None:
    lady.bond, lady.months_neglected = Lady.Bond.WIFE, 0
    keep_company(month, man)
    month.pay(man, service.fee, "Your wedding")
    month.award(man, service.status, "Your wedding")
    if isinstance(cleric, Character):
        month.credit(cleric, service.fee, f"The wedding of {man}")
        month.award(cleric, service.status, f"The wedding of {man}")
    month.tell(Married(man, venue, lady, cleric))
