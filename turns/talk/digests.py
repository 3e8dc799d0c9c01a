"""Talk that a member has not read is mailed to him, at most once a day. It is put into words only as it is sent."""

from datetime import timedelta
from itertools import groupby

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from arcadia.campaigns.access import Visit
from arcadia.campaigns.models import Membership, Role
from characters.viewing import month_seen_by
from turns.models.notices import DIGEST, Notice
from turns.models.talk import PUBLIC, Delivery, Post
from turns.notices import mail
from turns.notices.announcing import notice, queue
from turns.talk import reading
from turns.talk.rooms import room_at

#: Someone who is on the site reads it there first.
SETTLING = timedelta(hours=2)
BETWEEN = timedelta(hours=24)
MOST_POSTS = 60


def unmailed() -> QuerySet[Delivery]:
    return Delivery.objects.filter(read=False, mailed=False)


def queue_digests() -> None:
    now = timezone.now()
    his = {"campaign": OuterRef("campaign"), "user": OuterRef("user")}
    waiting = unmailed().filter(
        reader__campaign=his["campaign"], reader__user=his["user"], post__sent_at__lte=now - SETTLING
    )
    lately = Notice.objects.digests().filter(**his, queued_at__gt=now - BETWEEN)
    due = Membership.objects.filter(Exists(waiting), ~Exists(lately)).select_related("campaign")
    queue(
        notice(each.campaign, f"{DIGEST}:{each.campaign_id}:{now.date()}", each.user_id, "the talk", "", "talk/")
        for each in due
    )


def deliver(digest: Notice) -> None:
    """What he has read meanwhile, or may read no longer, is left out. If that is everything, nothing is sent."""
    member = Membership.objects.select_related("campaign", "user").get(campaign=digest.campaign_id, user=digest.user_id)
    visit = Visit(member.campaign, member.user, Role(member.role))
    fresh = unmailed() & reading.delivered_to(visit)
    fresh = fresh.filter(pk__lte=fresh.order_by("pk").values_list("pk", flat=True).last() or 0)
    posts = reading.readable(visit).filter(pk__in=fresh.values("post"))
    if count := posts.count():
        digest.subject = f"{member.campaign}: {count} new post{'s' * (count > 1)}"
        digest.body = in_words(visit, posts, count)
        mail.deliver(digest)
    fresh.update(mailed=True)


def in_words(visit: Visit, posts: QuerySet[Post], count: int) -> str:
    """If there are too many for one mail, those that are private or that mention him come first."""
    mentions = reading.mentions(visit).filter(pk=OuterRef("pk"))
    pressing = posts.annotate(public=Q(thread__kind__in=PUBLIC), mention=Exists(mentions))
    chosen = list(pressing.select_related("thread__campaign").order_by("-mention", "public", "pk")[:MOST_POSTS])
    order = list(dict.fromkeys(post.thread_id for post in chosen))
    chosen.sort(key=lambda post: (order.index(post.thread_id), post.pk))
    titled = reading.readable(visit).filter(thread__in=order).exclude(title="")
    titles, month = dict(titled.values_list("thread", "title")), month_seen_by(visit.campaign)
    threads = [
        (room_at(month, thread.kind, thread.place), titles.get(thread.pk, ""), thread, list(said))
        for thread, said in groupby(chosen, key=lambda post: post.thread)
    ]
    context = {"threads": threads, "more": count - len(chosen), "site": settings.SITE_URL}
    return render_to_string("turns/mail/digest.txt", context).strip()
