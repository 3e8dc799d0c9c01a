import pytest
from django.urls import reverse

from tests.writes.forms import form_on
from turns.gm import rulings
from turns.gm.desk import Desk
from turns.lifecycle import resolving
from turns.models import Orders, Report
from turns.sheet import closing


@pytest.mark.parametrize("answered", [True, False])
def test_the_gm_is_warned_and_the_player_told_of_a_special_order_with_no_answer(
    gm, gm_client, campaign, open_turn, armand, answered
):
    Orders.objects.create(turn=open_turn, character=armand, document='{"special":"I rob the Louvre."}')
    if answered:
        rulings.answer_special(Desk(gm, open_turn), armand, "You do not.")
    closing.close(open_turn.pk)
    resolving.play(open_turn.pk)
    desk = reverse("admin:desk", args=[campaign.pk])
    warned = "You have not answered the special order of Armand." in gm_client.get(desk).text
    form_on(gm_client, desk, "Publish").send()
    told = "The GM did not answer your special order" in Report.objects.get().document
    assert (warned, told) == (not answered, not answered)
