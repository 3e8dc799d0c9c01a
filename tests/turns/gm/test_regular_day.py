from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from turns.gm import deadlines
from turns.gm.desk import Desk
from turns.lifecycle import publishing, resolving
from turns.models import Turn
from turns.sheet import closing

FRIDAY = datetime(2027, 1, 15, 17, tzinfo=UTC)


@pytest.mark.parametrize(
    ("extension", "closed", "published", "next_deadline"),
    [
        pytest.param(0, -5, -5, 0, id="resolved on Sunday"),
        pytest.param(0, -1, -1, 7, id="resolved on Thursday"),
        pytest.param(0, 0, 5, 14, id="reviewed until Wednesday"),
        pytest.param(2, 2, 2, 7, id="extended to Sunday"),
        pytest.param(14, 14, 14, 21, id="extended by a fortnight"),
    ],
)
def test_a_friday_campaign_stays_on_fridays(gm, campaign, open_turn, extension, closed, published, next_deadline):
    Turn.objects.update(deadline=FRIDAY)
    with time_machine.travel(FRIDAY - timedelta(days=6)):
        if extension:
            deadlines.extend(Desk(gm, open_turn), extension, seen=FRIDAY)
    with time_machine.travel(FRIDAY + timedelta(days=closed)):
        closing.close(open_turn.pk)
        resolving.play(open_turn.pk)
    with time_machine.travel(FRIDAY + timedelta(days=published)):
        publishing.publish(open_turn.pk)
    assert campaign.turns.current().get().deadline == FRIDAY + timedelta(days=next_deadline)
