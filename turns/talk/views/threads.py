"""Reading a thread, and speaking in it."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.errors import RefusedError
from arcadia.limits import rate_limit
from arcadia.writes.stamps import stamp_of
from characters.viewing import viewpoint_of
from turns.models.talk import OUT_OF_CHARACTER, Kind, Thread
from turns.talk import letters, moderating, writing
from turns.talk.delivering import locked
from turns.talk.earshot import hearers
from turns.talk.forms import SpeakingForm, ThreadForm, candidates
from turns.talk.reading import readable
from turns.talk.rooms import room_at, who_reads
from turns.talk.talker import Talker
from turns.talk.views.base import first_post, heading, posted, room_named, show, talk_page
from turns.talk.voices import Voice, by_key
from turns.talk.window import MOST_SHOWN, state_of, window

POSTS_A_MINUTE = 20
LOOKS_A_MINUTE = 240
OTHERS_READ = "Who reads this has changed since you opened the page, so it was not sent. Look, and send it again."


def start_of(request: HttpRequest) -> int | None:
    given = request.GET.get("from", "")
    return int(given) if given.isascii() and given.isdecimal() and len(given) < 18 else None


def audience(talker: Talker, thread: Thread) -> dict[str, str]:
    """What a form says that it saw."""
    return {"Readers": who_reads(talker, thread)}


def names_to_mention(talker: Talker, thread: Thread) -> list[str]:
    if thread.kind in OUT_OF_CHARACTER:
        return sorted(talker.company.usernames.values())
    men = hearers(talker.month, thread, talker.me) if thread.kind != Kind.LETTERS else []
    return [man.name for man in men if man.key in talker.company.players and man is not talker.me]


@rate_limit(POSTS_A_MINUTE, methods=("POST",))
@talk_page
def begin(request: HttpRequest, talker: Talker, key: str) -> HttpResponseBase:
    room = room_named(talker, key)
    new = room.new_thread(talker)
    if room.kind == Kind.LETTERS or not (talker.voices(new) or request.method == "POST"):
        return redirect("turns:room", talker.campaign.slug, key)
    form = ThreadForm(talker, new, posted(request))
    if form.is_valid():
        return redirect(form.save().thread)
    names = names_to_mention(talker, new)
    return show(request, talker, "begin", room=room, form=form, who_reads=who_reads(talker, new), names=names)


@rate_limit(POSTS_A_MINUTE, methods=("POST",))
@talk_page
def thread(request: HttpRequest, talker: Talker, key: str) -> HttpResponseBase:
    first, start = first_post(talker, key), start_of(request)
    here = first.thread
    if request.method == "POST":
        with transaction.atomic():
            form = SpeakingForm(talker, locked(here), request.POST)
            if form.is_valid() and stamp_of(request).changes_to(audience(talker, here)):
                form.add_error(None, OTHERS_READ)
            if form.is_valid():
                post = form.save()
                in_view = start is not None and here.posts.filter(pk__gte=start).count() <= MOST_SHOWN
                return redirect(f"{here.get_absolute_url()}{f'?from={start}' * in_view}#post-{post.pk}")
    else:
        form = SpeakingForm(talker, here)
    shown = window(talker, here, start)
    form.suggest_voice(shown.posts)
    return show(
        request,
        talker,
        "thread",
        thread=here,
        heading=heading(talker, first),
        room=room_at(talker.month, here.kind, here.place),
        window=shown,
        form=form,
        why_not=form.why_pointless(),
        audience=audience(talker, here),
        names=names_to_mention(talker, here) if form.voices else [],
    )


@require_safe
@rate_limit(LOOKS_A_MINUTE)
@campaign_page
def latest(request: HttpRequest, visit: Visit, key: str) -> HttpResponseBase:
    """An open page asks every few seconds, so the usual answer, that nothing has changed, needs no world."""
    start = start_of(request) or 0
    state = state_of(readable(visit).filter(thread__key=key, pk__gte=start))
    if not state:
        raise Http404
    if state == request.GET.get("state"):
        return HttpResponse(status=204)
    talker = Talker(viewpoint_of(visit))
    here = first_post(talker, key).thread
    return show(request, talker, "posts", thread=here, window=window(talker, here, start))


@rate_limit(POSTS_A_MINUTE, methods=("POST",))
@talk_page
def options(request: HttpRequest, talker: Talker, key: str) -> HttpResponseBase:
    first = first_post(talker, key)
    here, title = first.thread, heading(talker, first)
    if not talker.is_member:
        raise Http404
    voice = next(iter(by_key(talker.voices(here)).values()), None) if here.kind == Kind.CIRCLE else None
    outsiders = {each.key: each for each in candidates(talker) if each.key not in here.parties} if voice else {}
    if request.method != "POST":
        context = {"muted": f"thread:{key}" in talker.mutes, "voice": voice, "outsiders": outsiders.values()}
        return show(request, talker, "thread_options", thread=here, heading=title, **context)
    act = request.POST.get("act")
    if act in ("mute", "unmute"):
        moderating.set_mute(talker.participant, f"thread:{key}", title if act == "mute" else None)
        messages.success(request, f"{act.capitalize()}d.")
    elif act in ("pin", "unpin") and talker.visit.is_gm and here.is_public:
        moderating.pin(here, pinned=act == "pin")
        messages.success(request, f"{act.capitalize()}ned.")
    elif act == "leave" and voice:
        writing.leave(talker, here, voice)
    elif act == "bring" and voice:
        bring_in(talker, here, voice, outsiders.get(request.POST.get("man", "")))
    else:
        raise RefusedError("You can no longer do that here.")
    return redirect(here)


def bring_in(talker: Talker, circle: Thread, voice: Voice, newcomer: Voice | None) -> None:
    if newcomer is None:
        raise RefusedError("He is in the circle already, or can no longer be reached.")
    if why := writing.over_the_limit(talker, circle) or (
        not newcomer.is_gms and letters.obstacle(talker, voice, newcomer)
    ):
        raise RefusedError(why)
    writing.bring_in(talker, circle, voice, newcomer)
