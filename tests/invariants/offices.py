from collections import Counter

from society.models.church import Mission
from society.models.influence import Favour
from society.models.offices import Office
from society.rules.clergy import vacancies
from society.rules.offices import kind_of, offices_of, outranks
from society.tables.church import Church


def check(month):
    posts = month.world.all(Office)
    seats = Counter((post.kind, post.unit) for post in posts if not kind_of(month, post).unlimited)
    assert set(seats.values()) == {1}, f"An office has two holders: {seats.most_common(1)}"
    for post in posts:
        assert not (post.holder and post.npc), f"{post} has two holders"
        if man := post.holder:
            assert man.alive, f"{post} is held by the dead"
            assert not outranks(man, kind_of(month, post)), f"{man} has outgrown {post}"
            held = [(kind_of(month, each).additional, each.assumed) for each in offices_of(month, man)]
            assert len(held) == len(set(held)), f"{man} holds too many offices"
    for key, position in month.tables[Church].positions.items():
        assert not position.places or vacancies(month, key) >= 0, f"There is a {key} too many"
    for mission in month.world.all(Mission):
        assert mission.man.whereabouts == "abroad", f"{mission.man} is in two places"
    assert all(favour.until is None or favour.until >= month.date for favour in month.world.all(Favour))
