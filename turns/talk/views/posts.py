"""What can be done with one post."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from arcadia.errors import RefusedError
from arcadia.limits import rate_limit
from arcadia.writes.stamps import require_unchanged
from turns.gazette.press.forms import PieceForm
from turns.models.talk import Post
from turns.talk import moderating, votes, writing
from turns.talk.delivering import change
from turns.talk.forms import ComplaintForm, CorrectionForm
from turns.talk.reading import readable
from turns.talk.talker import Talker
from turns.talk.views.base import first_post, show, talk_page


def post_numbered(talker: Talker, number: int) -> Post:
    """Locked, so call it in a transaction."""
    if not talker.is_member:
        raise Http404
    posts = readable(talker.visit).select_related("thread__campaign").select_for_update(no_key=True, of=["self"])
    return get_object_or_404(posts, pk=number)


def acts_on(talker: Talker, post: Post) -> set[str]:
    """Those that are open to him."""
    if post.removed:
        return set()
    his, gm = talker.wrote(post), talker.visit.is_gm
    allowed = {
        "correct": talker.may_correct(post),
        "remove": his,
        "send_on": talker.me is not None and post.sender == talker.me.key and talker.may_correct(post),
        "print": gm and post.may_be_printed,
        "take_down": gm and post.thread.is_public and not his,
        "report": talker.company.has_a_gm and not (his or gm or post.by_computer),
        "mute": not his and f"voice:{post.sender}" not in talker.mutes,
        "unmute": f"voice:{post.sender}" in talker.mutes,
        "close_vote": gm and bool(post.options) and not post.vote_closed,
        "open_vote": gm and post.vote_closed,
    }
    return {act for act, open_to_him in allowed.items() if open_to_him}


@rate_limit(30, methods=("POST",))
@talk_page
@transaction.atomic
def options(request: HttpRequest, talker: Talker, number: int) -> HttpResponseBase:
    post, act = post_numbered(talker, number), request.POST.get("act")
    acts = acts_on(talker, post)
    correction = CorrectionForm(post, request.POST if act == "correct" else None)
    complaint = ComplaintForm(request.POST if act == "report" else None)
    if request.method == "POST":
        if act not in acts:
            raise RefusedError(post.get_removed_display() or "You can no longer do that to this post.")
        require_unchanged(request, post.as_read, "The post")
        if done := carry_out(talker, post, act, correction, complaint):
            messages.success(request, done)
            return redirect(post)
    piece = None
    if "send_on" in acts and talker.me:
        offered = {"title": first_post(talker, post.thread.key).title, "text": post.text}
        piece = PieceForm(talker.month, talker.me, initial=offered, auto_id="piece_%s")
    forms = {"correction": correction, "complaint": complaint, "piece": piece}
    return show(request, talker, "post_options", post=post, acts=acts, **forms)


def carry_out(talker: Talker, post: Post, act: str | None, correction: CorrectionForm, complaint: ComplaintForm) -> str:
    """Returns what to tell him, or nothing if a form has errors."""
    match act:
        case "correct" if correction.is_valid():
            writing.correct(post, correction.cleaned_data.get("title", ""), correction.cleaned_data["text"])
            return "Corrected."
        case "report" if complaint.is_valid():
            moderating.report(post, talker.participant, complaint.cleaned_data["reason"])
            return "The GM has been told."
        case "remove":
            writing.remove(post, Post.Removed.BY_AUTHOR)
            return "Removed."
        case "take_down":
            moderating.take_down(post, talker.visit.account)
            return "Removed."
        case "mute" | "unmute":
            moderating.set_mute(talker.participant, f"voice:{post.sender}", post.name if act == "mute" else None)
            return f"{post.name} is {act}d."
        case "close_vote" | "open_vote":
            change(post, vote_closed=act == "close_vote")
            return "The vote is closed." if act == "close_vote" else "The vote is open again."
    return ""


@require_POST
@rate_limit(30)
@talk_page
@transaction.atomic
def vote(request: HttpRequest, talker: Talker, number: int) -> HttpResponseBase:
    post = post_numbered(talker, number)
    if not talker.visit.may_play:
        raise RefusedError("Only the campaign’s players can vote.")
    choices = {str(choice): choice for choice in range(len(post.options))}
    votes.cast(post, talker.participant, choices.get(request.POST.get("choice", ""), -1))
    return redirect(post)
