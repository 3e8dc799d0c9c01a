"""The fighting in a raid, round by round, and the record of it that both rulers read."""

from dataclasses import dataclass

from msgspec import Struct

from arcadia.engine.dice import Modifier
from characters.month import Month
from domains.models import Holding, Soldiery
from domains.rules.deeds import BATTLE, Agent
from domains.rules.faith import lasts
from domains.rules.fortifications import garrison_needed, strongholds
from domains.rules.troops import attack_pool, full_strength, title, value_per_file
from domains.tables.faith import Faith
from domains.tables.improvements import Stronghold
from domains.tables.raids import Raids
from domains.tables.troops import Troops


class Attack(Struct, frozen=True):
    unit: str
    men: int
    of: int
    ability: int
    proficiency: int
    hits: int
    misses: int
    target: str
    wounds: int


class Onset(Struct, frozen=True):
    """One side's part in a round."""

    combat_value: int
    dice: str
    total: int
    upgrades: int
    downgrades: int
    attacks: list[Attack]

    @property
    def wounds(self) -> int:
        return sum(attack.wounds for attack in self.attacks)


class Clash(Struct, frozen=True):
    raiders: Onset
    defenders: Onset


@dataclass
class Band:
    """Those of a unit who are in the fight, and still stand."""

    force: Soldiery
    men: int

    def worth(self, month: Month) -> int:
        return self.men * value_per_file(month, self.force)


@dataclass
class Side:
    commander: Agent
    bands: list[Band]

    @property
    def men(self) -> int:
        return sum(band.men for band in self.bands)

    @property
    def worth(self) -> int:
        """Its combat value, not yet divided by the men in a file, so that nothing is lost to rounding."""
        return sum(band.worth(self.commander.month) for band in self.bands)

    @property
    def combat_value(self) -> int:
        return self.worth // self.commander.month.tables[Troops].men_per_file

    def name_of(self, band: Band) -> str:
        home = band.force.holding
        return title(band.force) if home is self.commander.holding else f"{title(band.force)} of {home}"

    def lead_over(self, enemy: "Side") -> Modifier:
        table = self.commander.month.tables[Raids]
        lead = max(self.worth - enemy.worth, 0) * 100 // max(enemy.worth * table.lead_percent_per_point, 1)
        return "greater strength", min(lead, table.greatest_lead_bonus)


def held_fortification(defenders: Side) -> Stronghold | None:
    month, holding, _ = defenders.commander
    return next((fort for fort in strongholds(month, holding) if defenders.men >= garrison_needed(month, fort)), None)


def home_advantages(month: Month, holding: Holding, fort: Stronghold | None) -> list[Modifier]:
    return [
        ("defences", holding.defences * month.tables[Raids].bonus_per_defences),
        ("bulwark", month.tables[Faith].bulwark_bonus * lasts(month, holding.bulwark_until)),
        *([(fort.name.lower(), fort.siege_bonus)] if fort else []),
    ]


def fight(month: Month, raiders: Side, defenders: Side) -> list[Clash]:
    rounds: list[Clash] = []
    while len(rounds) < month.tables[Raids].rounds and raiders.men and defenders.men:
        rounds.append(fight_round(month, raiders, defenders))
    return rounds


def fight_round(month: Month, raiders: Side, defenders: Side) -> Clash:
    table, fort = month.tables[Raids], held_fortification(defenders)
    at_home = home_advantages(month, defenders.commander.holding, fort)
    assault = raiders.commander.trait(BATTLE, [raiders.lead_over(defenders)])
    defence = defenders.commander.trait(BATTLE, [defenders.lead_over(raiders), *at_home])
    ours, theirs = raiders.commander.roll(assault).total, defenders.commander.roll(defence).total
    walls = fort.armour // table.armour_per_downgrade if fort else 0
    first_raider, first_defender = (max(side.bands, key=lambda b: b.worth(month)) for side in (raiders, defenders))

    def onset(side: Side, dice: str, total: int, against: int, downgrades: int, enemy: Side, target: Band) -> Onset:
        upgrades = 1 + (total - against) // table.margin_per_upgrade if total > against else 0
        attacks = attack(side, upgrades, downgrades, enemy.name_of(target), target.men)
        return Onset(side.combat_value, dice, total, upgrades, downgrades, attacks)

    clash = Clash(
        onset(raiders, str(assault), ours, theirs, walls, defenders, first_defender),
        onset(defenders, str(defence), theirs, ours, 0, raiders, first_raider),
    )
    for band, wounds in ((first_defender, clash.raiders.wounds), (first_raider, clash.defenders.wounds)):
        band.men -= wounds
        band.force.wounds += wounds
    return clash


def attack(side: Side, upgrades: int, downgrades: int, target: str, standing: int) -> list[Attack]:
    """All strike at once at the one target, so wounds beyond its last man are wasted."""
    month, holding, _ = side.commander
    attacks = []
    for band in side.bands:
        if band.men:
            pool, full = attack_pool(month, band.force), full_strength(month, band.force)
            pool = pool.upgraded(upgrades).downgraded(downgrades)
            # Rolled for the holding, not its ruler: the raid's own report shows them better than his could.
            hits, misses = pool.roll(month, holding, "attack", month.tables[Raids].difficulty_dice)
            wounds = min(-(-max(hits - misses, 0) * band.men // full), standing)
            standing -= wounds
            attacks.append(Attack(side.name_of(band), band.men, full, *pool, hits, misses, target, wounds))
    return attacks
