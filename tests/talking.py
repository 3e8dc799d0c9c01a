"""Talk without its pages, for tests of something else."""

from arcadia.campaigns.access import find_visit
from characters.viewing import viewpoint_of
from turns.models.talk import Kind, Post, Thread
from turns.talk import letters, writing
from turns.talk.talker import Talker
from turns.talk.voices import voice_of


def talker(user, slug="paris"):
    return Talker(viewpoint_of(find_visit(slug, user)))


def send_letter(sender, to, text):
    """From one character who has a player to another."""
    return letters.write(talker(sender.player, sender.campaign.slug), voice_of(sender), voice_of(to), text)


def begin(man, kind, title, text, *, place="", others=()):
    thread = Thread(campaign=man.campaign, kind=kind, place=place)
    speaker = talker(man.player, man.campaign.slug)
    return writing.begin(speaker, thread, voice_of(man), map(voice_of, others), text, title=title)


def all_letters():
    return Post.objects.filter(thread__kind=Kind.LETTERS)
