"""Men who will go only if the companions whom they name go too."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from characters.models import Character
from characters.month import Month

#: For each man who means to go, the companions whom he has named.
Plans = Mapping[Character, Sequence[Character]]


def still_going(plans: Plans, together: Callable[[Character, Character], bool]) -> Plans:
    """One man's dropping out may be the end of another's plan, and so on."""
    going = dict(plans)
    while let_down := [
        man
        for man, companions in going.items()
        if not all(each in going and together(man, each) for each in companions)
    ]:
        for man in let_down:
            del going[man]
    return going


def parties(month: Month, links: Mapping[Character, Iterable[Character]]) -> list[list[Character]]:
    """The groups that the links make, each in order of precedence."""
    party_of = {man: {man} for man in links}
    for man, companions in links.items():
        for companion in companions:
            if party_of[companion] is not party_of[man]:
                joined = party_of[man] | party_of[companion]
                party_of.update(dict.fromkeys(joined, joined))
    groups = [sorted(party, key=month.precedence) for party in {id(each): each for each in party_of.values()}.values()]
    return sorted(groups, key=lambda party: month.precedence(party[0]))
