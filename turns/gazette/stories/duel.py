"""A duel: why they met, the two men sized up, the blows that mattered, and the cost."""

from typing import Any, NamedTuple

from characters.models import Grievance
from duelling.replay import Replay
from duelling.rules.routines import ACTIONS
from turns.gazette.matters import Matter
from turns.gazette.stories.copy import Copy
from turns.gazette.writing.choosing import FRESH, Clause
from turns.gazette.writing.words import Person, as_a_sentence

CAUSES = {str(label): kind for kind, label in Grievance.Kind.choices}
ENDINGS = {"duels.Yielded": "yielded", "Felled": "felled", "duels.Killed": "killed", "Drawn": "drawn"}
#: The share of a man's whole endurance that makes a wound a heavy one.
HEAVY = 0.35
LEVELS_APART, A_LONG_FIGHT = 3, 14
INCIDENTS = (("finesse", "hit"), ("throw", "missed"))


class Blow(NamedTuple):
    beat: int
    by: Person
    on: Person
    action: str
    result: str
    heavy: bool

    @property
    def drew_blood(self) -> bool:
        return self.result in ("hit", "mortal") and self.action != "finesse"

    def fields(self) -> dict[str, Any]:
        wound = self.action if self.action in ("kick", "throw") else "heavy" if self.heavy else "light"
        return {
            "man": self.by,
            "other": self.on,
            "blow": Clause(f"duel.blow.{self.action}", {}),
            "wounded": Clause(f"duel.wound.{wound}", {"other": self.on}),
            self.result: True,
        }


def tell_duel(copy: Copy, matter: Matter) -> None:
    duel = matter.chief
    replay = copy.town.duels[duel.fact.link]
    first, second = (copy.town.men[each.key] for each in replay.principals)
    causes = [item for item in matter.items if item.number < duel.number]
    fields = duel.fields | terms(replay, first, second) | {"by_chance": bool(duel.fact.week)}
    threads = [each for each in duel.threads if not each.is_new]
    history, others = next(iter(threads), None), threads[1:]

    has_opened = copy.at_length and not causes and copy.recall(history, "before", rest=FRESH)
    for cause in causes:
        copy.tell(cause)
    meeting = "provoked" if causes else "again" if has_opened else f"over.{CAUSES.get(replay.quarrel, 'nothing')}"
    copy.say([f"duel.{meeting}", "duel.over.nothing"], fields)
    copy.claim([duel])
    copy.say("duel.reason", fields)
    copy.say("duel.mortal", fields)
    size_up(copy, replay, first, second, is_first_meeting=history is None)
    if copy.at_length:
        copy.say("duel.seconds", fields)
        copy.turn()
    tell_the_fight(copy, replay, blows_in(replay, first, second))
    copy.say(f"duel.{ENDINGS[duel.kind]}", fields | ending(replay))
    for item in matter.items[len(causes) + 1 :]:
        copy.tell(item)
    if not copy.recall(history, "close" if has_opened else "after") and copy.at_length and duel.kind != "Drawn":
        won, lost, _ = copy.town.duels_before(duel.fields["winner"])
        tally = {"wins": won + 1, "losses": lost, "first": not won, "unbeaten": won and not lost}
        copy.remark("duel.moral", fields | tally)
    if copy.at_length and history and history.pattern.key != "feud":
        for thread in others[:1]:
            copy.recall(thread, "after")


def terms(replay: Replay, first: Person, second: Person) -> dict[str, Any]:
    one, other = replay.principals
    is_quoted = replay.quarrel.startswith("“")
    reason = as_a_sentence(replay.quarrel[1:-1]) if is_quoted else ""
    return {
        "challenger": first,
        "opponent": second,
        "reason": reason,
        "at_a_door": replay.scene.startswith("the door of"),
        "to_the_death": replay.to_the_death,
        "his_second": one.second,
        "other_second": other.second,
    }


def ending(replay: Replay) -> dict[str, Any]:
    loser = replay.principals[1 - (replay.winner or 0)]
    hurt = any(beat[replay.winner or 0].damage for beat in replay.beats)
    fell = [each for each in replay.principals if each.injury]
    return {"weapon": loser.weapon_name, "unhurt": not hurt, "injury": loser.injury, "both_fell": len(fell) == 2}


def size_up(copy: Copy, replay: Replay, first: Person, second: Person, *, is_first_meeting: bool) -> None:
    """Their records, then what else parted them: a wound, their weapons or their stations."""
    (man, (wins, losses, _)), (other, (other_wins, other_losses, _)) = sorted(
        ((each, copy.town.duels_before(each)) for each in (first, second)), key=lambda each: -sum(each[1])
    )
    fought, other_fought = sum(copy.town.duels_before(man)), sum(copy.town.duels_before(other))
    records = {"man": man, "other": other, "wins": wins, "losses": losses, "fought": fought}
    records |= {"other_wins": other_wins, "other_losses": other_losses, "other_fought": other_fought}
    if is_first_meeting:
        copy.say("duel.records", records, rest=FRESH)
    one, two = replay.principals
    low, high = sorted((first, second), key=lambda each: each.level_before)
    weak = [man for man, each in ((first, one), (second, two)) if each.endurance * 4 < each.full_endurance * 3]
    odds = {"weak": weak, "high": high, "low": low, "apart": high.level_before - low.level_before >= LEVELS_APART}
    arms = {"man": first, "other": second, "weapon": one.weapon_name, "other_weapon": two.weapon_name}
    if copy.at_length:
        copy.say("duel.odds", odds, rest=FRESH)
        copy.say("duel.arms", arms | {"alike": one.weapon == two.weapon}, rest=FRESH)


def blows_in(replay: Replay, *men: Person) -> list[Blow]:
    """Every attack, whatever came of it."""
    return [
        Blow(number, men[side], men[1 - side], ACTIONS[move.action], move.result, is_heavy(replay, side, move.damage))
        for number, beat in enumerate(replay.beats)
        for side, move in enumerate(beat)
        if move.result and (move.damage or move.result != "hit" or move.action == "F")
    ]


def is_heavy(replay: Replay, side: int, damage: int) -> bool:
    return damage >= HEAVY * replay.principals[1 - side].full_endurance


def tell_the_fight(copy: Copy, replay: Replay, blows: list[Blow]) -> None:
    hits = [blow for blow in blows if blow.drew_blood]
    if copy.at_length and blows and blows[0].result in ("missed", "parried", "blocked", "dodged"):
        copy.say("duel.opening", blows[0].fields(), rest=FRESH)
    if copy.at_length and (aside := next((each for each in blows if (each.action, each.result) in INCIDENTS), None)):
        copy.say(f"duel.incident.{aside.action}", aside.fields(), rest=FRESH)
    if not hits:
        copy.say("duel.bloodless", {"long": len(replay.beats) >= A_LONG_FIGHT})
    elif len(hits) == 1:
        copy.say("duel.only_blow", hits[0].fields())
    else:
        tell_the_exchange(copy, replay, hits)
    if broke := next((blow for blow in blows if blow.result == "broke"), None):
        copy.say("duel.incident.broke", broke.fields())
    for each, other in (replay.principals, replay.principals[::-1]):
        if each.spurned:
            copy.say("duel.incident.spurned", {"man": copy.town.men[other.key], "other": copy.town.men[each.key]})


def tell_the_exchange(copy: Copy, replay: Replay, hits: list[Blow]) -> None:
    """First blood, and the blow that decided it: the winner's last."""
    winner = None if replay.winner is None else replay.principals[replay.winner].key
    first = hits[0]
    last = next((blow for blow in reversed(hits) if blow.by.key == winner), hits[-1])
    if first.beat == hits[1].beat:
        mine, theirs = sorted(hits[:2], key=lambda blow: blow.by is not last.by)
        answer = {"answer": theirs.fields()["blow"], "alike": mine.action == theirs.action}
        copy.say("duel.together", mine.fields() | answer | {"worse": mine.heavy and not theirs.heavy})
        if last.beat == first.beat:
            return
    elif last is first:
        copy.say("duel.first_blood", first.fields())
        copy.say("duel.too_late", hits[-1].fields())
        return
    else:
        copy.say("duel.first_blood", first.fields())
    given, taken = (sum((blow.by is last.by) == his for blow in hits) for his in (True, False))
    count: dict[str, Any] = {"given": given, "taken": taken, "many": given > 2}
    turned = first.by is not last.by and first.beat != hits[1].beat
    shape = "reply" if winner is None else "turn" if turned else "rout" if not taken else "last_word"
    if last.by is first.by and last.action == first.action:
        count["blow"] = Clause("duel.another", {"action": last.action})
    copy.say(f"duel.{shape}", last.fields() | count)
