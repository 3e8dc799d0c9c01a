from arcadia.engine.tables import band
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rules.money import is_insolvent
from society.events.investments import LostTheStake, MadeGoodALoss, MarketsSettled, Profited
from society.models.investments import Investment
from society.tables.investments import Investments


def invested(month: Month, man: Character) -> int:
    return sum(each.stake for each in month.world.where(Investment, investor=man))


def blocks_left(month: Month, man: Character) -> int:
    table = month.tables[Investments]
    return max(table.blocks_a_year - invested(month, man) // max(table.block, 1), 0)


def invest(month: Month, man: Character, kind: str, stake: int) -> None:
    held = next((each for each in month.world.where(Investment, investor=man) if each.kind == kind), None)
    held = held or month.world.add(Investment(investor=man, kind=kind, stake=0), man, kind)
    held.stake += stake


def pay_out(month: Month, brigades: int, average_result: int) -> None:
    """Settle by the brigades committed for next summer, and the army commanders' average result in the last."""
    month.chronicle.turn_to("investments")
    kinds = month.tables[Investments].kinds
    figures = {"brigades": brigades, "result": average_result}
    reasons = {"brigades": f"{brigades} brigades committed", "result": f"an average battle result of {average_result}"}
    percents = {kind: band(trade.returns, figures[trade.follows]).percent for kind, trade in kinds.items()}
    # Profits come first, so that they can make good a loss.
    investments = sorted(month.world.all(Investment), key=lambda each: (-percents.get(each.kind, 0), each.key))
    for each in investments:
        month.world.remove(each)
        if trade := kinds.get(each.kind):
            settle(month, each, trade.name, percents[each.kind], reasons[trade.follows])
        else:
            month.credit(each.investor, each.stake, "Your stake returned")
    if investments:
        prices = [f"{kinds[kind].name} {'down' if by < 0 else 'up'} {abs(by)}%" for kind, by in percents.items()]
        month.tell(MarketsSettled(prices))


def settle(month: Month, investment: Investment, trade: str, percent: int, why: str) -> None:
    man, stake = investment.investor, investment.stake
    change = stake * percent // 100
    if -change > man.cash:
        month.tell(LostTheStake(man, trade, stake, -percent, why))
        return
    month.credit(man, change, f"{'Loss' if change < 0 else 'Profit'} on {trade}")
    month.credit(man, stake, f"Your stake in {trade}")
    month.tell((MadeGoodALoss if change < 0 else Profited)(man, trade, stake, abs(percent), why))


@hooks.bequeath.join
def bequeath(month: Month, man: Character, heir: Character | None) -> None:
    if heir and not is_insolvent(month, man):
        for each in month.world.where(Investment, investor=man):
            invest(month, heir, each.kind, each.stake)
