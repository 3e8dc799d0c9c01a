"""Who sits at the table, and who plays whom."""

from django.db import transaction

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Membership, Role, token
from arcadia.engine.rows import revise
from characters.models import Character
from turns.models import Aim, Orders, OrdersAhead, SentPetition, SheetVersion, StandingOrders, Turn
from turns.models.press import Invitation
from turns.models.undo import Withdrawal
from turns.talk.participants import forget, participants
from turns.transfer import claims, waiting


def withdraw_orders(member: Membership) -> None:
    """Nothing that he has written for a month yet to be published will run."""
    withdraw(list(Character.objects.filter(campaign=member.campaign_id, player=member.user_id)))


def withdraw(men: list[Character]) -> None:
    # A replay is of a month that has been played, and keeps its orders.
    unplayed = Turn.objects.filter(published_at=None, replay_of=None)
    Orders.objects.filter(character__in=men, turn__in=unplayed).delete()
    SentPetition.objects.filter(sender__in=men, turn__in=unplayed).delete()
    Invitation.objects.filter(host__in=men, turn__in=unplayed).delete()
    SheetVersion.objects.filter(character__in=men).delete()
    Aim.objects.filter(character__in=men).delete()
    OrdersAhead.objects.filter(character__in=men).delete()
    StandingOrders.objects.filter(character__in=men).delete()
    played = Orders.objects.filter(character__in=men).values_list("turn", "character")
    Withdrawal.objects.bulk_create(
        (Withdrawal(turn_id=turn, character_id=man) for turn, man in played), ignore_conflicts=True
    )


@transaction.atomic
def depart(member: Membership) -> None:
    """End a membership, whoever ends it."""
    withdraw_orders(member)
    member.delete()
    waiting.fill_seats(member.campaign)
    if member.campaign.founder_id == member.user_id:
        bequeath(member.campaign)


def bequeath(campaign: Campaign) -> None:
    """A game whose founder has left is that of the player who has been in it longest. With none, it is deleted."""
    Turn.objects.lock_current(campaign.pk)
    if heir := campaign.memberships.exclude(role=Role.READER).order_by("pk").first():
        Campaign.objects.filter(pk=campaign.pk).update(founder=heir.user_id)
    else:
        Campaign.objects.filter(pk=campaign.pk).delete()


@transaction.atomic
def close_account(user: User, *, with_his_words: bool = False) -> None:
    """His characters stay, with no player and no orders, for a GM to hand to someone else."""
    for member in user.memberships.all():
        depart(member)
        revise(member.campaign_id)
    forget(user, with_his_words=with_his_words)
    user.delete()


def is_last_gm(member: Membership) -> bool:
    return list(Membership.objects.filter(campaign=member.campaign_id, role=Role.GM)) == [member]


@transaction.atomic
def remove(member: Membership, by: object) -> None:
    """Unlike one who leaves, he does not get his character back by joining again."""
    log(member.campaign, by, "Removed a member", member.user, touches=[member.user_id])
    depart(member)
    men = Character.objects.filter(campaign=member.campaign_id, player=member.user_id)
    for man in men:
        leave_pieces(man, member.user_id)
    men.update(player=None)
    revise(member.campaign_id)


@transaction.atomic
def change_role(member: Membership, was: str, by: object) -> None:
    member.save()
    if member.role == Role.READER:
        withdraw_orders(member)
    change = ("Role", Role(was).label, member.get_role_display())
    log(member.campaign, by, "Changed a member’s role", member.user, [change], touches=[member.user_id])
    waiting.fill_seats(member.campaign)


def reason_not_to_seat(player: User, campaign_id: int, man: Character) -> str:
    if not player.memberships.filter(campaign=campaign_id).exclude(role=Role.READER).exists():
        return f"{player} is not a player in this campaign."
    other = player.characters.filter(Character.live, campaign=campaign_id).exclude(pk=man.pk).first()
    return f"{player} already plays {other}." if other and man.left_in is None else ""


def leave_pieces(man: Character, former_player: int | None) -> None:
    """They stay with the one who wrote them. If he has gone, or never claimed his seat, they are nobody's."""
    if unkept := man.pieces.filter(kept_by=""):
        unkept.update(
            kept_by=participants(man.campaign, [former_player])[former_player].key if former_player else token()
        )


def change_hands(man: Character, former_player: int | None) -> None:
    """Whoever plays him now, person or computer, starts from a clean sheet."""
    leave_pieces(man, former_player)
    withdraw([man])
    if man.player_id or man.temperament:
        claims.release([man])
        waiting.fill_seats(man.campaign)
    Turn.objects.filter(campaign=man.campaign_id, state=Turn.State.OPEN).update(rivals_briefed=False)
