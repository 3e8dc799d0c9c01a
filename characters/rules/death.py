from arcadia.engine.events import listed
from characters.events.death import Died, Inherited, Retired, WillSetAside
from characters.models import Character, Debt, Rank, Whereabouts
from characters.month import Month
from characters.rules.money import needs_leave, owed, pay_lender
from characters.tables.army import Army
from characters.tables.money import Money
from characters.tables.peerage import Peerage


def die(month: Month, man: Character, fate: str) -> None:
    """`fate` follows either his name or “you”: “fell at the siege”. His posts are freed at the next burials."""
    man.whereabouts, man.fate = Whereabouts.DEAD, fate
    month.living.pop(man.key, None)
    month.tell(Died(man, fate, life_of(month, man)))
    if (heir := heir_of(man)) and needs_leave(month, man):
        man.heir = None
        month.tell(WillSetAside(man, heir))


def retire(month: Month, man: Character) -> None:
    man.whereabouts, man.fate = Whereabouts.COUNTRY, "retired to the country"
    month.living.pop(man.key, None)
    month.tell(Retired(man, life_of(month, man)))


def life_of(month: Month, man: Character) -> str:
    """His obituary, from his record."""
    deeds = [f"came to Paris in {man.arrived}", f"reached social level {max(man.peak_level, man.social_level)}"]
    if title := month.tables[Peerage].titles.get(man.title):
        deeds.append(f"bore the title of {title.name}")
    if man.church:
        deeds.append(f"served the Church as {man.church}")
    if man.rank:
        regiment = month.tables[Army].corps(man.regiment)
        deeds.append(f"held the rank of {Rank(man.rank).label.lower()}" + (f" in the {regiment}" if regiment else ""))
    if man.mentions:
        times = {1: "once", 2: "twice"}.get(man.mentions, f"{man.mentions} times")
        deeds.append(f"was {times} mentioned in despatches")
    return f"The {man.parentage}, he {listed(deeds)}." if man.parentage else f"He {listed(deeds)}."


def heir_of(man: Character) -> Character | None:
    return man.heir if man.heir and man.heir.alive else None


def settle_estate(month: Month, man: Character) -> None:
    """His debts are paid, the moneylenders' first; his heir has a share of the rest, and whatever was owed to him."""
    for debt in sorted(month.world.where(Debt, borrower=man), key=lambda debt: debt.lender is not None):
        if debt.lender:
            pay_lender(month, debt, debt.lender)
        else:
            month.pay(man, min(owed(month, debt), man.cash), "Repaid the moneylenders")
    if heir := heir_of(man):
        legacy = man.cash * month.tables[Money].bequest_percent // 100
        month.pay(man, legacy, f"Left to {heir}")
        month.credit(heir, legacy, f"Left to you by {man}")
        for loan in month.world.where(Debt, lender=man):
            if loan.borrower is not heir:
                loan.lender = heir
        month.tell(Inherited(heir, man.name))
