"""Whatever needs another player's word, and the standing policies that answer when he does not."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from arcadia.engine.orders import Form
from characters.models import Character
from characters.month import Month, RuleState

ACCEPT, REFUSE, ROLL = "accept", "refuse", "roll"
YES_OR_NO = {ACCEPT: "Accept", REFUSE: "Refuse"}
AS_AN_NPC = {**YES_OR_NO, ROLL: "Leave it to the dice"}


@dataclass(frozen=True)
class Policy:
    """One line of the sheet's `policy`. Declare it in an `orders` or `rules` module, and the sheet has it."""

    key: str
    label: str
    default: str | int | bool
    #: For a policy whose default is a word.
    choices: dict[str, str] = field(default_factory=lambda: AS_AN_NPC)
    #: The house-rule switch without which it is not shown.
    switch: str = ""
    #: What a report calls a petition under it.
    called: str = "request"
    #: How many parts of a petition's `about` say what is asked. Any after them are its terms.
    terms_after: int | None = None

    def answer_to(self, key: str, answers: Mapping[str, str]) -> str | None:
        """An acceptance is of the terms that he saw. A refusal stands when they change, until he answers anew."""
        if key in answers or self.terms_after is None:
            return answers.get(key)
        parts = 1 + self.terms_after
        refused = (other.split(":")[:parts] for other, answer in answers.items() if answer == REFUSE)
        return REFUSE if key.split(":")[:parts] in refused else None

    def of(self, month: Month, man: Character) -> str | int | bool:
        sheet = month.sheets.get(man.key)
        policy: Form | None = getattr(sheet, "policy", None)
        return getattr(policy, self.key, self.default)


class Heard(RuleState, set[tuple[str, str]]):
    """The petitions whose answers the rules have asked for: the key of the man who answers, and the petition's."""


@dataclass(frozen=True)
class Petition:
    """A question to a player: sent by another's order, or raised by his own office."""

    policy: Policy
    to: Character
    #: What is asked, with its terms, so that an answer to one offer never stands for another: “armand:100:110:6”.
    about: str
    text: str
    #: The answers open to him, if they are not the policy's own.
    choices: dict[str, str] | None = None
    #: Whether the order that sends it fails if it is sent late.
    binding: bool = True
    #: Whether the sender's sheet counts on its being accepted.
    hoped: bool = True
    #: The order that sends it, less whatever the text does not tell, for the other man's sheet to reckon with.
    shows: Form | None = None
    #: For an invitation, the sender's `club` or `residence`.
    premises: dict[str, str] = field(default_factory=dict)
    #: The weeks that it is for, once a whole sheet's petitions are gathered.
    weeks: tuple[int, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.policy.key}:{self.about}"

    @property
    def answers(self) -> dict[str, str]:
        return self.choices or self.policy.choices

    def given(self, month: Month) -> str | None:
        """The answer on his sheet, if he gave one."""
        sheet = month.sheets.get(self.to.key)
        if not (sheet and sheet.answers):
            return None
        month.state(Heard).add((self.to.key, self.key))
        answer = self.policy.answer_to(self.key, sheet.answers)
        return answer if answer in self.answers else None

    def answer(self, month: Month) -> str:
        """His answer, or else his policy's."""
        return self.given(month) or str(self.policy.of(month, self.to))
