"""Web Push (RFC 8030). The service carries a message that only the player's browser can decrypt."""

from datetime import timedelta
from http import HTTPStatus

import msgspec
import requests
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from pywebpush import WebPushException, webpush

from turns.models.notices import Device, Notice, validate_push_endpoint
from turns.notices.push_keys import private_key
from turns.notices.sending import UndeliveredError, retry_after

#: With a link, these fit the 4,096 bytes that every service must take.
LONGEST_TITLE, LONGEST_BODY = 200, 300
TIMEOUT = 5
#: How long the service keeps it for a phone that is off. A reminder is no use after its deadline.
KEPT, REMINDER_KEPT = timedelta(days=3), timedelta(hours=12)
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def message(notice: Notice) -> bytes:
    title, body = Truncator(notice.subject).chars(LONGEST_TITLE), Truncator(notice.body).chars(LONGEST_BODY)
    # The tag makes a second copy replace the first.
    shown = {"title": title[:LONGEST_TITLE], "body": body[:LONGEST_BODY], "link": notice.link, "tag": str(notice.pk)}
    return msgspec.json.encode(shown)


def deliver(notice: Notice) -> None:
    if (device := notice.device) is None:
        raise UndeliveredError("It is for no device.", final=True)
    try:
        validate_push_endpoint(device.endpoint)  # The operator may have changed his mind since it was saved.
        post(device, message(notice), REMINDER_KEPT if notice.kind == "reminder" else KEPT)
    except (ValidationError, requests.TooManyRedirects) as error:
        raise UndeliveredError("This site does not push to that address.", final=True) from error
    except requests.RequestException as error:
        raise UndeliveredError(f"The push service could not be reached ({type(error).__name__}).") from error
    except WebPushException as error:
        status = error.status_code or 0
        if status in GONE:
            device.delete()
        passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        reason = f"The push service answered {status}."
        raise UndeliveredError(reason, final=not passing, wait=retry_after(error.retry_after or "")) from error


def post(device: Device, content: bytes, kept: timedelta) -> None:
    with requests.Session() as session:
        session.max_redirects = 0
        webpush(
            {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
            content,
            vapid_private_key=private_key(),
            vapid_claims={"sub": f"https://{settings.SITE_HOST}"},
            ttl=int(kept.total_seconds()),
            timeout=TIMEOUT,
            requests_session=session,
        )
