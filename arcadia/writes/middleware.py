from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect

from arcadia.writes import receipts, stamps, unsent


class SafeWrites:
    """It comes before the session's middleware, so that an answer is kept with its cookies and its messages."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if sending := vars(request).get("first_sending"):
            sending.answered(request, response)
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        try:
            stamp = stamps.stamp_of(request)
            if stamp.user is not None and stamp.user != request.user.pk:
                return self.from_another(request, stamp.user)
            if sending := receipts.sending_of(request):
                if answer := sending.earlier_answer():
                    return answer
                vars(request)["first_sending"] = sending
            stamps.require_same_month(stamp)
        except (stamps.StaleError, receipts.UnansweredError) as error:
            return self.process_exception(request, error)
        self.forget_if_sent(request)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, stamps.StaleError):
            return unsent.hand_back(request, unsent.unsent_of(request, None), str(error), changes=error.changes)
        if isinstance(error, receipts.UnansweredError):
            if receipts.FIELD not in request.POST:
                return JsonResponse({"detail": str(error)}, status=409)
            why = f"{error} Look whether it was done before you send it again."
            return unsent.hand_back(request, unsent.unsent_of(request, None), why, heading="Sent already")
        if isinstance(error, Http404) and stamps.FIELD in request.POST:
            why = "What that page was about is no longer there."
            return unsent.hand_back(request, unsent.unsent_of(request, None), why, status=404)
        return None

    def from_another(self, request: HttpRequest, drawn_for: int) -> HttpResponse:
        """The page was drawn for somebody who is not the one signed in."""
        if request.user.is_authenticated:
            nothing = unsent.unsent_of(request, None) | {"fields": []}
            return unsent.hand_back(request, nothing, f"That page was not opened by {request.user}, who is signed in.")
        if request.resolver_match and request.resolver_match.url_name in ("account_logout", "delete_account"):
            return redirect("front_page")
        return unsent.keep_until_signed_in(request, drawn_for)

    def forget_if_sent(self, request: HttpRequest) -> None:
        if (
            receipts.FIELD in request.POST
            and request.session.get(unsent.WAITING, {}).get("action") == request.get_full_path()
        ):
            del request.session[unsent.WAITING]
