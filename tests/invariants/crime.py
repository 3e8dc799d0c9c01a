from collections import Counter

from characters.models import Charge
from military.models.captivity import Prisoner
from society.models.expeditions import Berth, Expedition
from society.models.gaol import GaolTerm
from society.models.investments import Investment


def check(month):
    world = month.world
    held = Counter(cell.man.key for cell in world.all(Prisoner))
    captives = Counter(man.key for man in month.living.values() if man.whereabouts == "captive")
    assert held == captives, f"The cells hold {held}, and the captives are {captives}"
    for cell in world.all(Prisoner):
        assert month.date - cell.taken < 3, f"{cell.man} has been held too long"
    for man in month.living.values():
        assert man.whereabouts != "gaol" or world.where(GaolTerm, man=man), f"{man} is in gaol for nothing"
    for berth in world.all(Berth):
        assert berth.man.whereabouts == "abroad", f"{berth.man} is in two places"
    assert all(ship.due > month.date for ship in world.all(Expedition)), "A ship is overdue"
    assert month.date.month in (3, 4, 5, 6, 7, 8) or not world.all(Investment), "An investment was not settled"
    assert all(charge.accused.alive for charge in world.all(Charge)), "A dead man awaits trial"
