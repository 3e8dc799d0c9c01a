"""What a GM's own words mean. He is asked once, and his campaign remembers."""

from collections.abc import Mapping
from typing import NamedTuple

from arcadia.campaigns.models import Campaign
from arcadia.text import printable
from turns.transfer.roster.kinds import letters

#: Answers that name nothing in the game: leave it out; add it, on the terms of the one whose key follows.
NOTHING, NEW = "-", "new:"
LONGEST = 100


def spelt(written: str) -> str:
    return (letters(written) or printable(written).casefold())[:LONGEST]


class Question(NamedTuple):
    #: Such as "regiment".
    topic: str
    written: str
    #: What each possible answer is called.
    choices: Mapping[str, str]
    answer: str
    likeliest: str

    @property
    def field(self) -> str:
        return f"{self.topic}:{spelt(self.written)}"

    @property
    def options(self) -> list[tuple[str, str]]:
        """For a template, in which a choice called `items` would hide the method."""
        return list(self.choices.items())


class Glossary:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.known = {(each.topic, each.spelling): each.meant for each in campaign.meanings.all()}
        #: Answered or not, by field.
        self.asked: dict[str, Question] = {}

    def ask(self, topic: str, written: str, choices: Mapping[str, str], likeliest: str = "") -> str:
        """His answer, or "" if he has given none that still holds."""
        answer = self.known.get((topic, spelt(written)), "")
        question = Question(topic, written[:LONGEST], choices, answer if answer in choices else "", likeliest)
        self.asked.setdefault(question.field, question)
        return question.answer

    def learn(self, topic: str, written: str, meant: str) -> None:
        self.known[topic, spelt(written)] = meant
        self.campaign.meanings.update_or_create(topic=topic, spelling=spelt(written), defaults={"meant": meant})

    def take(self, answers: Mapping[str, object]) -> None:
        """By field. One that is not among its question's choices is no answer."""
        for field, question in self.asked.items():
            if (answer := str(answers.get(field, ""))) in question.choices and answer != question.answer:
                self.learn(question.topic, question.written, answer)
