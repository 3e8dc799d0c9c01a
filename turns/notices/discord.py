"""Posts to a Discord webhook, within Discord's documented limits."""

import re
from http import HTTPStatus
from typing import Any

import httpx
import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.text import Truncator

from turns.models.notices import Notice, Webhook, validate_webhook
from turns.notices.sending import UndeliveredError, retry_after

#: Discord takes 2,000 characters. Escaping can double a text, and the link needs room too.
LONGEST_SUBJECT, LONGEST_BODY = 250, 550
TIMEOUT = 5
HEADERS = {"User-Agent": f"DiscordBot ({settings.SITE_URL}, 1)"}
#: Discord counts these against the server's address, and says never to use a webhook again after a 404.
GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
#: Discord's code for a post to a forum channel that neither names a thread nor starts one.
NEEDS_A_THREAD = 220001
LONGEST_THREAD_NAME = 100


class Refusal(msgspec.Struct):
    code: int = 0
    message: str = ""

    @classmethod
    def of(cls, response: httpx.Response) -> "Refusal":
        try:
            return msgspec.json.decode(response.content, type=cls)
        except msgspec.DecodeError:
            return cls()


def as_text(words: str, longest: int) -> str:
    return re.sub(r"([\\*_~`|<>\[\]#@:-])", r"\\\1", Truncator(words).chars(longest)[:longest])


def endpoint(webhook: Webhook) -> httpx.URL:
    """Older versions of the API give `Retry-After` in milliseconds; and without `wait`, a lost message is no error."""
    url = re.sub(r"/api(/v\d+)?/webhooks/", "/api/v10/webhooks/", webhook.url, count=1)
    return httpx.URL(url).copy_set_param("wait", "true")


def deliver(notice: Notice) -> None:
    webhook = Webhook.objects.filter(campaign=notice.campaign_id, active=True).first()
    if webhook is None:
        raise UndeliveredError("The campaign’s webhook is switched off.", final=True)
    content = f"**{as_text(notice.subject, LONGEST_SUBJECT)}**\n{as_text(notice.body, LONGEST_BODY)}\n{notice.link}"
    message = {"content": content, "allowed_mentions": {"parse": []}}
    try:
        validate_webhook(webhook.url)  # The operator may have changed his mind since it was saved.
        response = post(webhook, message)
        if Refusal.of(response).code == NEEDS_A_THREAD:
            response = post(webhook, message | {"thread_name": Truncator(notice.subject).chars(LONGEST_THREAD_NAME)})
    except (ValidationError, httpx.InvalidURL) as error:
        raise UndeliveredError("This site does not allow that webhook’s address.", final=True) from error
    except httpx.HTTPError as error:
        raise UndeliveredError(f"Discord could not be reached ({type(error).__name__}).") from error
    judge(response, webhook)


def post(webhook: Webhook, message: dict[str, Any]) -> httpx.Response:
    return httpx.post(endpoint(webhook), json=message, headers=HEADERS, timeout=TIMEOUT)


def judge(response: httpx.Response, webhook: Webhook) -> None:
    status = response.status_code
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = retry_after(response.headers.get("Retry-After", ""))
        until = timezone.now() + wait
        # The limit is the webhook's, so the campaign's other posts wait too.
        Notice.objects.for_discord().filter(campaign=webhook.campaign_id, due__lt=until).update(due=until)
        raise UndeliveredError("Discord asked us to slow down.", wait=wait)
    if status in GONE:
        Webhook.objects.filter(pk=webhook.pk).update(active=False)
        raise UndeliveredError(f"Discord no longer knows the webhook ({status}), so it is switched off.", final=True)
    if not response.is_success:
        reason = f"Discord answered {status}. {Refusal.of(response).message}".strip()
        raise UndeliveredError(reason, final=not response.is_server_error)
