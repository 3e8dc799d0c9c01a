"""A rival's club, the evenings that he holds, and those that he goes to."""

from collections import Counter
from collections.abc import Iterator

from arcadia.engine.tables import Tables
from characters import hooks
from characters.models import Character, Posting
from characters.month import WEEKS, Month
from characters.order import Activity
from characters.orders.property import BuyProperty
from characters.petitions import REFUSE
from characters.rival import Rival
from characters.rules.property import residence_of
from characters.rules.records import barred
from society.orders.bawdyhouses import Bawdyhouse
from society.orders.clubs import Club, JoinClub, LeaveClub
from society.orders.gambling import Bets
from society.orders.outings import INVITATIONS
from society.orders.parties import Party
from society.rivals.evenings import Evening, Evenings
from society.rules.membership import admits, club_of
from society.tables.clubs import Clubs

#: How far above himself a man looks for a host.
SIGHT = 8
#: The share of those who could come that a host with no competitor expects, and the most guests that he counts on.
TURNOUT, FULL_HOUSE = 0.35, 8
MOST_EVENINGS = 3


def reach(tables: Tables) -> tuple[int, int]:
    """How far below a host a guest may be and still bring him SP, and how far and cost him none."""
    rows = tables[Clubs].toadying
    gains, free = (max((row.high or 0 for row in rows if row.status >= least), default=0) for least in (1, 0))
    return gains, free


def men_by_level(month: Month) -> Counter[int]:
    return Counter(man.social_level for man in month.in_paris() if not man.ill)


def players_in_paris(month: Month) -> list[Character]:
    return [
        man
        for man in month.in_paris()
        if not man.temperament and not man.ill and not month.world.first(Posting, man=man)
    ]


@hooks.plan.join
def plan(rival: Rival) -> None:
    if not rival.advising:
        rival.adopt(INVITATIONS, REFUSE)  # He answers each on its merits, and a free week is not for the taking.
    if rival.man.in_paris:
        choose_club(rival)
        if not rival.man.ill:
            entertain(rival)
            pay_calls(rival)
            amuse_himself(rival)


def choose_club(rival: Rival) -> None:
    """The best that will have him and whose dues he can keep up. He gives up his own only when he cannot pay."""
    month, man = rival.month, rival.man
    own = club_of(month, man)
    dues, hard_up = own.dues if own else 0, rival.purse + rival.savings < -man.social_level and rival.margin < 0
    for key, club in sorted(month.tables[Clubs].clubs.items(), key=lambda each: (-each[1].status, each[1].dues)):
        better = club.dues < dues if hard_up else not own or club.status > own.status
        welcome = better and admits(month, club, man) and not barred(month, man, key, club.name)
        if welcome and rival.can_keep_up(club.dues - dues):
            if own and rival.order(LeaveClub(), f"To join {club}."):
                rival.suppose(club="")
            if rival.order(JoinClub(club=key), f"{club} brings {club.status} SP a month for {club.dues} crowns."):
                rival.suppose(club=key)
                rival.take_on(club.dues - dues)
            return
    if own and hard_up and rival.order(LeaveClub(), "You cannot pay the dues."):
        rival.suppose(club="")
        rival.take_on(-dues)


def entertain(rival: Rival) -> None:
    """He keeps open house in the weeks in which fewest of his betters do, for all whom it costs him nothing to see."""
    month, man, level = rival.month, rival.man, rival.man.social_level
    if rival.advising or not (man.club or man.residence):
        return
    gains, free = month.tables.derived(reach)
    held, crowd = month.state(Evenings).held, month.cached(men_by_level)
    peers = sum(crowd[each] for each in range(level - gains, level + 1)) - 1
    competitors = {week: sum(len(held[week, level + above]) for above in range(gains + 1)) for week in WEEKS}
    first = rival.pick(WEEKS)
    weeks = sorted(WEEKS, key=lambda week: (competitors[week], (week - first) % len(WEEKS)))
    moving = any(isinstance(each, (JoinClub, BuyProperty)) for each in rival.affairs)
    guests, cut = (str(max(level - free, 1)),), tuple(each.key for each in rival.enemies)
    for nth, week in enumerate(weeks[:MOST_EVENINGS]):
        expected = min(TURNOUT * peers / (1 + competitors[week]), FULL_HOUSE)
        named = () if nth or moving else guests_of_honour(rival)
        at_home = residence_of(month, man) and (not man.club or (not nth and rival.fancies("society", 0.25)))
        treat = bool(named) and rival.purse > 150 * level
        hosting = (Party if at_home else Club)(guests=(*guests, *named), cut=cut, treat=treat)
        appeal = expected + 0.5 * rival.taste("society") / (1 + nth) + 4 * bool(named)
        rival.wish(appeal, hosting, week=week, status=expected)


def guests_of_honour(rival: Rival) -> tuple[str, ...]:
    """He sends a card to a friend now and then, and may take up a player whom it costs him nothing to know."""
    level, free = rival.man.social_level, rival.month.tables.derived(reach)[1]
    named = [friend for friend in rival.friends if friend.in_paris and rival.fancies("society", 0.3)]
    if players := rival.month.cached(players_in_paris):
        player = rival.pick(players)
        suitable = -2 <= level - player.social_level <= free and rival.regard(player) >= 0
        if suitable and player not in named and rival.fancies("society", 0.12):
            named.append(player)
    most = rival.table.most_invitations
    return tuple(each.key for each in named if each.temperament or rival.approaches(each, "invitation", most))


def open_doors(rival: Rival) -> Iterator[Evening]:
    """Those that name him, and in each week one at each of the highest levels that will have him."""
    man, evenings = rival.man, rival.month.state(Evenings)
    yield from evenings.naming.get(man.key, ())
    for week in WEEKS:
        found = 0
        for level in range(man.social_level + SIGHT, man.social_level - 1, -1):
            if found < 3 and (held := evenings.held.get((week, level))):
                evening = rival.pick(held)
                if evening.hosting.admits(man):
                    found += 1
                    yield evening


def pay_calls(rival: Rival) -> None:
    month, man = rival.month, rival.man
    failing_that: list[Activity] = [Club()] if man.club else []
    for host, week, hosting in open_doors(rival):
        if host is not man and rival.will_be_guest_of(host):
            call = hosting.acceptance(host)
            status = call.preview(month, man).status
            liking = rival.regard(host) / rival.table.friendship + (0 if rival.advising else rival.pick(range(10)) / 10)
            why = f"{host} is receiving that week, and being seen with him brings {status} SP."
            rival.wish(status + liking + 0.5, call, *failing_that, week=week, why=why, status=status)


def amuse_himself(rival: Rival) -> None:
    club = club_of(rival.month, rival.man)
    stake = club.minimum_bet if club else 10
    if rival.purse > 12 * stake and rival.fancies("gambling", 0.1):
        bets = Bets(count=rival.pick(range(1, 6)), stake=stake, cut_on=rival.pick((0, 5, 6)))
        rival.wish(1.5 * rival.taste("gambling"), (Club if club else Bawdyhouse)(bets=bets))
    for _ in WEEKS if club else ():
        rival.wish(0.9, Club(), why="A week at your club costs nothing unless you drink.")
