from msgspec.structs import replace

from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from society.models.occasions import Occasion
from society.orders.occasions import ENTRIES, GoToOccasion
from society.rules.fixtures import on_in
from society.rules.wagers import greatest_stake
from society.tables.occasions import Occasions

#: What the chance of a prize is worth to him, in SP.
GLORY = 2
#: He will not pay more than this part of what he can spare for a single week, whatever a host may ask.
SHARE_OF_PURSE = 2
#: Nor another player more than this many crowns for each of his own levels.
FEE_PER_LEVEL = 2
#: A purse of this many crowns for each of his levels brings him even to a lesser man's house.
PURSE_PER_LEVEL = 5
#: About how many of them come, however many there are. More would make any player's dinner a fount of SP.
DRAWN_BY_A_PLAYER, DRAWN_BY_AN_NPC = 4, 24
TASTES = {
    "fencing": "duelling",
    "race": "war",
    "wrestling": "war",
    "shooting": "war",
    "voted": "arts",
    "judged": "arts",
}
OPENINGS = (
    "Madame, your eyes have put the sun to flight,",
    "I came to Paris with a horse and hope,",
    "The Cardinal sees all, or so they say,",
    "My tailor writes to me in tender strain,",
    "The Seine runs brown beneath the Pont Neuf’s feet,",
    "I swore off cards, and wine, and love, and war,",
    "My father left me nothing but his nose,",
    "The moon is up above the Tuileries,",
    "I wrote to her on Tuesday, and again,",
    "A sword is but a question, sharply put,",
    "They say that virtue is its own reward,",
)
ENDINGS = (
    "and still the rent is due on Monday next.",
    "but what of that? The night is young, and I.",
    "and I, alas, can find no rhyme for it.",
    "which is the reason that I wear this hat.",
    "and so, messieurs, I think I need a drink.",
    "and there, I fear, the matter has to rest.",
    "but who am I to quarrel with the fact?",
    "and yet my horse is not at all impressed.",
    "as I explained, in vain, before the watch.",
    "and that is why I sleep so ill at night.",
)


def this_months(month: Month) -> list[Occasion]:
    return on_in(month, month.date)


@hooks.plan.join
def plan(rival: Rival) -> None:
    for occasion in rival.month.cached(this_months) if rival.man.in_paris else ():
        if going := way_of_going(rival, occasion):
            glory = GLORY * (1 + going.competes * (1 if occasion.host else 2) + 5 * (rival.man is occasion.host))
            why = f"It is the week of {occasion.called}, and all who come are seen."
            rival.wish(going.preview(rival.month, rival.man).status + glory, going, week=occasion.week, why=why)


def way_of_going(rival: Rival, occasion: Occasion) -> GoToOccasion | None:
    """His order for it, if he cares to go."""
    man, going, fee = rival.man, GoToOccasion(occasion=occasion.key), occasion.fee_for(rival.man)
    if man is occasion.host:
        return going
    if not occasion.host and occasion.contest == Occasion.Contest.RACE and man.horses:
        return as_rider(rival, replace(going, compete=True), fee)
    drawn = (DRAWN_BY_A_PLAYER if occasion.host else DRAWN_BY_AN_NPC) / len(rival.others)
    too_dear = fee * SHARE_OF_PURSE > max(rival.purse, 0) or (
        occasion.host and not worth_the_fee(rival, occasion, occasion.host)
    )
    if too_dear or not rival.fancies("society", min(drawn, 0.8)) or not rival.can(going):
        return None
    return with_a_wager(rival, as_competitor(rival, occasion, going)) if occasion.contest else going


def worth_the_fee(rival: Rival, occasion: Occasion, host: Character) -> bool:
    """He pays a host no more than wine of the same SP would cost, and his share of the purse."""
    month, man = rival.month, rival.man
    status = GoToOccasion(occasion=occasion.key).preview(month, man).status
    worth = min(status, FEE_PER_LEVEL) * man.social_level + occasion.purse // month.tables[Occasions].usual_field
    for_the_purse = occasion.purse >= PURSE_PER_LEVEL * man.social_level and host not in rival.enemies
    return (rival.will_be_guest_of(host) or for_the_purse) and occasion.fee_for(man) <= max(worth, 0)


def as_rider(rival: Rival, riding: GoToOccasion, fee: int) -> GoToOccasion | None:
    """Few have a horse, so the prize is worth the fee even out of his savings."""
    if not rival.can(riding, from_savings=True):
        return None
    drawn = min(max(fee - rival.purse, 0), rival.savings)
    rival.purse, rival.savings = rival.purse + drawn, rival.savings - drawn
    return with_a_wager(rival, riding)


def as_competitor(rival: Rival, occasion: Occasion, going: GoToOccasion) -> GoToOccasion:
    entry = f"{rival.pick(OPENINGS)}\n{rival.pick(ENDINGS)}" if occasion.contest in ENTRIES else ""
    competing = replace(going, compete=True, entry=entry)
    keen = rival.fancies(TASTES.get(occasion.contest, "society"), 0.8)
    return competing if keen and rival.can(competing) else going


def with_a_wager(rival: Rival, going: GoToOccasion) -> GoToOccasion:
    stake = min(greatest_stake(rival.month, rival.man), rival.purse // 10)
    return replace(going, stake=stake) if stake > 0 and rival.fancies("gambling", 0.5) else going
