"""Carrying out what a civil court has pronounced."""

from characters.models import Character, Posting, Rank
from characters.month import Month
from characters.rules.death import die
from characters.rules.property import resale_price, residence_of
from characters.rules.records import send_away
from characters.rules.status import lose_level
from characters.tables.army import Army
from society.events.trials import Confiscated, Fined, TookTheSpoils
from society.models.investments import Investment
from society.orders.trials import TAKE_SPOILS
from society.rules.church import demote
from society.rules.docket import prosecutor
from society.rules.gaol import fine, imprison
from society.rules.investments import invested
from society.rules.offices import lose_appointments
from society.tables.trials import Sentence, Trials


def punish(month: Month, man: Character, sentence: Sentence, offence: str) -> None:
    if sentence.death:
        die(month, man, f"went to the scaffold for {offence}")
        return
    if sentence.fine_per_pip:
        amount = month.roll("1d6", man, "fine").total * sentence.fine_per_pip
        month.tell(Fined(man, amount))
        fine(month, man, amount)
    if sentence.confiscation:
        confiscate(month, man)
    if sentence.gaol_months:
        imprison(month, man, sentence.gaol_months, offence)
    if sentence.frontier_months:
        send_away(month, man, Posting.Cause.SENTENCE, sentence.frontier_months)
    if sentence.loses_appointments or sentence.dismissed:
        lose_appointments(month, man)
    if sentence.dismissed:
        dismiss(month, man)
    if sentence.loses_level:
        lose_level(month, man)


def confiscate(month: Month, man: Character) -> None:
    """His residence, horses and investments. The Commissioner's share is of what they fetch."""
    table, goods = month.tables[Trials], {}
    if residence := residence_of(month, man):
        goods[f"your {residence.name.lower()}"] = resale_price(month, residence)
    if man.horses:
        goods["your horse" if man.horses == 1 else "your horses"] = man.horses * table.confiscated_horse_fetches
    if stake := invested(month, man):
        goods["your investments"] = stake
    man.residence, man.months_in_arrears, man.horses = "", 0, 0
    for investment in month.world.where(Investment, investor=man):
        month.world.remove(investment)
    month.tell(Confiscated(man, list(goods)))
    share, commissioner = sum(goods.values()) * table.commissioners_share_percent // 100, prosecutor(month, man)
    if share and commissioner and TAKE_SPOILS.of(month, commissioner):
        month.credit(commissioner, share, f"Confiscated from {man}")
        month.tell(TookTheSpoils(commissioner, man, share))


def dismiss(month: Month, man: Character) -> None:
    """A clergyman becomes a priest again, and a general, who has no regiment to lose, goes down a rank."""
    if man.church:
        demote(month, man)
    man.brevet = ""
    if man.rank in month.tables[Army].general_staff:
        man.rank, man.rank_since = Rank.values[Rank.values.index(man.rank) - 1], month.date
    else:
        man.regiment, man.rank, man.rank_since, man.commission_price = "", "", None, 0
