"""The GM's voice, and his keeping of order. What he says with no effect attached, he says on the site itself."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_POST

from arcadia.campaigns.models import Role, token
from arcadia.writes.stamps import require_unchanged
from characters.viewing import viewpoint_of
from turns.gazette.press.forms import LongText
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.groups import present
from turns.gm.queue import last_word
from turns.gm.views.base import back, desk_page, posted, reason_field, show, visit
from turns.gm.views.effect_forms import OFFERS, EffectForm
from turns.models.edition import Article
from turns.models.talk import LONGEST_TITLE, Complaint, Kind, Post, Thread
from turns.talk import moderating
from turns.talk.delivering import locked
from turns.talk.forms import SpeakingForm, as_choices
from turns.talk.reading import mark_read, readable
from turns.talk.talker import Talker
from turns.talk.voices import by_key
from turns.talk.window import window

SILENCES = {"1": "A day", "7": "A week", "30": "A month", "365": "A year"}


def talker_at(request: HttpRequest, desk: Desk) -> Talker:
    return Talker(viewpoint_of(visit(request, desk)))


def with_the_gm(desk: Desk, key: str) -> Thread:
    threads = desk.campaign.threads.filter(kind__in=(Kind.LETTERS, Kind.CIRCLE), posts__for_gm=True).distinct()
    return get_object_or_404(threads, key=key)


def attachments(request: HttpRequest, desk: Desk, thread: Thread) -> dict[str, EffectForm]:
    """Every effect, for the thread's men. Only the one that he has chosen is bound."""
    men, offered = present(desk), {}
    for kind, offer in OFFERS.items():
        given = request.POST if request.POST.get("effect") == kind else None
        offered[kind] = offer.form(men, [], given, prefix=kind, use_required_attribute=False)
        offered[kind].address_to([man.key for man in men if man.key in thread.parties])
    return offered


@desk_page
def answer(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    talker, thread = talker_at(request, desk), with_the_gm(desk, key)
    form, offered = SpeakingForm(talker, thread, posted(request)), attachments(request, desk, thread)
    attached = offered.get(request.POST.get("effect", ""))
    if form.is_valid() and (attached is None or attached.is_valid()):
        with desk.locked():
            require_unchanged(request, last_word(locked(thread)).as_read, "The correspondence")
            form.save()
            if attached:
                rulings.add_effects(desk, attached.cleaned_data["key"], attached.effects())
        later = f" Its effect will happen as {desk.turn} opens." if attached else ""
        messages.success(request, f"{form.speaker.name} has answered.{later}")
        return back(desk)
    posts = window(talker, thread).posts
    form.suggest_voice(posts)
    context = {"form": form, "thread": thread, "posts": posts, "saw": last_word(thread).as_read}
    effects = [(kind, OFFERS[kind].label, each) for kind, each in offered.items()]
    return show(request, desk, "answer", " and ".join(thread.parties.values()), effects=effects, **context)


@desk_page
@require_POST
@transaction.atomic
def leave_unanswered(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    thread = locked(with_the_gm(desk, key))
    require_unchanged(request, last_word(thread).as_read, "The correspondence")
    Thread.objects.filter(pk=thread.pk).update(waiting=False)
    mark_read(visit(request, desk), thread.posts.all())
    messages.success(request, "It is off your desk, and still among your letters.")
    return back(desk)


class PrintingForm(SpeakingForm):
    key = forms.SlugField(max_length=32, initial=token, widget=forms.HiddenInput)
    title = forms.CharField(max_length=LONGEST_TITLE)
    text = LongText()
    field_order = ["voice", "invented", "title", "text"]

    def __init__(self, talker: Talker, post: Post | None, *args: Any) -> None:
        """A post that he sends on keeps its speaker's name, and so its words too, unless they are his own."""
        super().__init__(talker, Thread(campaign=talker.campaign, kind=Kind.PONT_NEUF), *args)
        self.voices, self.anothers = by_key(talker.gm_voices), post if post and not post.by_gm else None
        self.fields["voice"].choices = as_choices(talker.gm_voices)  # type: ignore[attr-defined]
        if post:
            first = readable(talker.visit).filter(thread=post.thread_id).earliest("pk")
            self.initial = {"title": first.title, "text": post.text, "voice": post.sender}
        if self.anothers:
            for name in ("voice", "invented", "text"):
                del self.fields[name]

    def article(self) -> Article:
        title = self.cleaned_data["title"]
        if post := self.anothers:
            return Article(title, post.text, post.name, post.sender)
        return Article(title, self.cleaned_data["text"], self.speaker.name, by_gm=True)


@desk_page
def print_piece(request: HttpRequest, desk: Desk, number: int | None = None) -> HttpResponseBase:
    talker, post = talker_at(request, desk), None
    if number is not None:
        post = get_object_or_404(readable(talker.visit).filter(removed=""), pk=number)
        if not post.may_be_printed:
            raise Http404
        require_unchanged(request, post.as_read, "The post")
    form = PrintingForm(talker, post, posted(request))
    if not form.is_valid():
        return show(request, desk, "print", "Print a piece", form=form, saw=post and post.as_read)
    rulings.print_piece(desk, form.cleaned_data["key"], form.article())
    messages.success(request, f"It will be in the gazette for {desk.turn}.")
    return back(desk)


@desk_page
@require_POST
def settle(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    complaint = Complaint.objects.filter(by__campaign=desk.campaign, pk=number).first()
    if complaint is None:
        raise DeskError("That report has been dealt with already.")
    if "remove" in request.POST and complaint.post.thread.is_public:
        moderating.take_down(complaint.post, desk.gm)
        messages.success(request, "The post is removed.")
    else:
        complaint.delete()
        messages.success(request, "The report is closed.")
    return back(desk)


class SilenceForm(forms.Form):
    member = forms.TypedChoiceField(coerce=int)
    days = forms.TypedChoiceField(label="For", choices=SILENCES, coerce=int, initial="7")
    reason = reason_field()


@desk_page
def silence(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    players = desk.campaign.memberships.filter(role=Role.PLAYER).select_related("user").order_by("user__username")
    users = {member.user_id: member.user for member in players}
    form = SilenceForm(posted(request), initial={"member": request.GET.get("member")})
    form.fields["member"].choices = [("", "—"), *users.items()]  # type: ignore[attr-defined]
    silenced = desk.campaign.participants.filter(silenced_until__gt=timezone.now(), user__isnull=False)
    if "lift" in request.POST:
        for each in silenced:
            if each.user and each.key == request.POST["lift"]:
                moderating.silence(desk.campaign, each.user, None, desk.gm, "")
                messages.success(request, f"{each} may speak again.")
        return back(desk, "desk_silence")
    if not form.is_valid():
        return show(request, desk, "silence", "Silence a member", form=form, silenced=silenced.select_related("user"))
    user, until = users[form.cleaned_data["member"]], timezone.now() + timedelta(days=form.cleaned_data["days"])
    moderating.silence(desk.campaign, user, until, desk.gm, form.cleaned_data["reason"])
    messages.success(request, f"{user} is silenced.")
    return back(desk, "desk_silence")


urlpatterns = [
    path("letters/<slug:key>/", answer, name="desk_answer"),
    path("letters/<slug:key>/leave/", leave_unanswered, name="desk_leave_unanswered"),
    path("print/", print_piece, name="desk_print"),
    path("print/<int:number>/", print_piece, name="desk_print_post"),
    path("reported/<int:number>/", settle, name="desk_settle"),
    path("silence/", silence, name="desk_silence"),
]
