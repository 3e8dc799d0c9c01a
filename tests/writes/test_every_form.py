"""What a form gets by holding `{% csrf_token %}`."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from threading import Barrier

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from arcadia.models import Receipt
from arcadia.tasks import clear_receipts
from arcadia.writes import receipts
from characters.models import Character
from tests.talking import all_letters
from tests.writes.forms import form_on, forms_in
from turns.models.tokens import Token

LETTERS = "/c/paris/letters/"


def sign_in(client, user, going_to="/unsent/"):
    user.set_password("a long password")
    user.save()
    return form_on(client, f"/accounts/login/?next={going_to}").send(
        login=user.email, password="a long password", follow=True
    )


def test_every_form_in_the_templates_is_stamped(settings):
    stamped = re.compile(r"{% (csrf_token|stamp|unstamped)\b|turns/desk/guard.html")
    forms = [
        (path.name, form)
        for path in Path(settings.ASSETS, "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*(?:method="post"|hx-post).*?</form>', path.read_text(), re.S | re.I)
    ]
    assert len(forms) > 30
    assert [name for name, form in forms if not stamped.search(form)] == []


def test_a_double_tap_sends_one_letter_and_gets_one_answer(paris, player_client):
    form = form_on(player_client, LETTERS, "Seal")
    first = form.send(to="Blaise", text="Dawn.")
    del player_client.cookies["messages"]  # The browser gave up on the first.
    second = form.send(to="Blaise", text="Dawn.", follow=True)
    assert second.redirect_chain == [(first.url, 302)]
    assert [message.level_tag for message in second.context["messages"]] == ["success"]
    assert all_letters().count() == 1


def test_the_same_form_with_other_words_is_another_letter(paris, player_client):
    form = form_on(player_client, LETTERS, "Seal")
    form.send(to="Blaise", text="Dawn.")
    form.send(to="Blaise", text="No, noon.")
    form_on(player_client, LETTERS, "Seal").send(to="Blaise", text="Dawn.")
    assert all_letters().count() == 3


def test_a_form_with_no_stamp_is_taken_each_time(paris, player_client):
    for _ in range(2):
        player_client.post(LETTERS, {"to": "Blaise", "text": "Dawn."})
    assert all_letters().count() == 2


@pytest.mark.django_db(transaction=True)
def test_four_at_once_add_rivals_once(desk, gm, gm_client, client_of):
    form, together = form_on(gm_client, desk, "Add rivals"), Barrier(4)

    def tap(client):
        together.wait()
        try:
            answer = form.send(client, count=3)
            return answer.status_code, answer.cookies["messages"].value
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        answers = set(threads.map(tap, [client_of(gm) for _ in range(4)]))
    assert [status for status, _ in answers] == [302]
    assert Character.objects.count() == 2 + 3


def test_a_sending_whose_process_died_is_not_done_blindly(paris, player_client, monkeypatch):
    monkeypatch.setattr(receipts, "SECONDS_OF_PATIENCE", 0)
    form = form_on(player_client, LETTERS, "Seal")
    form.send(to="Blaise", text="At dawn.")
    Receipt.objects.update(answer=b"")
    page = form.send(to="Blaise", text="At dawn.")
    assert (page.status_code, "At dawn." in page.context["typed"], all_letters().count()) == (409, True, 1)


def test_a_kept_answer_cannot_be_read_and_is_forgotten_in_a_day(player_client):
    form = form_on(player_client, "/accounts/tokens/", "Make a token")
    secret = form.send(name="bot").context["secret"]
    assert secret in form.send(name="bot").text
    assert secret.encode() not in bytes(Receipt.objects.get().answer)
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        clear_receipts()
    assert (Token.objects.count(), Receipt.objects.count()) == (1, 0)


def test_a_double_tap_on_sign_up_signs_him_in(client, db):
    form = form_on(client, "/accounts/signup/")
    typed = {"email": "eve@example.com", "username": "eve", "password1": "a long password"}
    form.send(Client(), **typed)
    form.send(**typed)
    assert client.get("/accounts/").status_code == 200


def test_a_call_with_an_idempotency_key_is_done_once(paris, player, client):
    token = Token(user=player, name="bot").issue()

    def call(key):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
        letter = {"to": "Blaise", "text": "Dawn."}
        return client.post("/api/v1/campaigns/paris/letters/", letter, "application/json", headers=headers)

    first, again, _ = call("1"), call("1"), call("2")
    assert (again.status_code, again.json(), all_letters().count()) == (201, first.json(), 2)


def test_a_page_of_last_month_is_refused_with_what_he_wrote(paris, player_client, next_month):
    form = form_on(player_client, "/c/paris/leave/")
    next_month()
    page = form.send(words="I am off.")
    assert page.status_code == 409
    assert "That page was for January 1626, and it is now February 1626." in page.text
    assert page.context["typed"] == ["I am off."]


def test_what_he_sent_after_his_sign_in_expired_waits_for_him(paris, player, player_client):
    form = form_on(player_client, LETTERS, "Seal")
    player_client.logout()
    asked = form.send(to="Blaise", text="At dawn, sir.", follow=True)
    assert "At dawn" not in asked.text + str(player_client.cookies)
    (again,) = forms_in(sign_in(player_client, player))
    again.send()
    assert all_letters().get().text == "At dawn, sir."
    assert player_client.get("/unsent/").url == "/"


def test_the_next_user_of_the_browser_neither_reads_nor_sends_it(paris, player_client, rival_player):
    form = form_on(player_client, LETTERS, "Seal")
    player_client.logout()
    form.send(to="Blaise", text="At dawn, sir.")
    assert "At dawn" not in sign_in(player_client, rival_player).text
    refusal = form.send(to="Armand", text="At dawn, sir.")
    assert (refusal.status_code, "At dawn" in refusal.text, all_letters().count()) == (409, False, 0)


def test_a_form_outdated_by_signing_in_again_can_be_sent_on(paris, player):
    client = Client(enforce_csrf_checks=True)
    sign_in(client, player, "/")
    form = form_on(client, LETTERS, "Seal")
    client.logout()
    sign_in(client, player, "/")
    (again,) = forms_in(form.send(to="Blaise", text="At dawn."))
    again.send()
    assert all_letters().get().text == "At dawn."
    assert forms_in(client.post(LETTERS, {"to": "Blaise", "text": "Forged."})) == []
