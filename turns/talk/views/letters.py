from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from arcadia.limits import rate_limit
from characters.viewing import Viewpoint, game_page
from turns.models.talk import PUBLIC, Kind
from turns.talk import reading
from turns.talk.forms import LetterForm
from turns.talk.letters import letters_of
from turns.talk.rooms import room_at
from turns.talk.talker import Talker
from turns.talk.views.base import A_PAGE, posted, show
from turns.talk.views.rooms import listing

CORRESPONDENTS_SHOWN = 12


@rate_limit(20, methods=("POST",))
@game_page(needs="player")
def letters(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    talker, visit = Talker(viewpoint), viewpoint.visit
    form = LetterForm(talker, posted(request), initial={"to": request.GET.get("to")})
    if form.is_valid():
        form.save()
        to = form.other_party
        if to.key in talker.company.players:
            messages.success(request, f"Your letter is with {to.name}.")
        elif to.is_gms:
            messages.success(request, "Your letter waits on the GM’s desk.")
        return redirect("turns:letters", viewpoint.campaign.slug)
    rows = reading.by_thread(reading.readable(visit).filter(thread__kind=Kind.LETTERS))
    correspondents = listing(talker, list(rows[:CORRESPONDENTS_SHOWN]))
    page = Paginator(letters_of(visit).filter(removed=""), A_PAGE).get_page(request.GET.get("page"))
    fresh = set(reading.unread(visit).filter(thread__kind=Kind.LETTERS).values_list("pk", flat=True))
    reading.mark_read(visit, list(page))
    shown = [
        (each, each.thread.parties.get(each.to), talker.wrote(each), f"voice:{each.sender}" in talker.mutes)
        for each in page
    ]
    return show(
        request, talker, "letters", form=form, page=page, shown=shown, fresh=fresh, correspondents=correspondents
    )


@require_safe
@rate_limit(5)
@game_page(needs="login")
def download(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    """His own copy of all that is private, which no GM's export holds."""
    posts = reading.readable(viewpoint.visit).exclude(thread__kind__in=PUBLIC).filter(removed="")
    in_order = posts.select_related("thread").order_by("thread", "pk")
    said = [(post, room_at(viewpoint.month, post.thread.kind, post.thread.place)) for post in in_order]
    response = render(request, "turns/talk/download.txt", {"said": said}, content_type="text/plain; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{viewpoint.campaign.slug}-private-talk.txt"'
    return response
