"""The page on which a member chooses what is pushed to each of his browsers."""

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import urlsafe_base64_decode

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.models import Membership, token
from arcadia.errors import RefusedError
from arcadia.limits import rate_limit
from turns.models.notices import PUSHED, Device
from turns.notices.announcing import notice
from turns.notices.push_keys import public_key

MOST_DEVICES = 10
AUTH_BYTES = 16
NOT_A_KEY = "Your browser gave a key that cannot be used."


class SubscriptionForm(forms.ModelForm):
    """A script fills it in with what the browser's push service gave."""

    class Meta:
        model = Device
        fields = ["name", "endpoint", "p256dh", "auth"]

    def clean_p256dh(self) -> str:
        key: str = self.cleaned_data["p256dh"]
        try:
            point = urlsafe_base64_decode(key)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError(NOT_A_KEY) from None
        if point[0] != 4:  # RFC 8291 wants it uncompressed.
            raise forms.ValidationError(NOT_A_KEY)
        return key

    def clean_auth(self) -> str:
        secret: str = self.cleaned_data["auth"]
        try:
            if len(urlsafe_base64_decode(secret)) == AUTH_BYTES:
                return secret
        except ValueError:
            pass
        raise forms.ValidationError(NOT_A_KEY)


class KindsForm(forms.ModelForm):
    class Meta:
        model = Device
        fields = list(PUSHED.values())


@transaction.atomic
def subscribe(member: Membership, form: SubscriptionForm) -> Device:
    """A browser has one subscription to a campaign, so it is taken from whoever used the browser before."""
    if not form.is_valid():
        raise RefusedError(str(next(iter(form.errors.values()))[0]))
    given = form.cleaned_data
    same = Device.objects.filter(member__campaign=member.campaign_id, endpoint=given["endpoint"])
    same.exclude(member=member).delete()
    if member.devices.exclude(endpoint=given["endpoint"]).count() >= MOST_DEVICES:
        raise RefusedError(f"You can have notices on {MOST_DEVICES} devices. Stop them on one first.")
    return member.devices.update_or_create(endpoint=given["endpoint"], defaults=given)[0]


def send_trial(device: Device) -> None:
    member = device.member
    trial = notice(member.campaign, f"trial:{token()}", member.user_id, "notices are on", "This is how they will look.")
    trial.device = device
    trial.save()


def act_on(member: Membership, request: HttpRequest) -> str:
    """Returns what to tell him."""
    if "endpoint" in request.POST:
        send_trial(subscribe(member, SubscriptionForm(request.POST)))
        return "Notices are on. A first one will come within a minute."
    device = {str(each.pk): each for each in member.devices.all()}.get(request.POST.get("device", ""))
    if device is None:
        raise RefusedError("That device gets no notices any more.")
    if "stop" in request.POST:
        device.delete()
        return f"Nothing more is pushed to {device}."
    KindsForm(request.POST, instance=device).save()
    return "Saved."


@rate_limit(20, methods=("POST",))
@campaign_page(needs="login")
def notices(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    member = visit.campaign.memberships.filter(user=visit.account).first()
    if member is None or visit.read_only:
        messages.info(request, "Notices are each member’s own affair.")
        return redirect(visit.campaign)
    if request.method == "POST":
        try:
            messages.success(request, act_on(member, request))
        except RefusedError as error:
            messages.error(request, str(error))
        return redirect(request.path)
    devices = [KindsForm(instance=each, auto_id=f"%s_{each.pk}") for each in member.devices.order_by("pk")]
    return render(request, "turns/mail/notices.html", {"devices": devices, "public_key": public_key()})
