import re
import socket

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client

from arcadia.accounts.models import User
from tests.arcadia.factories import PASSWORD
from turns.lifecycle.births import enrol
from turns.lifecycle.opening import found
from turns.models import Report
from turns.models.attendance import players_in
from turns.notices.announcing import tell_players
from turns.sheet.repeating import set_standing_orders
from turns.sheet.saving import save_sheet
from turns.simulation import campaigns

NEWCOMER = {"email": "eloise@example.org", "username": "Éloïse", "password1": PASSWORD}


def link_in(mail):
    return re.search(r"http://testserver(/accounts/\S+)", mail.body)[1]


def test_a_newcomer_signs_up_and_signs_in_by_his_address(client, db):
    client.post("/accounts/signup/", NEWCOMER)
    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous
    client.post("/accounts/login/", {"login": "Eloise@Example.org", "password": PASSWORD})
    assert get_user(client).username == "Éloïse"


def test_signing_up_survives_a_mail_server_that_is_down(client, db, settings):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = not_listening.getsockname()
        page = client.post("/accounts/signup/", NEWCOMER, follow=True)
    assert get_user(client).is_authenticated
    assert "could not send you mail" in page.text


def test_a_forgotten_password_is_reset_by_mail(client, player, mailoutbox):
    client.post("/accounts/password/reset/", {"email": player.email})
    client.post(
        client.get(link_in(mailoutbox[0])).url, {"password1": "one for all 1626", "password2": "one for all 1626"}
    )
    player.refresh_from_db()
    assert player.check_password("one for all 1626")


def test_guessing_a_password_is_stopped_after_five_tries(client, player):
    for _ in range(5):
        client.post("/accounts/login/", {"login": player.email, "password": "a guess"})
    page = client.post("/accounts/login/", {"login": player.email, "password": PASSWORD})
    assert "Too many failed login attempts" in page.text
    assert get_user(client).is_anonymous


def test_a_new_address_counts_once_it_is_confirmed(client, db, mailoutbox):
    client.post("/accounts/signup/", NEWCOMER)
    client.post(link_in(mailoutbox[-1]))
    client.post("/accounts/email/", {"email": "new@example.org", "action_add": ""})
    assert User.objects.get().email == "eloise@example.org"
    client.post(link_in(mailoutbox[-1]))
    assert User.objects.get().email == "new@example.org"


def test_an_address_mistyped_at_sign_up_can_be_put_right(client, db, mailoutbox):
    client.post("/accounts/signup/", NEWCOMER | {"email": "elosie@example.org"})
    client.post("/accounts/email/", {"email": "eloise@example.org", "action_add": ""})
    client.post(link_in(mailoutbox[-1]))
    client.post("/accounts/logout/")
    client.post("/accounts/login/", {"login": "eloise@example.org", "password": PASSWORD})
    assert get_user(client).email == "eloise@example.org"


def test_a_user_sets_a_real_time_zone_and_a_name_of_his_own(player, player_client, rival_player):
    refused = player_client.post("/accounts/", {"username": "BOB", "time_zone": "Mars/Olympus"})
    assert list(refused.context["form"].errors) == ["username", "time_zone"]
    player_client.post("/accounts/", {"username": "alice", "time_zone": "Asia/Tokyo"})
    player.refresh_from_db()
    assert player.time_zone == "Asia/Tokyo"


def test_deleting_an_account_takes_its_password(player, player_client):
    player_client.post("/accounts/delete/", {"password": "a guess"})
    assert User.objects.count() == 1
    player_client.post("/accounts/delete/", {"password": PASSWORD})
    assert User.objects.count() == 0


@pytest.mark.parametrize("by", ["himself", "the superuser", "the superuser, from the list"])
def test_a_deleted_accounts_character_stays_with_no_orders(campaign, player, player_client, admin_client, by):
    turn = found(campaign)
    armand = enrol(campaign, "Armand", player)
    campaign.refresh_from_db()
    loan = {"affairs": [{"do": "borrow", "amount": 77}]}
    save_sheet(campaign, armand.key, loan, month=turn.month, version=0)
    set_standing_orders(campaign, armand.key, loan)
    tell_players(campaign, "News", "Hello")

    if by == "himself":
        player_client.post("/accounts/delete/", {"password": PASSWORD})
    elif by == "the superuser":
        admin_client.post(f"/admin/accounts/user/{player.pk}/delete/", {"post": "yes"})
    else:
        chosen = {"action": "delete_selected", "_selected_action": player.pk, "post": "yes"}
        admin_client.post("/admin/accounts/user/", chosen)

    assert (list(players_in(turn)), list(campaign.notices.all())) == ([], [])
    campaigns.timed(turn)
    report = Report.objects.get()
    assert (report.character.player, "77 crowns" in report.document) == (None, False)


def test_a_campaigns_only_gm_cannot_delete_his_account(gm, gm_client):
    assert "only GM of Paris" in gm_client.post("/accounts/delete/", {"password": PASSWORD}).text
    assert User.objects.get() == gm


def signs_in(address):
    client = Client()
    client.post("/accounts/login/", {"login": address, "password": PASSWORD})
    return get_user(client).is_authenticated


def test_an_address_that_was_never_confirmed_stays_until_the_new_one_is(client, db, mailoutbox):
    client.post("/accounts/signup/", NEWCOMER)
    for address in ("typo@example.org", "new@example.org"):
        client.post("/accounts/email/", {"email": address, "action_add": ""})
    client.post("/accounts/email/", {"email": NEWCOMER["email"], "action_remove": ""})
    assert User.objects.get().email == "eloise@example.org"
    assert "<strong>new@example.org</strong> is not confirmed" in client.get("/accounts/email/").text
    client.post(link_in(mailoutbox[-1]))
    assert [User.objects.get().email, *map(str, EmailAddress.objects.all())] == ["new@example.org"] * 2


def test_a_superuser_signs_in_whatever_the_case_of_his_address(db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="jean", email="Jean.Dupont@Example.org", interactive=False)
    assert signs_in("Jean.Dupont@Example.org")


def test_an_address_changed_in_the_admin_takes_the_place_of_the_old(client, admin_client, mailoutbox, player):
    client.post("/accounts/signup/", NEWCOMER)
    client.post(link_in(mailoutbox[-1]))
    page = f"/admin/accounts/user/{User.objects.get(username='Éloïse').pk}/change/"
    fields = {"username": "Éloïse", "is_active": "on", "date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    assert "Another account signs in" in admin_client.post(page, fields | {"email": player.email.upper()}).text
    admin_client.post(page, fields | {"email": "New@example.org"})
    assert (signs_in("eloise@example.org"), signs_in("new@example.org")) == (False, True)


@pytest.mark.parametrize("changed", [{"email": "me@example.org"}, {"username": "me"}])
def test_the_demo_starts_again_after_its_player_has_changed_his_account(db, monkeypatch, capsys, changed):
    monkeypatch.setattr("turns.management.commands.demo.MONTHS", 0)
    call_command("demo")
    User.objects.filter(username="demo-player").update(**changed)
    call_command("demo")
    printed = capsys.readouterr().out.splitlines()[-1].split()[1]
    assert (User.objects.count(), printed) == (2, changed.get("email", "player@example.org"))
