from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.order import Activity
from characters.rival import Rival
from characters.rules.records import barred
from society.orders.bawdyhouses import Bawdyhouse
from society.orders.clubs import Club, JoinClub, LeaveClub, Toady
from society.orders.gambling import Bets
from society.orders.parties import Attend, Party
from society.rules.membership import admits, club_of
from society.tables.clubs import Clubs

#: A host's door is open to men this far below him, which is as far as costs him nothing.
CONDESCENSION = 6


def clubmen(month: Month) -> list[Character]:
    return [man for man in month.in_paris() if man.temperament and man.club]


def party_givers(month: Month) -> list[Character]:
    return [man for man in month.in_paris() if man.temperament and man.residence and in_the_mood(month, man)]


def in_the_mood(month: Month, host: Character) -> bool:
    """One month in four, by a sum that his guests can do as well as he."""
    return sum((month.date, host.arrived, len(host.key))) % 4 == 0


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.in_paris and not rival.man.ill:
        member = choose_club(rival)
        drinks = rival.purse > 4 * rival.man.social_level
        entertain(rival, drinks)
        pay_calls(rival, drinks, [Club(carouse=drinks)] if member else [])
        amuse_himself(rival, drinks)


def choose_club(rival: Rival) -> bool:
    """The best that will have him and that he can afford. Returns whether he will belong to one."""
    month, man = rival.month, rival.man
    own, means = club_of(month, man), rival.purse + man.allowance
    for key, club in month.tables[Clubs].clubs.items():
        if own and club.status <= own.status:
            break
        if 3 * club.dues <= means and admits(month, club, man) and not barred(month, man, key, club.name):
            # The second is written unchecked, since he can join only once the first is done.
            rival.affairs += [LeaveClub(), JoinClub(club=key)] if own else [JoinClub(club=key)]
            own = club
            break
    rival.purse -= own.dues if own else 0
    return own is not None


def entertain(rival: Rival, drinks: bool) -> None:
    man = rival.man
    guests = (str(max(man.social_level - CONDESCENSION, 1)),)
    treat = rival.purse > 150 * man.social_level
    if man.club:
        rival.wish(4.5, Club(guests=guests, carouse=drinks, treat=treat), week=rival.week_of(man, "open house"))
    if man.residence and in_the_mood(rival.month, man):
        rival.wish(6, Party(guests=guests, carouse=drinks, treat=treat), week=rival.week_of(man, "party"))


def pay_calls(rival: Rival, drinks: bool, failing_that: list[Activity]) -> None:
    for survey, occasion, order in ((clubmen, "open house", Toady), (party_givers, "party", Attend)):
        if (hosts := rival.month.cached(survey)) and (host := patron_among(rival, hosts)):
            call = order(host=host.key, carouse=drinks)
            appeal = call.preview(rival.month, rival.man).status * rival.taste("society")
            rival.wish(min(appeal, 4.4), call, *failing_that, week=rival.week_of(host, occasion))


def patron_among(rival: Rival, hosts: list[Character]) -> Character | None:
    level = rival.man.social_level
    seen = (rival.pick(hosts) for _ in range(min(len(hosts), 3)))
    willing = [host for host in seen if host is not rival.man and 0 <= host.social_level - level <= CONDESCENSION]
    return max(willing, key=lambda host: host.social_level, default=None)


def amuse_himself(rival: Rival, drinks: bool) -> None:
    club = club_of(rival.month, rival.man)
    stake = club.minimum_bet if club else 10
    # He plays only at a club that he is not leaving, since the next one's stakes are higher.
    if rival.purse > 8 * stake and not rival.affairs and rival.fancies("gambling", 0.2):
        bets = Bets(count=rival.pick(range(1, 6)), stake=stake, cut_on=rival.pick((0, 5, 6)))
        rival.wish(2 * rival.taste("gambling"), (Club if club else Bawdyhouse)(carouse=drinks, bets=bets))
    if club and drinks:
        rival.wish(1, Club(carouse=True))
