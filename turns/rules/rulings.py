"""The effects that a GM may add to a month. They happen as it opens."""

from collections.abc import Mapping

from msgspec import Struct

from characters.models import Character, Grievance, Posting
from characters.month import Month
from characters.rules.health import fall_ill
from characters.rules.records import give_cause, send_away
from society.rules.influence import grant_favour
from turns.events.rulings import Answered, Reported, Ruled, Unanswered
from turns.rules.press import reward_in_secret

BY_RULING = "The GM’s ruling"


class Effect(Struct, frozen=True, kw_only=True, tag_field="effect", tag=str.lower):
    #: A character's key.
    man: str
    reason: str

    def verdict(self, names: Mapping[str, str]) -> str:
        """In words, given the characters' names by key."""
        raise NotImplementedError

    def affect(self, month: Month, man: Character) -> None:
        raise NotImplementedError

    def apply(self, month: Month) -> None:
        if man := month.living.get(self.man):
            self.affect(month, man)
            names = {key: each.name for key, each in month.living.items()}
            month.tell(Ruled(man, self.verdict(names), self.reason))


class Crowns(Effect, frozen=True):
    crowns: int

    def verdict(self, names: Mapping[str, str]) -> str:
        return f"{self.crowns:+,} crowns"

    def affect(self, month: Month, man: Character) -> None:
        """A fine takes no more than he has."""
        month.credit(man, max(self.crowns, -man.cash), BY_RULING)


class Status(Effect, frozen=True):
    status: int

    def verdict(self, names: Mapping[str, str]) -> str:
        return f"{self.status:+} SP"

    def affect(self, month: Month, man: Character) -> None:
        month.award(man, self.status, BY_RULING)


class Favour(Effect, frozen=True):
    level: int

    def verdict(self, names: Mapping[str, str]) -> str:
        return f"a favour of level {self.level}"

    def affect(self, month: Month, man: Character) -> None:
        grant_favour(month, man, self.level, BY_RULING)


class Cause(Effect, frozen=True):
    against: str

    def verdict(self, names: Mapping[str, str]) -> str:
        return f"cause for a duel against {names.get(self.against, 'a man who has left Paris')}"

    def affect(self, month: Month, man: Character) -> None:
        if against := month.living.get(self.against):
            give_cause(month, man, against, Grievance.Kind.INSULT.value)


class Illness(Effect, frozen=True):
    def verdict(self, names: Mapping[str, str]) -> str:
        return "a serious illness"

    def affect(self, month: Month, man: Character) -> None:
        fall_ill(month, man)


class Frontier(Effect, frozen=True, tag="posting"):
    #: With none, he is in disgrace until he is mentioned or promoted.
    months: int | None = None

    def verdict(self, names: Mapping[str, str]) -> str:
        term = f"for {self.months} month{'s' * (self.months != 1)}" if self.months else "until mentioned or promoted"
        return f"a posting to the frontier from next month, {term}"

    def affect(self, month: Month, man: Character) -> None:
        send_away(month, man, (Posting.Cause.SENTENCE if self.months else Posting.Cause.DISGRACE).value, self.months)


class Story(Effect, frozen=True):
    """It may be about nobody, or many."""

    text: str
    others: tuple[str, ...] = ()

    def verdict(self, names: Mapping[str, str]) -> str:
        return f"a story in the gazette: “{self.text}”"

    def apply(self, month: Month) -> None:
        about = (month.living[key] for key in (self.man, *self.others) if key in month.living)
        month.tell(Reported(tuple(about), self.text))


class Answer(Effect, frozen=True, omit_defaults=True):
    """To a special order."""

    text: str
    #: The order as he read it. Release 1.0.0 did not keep it.
    asked: str | None = None

    def answers(self, special: str) -> bool:
        return self.asked in (None, special)

    def stands(self, month: Month) -> bool:
        sheet = month.sheets.get(self.man)
        return self.answers(sheet.special if sheet else "")

    def verdict(self, names: Mapping[str, str]) -> str:
        return self.text

    def apply(self, month: Month) -> None:
        if (man := month.living.get(self.man)) and self.stands(month):
            month.tell(Answered(man, self.text))


class Unsigned(Effect, frozen=True):
    """His award for press that does not bear its author's name."""

    status: int

    def apply(self, month: Month) -> None:
        if man := month.living.get(self.man):
            reward_in_secret(month, man, self.status)


AnyEffect = Crowns | Status | Favour | Cause | Illness | Frontier | Story | Answer | Unsigned


def apply_effects(month: Month) -> None:
    for effect in month.effects:
        effect.apply(month)
    answered = {effect.man for effect in month.effects if isinstance(effect, Answer) and effect.stands(month)}
    for key, sheet in month.sheets.items():
        if sheet.special.strip() and key not in answered and (man := month.living.get(key)):
            month.tell(Unanswered(man))


class Rulings(Struct, omit_defaults=True):
    """The GM's part in a month, as the resolver takes it."""

    #: Totals, by the key of the roll.
    dice: dict[str, int] = {}
    #: Whether a roll against a target succeeds whatever it shows, by its key.
    decisions: dict[str, bool] = {}
    #: Answers to the questions that the rules put to him, by their keys.
    judgements: dict[str, str] = {}
    effects: list[AnyEffect] = []
