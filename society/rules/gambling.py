from collections.abc import Sequence
from itertools import product

from arcadia.engine.dice import Target
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from characters.rules.money import loss_of
from society.events.gambling import AlsoLost, AlsoWon, CouldNotStake, Gambled, LostMost, WonMost
from society.orders.gambling import Bets
from society.rules.outings import Outing
from society.tables.clubs import Club
from society.tables.gambling import Gambling

FACES = range(1, 7)


def stakes_taken(club: Club) -> str:
    return f"{club.minimum_bet:,} to {club.limit:,} crowns" if club.limit else f"{club.minimum_bet:,} crowns or more"


def improper(month: Month, bets: Bets | None, club: Club | None) -> Refusal:
    """With no club, the bets are laid at a bawdyhouse."""
    if not bets or not bets.count:
        return None
    if bets.count > (most := month.tables[Gambling].most_bets):
        return f"There is time for no more than {most} bets in a week."
    if club and not club.minimum_bet <= bets.stake <= (club.limit or bets.stake):
        return f"{club} takes bets of {stakes_taken(club)}."
    return None if bets.stake else "Say how much you stake on each bet."


def cuts(bets: Bets, house: int) -> bool:
    return 0 < bets.cut_on <= house


def prospects(bets: Bets | None) -> str:
    if not bets or not bets.count:
        return ""
    wins = sum(his > house and not cuts(bets, house) for house, his in product(FACES, FACES))
    return f"Each bet is won {wins} times in {len(FACES) ** 2}; you risk {bets.count * bets.stake:,} crowns."


def gamble(month: Month, man: Character, bets: Bets, club: Club | None) -> int:
    """Returns his winnings, less his losses."""
    table, before = month.tables[Gambling], man.cash
    won = played = percents_staked = 0
    while played < bets.count and man.cash >= bets.stake:
        played += 1
        house = month.roll("1d6", man, "the house’s die").total
        percents_staked += table.cut_percent if cuts(bets, house) else 100
        if cuts(bets, house):
            month.pay(man, min(loss_of(table.cut_percent, bets.stake), man.cash), f"Bet {played}, cut")
        elif month.attempt(Target(house + 1, "1d6"), man, "beating the house"):
            month.credit(man, bets.stake, f"Bet {played}, won")
            won += 1
        else:
            month.pay(man, bets.stake, f"Bet {played}, lost")
    month.award(man, won * table.status_for_win, "Bets won")
    month.award(man, (played - won) * table.status_for_loss, "Bets lost or cut")
    if club and club.divisor:
        month.award(man, bets.stake * percents_staked // (100 * club.divisor), "Playing high")
    if played:
        month.tell(Gambled(man, won, played, man.cash - before))
    if played < bets.count:
        month.tell(CouldNotStake(man, bets.stake))
    return man.cash - before


def open_tables(month: Month, company: Sequence[Outing]) -> None:
    """Everyone plays. The gazette gives the largest win and the largest loss, and only names the rest."""
    nets = [
        (gamble(month, each.man, each.bets, each.setting if isinstance(each.setting, Club) else None), each)
        for each in company
        if each.bets and each.bets.count
    ]
    for sign, most, also in ((1, WonMost, AlsoWon), (-1, LostMost, AlsoLost)):
        ranked = sorted((pair for pair in nets if sign * pair[0] > 0), key=lambda pair: -abs(pair[0]))
        for place, (net, each) in enumerate(ranked):
            month.tell(also(each.man, each.venue) if place else most(each.man, each.venue, abs(net)))
