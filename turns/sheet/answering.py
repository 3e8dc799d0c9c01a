"""What is put to a man this month: other men's petitions, and the questions of his own offices."""

from collections.abc import Iterable
from typing import NamedTuple

from characters.petitions import Petition
from characters.sheet import Sheet
from turns.models import SentPetition
from turns.rules import sheets


class Question(NamedTuple):
    key: str
    text: str
    answers: dict[str, str]
    given: str
    #: The wording of what his policy will do if he gives no answer.
    otherwise: str
    late: bool = False


def put_to(sheet: Sheet, raised: Iterable[Petition], received: Iterable[SentPetition]) -> list[Question]:
    asked = [(each.key, each.policy.key, each.text, each.answers, False) for each in raised]
    asked += [
        (each.key, each.policy, each.text, each.answers, each.late)
        for each in sorted(received, key=lambda each: (each.policy, each.text))
    ]
    questions = {}
    for key, policy, text, pairs, late in asked:
        answers, under = dict(pairs), sheets.policies().get(policy)
        given = (under and under.answer_to(key, sheet.answers)) or ""
        questions[key] = Question(key, text, answers, given if given in answers else "", _policy(sheet, policy), late)
    return list(questions.values())


def _policy(sheet: Sheet, key: str) -> str:
    policy = sheets.policies().get(key)
    return policy.choices.get(getattr(getattr(sheet, "policy", None), key, ""), "") if policy else ""
