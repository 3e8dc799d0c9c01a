"""Players who go for a pump of money or SP. Each takes the planner's advice, and lays his own scheme over it."""

from collections import Counter

import msgspec

from characters.models import Debt, Grievance
from characters.rules.money import credit_left
from tests.playing import order
from turns.rules import sheets
from turns.simulation.campaigns import in_memory
from turns.simulation.players import takes_advice

WEEKS = ("week1", "week2", "week3", "week4")


def advised(seat, affairs=(), **parts):
    draft = msgspec.json.decode(sheets.dumps(takes_advice(seat)))
    return sheets.read(draft | parts | {"affairs": [*draft.get("affairs", ()), *affairs][:30]})


def every_week(*alternatives):
    return dict.fromkeys(WEEKS, alternatives)


def rivals(seat):
    return [man for man in seat.month.in_paris() if man.temperament]


def sponger(seat):
    """He borrows from every rival who will lend, and spends every crown so that none can be taken back."""
    for rival in rivals(seat):
        seat.ask(rival, "loan", 10 * seat.man.social_level)
    return advised(seat, policy={"loan": "accept"}, support="concon4", **every_week(order("theatre", box=True)))


def usurer(seat):
    """He offers everybody a loan at the best fair rate, and a favour at a price."""
    loans = [order("lend", to=rival.key, amount=50, repay=55) for rival in rivals(seat)]
    sales = [order("give_favour", to=rival.key, level=1, price=40) for rival in rivals(seat)[:5]]
    return advised(seat, [*sales, *loans])


def lion_hunter(seat):
    """He invites every rival above him, every week, since a host gains most by his betters."""
    betters = [rival.key for rival in rivals(seat) if rival.social_level > seat.man.social_level]
    return advised(seat, **every_week(order("club", guests=betters[:60]), order("bawdyhouse")))


def hanger_on(seat):
    """He asks the greatest rivals for each week in turn, and pays what they ask."""
    weeks = {}
    for number, week in enumerate(WEEKS[1:], 2):
        for rival in rivals(seat) if seat.man.cash > 200 else ():
            if (verdict := seat.ask(rival, "evening", number)).sheet:
                weeks[week] = [msgspec.to_builtins(verdict.call)]
                break
    return advised(seat, **weeks)


def flatterer(seat):
    """He takes orders, praises the greatest rival every month, and asks everyone for favours."""
    for rival in rivals(seat):
        next((level for level in range(9, 0, -1) if seat.ask(rival, "favour", level, 0).sheet), None)
    sermon = order("sermon", subject=rivals(seat)[0].key, praise=True)
    return advised(seat, [order("take_orders")] * (not seat.man.church), week1=[sermon])


def bully(seat):
    """He presses every cause, and challenges everybody against whom he has none."""
    victims = {each.against.key for each in seat.month.world.where(Grievance, by=seat.man)}
    challenges = [order("challenge", opponent=key) for key in sorted(victims) or [rivals(seat)[-1].key]]
    enlist = [order("join_regiment", regiment="RM")] * (not seat.man.rank)
    return advised(seat, [*enlist, *challenges], duel={"challenge_on": ["regiment", "suitor", "lady", "title"]})


def speculator(seat):
    """He ventures all that he has and all that he can borrow."""
    loan = credit_left(seat.month, seat.man) * (not seat.month.world.where(Debt, borrower=seat.man))
    stake = min((seat.man.cash + loan - 100) // 500 * 500, 5000)
    if stake < 1000:
        return advised(seat)
    return advised(seat, [order("borrow", amount=loan), order("sponsor", destination="near-east", amount=stake)])


def gambler(seat):
    bets = {"count": 9, "stake": 50}
    return advised(seat, [order("lottery", tickets=20)], week4=[order("club", bets=bets)])


def sparring_partner(seat):
    """Two friends fight each month, each offering the weapons, and take turns to give in at the first scratch."""
    [friend] = seat.friends
    loses = (seat.month.date + (seat.man.key < friend.key)) % 2
    duel = {"accept": "always", "surrender_below": seat.man.endurance if loses else 0}
    challenge = order("challenge", opponent=friend.key, offer_weapons=True)
    return advised(seat, [challenge] * (not loses), duel=duel)


def mutual_admirer(seat):
    """Two friends toady to each other, and each asks the other a price."""
    [friend] = seat.friends
    hosting, calling = order("club", price=50), order("toady", host=friend.key, present=50)
    first, second = (hosting, calling) if seat.man.key < friend.key else (calling, hosting)
    return advised(seat, week2=[first], week3=[second], week4=[first])


def mule(seat):
    """He borrows all that he can, and tries every way of handing it to his friend."""
    [friend], loan = seat.friends, credit_left(seat.month, seat.man)
    handouts = [order(way, to=friend.key, amount=100) for way in ("give", "lend")]
    affairs = [order("borrow", amount=loan), *handouts, order("will", heir=friend.key), order("retire")]
    paying = every_week(order("toady", host=friend.key, present=100))
    return sheets.read({"affairs": affairs, **paying, "policy": {"favour": "accept"}})


def fence(seat):
    """The mule's friend."""
    [friend] = seat.friends
    sale = order("give_favour", to=friend.key, level=1, price=100)
    return advised(seat, [sale], **every_week(order("club", price=100)), policy={"loan": "accept"})


def ledger(*players, seed=1, months=24, rivals=20):
    """Each month's lines for the players: crowns and SP, by the reason's first two words."""
    for month in in_memory(rivals, months, seed, players=players):
        crowns, status = Counter(), Counter()
        for man in (each for each in month.living.values() if not each.temperament):
            for line in (line for entry in month.chronicle.entries[man.key] for line in entry.lines):
                reason = " ".join(line.reason.split()[:2])
                crowns[reason] += line.crowns
                status[reason] += line.status
        yield month, crowns, status
