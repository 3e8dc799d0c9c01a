"""How each sort of story is told."""

from collections.abc import Callable

from turns.gazette.matters import Sort
from turns.gazette.stories.battle import tell_battle
from turns.gazette.stories.duel import tell_duel
from turns.gazette.stories.man import tell_man
from turns.gazette.stories.obituary import tell_obituary
from turns.gazette.stories.occasion import tell_notice, tell_occasion

TELLERS: dict[Sort, Callable[..., None]] = {
    Sort.DUEL: tell_duel,
    Sort.BATTLE: tell_battle,
    Sort.OBITUARY: tell_obituary,
    Sort.OCCASION: tell_occasion,
    Sort.MAN: tell_man,
    Sort.NOTICE: tell_notice,
}
