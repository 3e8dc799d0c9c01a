"""Finding one's way about the talk."""

from collections import Counter

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from arcadia.limits import rate_limit
from arcadia.search import LONGEST_QUERY
from turns.models.talk import Kind, Post, Thread
from turns.talk import reading
from turns.talk.moderating import set_mute
from turns.talk.rooms import room_at, rooms_of, who_reads
from turns.talk.talker import Talker
from turns.talk.views.base import A_PAGE, heading, room_named, show, talk_page

LATELY = 8
MOST_PINNED_SHOWN = 5


def listing(talker: Talker, rows: list[dict[str, int]]) -> list[dict[str, object]]:
    return [
        {
            "summary": each,
            "heading": heading(talker, each.first),
            "room": room_at(talker.month, each.thread.kind, each.thread.place),
            "muted": f"voice:{each.last.sender}" in talker.mutes,
        }
        for each in reading.summaries(talker.visit, rows)
    ]


@talk_page
def talk(request: HttpRequest, talker: Talker) -> HttpResponseBase:
    visit, rooms = talker.visit, list(rooms_of(talker))
    fresh: Counter[str] = Counter()
    for kind, place, count in reading.unread(visit).values_list("thread__kind", "thread__place").annotate(Count("pk")):
        fresh[Thread(kind=kind, place=place).room] = count
    for each in rooms:
        each.unread = fresh[each.key]
    posts = reading.readable(visit)
    pinned = posts.filter(thread__kind=Kind.ANNOUNCEMENTS, thread__pinned=True)
    lately = posts.exclude(thread__kind=Kind.ANNOUNCEMENTS, thread__pinned=True)
    return show(
        request,
        talker,
        "talk",
        rooms=rooms,
        pinned=listing(talker, list(reading.by_thread(pinned)[:MOST_PINNED_SHOWN])),
        lately=listing(talker, list(reading.by_thread(lately)[:LATELY])),
        mentions=reading.delivered_as(visit, deliveries__mentioned=True, deliveries__read=False).count(),
    )


@talk_page
def room(request: HttpRequest, talker: Talker, key: str) -> HttpResponseBase:
    here = room_named(talker, key)
    if here.kind == Kind.LETTERS:
        return redirect("turns:letters", talker.campaign.slug)
    posts = reading.readable(talker.visit).filter(thread__kind=here.kind, thread__place=here.place)
    if request.method == "POST":
        if "read" in request.POST:
            reading.mark_read(talker.visit, posts)
        else:
            set_mute(talker.participant, f"room:{key}", here.name if "mute" in request.POST else None)
        return redirect(request.path)
    page = Paginator(reading.by_thread(posts, pinned_first=True), A_PAGE).get_page(request.GET.get("page"))
    new = here.new_thread(talker)
    return show(
        request,
        talker,
        "room",
        room=here,
        page=page,
        threads=listing(talker, list(page)),
        who_reads=who_reads(talker, new),
        why_not="" if talker.voices(new) else talker.why_not(new),
        muted=f"room:{key}" in talker.mutes,
    )


def found(
    request: HttpRequest, talker: Talker, posts: QuerySet[Post], template: str, **context: object
) -> HttpResponseBase:
    latest_first = posts.select_related("thread__campaign").order_by("-pk")
    page = Paginator(latest_first, A_PAGE).get_page(request.GET.get("page"))
    cuttings = [(post, room_at(talker.month, post.thread.kind, post.thread.place)) for post in page]
    return show(request, talker, template, page=page, cuttings=cuttings, **context)


@rate_limit(60)
@talk_page
def search(request: HttpRequest, talker: Talker) -> HttpResponseBase:
    query = request.GET.get("q", "").strip()
    too_long = len(query) > LONGEST_QUERY
    posts = reading.search(talker.visit, "" if too_long else query)
    return found(
        request, talker, posts, "search", query=query[:LONGEST_QUERY], too_long=too_long, longest=LONGEST_QUERY
    )


@talk_page
def mentions(request: HttpRequest, talker: Talker) -> HttpResponseBase:
    return found(request, talker, reading.mentions(talker.visit), "mentions")


@talk_page
def muted(request: HttpRequest, talker: Talker) -> HttpResponseBase:
    if not talker.is_member:
        raise Http404
    if request.method == "POST":
        set_mute(talker.participant, request.POST.get("unmute", ""), None)
        messages.success(request, "Unmuted.")
        return redirect(request.path)
    return show(request, talker, "muted", mutes=sorted(talker.mutes.items(), key=lambda each: each[1]))
