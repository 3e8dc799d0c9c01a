from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.viewing import Viewpoint, game_page
from turns.sheet import history
from turns.sheet.current import CurrentSheet
from turns.sheet.wording import differences


@require_safe
@never_cache
@game_page(needs="player")
def earlier_sheets(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return redirect("turns:birth", viewpoint.campaign.slug)
    if viewpoint.visit.read_only:
        raise PermissionDenied("Only its player sees the earlier versions of a sheet.")
    current = CurrentSheet(viewpoint, viewpoint.me)
    saved, questions = current.draft(), {each.key: each.text for each in current.post.received}
    compared = [
        (each, differences(saved, each.read(), viewpoint.month, questions))
        for each in history.versions_of(current.turn, current.man)
    ]
    versions = [(version, changes) for version, changes in compared if changes]
    return viewpoint.render(request, "turns/sheet/history.html", current=current, versions=versions)
