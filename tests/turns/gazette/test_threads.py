"""Each pattern, given the least history that makes it: the last fact is this month's, and each is a month apart."""

import pytest

from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact, Named
from tests.playing import Paris, man
from turns.gazette.memory.deeds import Memory, Past
from turns.gazette.threads import PATTERNS, threads_of
from turns.gazette.threads.pattern import Occasion
from turns.gazette.town import Town
from turns.gazette.writing.book import Book

A, B, C = MEN = ("Armand", "Blaise", "Claude")
MARIE, ANNE = "Marie", "Anne"
NOW, BEGAN = Date.of(1627, 5), Date.of(1625, 9)
NOTHING = ("Caroused", {"man": C})


def fact(kind, **fields):
    return kind, fields


def beat(winner, loser):
    return fact("duels.Yielded", winner=winner, loser=loser)


def supper(host, guest):
    return fact("Hosted", man=host, guests=guest)


def rose(level):
    return fact("Rose", man=A, level=level)


def killed(who):
    return fact("casualties.Killed", man=who, unit="Royal Marines")


def won(lady, by=A):
    return fact("WonLady", man=by, lady=lady)


def made(who):
    return fact("Appointed", man=who, office="Minister of War")


def sermon(kind):
    return fact(kind, man=A, subject=B)


RUIN, MENTION, SKULKING = (fact(kind, man=A) for kind in ("Defaulted", "Mentioned", "SeenSkulking"))
CASES = {
    "rematch": ([beat(B, A), beat(A, B)], {"reversed": True, "repeated": False}),
    "feud": ([beat(B, A), beat(B, A), beat(A, B)], {"meeting": 3, "wins": 1, "losses": 2, "at_last": True}),
    "over_a_lady": ([fact("StoleLady", man=B, lady=MARIE, rival=A), beat(A, B)], {"thief": B, "avenged": True}),
    "insult_answered": ([fact("Insulted", man=A, victim=B), beat(A, B)], {"wronged": B, "avenged": False}),
    "friends_fall_out": ([supper(A, B)] * 3 + [beat(B, A)], {"host": A, "guest": B, "evenings": 3}),
    "winning_streak": ([beat(A, B), beat(A, C), beat(A, B)], {"run": 3}),
    "streak_ended": ([beat(A, B)] * 3 + [beat(C, A)], {"run": 3}),
    "a_win_at_last": ([beat(B, A), beat(B, A), beat(A, C)], {"defeats": 2}),
    "pulpit_vendetta": ([sermon("Condemned")] * 2, {"sermon": 2}),
    "change_of_text": ([sermon("Condemned"), sermon("Praised")], {"relented": True}),
    "border_war": (
        [fact("raids.Raided", raider=B, defender=A), fact("RaidRepulsed", raider=A, defender=B)],
        {"reprisal": True, "raid": 2},
    ),
    "persistence": ([fact("SeenRebuffed", man=A, lady=MARIE)] * 2 + [won(MARIE)], {"attempt": 3}),
    "soon_consoled": ([fact("LeftUnpaid", man=A, lady=ANNE), won(MARIE)], {"former": ANNE}),
    "won_back": ([fact("StoleLady", man=B, lady=MARIE, rival=A), won(MARIE)], {"then": "last month"}),
    "out_of_mourning": ([won(MARIE, by=B), fact("Died", man=B), won(MARIE)], {"late": B}),
    "to_the_altar": ([won(MARIE), NOTHING, fact("Married", man=A, lady=MARIE)], {"then": "in March", "wedded": True}),
    "long_attachment_ended": ([won(MARIE), *[NOTHING] * 8, fact("GaveUp", man=A, lady=MARIE)], {"lover": A}),
    "captivity_of_a_lady": ([fact("CarriedOff", lady=MARIE), fact("LadyRescued", lady=MARIE)], {"then": "last month"}),
    "borrowed_glory": ([fact("BoughtRank", man=A, rank="captain"), RUIN], {"rank": "captain"}),
    "ruined_again": ([RUIN] * 3, {"count": 3}),
    "back_from_ruin": ([RUIN, fact("WonLottery", winner=A, prize=900)], {"debtor": A}),
    "climbing": ([rose(7), rose(8), rose(9)], {"run": 3}),
    "sliding": ([fact("Fell", man=A, level=level) for level in (5, 4, 3)], {"run": 3}),
    "patron_overtaken": ([supper(B, A)] * 3 + [rose(9)], {"patron": B, "evenings": 3}),
    "first_in_paris": ([rose(9)], {"displaced": B}),
    "record": ([fact("WonMost", man=B, crowns=300), fact("WonMost", man=A, crowns=301)], {"holder": B, "mark": 300}),
    "first_of_its_kind": ([fact("Married", man=A, lady=MARIE)], {"wedded": True}),
    "last_of_the_founders": ([fact("Died", man=C)], {"founders": 12, "began": "September 1625"}),
    "ship_comes_in": (
        [fact("Sponsored", man=A, ship="the Lys"), fact("Docked", ship="the Lys")],
        {"then": "last month"},
    ),
    "succession": ([made(B), made(A)], {"predecessor": B}),
    "short_tenure": ([made(A), fact("OfficeLost", man=A, office="Minister of War")], {"then": "last month"}),
    "kept_waiting": ([fact("titles.PassedOver", man=A)] * 2 + [fact("Ennobled", man=A, title="Baron")], {"snubs": 2}),
    "rise_in_the_church": ([fact("Ordained", man=A), fact("Preferred", man=A)], {"then": "last month"}),
    "mission_ended": ([fact("SentOnMission", man=A), fact("missions.CameHome", man=A)], {"then": "last month"}),
    "next_play": ([fact("Hissed", man=A, title="Eels"), fact("Triumph", man=A)], {"former": "Eels", "hissed": True}),
    "champion": ([fact("WonRace", winner=A, occasion="the races")] * 2, {"retained": True, "prizes": 2}),
    "known_to_the_court": (
        [fact("Acquitted", man=A, offence="theft"), fact("Arrested", man=A, offence="murder")],
        {"former": "theft", "acquitted": True},
    ),
    "brought_to_trial": (
        [fact(kind, man=A, offence="theft") for kind in ("Arrested", "Convicted")],
        {"then": "last month"},
    ),
    "back_from_disgrace": ([RUIN, NOTHING, fact("frontier.CameHome", man=A)], {"debt": True}),
    "out_of_captivity": (
        [fact("TakenPrisoner", man=A, fortress="Breda"), fact("Released", man=A)],
        {"fortress": "Breda"},
    ),
    "from_the_ranks": (
        [fact("Enlisted", man=A, rank="private", regiment="Dragoons"), fact("Promoted", man=A, rank="captain")],
        {"regiment": "Dragoons"},
    ),
    "mentioned_again": ([MENTION] * 2, {"count": 2}),
    "coward_redeemed": ([SKULKING, MENTION], {"then": "last month"}),
    "nerve_lost": ([MENTION, SKULKING], {"hero": True}),
    "regiment_bled": ([killed(C), killed(B), killed(A)], {"count": 3}),
    "never_came_back": ([RUIN, killed(A)], {"debt": True}),
    "same_field": (
        [fact("BattleFought", field="Casale", outcome=each) for each in ("Defeat", "Victory")],
        {"avenged": True},
    ),
}
#: These rest on how the town stands, or on what has never happened, and not on an earlier fact.
WITHOUT_A_PAST = {"first_in_paris", "first_of_its_kind", "last_of_the_founders"}


@pytest.fixture(scope="module")
def town():
    """Armand has just risen past Blaise, to the top. All three came at the beginning."""
    month = Paris(man(A, sl=9), man(B, sl=8), man(C, sl=2), month=NOW.iso).month
    for each in month.living.values():
        each.arrived = BEGAN
    return Town(month, {A: 8})


def as_fact(kind, fields, date):
    people = {role: [Named(who, who)] for role, who in fields.items() if who in MEN}
    people |= {role: [Named(who, kind="lady")] for role, who in fields.items() if role == "lady"}
    things = {role: [Named(name, kind="expedition")] for role, name in fields.items() if role == "ship"}
    values = {name: value for name, value in fields.items() if name not in people | things}
    return Fact(kind, date.iso, 0, people=people, things=things, values=values)


def threads_after(town, history, memory=None):
    *earlier, now = (as_fact(*each, NOW + (n + 1 - len(history))) for n, each in enumerate(history))
    past = Past(memory or Memory(began=int(BEGAN), months=20, founders=12), NOW)
    for each in earlier:
        past.note(each)
    return {each.pattern.key: each for each in threads_of(Occasion(now.kind, town.fields(now), past, town))}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_finds_its_story_and_has_words_for_it(town, name):
    history, expected = CASES[name]
    thread = threads_after(town, history)[name]
    assert {field: str(thread.fields[field]) for field in expected} == {
        key: str(each) for key, each in expected.items()
    }
    assert Book().fitting(thread.topic("after"), thread.fields)


@pytest.mark.parametrize("name", sorted(set(PATTERNS) - WITHOUT_A_PAST))
def test_a_pattern_finds_nothing_without_its_history(town, name):
    assert name not in threads_after(town, CASES[name][0][-1:])


def test_nothing_is_a_first_in_a_young_campaign_or_twice(town):
    [wedding], _ = CASES["first_of_its_kind"]
    assert threads_after(town, [wedding], Memory(months=2)) == {}
    assert "first_of_its_kind" not in threads_after(town, [wedding, wedding])


def test_a_defeat_ends_a_streak(town):
    assert "winning_streak" not in threads_after(town, [beat(A, B), beat(A, B), beat(C, A), beat(A, B)])


def test_both_mens_quarrel_is_one_thread_whoever_wins(town):
    one, other = (threads_after(town, [beat(A, B), last])["rematch"].running() for last in (beat(A, B), beat(B, A)))
    assert (one, one.title) == (other, "The quarrel of Armand and Blaise")
