"""A form whose subject another has changed since it was drawn."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.urls import reverse

from characters.models import Character
from tests.arcadia.factories import MembershipFactory
from tests.playing import order
from tests.turns.sheet.table import save
from tests.writes.forms import form_on
from turns.lifecycle.opening import found
from turns.models import Report
from turns.models.press import Piece


@pytest.fixture
def armand(paris):
    return Character.objects.get(key="Armand")


@pytest.fixture
def piece(armand):
    return Piece.objects.create(author=armand, title="Ode", text="Sweet.")


def rewrite(client, piece, text):
    form_on(client, f"/c/paris/press/{piece.pk}/", "Send to the editor").send(text=text)


def told(man):
    return " ".join(entry.text for entry in Report.objects.get(character=man).entries())


@pytest.mark.parametrize("way", ["desk", "list", "page"])
def test_the_gm_neither_approves_nor_overwrites_what_he_has_not_read(desk, piece, gm_client, player_client, way):
    page, saying, typed = {
        "desk": (desk, "Approve", {"approve": ""}),
        "list": ("/admin/turns/piece/", "Approve", {"_selected_action": piece.pk, "index": 0}),
        "page": (f"/admin/turns/piece/{piece.pk}/change/", "Verdict", {"verdict": "approved"}),
    }[way]
    form = form_on(gm_client, page, saying)
    form.fields["action"] = "approve"
    rewrite(player_client, piece, "Libel.")
    assert form.send(**typed).status_code == 409
    assert list(Piece.objects.values_list("text", "verdict")) == [("Libel.", "waiting")]
    form = form_on(gm_client, page, saying)
    form.fields["action"] = "approve"
    form.send(**typed)
    assert list(Piece.objects.values_list("text", "verdict")) == [("Libel.", "approved")]


def test_an_author_is_shown_what_his_other_tab_wrote(piece, player_client):
    form = form_on(player_client, f"/c/paris/press/{piece.pk}/", "Send to the editor")
    withdrawal = form_on(player_client, "/c/paris/press/", "for good")
    rewrite(player_client, piece, "Sour.")
    page = form.send(text="Bitter.")
    assert (page.context["changes"], "Bitter." in page.context["typed"]) == ([("Text", "Sweet.", "Sour.")], True)
    assert (withdrawal.send().status_code, Piece.objects.get().text) == (409, "Sour.")


def test_his_words_come_back_if_the_piece_has_gone(piece, player_client):
    form = form_on(player_client, f"/c/paris/press/{piece.pk}/", "Send to the editor")
    piece.delete()
    assert "An hour’s work." in form.send(text="An hour’s work.").context["typed"]


def test_a_special_order_that_is_rewritten_is_asked_again(desk, armand, gm_client, next_month):
    save(armand, {"special": "May I buy a parrot?"})
    stale = form_on(gm_client, f"{desk}special/Armand/", "Answer")
    form_on(gm_client, f"{desk}special/Armand/", "Answer").send(text="You may.")
    assert gm_client.get(desk).context["queue"].specials == []
    save(armand, {"special": "May I be King?"})
    assert [text for _, text in gm_client.get(desk).context["queue"].specials] == ["May I be King?"]
    assert stale.send(text="By all means.").status_code == 409
    next_month()
    assert "You may." not in told(armand)


def test_a_cause_is_judged_on_the_reason_that_the_gm_read(desk, armand, gm_client, next_month):
    save(armand, {"affairs": [order("challenge", opponent="Blaise", reason="He struck me")]})
    stale = form_on(gm_client, desk, "He has cause")
    form_on(gm_client, desk, "He has cause").send(answer="accept")
    save(armand, {"affairs": [order("challenge", opponent="Blaise", reason="His hat")]})
    assert len(gm_client.get(desk).context["queue"].causes) == 1
    stale.send(answer="accept")
    next_month()
    assert "lacked cause" in told(armand)


def test_a_stale_extension_says_that_it_did_nothing(desk, paris, gm_client):
    was, stale = paris.turns.get().deadline, form_on(gm_client, desk, "Extend")
    form_on(gm_client, desk, "Extend").send(days=2, follow=True)
    [message] = stale.send(days=5, follow=True).context["messages"]
    assert str(message).startswith("Not extended")
    assert abs(paris.turns.get().deadline - was - timedelta(days=2)) <= timedelta(hours=1)


@pytest.mark.parametrize(
    ("page", "saying", "one", "other"),
    [
        ("{desk}editorial/", "wording", {"text": "First."}, {"text": "Second."}),
        ("/admin/campaigns/campaign/{campaign}/change/", "Schedule", {"turn_days": 3}, {"name": "Lutèce"}),
        ("/admin/characters/character/{campaign}.Armand/change/", "Purse", {"cash": 7}, {"horses": 2}),
        ("/accounts/", "Time zone", {"time_zone": "Europe/Paris"}, {"username": "rochefort"}),
    ],
)
def test_the_second_of_two_tabs_is_shown_what_the_first_did(desk, paris, gm_client, page, saying, one, other):
    first, second = (form_on(gm_client, page.format(desk=desk, campaign=paris.pk), saying) for _ in range(2))
    assert first.send(**one).status_code == 302
    refusal = second.send(**other)
    assert refusal.status_code == 409
    assert [after for _, _, after in refusal.context["changes"]] == [str(value) for value in one.values()]


def test_a_desks_links_stay_in_its_campaign(paris, gm, gm_client, other_campaign):
    MembershipFactory(campaign=other_campaign, user=gm, role="gm")
    found(other_campaign)
    desk = gm_client.get(reverse("admin:desk", args=[other_campaign.pk])).text
    lists = set(re.findall(r'href="(/admin/\w+/\w+/(?:\?[^"]*)?)"', desk))
    assert len(lists) > 40
    assert {link.partition("?")[2] for link in lists} == {f"campaign__id__exact={other_campaign.pk}"}
    for model in ("characters/character", "society/lady", "campaigns/auditentry", "campaigns/membership"):
        page = gm_client.get(f"/admin/{model}/?campaign__id__exact={other_campaign.pk}")
        assert {row.campaign_id for row in page.context["cl"].result_list} <= {other_campaign.pk}
    page = gm_client.get(f"/admin/characters/debt/?campaign__id__exact={other_campaign.pk}").text
    adding = gm_client.get(unescape(re.search(r'href="([^"]*/add/[^"]*)"', page)[1])).context["adminform"].form
    assert list(adding.fields["campaign"].queryset) == [other_campaign]
    assert (adding["campaign"].initial, list(adding.fields["borrower"].queryset)) == (other_campaign.pk, [])
