from characters import hooks
from characters.rival import Rival
from duelling.orders.schools import Practise, Teach, instructorship
from duelling.rules.arms import usual_weapon
from duelling.tables.schools import Schools


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if instructorship(month, man) and rival.fancies("duelling", 0.3):
        rival.wish(3, Teach())
    if not rival.fancies("duelling", 0.4):
        return
    skill, keenness = man.expertise(usual_weapon(month, man)), rival.taste("duelling")
    lessons = (Practise(school=key) for key, school in month.tables[Schools].schools.items() if school.takes(skill))
    lesson = next(filter(rival.can, lessons), Practise())
    for week in range(1, 3 if keenness > 1 else 2):
        rival.wish(1.5 * keenness / week, lesson)
