"""Making and withdrawing rulings. Each is logged, and none changes the month until it is resolved again."""

import msgspec

from characters.models import Character
from turns.desk.chair import Chair, DeskError
from turns.desk.queue import questions
from turns.desk.throws import Throw
from turns.gazette.edition import Story
from turns.models.rulings import Ruling
from turns.rules.rulings import Answer, Effect

Kind = Ruling.Kind


def rule(chair: Chair, ruling: Ruling, *, instead_of: str = "") -> None:
    """It replaces any earlier ruling on the same matter, so sending it twice does no more than sending it once."""
    with chair.locked() as turn:
        if earlier := turn.rulings.filter(kind=ruling.kind, key=ruling.key).first():
            if (earlier.value, earlier.reason) == (ruling.value, ruling.reason):
                return
            ruling.pk, instead_of = earlier.pk, earlier.verdict
        ruling.turn = turn
        ruling.save()
        note(chair, ruling.get_kind_display(), ruling, instead_of, ruling.verdict, ruling.reason)


def withdraw(chair: Chair, kind: str, key: str) -> None:
    with chair.locked() as turn:
        if ruling := turn.rulings.filter(kind=kind, key=key).first():
            ruling.delete()
            note(chair, "Withdrew a ruling", ruling, ruling.verdict, "")


def note(chair: Chair, action: str, ruling: Ruling, before: str, after: str, reason: str = "") -> None:
    change = (ruling.kind.capitalize(), before, after)
    chair.log(action, ruling.subject, [change], reason=reason, men=ruling.touches, sealed=True)


def set_die(chair: Chair, throw: Throw, total: int, reason: str) -> None:
    ruling = on_throw(chair, throw, reason, kind=Kind.DIE, value=total, verdict=throw.showing(total))
    with chair.locked():
        withdraw(chair, Kind.DECISION, throw.roll.key)  # It would overrule the die in its turn.
        rule(chair, ruling, instead_of=throw.showing(throw.roll.natural))


def decide(chair: Chair, throw: Throw, reason: str, *, succeeds: bool) -> None:
    """In an NPC's place: the roll succeeds or fails whatever it shows."""
    words = {True: "it succeeds", False: "it fails"}
    ruling = on_throw(chair, throw, reason, kind=Kind.DECISION, value=succeeds, verdict=words[succeeds])
    rule(chair, ruling, instead_of=words[bool(throw.roll)])


def on_throw(chair: Chair, throw: Throw, reason: str, **ruled: object) -> Ruling:
    """It touches those whose reports show the roll."""
    key = msgspec.json.encode(throw.roll.key).decode()
    readers = [man for man, account in chair.outcome.accounts.items() if key in account.document]
    return Ruling(
        key=throw.roll.key, subject=str(throw), reason=reason, touches=readers, secret=throw.roll.secret, **ruled
    )


def judge(chair: Chair, key: str, answer: str) -> None:
    question = next((each for each in questions(chair.turn) if each.key == key), None)
    if question is None or answer not in question.answers:
        raise DeskError("That challenge is no longer on any sheet.")
    _, *parties = key.split(":")
    verdict = question.answers[answer]
    rule(
        chair,
        Ruling(kind=Kind.JUDGEMENT, key=key, value=answer, subject=question.text, verdict=verdict, touches=parties),
    )


def add_effect(chair: Chair, key: str, effect: Effect, kind: str = Kind.EFFECT) -> None:
    men = Character.objects.filter(Character.live, campaign=chair.campaign)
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
    rule(chair, ruling)


def answer_special(chair: Chair, man: Character, text: str) -> None:
    add_effect(chair, man.key, Answer(man=man.key, reason="", text=text), Kind.SPECIAL)


def reword(chair: Chair, story: Story, text: str) -> None:
    """With no text the story is struck out; with its own, his wording is withdrawn."""
    if text == story.text:
        return withdraw(chair, Kind.WORDING, story.id)
    ruling = Ruling(
        kind=Kind.WORDING,
        key=story.id,
        value=text,
        subject=story.text or "The editorial",
        verdict=text or "struck out",
    )
    return rule(chair, ruling)
