from characters import hooks
from characters.month import WEEKS
from characters.rival import Rival
from society.orders.academy import Research, SubmitThesis
from society.orders.lottery import Lottery
from society.orders.theatre import Stage, Theatre, WritePlay
from society.rules.academy import weeks_of_research
from society.rules.theatre import draft_of, finished_plays

HEROES = ("Cuckold", "Miser", "Widow", "Gascon", "Shepherdess", "Sultan", "Physician", "Ghost", "Twin", "Notary")
PLIGHTS = ("Reformed", "in Love", "of Seville", "Despite Himself", "Revenged", "Unmasked", "at the Siege", "Outwitted")
INQUIRIES = ("On the Weight of", "On the Causes of", "A New Theory of", "Against", "On the Proper Use of")
SUBJECTS = ("Comets", "the Tides", "Melancholy", "the Lodestone", "Echoes", "Eels", "the Vacuum", "Gout", "Rainbows")


@hooks.plan.join
def plan(rival: Rival) -> None:
    if not rival.man.in_paris:
        return
    if rival.purse > 200 and rival.fancies("gambling", 0.06):
        rival.order(Lottery(tickets=rival.pick(range(1, 6))))
    if rival.purse > 60 and rival.fancies("arts", 0.25):
        rival.wish(1.5, Theatre(box=rival.purse > 600))
    if rival.taste("arts") >= 1:
        court_the_muse(rival)
        pursue_learning(rival)


def court_the_muse(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if finished_plays(month, man):
        rival.order(Stage(week=rival.pick(WEEKS), budget=200 if rival.purse > 800 else 0))
    elif draft_of(month, man):
        rival.wish(2, WritePlay())
    elif rival.purse > 250 and rival.fancies("arts", 0.04):
        rival.wish(3, WritePlay(title=f"The {rival.pick(HEROES)} {rival.pick(PLIGHTS)}"))


def pursue_learning(rival: Rival) -> None:
    weeks = weeks_of_research(rival.month, rival.man)
    if weeks >= 5:
        rival.order(SubmitThesis(title=f"{rival.pick(INQUIRIES)} {rival.pick(SUBJECTS)}"))
    elif rival.purse > 150 and (weeks or rival.fancies("arts", 0.04)):
        rival.wish(rival.taste("arts") / 2, Research())
