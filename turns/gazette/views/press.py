from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from arcadia.limits import rate_limit
from arcadia.writes.stamps import rely_on, require_unchanged
from characters.viewing import Viewpoint, game_page
from turns.gazette.press.column import article
from turns.gazette.press.forms import PieceForm
from turns.gazette.press.papers import open_to_rewriting, pieces_by, still_his

A_PAGE = 20


@rate_limit(60, methods=("POST",))
@game_page(needs="player")
def press(request: HttpRequest, viewpoint: Viewpoint, number: int | None = None) -> HttpResponseBase:
    if viewpoint.me is None:
        messages.info(request, "You need a character before you can write for the gazette.")
        return redirect(viewpoint.campaign)
    piece = None if number is None else get_object_or_404(open_to_rewriting(viewpoint.visit), pk=number)
    if piece:
        rely_on(request, piece.as_read, f"“{piece}”")
    form = PieceForm(viewpoint.month, piece.author if piece else viewpoint.me, request.POST or None, instance=piece)
    if form.is_valid() and "preview" not in request.POST:
        form.save()
        messages.success(request, "Your piece has gone to the editor.")
        return redirect("turns:press", viewpoint.campaign.slug)
    preview = article(form.instance) if form.is_valid() else None
    page = Paginator(pieces_by(viewpoint.visit), A_PAGE).get_page(request.GET.get("page"))
    return viewpoint.render(request, "turns/press/press.html", form=form, article=preview, page=page)


@require_POST
@game_page(needs="player")
def withdraw(request: HttpRequest, viewpoint: Viewpoint, number: int) -> HttpResponseBase:
    piece = get_object_or_404(still_his(viewpoint.visit), pk=number)
    require_unchanged(request, piece.as_read, f"“{piece}”")
    piece.delete()
    messages.success(request, "Withdrawn.")
    return redirect("turns:press", viewpoint.campaign.slug)
