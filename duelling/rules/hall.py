"""The practice hall: one pairing fought many times, with dice that are no month's."""

from random import Random
from typing import NamedTuple

from arcadia.engine.dice import Target, odds
from arcadia.engine.tables import Tables, band
from characters.tables.health import Health
from duelling.replay import Principal, Replay
from duelling.rules.fight import Fighter, fight, half
from duelling.rules.routines import fault
from duelling.tables.fight import Fight
from duelling.tables.hall import Hall, Partner


class Prospects(NamedTuple):
    """The first man's chances, from 0 to 1. Dying and being maimed are ways of losing or drawing."""

    bouts: int
    win: float
    lose: float
    draw: float
    die: float
    maimed: float
    kill: float
    #: The endurance that he lost in each bout, least first.
    wounds: list[int]
    sample: Replay

    @property
    def usual_wound(self) -> int:
        return self.wounds[self.bouts // 2]

    @property
    def bad_wound(self) -> int:
        """Nine bouts in ten cost him no more."""
        return self.wounds[self.bouts * 9 // 10]


def as_fighter(tables: Tables, man: Partner, surrender_below: int | None = None) -> Fighter:
    """Unhurt, and with the weapon's default plan if his own will not do."""
    table, full = tables[Fight], man.strength * man.constitution
    routines = table.weapons[man.weapon].default_plan if fault(table, man.routines, man.weapon) else man.routines
    limit = half(full) if surrender_below is None else surrender_below
    return Fighter(man.name, man.strength, full, full, man.expertise, man.weapon, routines, limit)


def spar(tables: Tables, man: Fighter, partner: Fighter, *, to_the_death: bool = False, seed: int = 0) -> Prospects:
    hall, death_table, dice = tables[Hall], tables[Health].death_table, Random(seed)

    def luck(_: Fighter, __: str, target: Target) -> bool:
        return dice.random() < target.chance

    winners: list[int | None] = []
    wounds, falls, fellings, beats = [], 0, 0, 0
    while len(winners) < hall.bouts and beats < hall.most_beats:
        bout = fight(tables[Fight], man, partner, luck, to_the_death=to_the_death)
        own, other = bout.blades
        winners.append(bout.winner)
        wounds.append(man.endurance - own.endurance)
        falls, fellings, beats = falls + own.fallen, fellings + other.fallen, beats + len(bout.beats)
    first, second = (
        Principal.of(blade, band(death_table, dice.randint(1, 6)) if blade.fallen else None) for blade in bout.blades
    )
    count, fatal = len(winners), sum(chance for die, chance in odds("1d6").items() if band(death_table, die).fatal)
    return Prospects(
        bouts=count,
        win=winners.count(0) / count,
        lose=winners.count(1) / count,
        draw=winners.count(None) / count,
        die=falls * fatal / count,
        maimed=falls * (1 - fatal) / count,
        kill=fellings * fatal / count,
        wounds=sorted(wounds),
        sample=Replay((first, second), bout.beats, bout.winner, to_the_death),
    )
