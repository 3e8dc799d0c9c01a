"""What is put to a man this month: other men's petitions, and the questions of his own offices."""

from collections.abc import Iterable
from typing import NamedTuple

from characters.models import Character
from characters.petitions import Petition
from characters.sheet import Sheet
from turns import sheets
from turns.models import SentPetition, Turn


class Question(NamedTuple):
    key: str
    text: str
    answers: dict[str, str]
    given: str
    #: The wording of what his policy will do if he gives no answer.
    otherwise: str
    late: bool = False


def put_to(turn: Turn, man: Character, sheet: Sheet, raised: Iterable[Petition]) -> list[Question]:
    sent = SentPetition.objects.filter(turn=turn, to=man.pk).order_by("policy", "text")
    asked = [(each.key, each.policy.key, each.text, each.answers, False) for each in raised]
    asked += sent.values_list("key", "policy", "text", "answers", "late")
    questions = {}
    for key, policy, text, pairs, late in asked:
        answers, given = dict(pairs), sheet.answers.get(key, "")
        questions[key] = Question(key, text, answers, given if given in answers else "", _policy(sheet, policy), late)
    return list(questions.values())


def _policy(sheet: Sheet, key: str) -> str:
    policy = sheets.policies().get(key)
    return policy.choices.get(getattr(getattr(sheet, "policy", None), key, ""), "") if policy else ""
