"""Quarrels, and reputations with the sword."""

from arcadia.engine.calendar import Date
from turns.gazette.kinds import DECIDED, DUELS, HOSTING, RAIDS
from turns.gazette.threads.pattern import Found, Occasion, pattern
from turns.gazette.writing.words import When

A_STREAK, A_ROUND_NUMBER = 3, 5
EVENINGS_OF_FRIENDS = 3
DUELLISTS = "quarrel winner loser"


@pattern(*DUELS, weight=12, series=DUELLISTS, gives="reversed repeated")
def rematch(now: Occasion) -> Found | None:
    met = now.past.between(now.key("winner"), now.key("loser"), DUELS)
    if sum(deed.times for deed in met) != 1:
        return None
    decided = now.kind in DECIDED and met[0].kind in DECIDED
    same = met[0].who["winner"] == now.key("winner")
    return Found(*met, reversed=decided and not same, repeated=decided and same)


@pattern(*DUELS, weight=18, series=DUELLISTS, gives="meeting wins losses began level ahead behind at_last unbroken")
def feud(now: Occasion) -> Found | None:
    winner, loser = now.key("winner"), now.key("loser")
    met = now.past.between(winner, loser, DUELS)
    if (before := sum(deed.times for deed in met)) < 2:
        return None
    decided = now.kind in DECIDED
    wins = now.past.count(DECIDED, winner=winner, loser=loser) + decided
    losses = now.past.count(DECIDED, winner=loser, loser=winner)
    return Found(
        *met,
        meeting=before + 1,
        began=When(Date(min(deed.since for deed in met)), now.town.date),
        wins=wins,
        losses=losses,
        level=wins == losses,
        ahead=wins > losses,
        behind=wins < losses,
        at_last=decided and wins == 1 and losses > 1,
        unbroken=wins == before + 1,
    )


@pattern(*DUELS, weight=22, series=DUELLISTS, gives="lady thief wronged avenged")
def over_a_lady(now: Occasion) -> Found | None:
    past = now.past.between(now.key("winner"), now.key("loser"), ("StoleLady", "FoundOut", *DUELS), within=8)
    if not past or (wrong := past[-1]).kind in DUELS:
        return None
    return Found(
        wrong,
        lady=now.town.other(wrong.who["lady"], female=True),
        thief=now.person(wrong.who["man"]),
        wronged=now.person(wrong.who["rival"]),
        avenged=now.kind in DECIDED and wrong.who["rival"] == now.key("winner"),
    )


@pattern(*DUELS, weight=14, series=DUELLISTS, gives="offender wronged avenged")
def insult_answered(now: Occasion) -> Found | None:
    past = now.past.between(now.key("winner"), now.key("loser"), ("Insulted", *DUELS), within=6)
    if not past or (insult := past[-1]).kind in DUELS:
        return None
    offender, wronged = now.person(insult.who["man"]), now.person(insult.who["victim"])
    avenged = now.kind in DECIDED and wronged.key == now.key("winner")
    return Found(insult, offender=offender, wronged=wronged, avenged=avenged)


@pattern(
    *DUELS, "StoleLady", "Insulted", "Condemned", weight=16, series="quarrel host guest", gives="host guest evenings"
)
def friends_fall_out(now: Occasion) -> Found | None:
    one, other = (
        now.key(role) for role in ("winner", "loser", "man", "rival", "victim", "subject") if role in now.fields
    )
    suppers = now.past.between(one, other, HOSTING)
    evenings = sum(deed.times for deed in suppers)
    if evenings < EVENINGS_OF_FRIENDS or now.past.between(one, other, (*DUELS, "StoleLady", "Insulted", "Condemned")):
        return None
    last = suppers[-1]
    return Found(last, host=now.person(last.who["man"]), guest=now.person(last.who["guests"]), evenings=evenings)


@pattern(*DECIDED, weight=10, series="sword winner", gives="run")
def winning_streak(now: Occasion) -> Found | None:
    run = now.past.streaks.get(now.key("winner"), 0) + 1
    return Found(*now.past.find(DECIDED, winner=now.key("winner"))[-1:], run=run) if run >= A_STREAK else None


@pattern(*DECIDED, weight=20, series="sword loser", gives="run")
def streak_ended(now: Occasion) -> Found | None:
    run = now.past.streaks.get(now.key("loser"), 0)
    return Found(*now.past.find(DECIDED, winner=now.key("loser"))[-1:], run=run) if run >= A_STREAK else None


@pattern(*DECIDED, weight=11, series="sword winner", gives="defeats")
def a_win_at_last(now: Occasion) -> Found | None:
    defeats = -now.past.streaks.get(now.key("winner"), 0)
    return Found(*now.past.find(DECIDED, loser=now.key("winner"))[-1:], defeats=defeats) if defeats >= 2 else None


@pattern("Condemned", weight=9, series="quarrel man subject", gives="sermon")
def pulpit_vendetta(now: Occasion) -> Found | None:
    before = now.past.last("Condemned", man=now.key(), subject=now.key("subject"))
    is_notable = before and (before.times < A_STREAK or (before.times + 1) % A_ROUND_NUMBER == 0)
    return Found(before, sermon=before.times + 1) if before and is_notable else None


@pattern("Condemned", "Praised", weight=12, series="quarrel man subject", gives="relented")
def change_of_text(now: Occasion) -> Found | None:
    before = now.past.last(("Condemned", "Praised"), man=now.key(), subject=now.key("subject"))
    return Found(before, relented=now.kind == "Praised") if before and before.kind != now.kind else None


@pattern(*RAIDS, weight=14, series="quarrel raider defender", gives="reprisal raid")
def border_war(now: Occasion) -> Found | None:
    if not (raids := now.past.between(now.key("raider"), now.key("defender"), RAIDS, within=18)):
        return None
    reprisal = raids[-1].who["raider"] != now.key("raider")
    return Found(raids[-1], reprisal=reprisal, raid=sum(deed.times for deed in raids) + 1)
