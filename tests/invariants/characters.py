from arcadia.engine.world import World
from characters.models import Character


def check(month):
    before = World(month.world.began).keyed(Character)
    for key, was in before.items():
        man = month.world.keyed(Character)[key]
        lines = [line for entry in month.chronicle.entries[key] for line in entry.lines]
        assert man.cash == was.cash + sum(line.crowns for line in lines) >= 0, f"{man}’s cash is not his ledger’s"
        assert man.status == sum(line.status for line in lines), f"{man}’s SP are not his ledger’s"
        assert man.social_level >= 1
        assert man.endurance <= man.full_endurance, f"{man} has too much endurance"
        assert man.alive == (man.left_in is None), f"{man} is unburied"
