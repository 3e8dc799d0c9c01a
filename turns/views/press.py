from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from arcadia.limits import rate_limit
from characters.viewing import Sight, game_page
from turns.models.press import Letter
from turns.press.column import article
from turns.press.forms import LetterForm, PieceForm
from turns.press.papers import letters_of, pieces_by, still_his

A_PAGE = 20


@rate_limit(60, methods=("POST",))
@game_page(needs="player")
def press(request: HttpRequest, sight: Sight, number: int | None = None) -> HttpResponseBase:
    if sight.me is None:
        return redirect(sight.campaign)
    piece = None if number is None else get_object_or_404(still_his(sight.visit), pk=number)
    form = PieceForm(sight.month, piece.author if piece else sight.me, request.POST or None, instance=piece)
    if form.is_valid() and "preview" not in request.POST:
        form.save()
        messages.success(request, "Your piece has gone to the editor.")
        return redirect("turns:press", sight.campaign.slug)
    preview = article(form.instance) if form.is_valid() else None
    page = Paginator(pieces_by(sight.visit), A_PAGE).get_page(request.GET.get("page"))
    return sight.render(request, "turns/press/press.html", form=form, article=preview, page=page)


@require_POST
@game_page(needs="player")
def withdraw(request: HttpRequest, sight: Sight, number: int) -> HttpResponseBase:
    get_object_or_404(still_his(sight.visit), pk=number).delete()
    messages.success(request, "Withdrawn.")
    return redirect("turns:press", sight.campaign.slug)


@rate_limit(20, methods=("POST",))
@game_page(needs="player")
def letters(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    form = sight.me and LetterForm(sight.month, sight.me, request.POST or None, initial={"to": request.GET.get("to")})
    if form and form.is_valid():
        messages.success(request, f"Your letter is with {form.save().to}.")
        return redirect("turns:letters", sight.campaign.slug)
    page = Paginator(letters_of(sight.visit), A_PAGE).get_page(request.GET.get("page"))
    shown = [letter.pk for letter in page if not letter.read]
    Letter.objects.filter(pk__in=shown, to__player=sight.visit.account).update(read=True)
    return sight.render(request, "turns/press/letters.html", form=form, page=page)
