from hashlib import sha256
from typing import Any

from django.db import migrations

from arcadia.search import searchable


def move_letters(apps: Any, schema_editor: Any) -> None:
    """Each stays with whoever could read it: the two men's players, or those for whom their seats are held."""
    Letter, Claim, Participant, Thread, Post, Delivery = (
        apps.get_model("turns", name) for name in ("Letter", "Claim", "Participant", "Thread", "Post", "Delivery")
    )
    people: dict[str, Any] = {}

    def participant(man: Any) -> Any:
        if man.pk not in people:
            claim = None if man.player_id else Claim.objects.filter(characters=man).first()
            seat = {"campaign_id": man.campaign_id, "user_id": man.player_id, "claim": claim}
            people[man.pk] = Participant.objects.get_or_create(**seat)[0] if man.player_id or claim else None
        return people[man.pk]

    for letter in Letter.objects.select_related("sender", "to").order_by("pk").iterator():
        sender, to = letter.sender, letter.to
        thread, _ = Thread.objects.get_or_create(
            campaign_id=sender.campaign_id,
            key=sha256("\n".join(sorted([sender.key, to.key])).encode()).hexdigest()[:32],
            defaults={"kind": "letters", "parties": {sender.key: sender.name, to.key: to.name}},
        )
        post = Post.objects.create(
            thread=thread,
            writer=participant(sender),
            sender=sender.key,
            name=sender.name,
            month=letter.month,
            text=letter.text,
            words=searchable(" ".join(f"{sender.name} {letter.text}".split())),
            sent_at=letter.sent_at,
        )
        for reader, read in {participant(to): letter.read, participant(sender): True}.items():
            if reader:
                Delivery.objects.create(post=post, reader=reader, read=read, mailed=True)


class Migration(migrations.Migration):
    dependencies = [("turns", "0014_talk")]

    operations = [migrations.RunPython(move_letters), migrations.DeleteModel("Letter")]
