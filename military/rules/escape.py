from collections.abc import Sequence

from arcadia.engine.dice import Modifier
from arcadia.engine.tables import band
from characters.models import Character, Rank
from characters.month import Month, RuleState
from characters.rules.death import die
from characters.rules.health import injure
from military.events.escape import EscapeCalledOff, Escaped, EscapeFailed, Recaptured, Tortured
from military.rules.captivity import cell_of, is_held, set_free
from military.rules.parties import parties, still_going
from military.tables.escape import Escaping


class EscapePlans(RuleState, dict[Character, list[Character]]):
    """Each prisoner who has ordered an escape, with the companions whom he named."""


class DoorsLeftOpen(RuleState, list[Character]):
    """The spies whom the enemy is sending home. Each passes for a man who has escaped alone."""


def strength(month: Month, party: Sequence[Character]) -> Modifier:
    table = month.tables[Escaping]
    strong = sum(man.strength >= table.strong_from for man in party)
    return "Strength", min(strong, table.most_strong_men) * table.per_strong_man


def guard(month: Month, prisoners: Sequence[Character]) -> Modifier:
    """The highest rank among them counts, and a civilian is guarded as a private."""
    table, highest = month.tables[Escaping].guard, max(Rank.grade(man.rank) for man in prisoners)
    if highest >= Rank.grade(table.closely_from):
        return "Closely guarded", table.closely
    return "Lightly guarded", table.lightly if highest <= Rank.grade(table.lightly_up_to) else 0


def modifiers(month: Month, party: Sequence[Character]) -> list[Modifier]:
    table = month.tables[Escaping]
    return [
        ("A group", table.group if len(party) > 1 else 0),
        strength(month, party),
        guard(month, party),
        ("Illness", min(sum(man.ill for man in party), table.most_invalids) * table.per_invalid),
    ]


def attempt_escapes(month: Month) -> None:
    """A companion who has been freed, or has died, since the plan was made is simply left out of it."""
    spies = [man for man in month.state(DoorsLeftOpen) if is_held(month, man)]
    plans = {
        man: [each for each in companions if is_held(month, each) and each not in spies]
        for man, companions in month.state(EscapePlans).items()
        if is_held(month, man) and man not in spies
    }
    able = {man: companions for man, companions in plans.items() if companions or not man.ill}
    going = still_going(able, lambda man, companion: man in able[companion])
    for man in plans:
        if man not in going:
            month.tell(EscapeCalledOff(man))
    for party in parties(month, {**going, **dict.fromkeys(spies, ())}):
        (get_away if party[0] in spies else break_out)(month, party)


def get_away(month: Month, party: list[Character]) -> None:
    month.tell(Escaped(party, cell_of(month, party[0]).fortress))
    for man in party:
        set_free(month, man)


def perish(month: Month, man: Character) -> None:
    die(month, man, f"died trying to escape from {cell_of(month, man).fortress}")


def break_out(month: Month, party: list[Character]) -> None:
    table, fortress = month.tables[Escaping], cell_of(month, party[0]).fortress
    roll = month.roll("2d6", f"led by {party[0].key}", "escape", modifiers(month, party), secret=table.secret_roll)
    for man in party if roll.secret else ():
        month.chronicle.show(man.key, roll)
    match band(table.attempts, roll.total).outcome:
        case "escaped":
            get_away(month, party)
        case "failed":
            month.tell(EscapeFailed(party, fortress))
        case "tortured":
            month.tell(Tortured(party, fortress, table.torture_strength, table.torture_expertise))
            for man in party:
                injure(month, man, strength=table.torture_strength, expertise=table.torture_expertise)
        case "killed":
            month.tell(Recaptured(party, fortress))
            for man in party:
                perish(month, man)
