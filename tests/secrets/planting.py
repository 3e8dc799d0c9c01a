"""A campaign in which Armand, and the GM, have a secret of every kind. Blaise is the rival who must not learn them."""

from django.db.models import Value
from django.db.models.functions import Concat

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Role
from arcadia.engine.rows import revise
from characters.models import Character
from domains.models import Holding
from tests.arcadia.factories import MembershipFactory
from tests.domains.estates import Estate, lord
from tests.playing import man, order
from tests.staging import install
from tests.talking import begin, send_letter, talker
from turns.lifecycle import publishing, resolving
from turns.lifecycle.opening import found
from turns.models import OrdersAhead
from turns.models.moving import Claim
from turns.models.notices import Device, Webhook
from turns.models.press import Invitation, Piece
from turns.models.rulings import Ruling
from turns.models.talk import Kind
from turns.models.tokens import Token
from turns.sheet import closing
from turns.sheet.repeating import set_standing_orders
from turns.sheet.saving import save_sheet
from turns.talk import letters
from turns.talk.voices import gm_as, voice_of

#: Every planted word begins with this, so that one search asks for them all.
STEM = "xyzzy"
SURNAME = "de Plugh"


class Secrets(dict):
    """Markers, by what they stand for."""

    def word(self, what):
        return self.setdefault(what, STEM + what.replace(" ", "") + "x")

    def number(self, what):
        return self.setdefault(what, 76_543 - 111 * len(self))


def rule(turn, **effect):
    value = {"reason": "Because.", **effect}
    turn.rulings.create(kind=Ruling.Kind.EFFECT, key=effect["effect"], value=value, subject="Armand", verdict="So.")


def resolve(turn):
    closing.close(turn.pk)
    resolving.play(turn.pk)


def plant(campaign, player, rival_player):
    """Leaves one month published and the next open."""
    campaign.seed = STEM + "seed"
    campaign.save()
    secrets, friend = Secrets(), MembershipFactory(campaign=campaign, user__username="carol").user
    estate = Estate(lord(units=["archers", {"cavalry": True}]), man("Blaise"), man("Claude"))
    estate.appoint("castellan").give(castellan=order("raid", neighbour="Valmont", men=20))
    install(campaign, estate, Armand=player, Blaise=rival_player, Claude=friend)
    Character.objects.update(name=Concat("name", Value(f" {SURNAME}")))
    publish_a_month(found(campaign), secrets)
    campaign.refresh_from_db()
    plant_in_the_open_month(campaign, secrets)
    plant_at_the_desk(campaign, player, secrets)
    return secrets


def publish_a_month(turn, secrets):
    armand = Character.objects.get(key="Armand")
    for byline in (Piece.Byline.UNSIGNED, Piece.Byline.PEN_NAME):
        Piece.objects.create(
            author=armand, title="A libel", text="Fie!", byline=byline, pen_name="Argus", verdict="approved", award=2
        )
    Piece.objects.update(remark=secrets.word("word to a hidden author"))
    rule(turn, effect="answer", man="Armand", text=secrets.word("report"))
    resolve(turn)
    assert publishing.publish(turn.pk)


def plant_in_the_open_month(campaign, secrets):
    Character.objects.filter(key="Armand").update(cash=secrets.number("cash"), has_leave=True, club="hunters")
    Holding.objects.filter(key="Armand").update(treasury=secrets.number("treasury"))
    revise(campaign.pk)
    campaign.refresh_from_db()
    loan = {"do": "lend", "to": "Claude", "amount": secrets.number("petition")}
    sheet = {"affairs": [loan], "special": secrets.word("orders")}
    save_sheet(campaign, "Armand", sheet, month=campaign.month, version=0)
    deposit = {"do": "deposit", "crowns": secrets.number("standing orders")}
    set_standing_orders(campaign, "Armand", {"affairs": [deposit]})

    armand, claude = Character.objects.get(key="Armand"), Character.objects.get(key="Claude")
    send_letter(armand, claude, secrets.word("letter"))
    begin(armand, Kind.CLUB, secrets.word("club title"), secrets.word("club post"), place="hunters")
    begin(armand, Kind.CIRCLE, secrets.word("circle title"), secrets.word("circle post"), others=[claude])
    letters.write(talker(armand.player), voice_of(armand), gm_as("The King"), secrets.word("letter to the King"))
    Piece.objects.create(author=armand, title=secrets.word("unprinted piece"), text="Soon.", verdict="approved")
    ahead = f'{{"special":"{secrets.word("orders ahead")}"}}'
    OrdersAhead.objects.create(character=armand, month=campaign.month + 1, document=ahead, version=1)
    Invitation.objects.create(turn=campaign.turns.current().get(), host=armand, week=1, place="Red Phillips")


def plant_at_the_desk(campaign, player, secrets):
    turn = campaign.turns.current().get()
    rule(turn, effect="story", man="Armand", text=secrets.word("unpublished gazette"))
    log(campaign, "treville", "Edited", "Armand", [("Heir", "", secrets.word("log"))], touches=[player.pk])
    Webhook.objects.create(campaign=campaign, url=f"https://discord.com/api/webhooks/1/{secrets.word('webhook')}")
    Device.objects.create(
        member=player.memberships.get(), name=secrets.word("device"), endpoint="https://push.invalid/"
    )
    Token(user=player, name=secrets.word("token")).issue()
    claim = Claim.objects.create(campaign=campaign, name="dave", role=Role.GM)
    secrets |= {"address": player.email, "invitation": campaign.invitation, "claim": claim.secret}


def seeds(campaign):
    """Not even the GM is shown these."""
    turns = campaign.turns.order_by("month")
    secret_seeds = {f"the secret seed of {turn}": turn.secret_seed for turn in turns}
    return {"the campaign’s seed": campaign.seed, "this month’s seed": turns.last().seed, **secret_seeds}
