import re
import smtplib
from itertools import groupby

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string

from arcadia.engine.dice import derive
from turns.models import Gazette
from turns.models.notices import Notice
from turns.notices.reports import entry_in_words
from turns.notices.sending import UndeliveredError
from turns.notices.unsubscribing import Subscription

PERMANENT = 500  # SMTP's 5xx replies say not to try again; its 4xx, to try later.


def deliver(notice: Notice) -> None:
    if not (address := notice.user.email if notice.user else notice.address):
        raise UndeliveredError("The account has no address.", final=True)
    headers = {
        # The same if a worker dies between sending and noting it, so that a mailbox can drop the second copy.
        "Message-ID": f"<{derive(settings.SECRET_KEY, notice.key)}@{settings.SITE_HOST}>",
        "Auto-Submitted": "auto-generated",
    }
    if subscription := Subscription.behind(notice):
        headers["List-Unsubscribe"] = f"<{subscription.link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    context = context_of(notice)
    text = render_to_string("turns/mail/notice.txt", context)
    message = EmailMultiAlternatives(notice.subject, text, to=[address], headers=headers)
    if "edition" in context:
        message.attach_alternative(render_to_string("turns/mail/issue.html", context), "text/html")
    try:
        message.send()
    except smtplib.SMTPRecipientsRefused as error:
        [(code, words)] = error.recipients.values()
        reason = f"The mail server refused the address: {reply(code, words, address)}"
        raise UndeliveredError(reason, final=code >= PERMANENT) from error
    except smtplib.SMTPResponseException as error:
        reason = f"The mail server did not take it: {reply(error.smtp_code, error.smtp_error, address)}"
        raise UndeliveredError(reason) from error
    except OSError as error:
        raise UndeliveredError(f"The mail server did not take it: {error}") from error
    except ValueError as error:
        raise UndeliveredError("The address is not a valid one.", final=True) from error


def reply(code: int, words: bytes | str, address: str) -> str:
    """The server's own words, for the GM, who is not shown his players' addresses."""
    text = words.decode(errors="replace") if isinstance(words, bytes) else words
    return re.sub(re.escape(address), "his address", " ".join(f"{code} {text}".split()), flags=re.IGNORECASE)


def context_of(notice: Notice) -> dict[str, object]:
    entries = notice.report.entries() if notice.report else []
    stages = [
        (stage, [line for entry in each for line in entry_in_words(entry)])
        for stage, each in groupby(entries, key=lambda entry: entry.stage)
    ]
    context = {"notice": notice, "stages": stages, "subscription": Subscription.behind(notice)}
    return context | {"site": settings.SITE_URL} | issue_in(notice)


def issue_in(notice: Notice) -> dict[str, object]:
    """The notice of a gazette is mailed as the whole issue."""
    kind, _, rest = notice.key.partition(":")
    gazettes = Gazette.objects.select_related("turn__campaign").defer("rolls", "words")
    if kind != "gazette" or not (gazette := gazettes.filter(turn=int(rest.partition(":")[0])).first()):
        return {}
    address = settings.SITE_URL + gazette.turn.campaign.get_absolute_url()
    return {"edition": gazette.edition(), "month": gazette.turn.month, "address": address}
