"""A second sending does nothing, and gets the answer to the first.

A sending is the same if its token, sender, address and content are. So another button of the same form, or the same
form after Back and a change of mind, is a new one.
"""

import time
import zlib
from base64 import urlsafe_b64encode
from datetime import timedelta

import msgspec
from cryptography.fernet import Fernet
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.http.response import ResponseHeaders
from django.utils import timezone
from django.utils.crypto import salted_hmac

from arcadia.errors import RefusedError
from arcadia.models import Receipt

FIELD = "_once"
HEADER = "Idempotency-Key"
KEPT_FOR = timedelta(days=1)
LARGEST_KEPT = 1024**2
SECONDS_OF_PATIENCE = 25


class UnansweredError(RefusedError):
    """The first sending is still under way, or its process died."""


class Answer(msgspec.Struct, array_like=True):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes

    @classmethod
    def of(cls, response: HttpResponse) -> "Answer":
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        return cls(response.status_code, dict(response.headers), cookies, response.content)

    def again(self) -> HttpResponse:
        response = HttpResponseRedirect("") if "Location" in self.headers else HttpResponse()
        response.status_code, response.headers, response.content = (
            self.status,
            ResponseHeaders(self.headers),
            self.content,
        )
        for cookie in self.cookies:
            response.cookies.load(cookie)
        return response


class Sending:
    def __init__(self, request: HttpRequest, token: str) -> None:
        sender = request.user.pk, request.headers.get("Authorization")
        whole = repr((token, sender, request.method, request.get_full_path(), content_of(request)))
        digest = salted_hmac("arcadia.writes.receipts", whole, algorithm="sha512").digest()
        self.key = digest[:32].hex()
        # An answer may hold a letter, a new token or a session's cookie. Only the same request can open it.
        self.cipher = Fernet(urlsafe_b64encode(digest[32:]))
        self.receipt = Receipt.objects.filter(key=self.key)

    def earlier_answer(self) -> HttpResponse | None:
        """None if this is the first, which must then be `answered`. If the first is under way, it is waited for."""
        give_up = time.monotonic() + SECONDS_OF_PATIENCE
        while not self.claim():
            while (sealed := self.receipt.values_list("answer", flat=True).first()) is not None:
                if sealed:
                    packed = zlib.decompress(self.cipher.decrypt(bytes(sealed)))
                    return msgspec.msgpack.decode(packed, type=Answer).again()
                if time.monotonic() > give_up:
                    raise UnansweredError("You have sent that already, and it has not been answered yet.")
                time.sleep(0.05)
        return None

    def claim(self) -> bool:
        try:
            with transaction.atomic():
                Receipt.objects.create(key=self.key)
        except IntegrityError:
            return False
        return True

    def answered(self, request: HttpRequest, response: HttpResponseBase) -> None:
        """What was refused or failed may be tried again. So may a download, and a page shown to a stranger."""
        done = 300 <= response.status_code < 400 or (response.status_code < 300 and request.user.is_authenticated)
        if done and isinstance(response, HttpResponse) and len(response.content) <= LARGEST_KEPT:
            packed = zlib.compress(msgspec.msgpack.encode(Answer.of(response)), level=1)
            self.receipt.update(answer=self.cipher.encrypt(packed))
        else:
            self.receipt.delete()


def sending_of(request: HttpRequest) -> Sending | None:
    if request.method not in ("POST", "PUT", "PATCH", "DELETE"):
        return None
    token = request.POST.get(FIELD) or request.headers.get(HEADER)
    return Sending(request, token) if token else None


def content_of(request: HttpRequest) -> object:
    """A form by its fields, since a browser parts them differently each time that it sends a file."""
    if request.POST or request.FILES:
        files = [(name, file.name, file.size) for name, each in request.FILES.lists() for file in each]
        return sorted(request.POST.lists()), files
    return b"" if request.content_type == "multipart/form-data" else request.body


def forget_old() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
