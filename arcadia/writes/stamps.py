"""What a form says it saw: for whom it was drawn, in which month, and the facts that its sender relies on."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field

from django.core import signing
from django.forms import BaseForm
from django.http import HttpRequest

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.errors import RefusedError

FIELD = "_drawn"
SIGNER = signing.Signer(salt="arcadia.writes.stamps")

#: Under labels that can be shown. The browser can read them, so they hold nothing that the page may not.
Facts = Mapping[str, object]
#: What changed, how it was, and how it is.
Change = tuple[str, str, str]


class StaleError(RefusedError):
    """The page that he wrote on was out of date. Left uncaught, it is answered with the changes and his typing."""

    def __init__(self, message: str, changes: Iterable[Change] = ()) -> None:
        super().__init__(message)
        self.changes = list(changes)


@dataclass(frozen=True)
class Stamp:
    user: int | None = None
    campaign: int | None = None
    month: int | None = None
    facts: dict[str, str] = field(default_factory=dict)

    def signed(self) -> str:
        return SIGNER.sign_object(asdict(self), compress=True)

    def changes_to(self, now: Facts) -> list[Change]:
        seen = self.facts
        return [(what, seen[what], fact) for what, fact in in_words(now).items() if seen.get(what, fact) != fact]


def in_words(facts: Facts) -> dict[str, str]:
    return {what: str(fact) for what, fact in facts.items()}


def stamp_of(request: HttpRequest) -> Stamp:
    """A request with no stamp, such as a program's, claims to have seen nothing and so is never stale."""
    if request.method != "POST" or FIELD not in request.POST:
        return Stamp()
    try:
        return Stamp(**SIGNER.unsign_object(request.POST[FIELD]))
    except signing.BadSignature:
        raise StaleError("That page is too old to be sent.") from None


def require_same_month(stamp: Stamp) -> None:
    if stamp.campaign is not None and stamp.month is not None:
        now = Campaign.objects.filter(pk=stamp.campaign).values_list("month", flat=True).first()
        if now is not None and now != stamp.month:
            raise StaleError(f"That page was for {Date(stamp.month)}, and it is now {Date(now)}.")


def require_unchanged(request: HttpRequest, now: Facts, what: str = "It") -> None:
    """Refuses if these are not the facts that `{% stamp saw=… %}` was given. Call it under the write's own lock."""
    if changes := stamp_of(request).changes_to(now):
        raise StaleError(f"{what} has changed since you opened that page.", changes)


def rely_on(request: HttpRequest, now: Facts, what: str = "It") -> None:
    """For a view that both draws a form and takes it: the page is stamped with these facts, and held to them."""
    require_unchanged(request, now, what)
    vars(request)["relied_on"] = now


def relied_on(request: HttpRequest) -> Facts:
    facts: Facts = vars(request).get("relied_on", {})
    return facts


def as_drawn(form: BaseForm) -> Facts:
    """What its fields hold before he types in them."""
    return {str(field.label): "" if field.initial is None else field.initial for field in form}
