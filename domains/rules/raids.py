"""Every raid of the month sets out before any is fought, so men who are away raiding defend nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from msgspec import Struct

from characters.month import Month, RuleState
from domains.events.raids import RaidAborted, Raided, RaidIndecisive, RaidReported, RaidRepulsed, Scouted, TreatyBroken
from domains.models import Holding, Post, Settlement, Soldiery, Unit
from domains.rules.battle import Band, Clash, Side, fight, held_fortification
from domains.rules.deeds import STREETWISE, Agent
from domains.rules.diplomacy import ALLIANCE, partners, shift_relationship, treaties, wrong
from domains.rules.espionage import DEFENDERS, file_report
from domains.rules.holdings import borders, official, shift_loyalty
from domains.rules.traits import deal
from domains.rules.treasury import receive, spend
from domains.rules.troops import fit_men, forces, season_with_victory, units, value_per_file
from domains.tables.diplomacy import Diplomacy
from domains.tables.improvements import Improvements
from domains.tables.raids import Raids, Spoil
from domains.tables.troops import Troops

RAID = "raid"


class Party(Struct, frozen=True):
    """One side, as it took the field."""

    holding: str
    key: str
    commander: str
    units: list[tuple[str, int]]
    combat_value: int


class Prize(Struct, frozen=True):
    card: str
    suit: str
    spoil: str
    sous: int


class RaidReport(Struct, frozen=True):
    raiders: Party
    defenders: Party
    rounds: list[Clash]
    dealt: int
    taken: int
    margin: int
    prizes: list[Prize]
    cut_percent: int
    sous: int


@dataclass
class Foray:
    raiders: Side
    victim: Holding
    scout: bool
    abort_above: int


class Forays(RuleState, list[Foray]):
    """The raids that have set out this month."""


def at_home(month: Month, force: Soldiery) -> int:
    away = sum(band.men for foray in month.state(Forays) for band in foray.raiders.bands if band.force is force)
    return max(fit_men(month, force) - away, 0)


def can_spare(month: Month, unit: Unit) -> int:
    """Raiders go in whole files, and a file is all of one unit."""
    men = at_home(month, unit)
    return men - men % month.tables[Troops].men_per_file


def men_to_send(month: Month, holding: Holding) -> int:
    return sum(can_spare(month, unit) for unit in units(month, holding))


def best_men(month: Month, holding: Holding, men: int) -> list[Band]:
    """So many men, from the best units down."""

    def quality(unit: Unit) -> tuple[int, int]:
        return value_per_file(month, unit), unit.experience + unit.outfits + unit.led_at

    bands = []
    for unit in sorted(units(month, holding), key=quality, reverse=True):
        if sent := min(can_spare(month, unit), men):
            bands.append(Band(unit, sent))
            men -= sent
    return bands


def defence_of(month: Month, holding: Holding, against: Holding) -> Side:
    under_arms = (each for each in forces(month, holding) if not isinstance(each, Settlement) or each.levy_raised)
    bands = [Band(force, at_home(month, force)) for force in under_arms]
    one_in = month.tables[Diplomacy].ally_sends_one_in
    for ally in partners(month, holding, ALLIANCE):
        if ally is not against:
            bands += [Band(unit, at_home(month, unit) // one_in) for unit in units(month, ally)]
    return Side(commander_of(month, holding), [band for band in bands if band.men])


def commander_of(month: Month, holding: Holding) -> Agent:
    ruler = holding.ruler
    if ruler is None or (ruler.in_paris and not ruler.ill):
        return Agent(month, holding, Post.RULER)
    return Agent(month, holding, Post.CASTELLAN if official(month, holding, Post.CASTELLAN) else Post.MARSHAL)


def fight_raids(month: Month) -> None:
    forays = month.state(Forays)
    forays[:] = [foray for foray in forays if not (foray.scout and turns_back(month, foray))]
    for foray in forays:
        raid(month, foray.raiders, foray.victim)
    forays.clear()  # They refer to the month, which would then be freed only by the garbage collector.


def turns_back(month: Month, foray: Foray) -> bool:
    holding, victim = foray.raiders.commander.holding, foray.victim
    inquisitor = Agent(month, holding, Post.INQUISITOR)
    throw = inquisitor.roll(inquisitor.trait(STREETWISE))
    if not throw.successes:
        month.tell(Scouted(holding.master, victim, str(throw), "nothing"))
        return False
    strength = defence_of(month, victim, holding).combat_value
    file_report(month, holding, victim, DEFENDERS, f"CV {strength}", strength)
    month.tell(Scouted(holding.master, victim, str(throw), f"that its defenders have CV {strength}"))
    if too_strong := 0 < foray.abort_above < strength:
        month.tell(RaidAborted(holding.master, victim))
    return too_strong


def raid(month: Month, raiders: Side, victim: Holding) -> None:
    table, holding = month.tables[Raids], raiders.commander.holding
    border = borders(month, holding)[victim.key]
    if treaties(month, border):
        break_faith(month, holding, victim)
    defenders = defence_of(month, victim, holding)
    parties = party(raiders), party(defenders)
    rounds = fight(month, raiders, defenders)
    dealt, taken = sum(each.raiders.wounds for each in rounds), sum(each.defenders.wounds for each in rounds)
    margin = int((dealt - taken) / table.wounds_per_margin) if rounds else table.unopposed_margin
    fort = held_fortification(defenders)
    cut = min(fort.toughness + fort.supplies, 100) if fort else 0
    prizes = [*draw_spoils(month, holding, victim, max(margin, 0))]
    sous = sum(prize.sous for prize in prizes) * (100 - cut) // 100
    carry_off(month, holding, victim, sous)
    shift_relationship(month, border, -table.relationship_lost)
    wrong(month, victim, holding)
    if margin:
        crown_victors(month, raiders if margin > 0 else defenders)
    publish(raiders.commander, victim, RaidReport(*parties, rounds, dealt, taken, margin, prizes, cut, sous))


def party(side: Side) -> Party:
    holding, bands = side.commander.holding, [(side.name_of(band), band.men) for band in side.bands]
    return Party(holding.name, holding.key, str(side.commander), bands, side.combat_value)


def break_faith(month: Month, holding: Holding, victim: Holding) -> None:
    table, around = month.tables[Raids], borders(month, holding)
    for treaty in treaties(month, around[victim.key]):
        month.world.remove(treaty)
    for border in around.values():
        shift_relationship(month, border, -table.perfidy_relationship_lost)
    if holding.ruler:
        month.award(holding.ruler, -table.perfidy_status_lost, f"Breaking your treaty with {victim}")
    month.tell(TreatyBroken(holding.master, holding, victim))


def draw_spoils(month: Month, holding: Holding, victim: Holding, cards: int) -> Iterable[Prize]:
    for card in islice(deal(month, holding.ruler or holding, "spoils"), cards):
        spoil = month.tables[Raids].spoils.get(card.suit) or Spoil("Nothing")
        shift_loyalty(month, victim, -spoil.loyalty)
        room = month.tables[Improvements].most_prestige_items - holding.prestige_items
        if (items := min(spoil.prestige_items, room)) > 0:
            holding.prestige_items += items
            victim.prestige_items = max(victim.prestige_items - items, 0)
        yield Prize(str(card), card.suit, spoil.name, spoil.sous)


def carry_off(month: Month, holding: Holding, victim: Holding, sous: int) -> None:
    in_coin = min(sous, victim.treasury)
    spend(month, victim, in_coin, f"Plundered by {holding}")
    victim.plundered += sous - in_coin
    receive(month, holding, sous, f"Spoils from {victim}")


def crown_victors(month: Month, side: Side) -> None:
    for band in side.bands:
        season_with_victory(month, band.force)
    if ruler := side.commander.holding.ruler:
        month.award(ruler, month.tables[Raids].winners_status, "Victory in a raid")


def publish(commander: Agent, victim: Holding, report: RaidReport) -> None:
    month, holding, post = commander
    if readers := [each.ruler for each in (holding, victim) if each.ruler]:
        key = f"{holding.key}-{post}"
        month.exhibit(RAID, key, report, readers)
        figures = report.dealt, report.taken, report.margin, report.sous
        month.tell(RaidReported(holding.master, victim.master, holding, victim, *figures, f"{month.date.iso}/{key}"))
    news = Raided if report.margin > 0 else RaidRepulsed if report.margin < 0 else RaidIndecisive
    month.tell(news(holding.master, victim.master, holding, victim))
