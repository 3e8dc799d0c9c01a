"""Against a mock push service on a free loopback port, which holds the browser's key and so can read what it gets."""

import json
import secrets
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import time_machine
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from tests.writes.forms import form_on
from turns import tasks
from turns.models.notices import Device, MailChoices, Notice, validate_push_endpoint
from turns.notices import push
from turns.sheet.saving import save_sheet

NOTICES = "/c/paris/notices/"


def point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Service(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin, self.status, self.received = f"http://127.0.0.1:{self.server_port}", 201, []
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    @property
    def subscription(self):
        keys = {"p256dh": urlsafe_base64_encode(self.public), "auth": urlsafe_base64_encode(self.auth)}
        return {"endpoint": f"{self.origin}/push/abc", **keys}

    def decrypted(self, body):
        """As RFC 8291, section 3.4, and RFC 8188, section 2, have it."""
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), point(sender))
        material = HKDF(hashes.SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(hashes.SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(hashes.SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))

    def messages(self):
        """Those that the outbox now sends."""
        self.received.clear()
        tasks.send_pushes()
        return [self.decrypted(body) for _, body in self.received]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.status)
        self.send_header("Retry-After", "600")
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(settings, monkeypatch, armand):
    """Armand's browser is subscribed to it, and has had its trial notice."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Service() as server:
        settings.PUSH_ORIGINS = [server.origin]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        form_on(armand.client, NOTICES, "Turn on").send(**server.subscription)
        try:
            assert [each["title"] for each in server.messages()] == ["Paris: notices are on"]
            yield server
        finally:
            server.shutdown()


def test_a_letter_is_pushed_without_its_words_and_is_not_mailed(service, blaise, armand, mailoutbox):
    blaise.write("Armand", "At dawn.")
    [message] = service.messages()
    assert (message["title"], message["body"]) == ("Paris: a letter from Blaise", "")
    assert armand.reads(message["link"]) == ["At dawn."]
    tasks.send_mail()
    assert (service.messages(), mailoutbox) == ([], [])


def test_it_is_signed_with_the_key_that_the_page_gave_the_browser(service, armand):
    [(headers, _)] = service.received
    token, key = (part.partition("=")[2] for part in headers["Authorization"].removeprefix("vapid ").split(","))
    signed, _, signature = token.rpartition(".")
    raw = urlsafe_base64_decode(signature)
    signature = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    assert key == armand.client.get(NOTICES).context["public_key"]
    point(urlsafe_base64_decode(key)).verify(signature, signed.encode(), ec.ECDSA(hashes.SHA256()))
    assert json.loads(urlsafe_base64_decode(signed.split(".")[1]))["aud"] == service.origin


def test_a_petition_a_deadline_and_the_gazette_are_pushed_to_one_who_wants_no_mail(paris, service, player, next_month):
    MailChoices.objects.create(user=player, silence=True)
    save_sheet(
        paris, "Blaise", {"affairs": [{"do": "lend", "to": "Armand", "amount": 10}]}, month=paris.month, version=0
    )
    with time_machine.travel(paris.turns.get().deadline - timedelta(hours=3)):
        tasks.remind()
        next_month()
        tasks.send_mail()
        titles = [each["title"].partition(".")[0] for each in service.messages()]
    assert titles == ["Paris: your orders are missing", "Paris: a petition for Armand", "Paris: January 1626"]


def test_each_kind_can_be_turned_off(service, armand, blaise, the_gm):
    form = form_on(armand.client, NOTICES, "Stop them all")
    del form.fields["letters"]
    form.send()
    blaise.write("Armand", "At dawn.")
    the_gm.begin("announcements", "🗡️" * 50, "🗡️" * 3000)
    assert [each["title"] for each in service.messages()] == ["Paris: " + "🗡️" * 50]
    assert len(service.received[0][1]) <= 4096


@pytest.mark.parametrize(
    ("status", "devices", "retried"), [(410, 0, 0), (403, 1, 0), (429, 1, 1), (503, 1, 1), (307, 1, 0)]
)
def test_what_the_service_answers_is_heeded_but_for_a_redirect(service, blaise, status, devices, retried):
    service.status = status
    blaise.write("Armand", "At dawn.")
    assert (len(service.messages()), Device.objects.count()) == (1, devices)
    for minutes, sent in ((9, 0), (11, retried)):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            assert len(service.messages()) == sent


def test_the_gm_does_not_learn_from_the_outbox_who_has_had_a_letter(service, blaise, the_gm, desk, player):
    service.status = 503
    blaise.write("Armand", "At dawn.")
    service.messages()
    assert list(the_gm.client.get("/admin/turns/notice/").context["cl"].queryset) == []
    assert "Undelivered" not in the_gm.sees(desk)
    assert "letter" not in the_gm.sees(f"/admin/campaigns/membership/{player.memberships.get().pk}/delete/")


def test_a_browser_tells_only_its_latest_user_and_nobody_who_has_left(service, armand, blaise):
    form_on(blaise.client, NOTICES, "Turn on").send(**service.subscription)
    assert [each.member.user for each in Device.objects.all()] == [blaise.user]
    form_on(blaise.client, "/c/paris/leave/").send()
    assert (Device.objects.count(), service.messages()) == (0, [])


@pytest.mark.parametrize("spoilt", [{"p256dh": "AAAA"}, {"p256dh": "é"}, {"auth": "AAAA"}, {"auth": ""}])
def test_a_key_that_cannot_be_used_is_refused(service, blaise, spoilt):
    page = form_on(blaise.client, NOTICES, "Turn on").send(**service.subscription | spoilt, follow=True)
    assert [message.level_tag for message in page.context["messages"]] == ["error"]
    assert not Device.objects.filter(member__user=blaise.user).exists()


class TestOtherHosts:
    """Only the check is asked. Nothing here can make a connection."""

    @pytest.mark.parametrize(
        "address",
        [
            "https://fcm.googleapis.com/fcm/send/a:b-c_d",
            "https://updates.push.services.mozilla.com/wpush/v2/abc",
            "https://web.push.apple.com/abc",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
        ],
    )
    def test_the_browser_makers_are_allowed(self, address):
        assert validate_push_endpoint(address) is None

    @pytest.mark.parametrize(
        "address",
        [
            "https://push.invalid/abc",
            "http://fcm.googleapis.com/abc",
            "https://fcm.googleapis.com:8443/abc",
            "https://fcm.googleapis.com.invalid/abc",
            "https://fcm.googleapis.com@push.invalid/abc",
            "https://push.invalid/.push.apple.com/abc",
            "https://push.invalid\\.push.apple.com/abc",
            "https://web.push.apple.com/abc\n",
        ],
    )
    def test_any_other_is_refused(self, address):
        with pytest.raises(ValidationError):
            validate_push_endpoint(address)

    def test_one_that_is_no_longer_allowed_is_neither_taken_nor_called(self, service, settings, monkeypatch, blaise):
        settings.PUSH_ORIGINS = []
        monkeypatch.setattr(push, "post", lambda *_: pytest.fail("It was called."))
        page = form_on(blaise.client, NOTICES, "Turn on").send(**service.subscription, follow=True)
        assert "This site does not push to your browser’s service." in page.text
        blaise.write("Armand", "At dawn.")
        tasks.send_pushes()
        assert Notice.objects.get(sent_at=None).error == "This site does not push to that address."
