"""The people behind the voices: who is in a campaign's talk, and what becomes of his share when he comes or goes."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Role
from characters.models import Character
from turns.models.moving import Claim
from turns.models.press import Piece
from turns.models.talk import PLAYER_VOICE, Ballot, Complaint, Delivery, Participant, Post

FORMER_PLAYER = "A former player"


@dataclass(frozen=True)
class Company:
    """The members as they now stand. Each is a user's id."""

    roles: dict[int, str]
    usernames: dict[int, str]
    #: By the key of a living character. One whose player has left the campaign has none.
    players: dict[str, int]

    @classmethod
    def of(cls, campaign: Campaign) -> "Company":
        members = list(campaign.memberships.values_list("user", "role", "user__username"))
        playing = [user for user, role, _ in members if role != Role.READER]
        men = Character.objects.filter(Character.live, campaign=campaign, temperament="", player__in=playing)
        return cls(
            {user: role for user, role, _ in members},
            {user: name for user, _, name in members},
            dict(men.values_list("key", "player")),
        )

    @property
    def has_a_gm(self) -> bool:
        """A game against the computer has none, and so nobody to answer for the King."""
        return Role.GM in self.roles.values()

    def holding(self, *roles: str) -> set[int]:
        return {user for user, role in self.roles.items() if role in roles}


def participants(campaign: Campaign, users: Collection[int]) -> dict[int | None, Participant]:
    """By user. Whoever has had no part in the talk until now is given one."""
    rows = campaign.participants.filter(user__in=users)
    if missing := set(users) - {each.user_id for each in rows}:
        new = (Participant(campaign=campaign, user_id=user) for user in sorted(missing))
        Participant.objects.bulk_create(new, ignore_conflicts=True)
        rows = rows.all()
    return {each.user_id: each for each in rows}


def take_seat(claim: Claim, user: User) -> None:
    """He has followed his campaign to this site, and has again what he wrote and was told."""
    for held in claim.participants.all():
        own = claim.campaign.participants.filter(user=user).first()
        if own is None:
            held.user, held.claim = user, None
            held.save()
            continue
        Piece.objects.filter(author__campaign=claim.campaign, kept_by=held.key).update(kept_by=own.key)
        Post.objects.filter(writer=held).update(writer=own)
        for model, column in ((Delivery, "reader"), (Ballot, "voter"), (Complaint, "by")):
            both = model.objects.filter(**{column: own}).values("post")
            model.objects.filter(**{column: held}).exclude(post__in=both).update(**{column: own})
        own.mutes |= held.mutes
        own.silenced_until = own.silenced_until or held.silenced_until
        own.save()
        held.delete()


def forget(user: User, *, with_his_words: bool) -> None:
    """His account is being deleted. What he said stays with those to whom he said it, unless he asks otherwise."""
    written = Post.objects.filter(writer__user=user)
    written.update(version=F("version") + 1)
    if with_his_words:
        Complaint.objects.filter(post__in=written).delete()
        Delivery.objects.filter(post__in=written).update(read=True)
        written.update(removed=Post.Removed.BY_AUTHOR, title="", text="", words="", options=[])
    as_himself = list(written.filter(sender__startswith=PLAYER_VOICE))
    for post in as_himself:
        post.name = FORMER_PLAYER
        post.index()
    Post.objects.bulk_update(as_himself, ["name", "words"], batch_size=200)
    Delivery.objects.filter(reader__user=user).delete()
    Participant.objects.filter(user=user).update(mutes={})
