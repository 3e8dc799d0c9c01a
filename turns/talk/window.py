"""The stretch of a thread that a page shows. However long the thread, it costs the same queries."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from turns.models.talk import Post, Thread
from turns.talk import votes
from turns.talk.reading import delivered_to, mark_read, readable
from turns.talk.talker import Talker

#: A thread opens with so many of its latest posts, and grows while it is open.
AT_FIRST, MOST_SHOWN = 30, 100


class Shown(NamedTuple):
    post: Post
    his: bool
    first_unread: bool
    mentions_him: bool
    muted: bool
    counts: list[votes.Count]


@dataclass
class Window:
    shown: list[Shown]
    #: The posts at which it starts, and at which the windows before it, after it and at the end would.
    start: int
    earlier: int | None
    later: int | None
    end: int
    state: str

    @property
    def posts(self) -> list[Post]:
        return [each.post for each in self.shown]


def state_of(posts: QuerySet[Post]) -> str:
    """It differs once any of them is added to, changed or taken away."""
    found = posts.aggregate(count=Count("pk"), changes=Sum("version"), numbers=Sum("pk"))
    return "{count}.{changes}.{numbers}".format(**found) if found["count"] else ""


def window(talker: Talker, thread: Thread, start: int | None = None) -> Window:
    """With no start, it reaches back to the first post that he has not read. Those that it shows are then read."""
    posts = readable(talker.visit).filter(thread=thread)
    backwards = posts.order_by("-pk").values_list("pk", flat=True)
    his = delivered_to(talker.visit).filter(post__thread=thread)
    first_unread = his.filter(read=False).order_by("post").values_list("post", flat=True).first()
    end = min(backwards[:AT_FIRST])
    if start is None or not posts.filter(pk__gte=start).exists():
        start = min(end, first_unread or end)
    state = state_of(posts.filter(pk__gte=start))
    found = list(posts.filter(pk__gte=start).order_by("pk")[: MOST_SHOWN + 1])
    later = found.pop().pk if len(found) > MOST_SHOWN else None
    mentions = set(his.filter(post__in=found, mentioned=True).values_list("post", flat=True))
    counts = votes.counts(talker, found)
    mark_read(talker.visit, found)
    shown = [
        Shown(
            post,
            his=talker.wrote(post),
            first_unread=post.pk == first_unread,
            mentions_him=post.pk in mentions,
            muted=f"voice:{post.sender}" in talker.mutes,
            counts=counts.get(post.pk, []),
        )
        for post in found
    ]
    return Window(shown, start, min(backwards.filter(pk__lt=start)[:AT_FIRST], default=None), later, end, state)
