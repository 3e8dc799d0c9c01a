import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages

log = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]  # allauth publishes no types
    def can_delete_email(self, email_address: Any) -> bool:
        return bool(email_address.email != email_address.user.email)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A mail server that is down should not turn a finished sign-up into an error page."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            log.exception("Could not send %s.", template_prefix)
            messages.error(self.request, "The site could not send you mail just now. Ask for it again later.")
