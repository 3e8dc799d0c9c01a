"""An account has one address, `User.email`, and at most one more that waits to be confirmed."""

from allauth.account.forms import AddEmailForm
from allauth.account.models import EmailAddress
from django.db import transaction
from django.http import HttpRequest

from arcadia.accounts.models import User


class NewAddressForm(AddEmailForm):  # type: ignore[misc]  # allauth publishes no types
    def save(self, request: HttpRequest) -> EmailAddress:
        """allauth would take a present address that was never confirmed for the waiting one, and delete it."""
        EmailAddress.objects.filter(user=self.user, verified=False).exclude(email=self.user.email).delete()
        return EmailAddress.objects.add_email(request, self.user, self.cleaned_data["email"], confirm=True)


def is_anothers(address: str, user_id: int | None) -> bool:
    confirmed = EmailAddress.objects.filter(email=address.lower(), verified=True).exclude(user=user_id or 0)
    return bool(confirmed.exists() or User.objects.filter(email__iexact=address).exclude(pk=user_id or 0).exists())


@transaction.atomic
def set_address(user: User, address: str) -> None:
    """At once, for the superuser. No earlier address signs in or resets the password after this."""
    user.email = address
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
    if user.email:
        EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"primary": True})
