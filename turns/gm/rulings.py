"""Making and withdrawing rulings. Each is logged, and none changes the month until it is resolved again."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec

from arcadia.engine.events import listed
from characters.models import Character
from turns.gazette.rolls import NamedRoll
from turns.gm.desk import Desk, DeskError
from turns.gm.queue import Question, questions
from turns.models.edition import Article, Story
from turns.models.rulings import Ruling
from turns.rules.rulings import Answer, Effect

Kind = Ruling.Kind
#: In the key of each of the rulings that one effect on many men makes, before the man's own.
FOR = "+"


def rule(desk: Desk, ruling: Ruling, *, instead_of: str = "") -> None:
    """It replaces any earlier ruling on the same matter, so sending it twice does no more than sending it once."""
    with desk.locked() as turn:
        if earlier := turn.rulings.filter(kind=ruling.kind, key=ruling.key).first():
            if (earlier.subject, earlier.value, earlier.reason) == (ruling.subject, ruling.value, ruling.reason):
                return
            ruling.pk, instead_of = earlier.pk, earlier.verdict
        ruling.turn = turn
        ruling.save()
        note(desk, ruling.get_kind_display(), ruling, instead_of, ruling.verdict, ruling.reason)


def withdraw(desk: Desk, kind: str, key: str) -> None:
    with desk.locked() as turn:
        if ruling := turn.rulings.filter(kind=kind, key=key).first():
            ruling.delete()
            note(desk, "Withdrew a ruling", ruling, ruling.verdict, "")


def note(desk: Desk, action: str, ruling: Ruling, before: str, after: str, reason: str = "") -> None:
    change = (ruling.kind.capitalize(), before, after)
    desk.log(action, ruling.subject, [change], reason=reason, men=ruling.touches, sealed=True)


def set_die(desk: Desk, throw: NamedRoll, total: int, reason: str) -> None:
    ruling = on_throw(desk, throw, reason, kind=Kind.DIE, value=total, verdict=throw.showing(total))
    with desk.locked():
        withdraw(desk, Kind.DECISION, throw.roll.key)  # It would overrule the die in its turn.
        rule(desk, ruling, instead_of=throw.showing(throw.roll.natural))


def decide(desk: Desk, throw: NamedRoll, reason: str, *, succeeds: bool) -> None:
    """In an NPC's place: the roll succeeds or fails whatever it shows."""
    words = {True: "it succeeds", False: "it fails"}
    ruling = on_throw(desk, throw, reason, kind=Kind.DECISION, value=succeeds, verdict=words[succeeds])
    rule(desk, ruling, instead_of=words[bool(throw.roll)])


def on_throw(desk: Desk, throw: NamedRoll, reason: str, **ruled: object) -> Ruling:
    """It touches those whose reports show the roll."""
    key = msgspec.json.encode(throw.roll.key).decode()
    readers = [man for man, account in desk.outcome.accounts.items() if key in account.document]
    return Ruling(
        key=throw.roll.key, subject=str(throw), reason=reason, touches=readers, secret=throw.roll.secret, **ruled
    )


def question_under(desk: Desk, key: str) -> Question:
    if question := next((each for each in questions(desk.turn) if each.key == key), None):
        return question
    raise DeskError("That challenge is no longer on any sheet.")


def judge(desk: Desk, question: Question, answer: str) -> None:
    if answer not in question.answers:
        raise DeskError("Say whether he has cause or lacks it.")
    key = question.key
    _, *parties = key.split(":")
    verdict = question.answers[answer]
    rule(
        desk,
        Ruling(kind=Kind.JUDGEMENT, key=key, value=answer, subject=question.text, verdict=verdict, touches=parties),
    )


def add_effect(desk: Desk, key: str, effect: Effect, kind: str = Kind.EFFECT) -> None:
    men = Character.objects.filter(Character.live, campaign=desk.campaign)
    names = dict(men.values_list("key", "name"))
    ruling = Ruling(
        kind=kind,
        key=key,
        value=msgspec.to_builtins(effect),
        subject=names.get(effect.man, "The gazette"),
        verdict=effect.verdict(names),
        reason=effect.reason,
        touches=[effect.man] if effect.man else [],
    )
    rule(desk, ruling)


def add_effects(desk: Desk, key: str, effects: Sequence[Effect]) -> None:
    """A ruling for each man, so that none learns from his log who else was touched. They replace any with that key."""
    keyed = {key if len(effects) == 1 else f"{key}{FOR}{effect.man}": effect for effect in effects}
    with desk.locked() as turn:
        for earlier in made_with(Ruling(turn=turn, kind=Kind.EFFECT, key=key)):
            if earlier.key not in keyed:
                withdraw(desk, Kind.EFFECT, earlier.key)
        for each, effect in keyed.items():
            add_effect(desk, each, effect)


def stroke_of(ruling: Ruling) -> tuple[str, str]:
    return ruling.kind, ruling.key.partition(FOR)[0] if ruling.kind == Kind.EFFECT else ruling.key


def made_with(ruling: Ruling) -> list[Ruling]:
    """All that were made at one stroke with it, itself among them."""
    return [each for each in ruling.turn.rulings.all() if stroke_of(each) == stroke_of(ruling)]


def as_listed(desk: Desk) -> list[tuple[Ruling, str]]:
    """One for each stroke, with the subjects of all that it made."""
    strokes = defaultdict(list)
    for ruling in desk.turn.rulings.all():
        strokes[stroke_of(ruling)].append(ruling)
    return [
        (stroke[0], f"{len(stroke)} men: " * (len(stroke) > 2) + listed([each.subject for each in stroke]))
        for stroke in strokes.values()
    ]


def print_piece(desk: Desk, key: str, article: Article) -> None:
    value, subject = msgspec.to_builtins(article), f"{article.title}, by {article.byline}"
    rule(desk, Ruling(kind=Kind.PRESS, key=key, value=value, subject=subject, verdict=article.text))


def answer_special(desk: Desk, man: Character, text: str, asked: str | None = None) -> None:
    add_effect(desk, man.key, Answer(man=man.key, reason="", text=text, asked=asked), Kind.SPECIAL)


def reword(desk: Desk, story: Story, text: str) -> None:
    """With no text the story is struck out; with its own, his wording is withdrawn."""
    if text == story.text:
        return withdraw(desk, Kind.WORDING, story.id)
    ruling = Ruling(
        kind=Kind.WORDING,
        key=story.id,
        value=text,
        subject=story.text or "The editorial",
        verdict=text or "struck out",
    )
    return rule(desk, ruling)


def standing_on(desk: Desk, key: str) -> dict[str, str]:
    """What has been ruled on a matter so far, for a form that would replace it."""
    return {"The ruling": "; ".join(desk.turn.rulings.filter(key=key).values_list("verdict", flat=True))}
