"""Armand and Blaise belong to Hunter's, Claude to no club, and Denis is the computer's."""

import pytest

from arcadia.engine.rows import revise
from characters.models import Character
from tests.arcadia.factories import MembershipFactory
from tests.playing import Paris, man
from tests.secrets.planting import resolve
from tests.staging import install
from tests.writes.forms import form_on
from turns.lifecycle import publishing
from turns.lifecycle.opening import found
from turns.models.talk import Post

TALK, LETTERS = "/c/paris/talk/", "/c/paris/letters/"


class Person:
    """Someone at the site, who uses its pages as a browser would."""

    def __init__(self, client, user):
        self.client, self.user = client, user

    def sees(self, address):
        return self.client.get(address, follow=True).text

    def begin(self, room, title="A plot", text="Hush.", **more):
        """Returns the thread's address."""
        answer = form_on(self.client, f"{TALK}rooms/{room}/new/").send(title=title, text=text, **more)
        assert answer.status_code == 302, answer.context["form"].errors
        return answer.url

    def reply(self, thread, text, **more):
        return self.client.post(thread, {"text": text, **more})

    def write(self, to, text, **more):
        return self.client.post(LETTERS, {"to": to, "text": text, **more}, follow=True)

    def reads(self, thread):
        page = self.client.get(thread)
        return [post.text for post in page.context["window"].posts] if page.status_code == 200 else []

    def letters(self):
        return [post.text for post in self.client.get(LETTERS).context["page"]]

    def unread(self):
        return {room.key: room.unread for room in self.client.get(TALK).context["rooms"] if room.unread}

    def act(self, saying, act, **more):
        """On the post that has those words."""
        return self.client.post(page_of(saying), {"act": act, **more})


def page_of(saying):
    return f"{TALK}posts/{Post.objects.get(text=saying).pk}/"


def complaints(answer):
    return [message for each in answer.context["form"].errors.values() for message in each]


@pytest.fixture
def third_player(campaign):
    return MembershipFactory(campaign=campaign, user__username="carol").user


@pytest.fixture(autouse=True)
def paris(campaign, gm, player, rival_player, third_player):
    men = Paris(man("Armand", club="hunters"), man("Blaise", club="hunters"), man("Claude"), man("Denis"))
    install(campaign, men, Armand=player, Blaise=rival_player, Claude=third_player)
    found(campaign)
    Character.objects.filter(key="Denis").update(temperament="soldier")
    revise(campaign.pk)
    return campaign


@pytest.fixture
def person(client_of):
    return lambda user: Person(client_of(user), user)


@pytest.fixture
def armand(person, player):
    return person(player)


@pytest.fixture
def blaise(person, rival_player):
    return person(rival_player)


@pytest.fixture
def claude(person, third_player):
    return person(third_player)


@pytest.fixture
def the_gm(person, gm):
    return person(gm)


@pytest.fixture
def newcomer(person, campaign):
    return person(MembershipFactory(campaign=campaign, user__username="dave").user)


@pytest.fixture
def desk(paris):
    return f"/admin/campaigns/campaign/{paris.pk}/desk/"


@pytest.fixture
def edit(paris):
    def change(key, **columns):
        Character.objects.filter(key=key).update(**columns)
        revise(paris.pk)

    return change


@pytest.fixture
def next_month(paris):
    def publish():
        turn = paris.turns.current().get()
        resolve(turn)
        assert publishing.publish(turn.pk)
        paris.refresh_from_db()

    return publish
