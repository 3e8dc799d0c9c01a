"""Rivals send their orders early in the month, so that players have time to answer their petitions."""

from django.db import transaction

from arcadia.engine import store
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.month import Month
from characters.sheet import Sheet
from turns.models import Orders, SentPetition, Turn
from turns.rivals import rivals_sheets
from turns.rules import sheets
from turns.sheet.hearing import hear_those_waiting
from turns.sheet.petitions import as_sent


@transaction.atomic
def brief_rivals(turn_id: int) -> None:
    turn = Turn.objects.locked(turn_id)
    if turn.rivals_briefed or turn.state != Turn.State.OPEN:
        return
    living = Character.objects.filter(Character.live, campaign=turn.campaign_id)
    if waiting := set(living.exclude(temperament="").exclude(orders__turn=turn).values_list("key", flat=True)):
        tables = Tables.under(turn.campaign.house_rules)
        knowledge = Knowledge(store.read(turn.campaign_id), tables, turn.campaign_id)
        written = rivals_sheets(turn.month, knowledge, tables, turn.secret_seed)
        players = set(living.filter(temperament="").values_list("key", flat=True))
        send(
            turn,
            knowledge,
            Month(turn.month, knowledge.world(), tables),
            {key: written[key] for key in written if key in waiting},
            players,
        )
        if players:
            hear_those_waiting(turn)
    turn.rivals_briefed = True
    turn.save(update_fields=["rivals_briefed"])


def send(turn: Turn, knowledge: Knowledge, month: Month, written: dict[str, Sheet], players: set[str]) -> None:
    men = month.living
    Orders.objects.bulk_create(
        Orders(turn=turn, character_id=men[key].id, document=sheets.dumps(sheet), ready=True, version=1)
        for key, sheet in written.items()
    )
    if not players:
        return
    sent: list[SentPetition] = []
    for key, sheet in written.items():
        # A petition is worded from what its sender knows, such as whether he has cause.
        with knowledge.with_secrets_of(month.world, key):
            petitions = sheets.petitions_on(sheet, month, men[key])
            sent += (as_sent(turn, men[key].id, each) for each in petitions if each.to.key in players)
    SentPetition.objects.bulk_create(sent, ignore_conflicts=True)
