"""Now and then a rival who can afford it announces an occasion for the coming month."""

from characters.foresight import for_later_months
from characters.models import Character
from characters.month import WEEKS, Month
from characters.tables.rivals import Rivals
from society.models.occasions import HELD_BY, Occasion
from society.rules.fixtures import on_in, setting_of
from society.rules.guests import ANYONE

#: He offers this many crowns for each of his levels as a purse, and only if he has ten times as much.
PURSE_PER_LEVEL, MEANS = 5, 10
#: His door is open to men this far below him.
CONDESCENSION = 8
#: By his manner: a title, a few words and a contest.
DIVERSIONS = {
    "smooth": (
        ("A masked ball", "Everybody who matters will be there, and will pretend not to know it.", "dancing"),
        ("A supper for a few friends", "No business will be discussed, and a good deal will be done.", ""),
    ),
    "blunt": (
        ("A shooting match", "Pistols at twenty paces, at a playing card. Bring your own powder.", "shooting"),
        ("A race round the walls", "Three laps. No excuses about the horse.", "race"),
    ),
    "airy": (
        ("An assault of arms", "Buttons on the foils, so that everybody is alive for supper.", "fencing"),
        ("A night of Burgundy", "The last man upright takes the purse, if he can find it.", "drinking"),
    ),
    "learned": (
        ("An evening of verses", "Two lines on any subject. The company will judge, God help it.", "voted"),
        ("A philosophical dinner", "The question is whether the earth moves. The soup will be served first.", ""),
    ),
    "homely": (
        ("A wrestling match", "As we do it at home, but without the pig.", "wrestling"),
        ("A cider supper", "From my own apples. It is stronger than it looks.", "drinking"),
    ),
}


@for_later_months
def announce_diversions(month: Month) -> None:
    """One a month at most, in a week that the diary has free."""
    table, date = month.tables[Rivals], month.date + 1
    hosts = [man for man in month.in_paris() if man.temperament and man.club and can_afford_it(man)]
    free = sorted(set(WEEKS) - {each.week for each in on_in(month, date)})
    if not hosts or not free or month.pick(range(100), "rivals", "an occasion") >= table.occasions_percent:
        return
    host = month.pick(hosts, "rivals", "its host")
    name, words, contest = month.pick(DIVERSIONS[table.of(host.temperament).manner], host, "his occasion")
    premises = Occasion.Premises.RESIDENCE if host.residence else Occasion.Premises.CLUB
    setting, lowest = setting_of(month, host, premises), host.social_level - CONDESCENSION
    if setting:
        occasion = Occasion(
            name=name,
            words=words,
            host=host,
            host_name=host.name,
            premises=premises.value,
            place=f"{host}’s {setting.name.lower()}" if host.residence else setting.name,
            month=date,
            week=month.pick(free, host, "its week"),
            guests=[str(lowest) if lowest > 1 else ANYONE],
            contest=contest,
            purse=PURSE_PER_LEVEL * host.social_level * bool(contest),
        )
        month.world.put(occasion, f"diversion-{date.iso}{HELD_BY}{host.key}")


def can_afford_it(man: Character) -> bool:
    return not man.ill and man.cash >= MEANS * PURSE_PER_LEVEL * man.social_level
