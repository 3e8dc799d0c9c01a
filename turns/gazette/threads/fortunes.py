"""Money, and rising and falling in society."""

from arcadia.engine.calendar import Date
from turns.gazette.kinds import DEPARTURES, HOSTING, LANDFALLS, PURCHASES, RECORDS
from turns.gazette.threads.pattern import Found, Occasion, pattern

#: A first or a record means nothing in a campaign younger than this.
MONTHS_OF_HISTORY = 6
A_RUN = 3
LAST_FEW, MANY_FOUNDERS = 3, 8
FIRSTS = ("Ennobled", "Married", "duels.Killed", "BoughtHolding", "Triumph", "Escaped", "ThesisAccepted")


@pattern("Defaulted", weight=12, series="fortunes man", gives="rank residence holding party crowns")
def borrowed_glory(now: Occasion) -> Found | None:
    spent = now.past.last((*PURCHASES, "Defaulted"), within=8, man=now.key())
    if not spent or spent.kind == "Defaulted":
        return None
    return Found(spent, **spent.values, holding=spent.who.get("holding"), party=spent.kind == "GaveAParty")


@pattern("Defaulted", weight=5, series="fortunes man", gives="count")
def ruined_again(now: Occasion) -> Found | None:
    before = now.past.last("Defaulted", man=now.key())
    return Found(before, count=before.times + 1) if before else None


@pattern(
    "WonLottery", "BoughtResidence", "BoughtHolding", "Ennobled", weight=14, series="fortunes debtor", gives="debtor"
)
def back_from_ruin(now: Occasion) -> Found | None:
    man = now.key("winner" if now.kind == "WonLottery" else "man")
    ruin = now.past.last("Defaulted", within=18, man=man)
    return Found(ruin, debtor=now.person(man)) if ruin else None


@pattern("Rose", weight=12, series="fortunes man", gives="run")
def climbing(now: Occasion) -> Found | None:
    before = now.past.last("Rose", within=1, man=now.key())
    return Found(before, run=before.run + 1) if before and before.run + 1 >= A_RUN else None


@pattern("Fell", weight=14, series="fortunes man", gives="run")
def sliding(now: Occasion) -> Found | None:
    before = now.past.last("Fell", within=1, man=now.key())
    if not before or before.month == now.town.date or before.run + 1 < A_RUN:
        return None
    return Found(before, run=before.run + 1)


@pattern("Rose", weight=11, series="fortunes man", gives="patron evenings")
def patron_overtaken(now: Occasion) -> Found | None:
    man = now.fields["man"]
    for supper in (each for each in reversed(now.past.find(HOSTING, guests=man.key)) if each.times >= A_RUN):
        patron = now.person(supper.who["man"])
        if patron.alive and man.level_before <= patron.level_before and man.level > patron.level:
            return Found(supper, patron=patron, evenings=supper.times)
    return None


@pattern("Rose", "Ennobled", weight=24, series="fortunes man", gives="displaced")
def first_in_paris(now: Occasion) -> Found | None:
    man = now.fields["man"]
    best = next((each for each in now.town.foremost if each is not man), None)
    if not best or not man.alive or man.level_before > best.level_before or now.town.levels[-2] >= man.level:
        return None
    return Found(displaced=best)


@pattern(*RECORDS, weight=13, series="fortunes man", gives="holder mark own")
def record(now: Occasion) -> Found | None:
    held, figure = now.past.records.get(now.kind), RECORDS[now.kind]
    if not held or now.past.memory.months < MONTHS_OF_HISTORY or now.fields[figure] <= held.values[figure]:
        return None
    own = held.who["man"] == now.key()
    return Found(held, holder=not own and now.person(held.who["man"]), mark=held.values[figure], own=own)


@pattern(*FIRSTS, weight=10, gives="titled wedded killed landed staged escaped learned")
def first_of_its_kind(now: Occasion) -> Found | None:
    if now.past.seen[now.kind] or now.past.memory.months < MONTHS_OF_HISTORY:
        return None
    flags = ("titled", "wedded", "killed", "landed", "staged", "escaped", "learned")
    return Found(**{flags[FIRSTS.index(now.kind)]: True})


@pattern(*DEPARTURES, weight=9, gives="founders survivors began")
def last_of_the_founders(now: Occasion) -> Found | None:
    memory, man = now.past.memory, now.fields["man"]
    if memory.founders < MANY_FOUNDERS or man.came != memory.began:
        return None
    left = [each for each in now.town.living if each.came == memory.began]
    began = str(Date(memory.began))
    return Found(founders=memory.founders, survivors=left, began=began) if len(left) <= LAST_FEW else None


@pattern(*LANDFALLS, weight=14, series="voyage ship", gives="backers")
def ship_comes_in(now: Occasion) -> Found | None:
    stakes = now.past.find("Sponsored", ship=now.key("ship"), within=24)
    return Found(*stakes, backers=[now.person(deed.who["man"]) for deed in stakes]) if stakes else None
