"""A question that the GM has put. Each player has one ballot, which he may change until the vote is closed."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction

from arcadia.errors import RefusedError
from turns.models.talk import Ballot, Participant, Post
from turns.talk.delivering import change
from turns.talk.talker import Talker

MOST_OPTIONS = 10
LONGEST_OPTION = 100


class Count(NamedTuple):
    option: str
    votes: int
    his: bool
    #: For a GM's eyes.
    voters: list[str]


def counts(talker: Talker, posts: Iterable[Post]) -> dict[int, list[Count]]:
    """By post, for those that put a question."""
    questions = [post for post in posts if post.options]
    ballots = list(Ballot.objects.filter(post__in=questions).select_related("voter__user").order_by("pk"))

    def count(post: Post, choice: int) -> Count:
        voters = [each.voter for each in ballots if (each.post_id, each.choice) == (post.pk, choice)]
        his = talker.is_member and talker.participant in voters
        return Count(post.options[choice], len(voters), his, list(map(str, voters)) if talker.visit.is_gm else [])

    return {post.pk: [count(post, choice) for choice in range(len(post.options))] for post in questions}


@transaction.atomic
def cast(post: Post, voter: Participant, choice: int) -> None:
    change(post)  # It locks the post, so a ballot is either counted or refused.
    post.refresh_from_db(fields=["options", "vote_closed"])
    if post.vote_closed or choice not in range(len(post.options)):
        raise RefusedError("That vote has closed, so your ballot was not counted.")
    Ballot.objects.update_or_create(post=post, voter=voter, defaults={"choice": choice})
