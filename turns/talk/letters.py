"""A letter is a post in the one thread that two voices share."""

from collections.abc import Iterable
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet

from arcadia.campaigns.access import Visit
from arcadia.campaigns.models import Campaign
from characters.models import Character
from characters.postbag import Written
from turns.models import Turn
from turns.models.talk import Kind, Post, Thread
from turns.talk.delivering import deliver, locked, send
from turns.talk.earshot import can_hear, is_captive
from turns.talk.participants import Company
from turns.talk.reading import readable
from turns.talk.talker import ONLY_FELLOW_PRISONERS, Talker
from turns.talk.voices import THE_GM, Directory, Voice, voice_of
from turns.talk.writing import speak, unsent_notices

CANNOT_READ = (
    "Monsieur, I am played by the computer, and cannot read free text: nobody has read your letter. "
    "Ask me for an evening, a favour or a loan, and I will answer at once."
)


def key_between(one: str, other: str) -> str:
    return sha256("\n".join(sorted([one, other])).encode()).hexdigest()[:32]


def thread_between(campaign: Campaign, one: Voice, other: Voice) -> Thread:
    fresh = {"kind": Kind.LETTERS, "parties": {one.key: one.name, other.key: other.name}}
    return campaign.threads.get_or_create(key=key_between(one.key, other.key), defaults=fresh)[0]


def letters_of(visit: Visit) -> QuerySet[Post]:
    """Sent and received, latest first, by every character that he has had here."""
    return readable(visit).filter(thread__kind=Kind.LETTERS).select_related("thread").order_by("-pk")


def gentlemen(talker: Talker) -> Directory:
    """Those whom a letter of his could reach."""
    speaker = None if talker.visit.is_gm else talker.me
    men = (man for man in talker.month.living.values() if can_hear(talker.month, speaker, man))
    others = sorted((man for man in men if man is not speaker), key=str)
    return {
        "Gentlemen": [voice_of(man) for man in others if man.key in talker.company.players],
        "Played by the computer": [voice_of(man) for man in others if man.temperament and talker.me],
    }


def correspondents(talker: Talker) -> Directory:
    if talker.visit.is_gm or not talker.company.has_a_gm:
        return gentlemen(talker)
    if talker.participant.silenced:
        return {"Out of character": [THE_GM]}
    if talker.me and is_captive(talker.me):
        return gentlemen(talker) | {"Out of character": [THE_GM]}
    men = gentlemen(talker)
    return {"Gentlemen": men.pop("Gentlemen"), **talker.gm_voices, **men}


def obstacle(talker: Talker, voice: Voice, to: Voice) -> str:
    """Why a letter cannot go, if it cannot."""
    month, speaker = talker.month, talker.month.living.get(voice.key)
    if to.key == voice.key or (to.is_gms and voice.is_gms):
        return "That would be a letter to yourself."
    if to.is_gms:
        cut_off = speaker and is_captive(speaker) and to.key != THE_GM.key
        return ONLY_FELLOW_PRISONERS if cut_off and not had_the_last_word(talker.campaign, to, voice) else ""
    man = month.living.get(to.key)
    if man is None:
        return f"{to.name} is dead, or has left Paris for good."
    if not can_hear(month, speaker, man):
        return f"No letter of yours can reach him. {ONLY_FELLOW_PRISONERS}"
    if man.temperament:
        return f"{man} is played by the computer, and cannot read free text." if voice.is_gms else ""
    return "" if man.key in talker.company.players else f"{man} has no player just now, so nobody would read it."


def had_the_last_word(campaign: Campaign, voice: Voice, to: Voice) -> bool:
    """A prisoner may answer whoever the GM has had write to him: his gaoler, say."""
    letters = Post.objects.filter(thread__campaign=campaign, thread__key=key_between(voice.key, to.key))
    return letters.order_by("pk").values_list("sender", flat=True).last() == voice.key


@transaction.atomic
def write(talker: Talker, voice: Voice, to: Voice, text: str) -> Post:
    thread = thread_between(talker.campaign, voice, to)
    letter = speak(talker, thread, voice, text)
    if to.key in talker.rivals:
        answer = Post(thread=thread, sender=to.key, name=to.name, month=letter.month, text=CANNOT_READ)
        answer.by_computer = True
        send(talker.month, talker.company, answer)
    return letter


def deliver_postbag(turn: Turn, postbag: Iterable[Written]) -> None:
    """The letters that a month's rules wrote, as it is published."""
    if not (letters := list(postbag)):
        return
    campaign, players = turn.campaign, Company.of(turn.campaign).players
    keys = {key for letter in letters for key in (letter.sender, letter.to)}
    men = {
        man.key: voice_of(man) for man in Character.objects.filter(campaign=campaign, key__in=keys).only("key", "name")
    }
    for sender, to, text in letters:
        if to in players:
            thread = locked(thread_between(campaign, men[sender], men[to]))
            post = Post(thread=thread, sender=sender, name=men[sender].name, month=turn.month, text=text)
            post.by_computer, post.turn = True, turn
            post.index()
            post.save()
            deliver(post, {players[to]}, named=set())


def recall_postbags(turns: Iterable[Turn]) -> None:
    """What people said in months that are undone stays said. What the rules wrote does not."""
    written = Post.objects.filter(turn__in=turns).select_related("thread")
    for letter in written:
        unsent_notices(letter).delete()
    written.delete()
