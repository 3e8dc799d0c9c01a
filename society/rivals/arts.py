from characters import hooks
from characters.month import WEEKS
from characters.rival import Rival
from society.orders.academy import Research, SubmitThesis
from society.orders.lottery import Lottery
from society.orders.theatre import Stage, Theatre, WritePlay
from society.rules.academy import weeks_of_research
from society.rules.theatre import draft_of, finished_plays
from society.rules.titles import next_title
from society.tables import theatre
from society.tables.academy import Academy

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
    if Theatre.exists(rival.month):
        go_to_the_play(rival)
        court_the_muse(rival)
    if Research.exists(rival.month):
        pursue_learning(rival)


def go_to_the_play(rival: Rival) -> None:
    table = rival.month.tables[theatre.Theatre]
    box = rival.purse > 20 * table.box.price
    seat = table.box if box else table.pit
    if rival.purse > 10 * seat.price:
        for _ in range(1 + box):
            why = f"Being seen there brings {seat.status} SP."
            rival.wish(seat.status + rival.fancies("arts", 0.2), Theatre(box=box), why=why)


def court_the_muse(rival: Rival) -> None:
    month, man, table = rival.month, rival.man, rival.month.tables[theatre.Theatre]
    if finished_plays(month, man):
        budget = table.most_extra * (rival.purse > 4 * (table.staging_cost + table.most_extra))
        why = "The ticket sales are yours, and triumphs earn a claim to a title."
        rival.order(Stage(week=rival.pick(WEEKS), budget=budget), why, from_savings=True)
    elif draft_of(month, man):
        rival.wish(2, WritePlay(), why="It can be staged only when it is finished.")
    elif rival.purse > table.staging_cost and rival.fancies("arts", 0.03):
        rival.wish(3, WritePlay(title=f"The {rival.pick(HEROES)} {rival.pick(PLIGHTS)}"))


def pursue_learning(rival: Rival) -> None:
    """For love of it, or because theses are the poor man's road to a title."""
    month, man, table = rival.month, rival.man, rival.month.tables[Academy]
    weeks = weeks_of_research(month, man)
    if weeks >= table.weeks_for_thesis + table.most_further_weeks:
        title = f"{rival.pick(INQUIRIES)} {rival.pick(SUBJECTS)}"
        rival.order(SubmitThesis(title=title), "More research would not improve its chances.")
    sought = None if man.church else next_title(month, man)
    for_a_title = sought and rival.rung.topic == "titles" and man.social_level >= sought[1].minimum_level
    why = f"Every {table.theses_per_title_attempt} theses accepted are a claim to a title."
    if for_a_title and rival.margin > 0:
        for appeal in (3.5, 2.5):
            rival.wish(appeal, Research(), why=why)
    elif rival.purse > 10 * table.cost_of_research and (weeks or rival.fancies("arts", 0.04)):
        rival.wish(min(1 + rival.taste("arts") / 3, 2), Research(), why=why)
