from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase, QueryDict

from arcadia.campaigns.access import View, sign_in_first
from arcadia.errors import RefusedError
from arcadia.writes.stamps import StaleError
from characters.viewing import Viewpoint, game_page
from turns.models.talk import Kind, Post
from turns.talk.reading import readable
from turns.talk.rooms import Room, rooms_of
from turns.talk.talker import Talker

A_PAGE = 20


def talk_page(view: View) -> View:
    """Calls `view(request, talker, ...)`. What he may not read does not exist, but what he typed for it is not lost."""

    @wraps(view)
    def page(request: HttpRequest, viewpoint: Viewpoint, **arguments: Any) -> HttpResponseBase:
        if request.method == "POST" and viewpoint.visit.role is None:
            raise StaleError("Only the campaign’s members can do that.")
        try:
            return view(request, Talker(viewpoint), **arguments)
        except RefusedError as error:
            raise error if isinstance(error, StaleError) else StaleError(str(error)) from None
        except Http404:
            if request.method == "POST":
                raise StaleError("You can no longer speak there.") from None
            raise

    return or_sign_in(game_page(page))


def or_sign_in(view: View) -> View:
    """A link in a mail may be followed by someone who is signed out."""

    @wraps(view)
    def page(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            return view(request, **arguments)
        except Http404:
            if request.user.is_anonymous:
                return sign_in_first(request)
            raise

    return page


def show(request: HttpRequest, talker: Talker, template: str, **context: Any) -> HttpResponseBase:
    return talker.viewpoint.render(request, f"turns/talk/{template}.html", talker=talker, **context)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def room_named(talker: Talker, key: str) -> Room:
    if room := next((each for each in rooms_of(talker) if each.key == key), None):
        return room
    raise Http404


def first_post(talker: Talker, key: str) -> Post:
    """The earliest that he may read of a thread."""
    if post := readable(talker.visit).filter(thread__key=key).select_related("thread").order_by("pk").first():
        post.thread.campaign = talker.campaign
        return post
    raise Http404


def heading(talker: Talker, first: Post) -> str:
    if first.thread.kind != Kind.LETTERS:
        return first.heading
    parties, own = first.thread.parties, talker.viewpoint.viewer
    names = [name for key, name in sorted(parties.items()) if key != own]
    return " and ".join(names)
