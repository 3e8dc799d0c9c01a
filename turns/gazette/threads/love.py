"""Courtships, and what came of them."""

from turns.gazette.kinds import COURTSHIPS, PARTINGS
from turns.gazette.threads.pattern import Found, Occasion, pattern

A_LONG_ATTACHMENT = 9


@pattern(*COURTSHIPS, weight=14, series="heart man", gives="attempt")
def persistence(now: Occasion) -> Found | None:
    rebuffed = now.past.last("SeenRebuffed", man=now.key(), lady=now.key("lady"))
    return Found(rebuffed, attempt=rebuffed.times + 1) if rebuffed else None


@pattern(*COURTSHIPS, weight=8, series="heart man", gives="former")
def soon_consoled(now: Occasion) -> Found | None:
    losses = now.past.find(PARTINGS, within=3, man=now.key()) + now.past.find("StoleLady", within=3, rival=now.key())
    lost = max(losses, key=lambda deed: deed.month, default=None)
    if not lost or lost.who["lady"] == now.key("lady"):
        return None
    return Found(lost, former=now.town.other(lost.who["lady"], female=True))


@pattern(*COURTSHIPS, weight=20, series="heart man")
def won_back(now: Occasion) -> Found | None:
    lady = now.key("lady")
    lost = now.past.last(PARTINGS, man=now.key(), lady=lady) or now.past.last("StoleLady", rival=now.key(), lady=lady)
    return Found(lost) if lost else None


@pattern("WonLady", weight=10, series="heart man", gives="late")
def out_of_mourning(now: Occasion) -> Found | None:
    last = now.past.last((*COURTSHIPS, *PARTINGS), lady=now.key("lady"))
    died = last and last.kind in COURTSHIPS and now.past.last("Died", within=12, man=last.who["man"])
    return Found(died, late=now.person(died.who["man"])) if died else None


@pattern("Married", "marriage.Engaged", weight=8, series="heart man", gives="wedded stolen_from")
def to_the_altar(now: Occasion) -> Found | None:
    if not (won := now.past.last(COURTSHIPS, man=now.key(), lady=now.key("lady"))):
        return None
    return Found(won, wedded=now.kind == "Married", stolen_from="rival" in won.who and now.person(won.who["rival"]))


@pattern(*PARTINGS, "StoleLady", weight=9, series="heart lover", gives="lover")
def long_attachment_ended(now: Occasion) -> Found | None:
    lover = now.key("rival" if now.kind == "StoleLady" else "man")
    won = now.past.last(COURTSHIPS, man=lover, lady=now.key("lady"))
    return Found(won, lover=now.person(lover)) if won and now.town.date - won.month >= A_LONG_ATTACHMENT else None


@pattern("LadyRescued", "MarriedByForce", "LeftHerBehind", weight=8, series="heart lady")
def captivity_of_a_lady(now: Occasion) -> Found | None:
    taken = now.past.last("CarriedOff", within=12, lady=now.key("lady"))
    return Found(taken) if taken else None
