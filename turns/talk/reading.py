"""What one visitor may read. Every page, call, search and digest starts from `readable`."""

from dataclasses import dataclass

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from arcadia.campaigns.access import Visit
from arcadia.search import terms_of
from characters.models import Character, Whereabouts
from turns.models.talk import ADDRESSED, Delivery, Kind, Post, Thread


def open_to(visit: Visit) -> list[Kind]:
    """The public rooms that he may enter."""
    return [Kind.PONT_NEUF] + [Kind.ANNOUNCEMENTS] * bool(visit.role) + [Kind.TABLE] * visit.may_play


def has_private_talk(visit: Visit) -> bool:
    """A GM who sees the site as a player does is shown none of it."""
    return visit.role is not None and not visit.read_only


def delivered_to(visit: Visit) -> QuerySet[Delivery]:
    if not has_private_talk(visit):
        return Delivery.objects.none()
    return Delivery.objects.filter(reader__campaign=visit.campaign, reader__user=visit.account)


def readable(visit: Visit) -> QuerySet[Post]:
    allowed = Q(thread__kind__in=open_to(visit))
    if has_private_talk(visit):
        allowed |= Q(still_belongs(visit), Exists(delivered_to(visit).filter(post=OuterRef("pk"))))
        if visit.is_gm:
            allowed |= Q(for_gm=True)
    return Post.objects.filter(allowed, thread__campaign=visit.campaign)


def still_belongs(visit: Visit) -> Q:
    """Letters and circles are his for good, and a room only while his man belongs to it."""
    if not visit.may_play:
        return Q(thread__kind__in=ADDRESSED)
    man = Character.objects.filter(Character.live, campaign=visit.campaign, player=visit.account)
    free = man.exclude(whereabouts=Whereabouts.CAPTIVE)
    return (
        Q(thread__kind__in=ADDRESSED)
        | Q(thread__kind=Kind.CLUB, thread__place__in=free.values("club"))
        | Q(thread__kind=Kind.REGIMENT, thread__place__in=free.values("regiment"))
        | Q(Exists(man.filter(whereabouts=Whereabouts.CAPTIVE)), thread__kind=Kind.PRISON)
    )


def unread(visit: Visit) -> QuerySet[Post]:
    return delivered_as(visit, deliveries__read=False)


def delivered_as(visit: Visit, **marks: bool) -> QuerySet[Post]:
    """Those of `readable` whose delivery has these marks. It starts from his deliveries, which are the fewer."""
    if not has_private_talk(visit):
        return Post.objects.none()
    allowed = Q(thread__kind__in=open_to(visit)) | still_belongs(visit) | (Q(for_gm=True) if visit.is_gm else Q())
    his = {"deliveries__reader__campaign": visit.campaign, "deliveries__reader__user": visit.account}
    return Post.objects.filter(allowed, **his, **marks)


def count_unread(visit: Visit, most: int) -> int:
    """Every page asks, so the rooms are not looked into unless one of them is in a room that he may have left."""
    kinds = list(delivered_to(visit).filter(read=False).values_list("post__thread__kind", flat=True)[:most])
    return len(kinds) if set(kinds) <= {*open_to(visit), *ADDRESSED} else unread(visit)[:most].count()


def unread_letters(visit: Visit) -> int:
    return delivered_to(visit).filter(read=False, post__thread__kind=Kind.LETTERS).count()


def mentions(visit: Visit) -> QuerySet[Post]:
    return delivered_as(visit, deliveries__mentioned=True).filter(removed="")


def mark_read(visit: Visit, posts: QuerySet[Post] | list[Post]) -> None:
    """A public post can be read without its delivery, which is kept only to remember a mention."""
    fresh = delivered_to(visit).filter(read=False, post__in=posts)
    fresh.filter(post__thread__kind__in=open_to(visit), mentioned=False).delete()
    fresh.update(read=True)


def search(visit: Visit, query: str) -> QuerySet[Post]:
    terms = terms_of(query)
    return readable(visit).filter(*(Q(words__contains=term) for term in terms)) if terms else Post.objects.none()


@dataclass
class Summary:
    """A thread, as much of it as he may read."""

    first: Post
    last: Post
    count: int
    unread: int

    @property
    def thread(self) -> Thread:
        return self.first.thread


def by_thread(posts: QuerySet[Post], *, pinned_first: bool = False) -> QuerySet:
    """Rows for `summaries`, the latest spoken in first."""
    rows = posts.values("thread").annotate(first=Min("pk"), last=Max("pk"), count=Count("pk"))
    return rows.order_by(*["-thread__pinned"] * pinned_first, "-last")


def summaries(visit: Visit, rows: list[dict[str, int]]) -> list[Summary]:
    ends = Post.objects.select_related("thread__campaign").in_bulk(
        [row[end] for row in rows for end in ("first", "last")]
    )
    fresh = dict(unread(visit).values_list("thread").annotate(Count("pk")))
    return [Summary(ends[row["first"]], ends[row["last"]], row["count"], fresh.get(row["thread"], 0)) for row in rows]
