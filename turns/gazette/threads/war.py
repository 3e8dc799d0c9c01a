"""Soldiers' fortunes, and regiments'."""

from turns.gazette.threads.pattern import Found, Occasion, pattern

BLED_WHITE = 3
WON, LOST = ("Triumph", "Victory"), ("Defeat", "Disaster")
SENT_AWAY = ("Defaulted", "Disgraced")


@pattern("frontier.CameHome", weight=14, series="wars man", gives="debt")
def back_from_disgrace(now: Occasion) -> Found | None:
    last = now.past.last((*SENT_AWAY, "frontier.CameHome"), within=24, man=now.key())
    if not last or last.kind not in SENT_AWAY or now.town.date - last.month < 2:
        return None
    return Found(last, debt=last.kind == "Defaulted")


@pattern("Released", "RansomAccepted", weight=12, series="wars man", gives="fortress")
def out_of_captivity(now: Occasion) -> Found | None:
    taken = now.past.last("TakenPrisoner", man=now.key())
    return Found(taken, **taken.values) if taken else None


@pattern("Promoted", "Brevetted", weight=12, series="wars man", gives="regiment")
def from_the_ranks(now: Occasion) -> Found | None:
    joined = now.past.last("Enlisted", man=now.key())
    if not joined or joined.values.get("rank") != "private" or now.fields["rank"] == "subaltern":
        return None
    return Found(joined, regiment=joined.values.get("regiment"))


@pattern("Mentioned", weight=8, series="wars man", gives="count")
def mentioned_again(now: Occasion) -> Found | None:
    before = now.past.last("Mentioned", man=now.key())
    return Found(before, count=before.times + 1) if before else None


@pattern("Mentioned", weight=20, series="wars man")
def coward_redeemed(now: Occasion) -> Found | None:
    last = now.past.last(("SeenSkulking", "Mentioned"), man=now.key())
    return Found(last) if last and last.kind == "SeenSkulking" else None


@pattern("SeenSkulking", weight=12, series="wars man", gives="hero")
def nerve_lost(now: Occasion) -> Found | None:
    last = now.past.last(("SeenSkulking", "Mentioned"), man=now.key())
    return Found(last, hero=last.kind == "Mentioned") if last else None


@pattern("casualties.Killed", weight=10, series="roll unit", gives="count fallen")
def regiment_bled(now: Occasion) -> Found | None:
    killed = now.past.find("casualties.Killed", within=11)
    dead = [deed for deed in killed if deed.values.get("unit") == now.fields["unit"]]
    if len(dead) + 1 < BLED_WHITE:
        return None
    return Found(*dead, count=len(dead) + 1, fallen=[now.person(deed.who["man"]) for deed in dead[-3:]])


@pattern("casualties.Killed", weight=12, series="wars man", gives="debt volunteer")
def never_came_back(now: Occasion) -> Found | None:
    went = now.past.last((*SENT_AWAY, "Volunteered", "frontier.CameHome"), within=12, man=now.key())
    if not went or went.kind == "frontier.CameHome":
        return None
    return Found(went, debt=went.kind == "Defaulted", volunteer=went.kind == "Volunteered")


@pattern("BattleFought", weight=8, gives="avenged undone")
def same_field(now: Occasion) -> Found | None:
    there = [deed for deed in now.past.find("BattleFought") if deed.values.get("field") == now.fields["field"]]
    if not there:
        return None
    before, outcome = there[-1].values.get("outcome"), now.fields["outcome"]
    avenged, undone = before in LOST and outcome in WON, before in WON and outcome in LOST
    return Found(there[-1], avenged=avenged, undone=undone) if avenged or undone else None
