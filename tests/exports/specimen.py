"""A small campaign in which everything has happened that an export must carry."""

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Role
from arcadia.engine.calendar import Date
from characters.admin.edits import log_edit
from characters.models import Character
from tests.talking import send_letter
from turns.gazette import rolls
from turns.gm import review, rulings, seats, undo
from turns.gm.desk import Desk
from turns.lifecycle import births, resolving
from turns.lifecycle.opening import found
from turns.models.house_rules import Amendment
from turns.models.press import Invitation, Piece
from turns.rules.rulings import Cause, Crowns
from turns.sheet import closing
from turns.sheet.repeating import set_standing_orders
from turns.sheet.saving import save_sheet
from turns.transfer import claims
from turns.transfer.roster.arrival import bring_in
from turns.transfer.roster.columns import roster_in

ROSTER = """name,email,sl,cash,club,regiment,rank,title,office,mistress
Armand,,12,60000,Bothwell's,,,baron,,Hélène
Blaise,,3,900,,,,,,
Crépin,,6,2000,,King's Musketeers,captain,,,
Denis,denis@example.org,10,800,,,,knight,Commissioner of Public Safety,
"""
EVENING_OUT = {"week1": [{"do": "club", "guests": ["blaise"]}]}
TOADYING = {"week1": [{"do": "toady", "host": "armand"}]}


class Game:
    """A campaign, played as its GM and players would."""

    def __init__(self, campaign, gm=None):
        self.campaign = campaign
        self.gm = gm or self.member("treville", Role.GM)

    def member(self, name, role=Role.PLAYER):
        user = User.objects.create_user(f"{name}-of-{self.campaign.slug}", f"{name}@{self.campaign.slug}.example.org")
        return self.campaign.memberships.create(user=user, role=role).user

    @property
    def desk(self):
        self.campaign.refresh_from_db()
        return Desk(self.gm, self.campaign.turns.current().get())

    def man(self, key):
        return Character.objects.get(campaign=self.campaign, key=key)

    def order(self, key, sheet):
        month = self.desk.turn.month
        save_sheet(self.campaign, key, sheet, month=month, version=None)

    def resolve(self):
        closing.close(self.desk.turn.pk)
        resolving.play(self.desk.turn.pk)
        return self.desk.outcome

    def publish(self):
        review.resolve_again(self.desk)
        self.resolve()
        assert review.publish(self.desk, seen=review.fingerprint(self.desk.turn))


def eventful_game(slug="siege"):
    renamed = {"clubs": {"clubs": {"bothwells": {"name": "Chez Bothwell"}}}}
    settings = {"name": "Le Siège", "seed": "a specimen", "month": Date.parse("1626-05"), "house_rules": renamed}
    game = Game(found(Campaign.objects.create(slug=slug, **settings)).campaign)
    arrive(game)
    first_month(game)
    second_month_twice(game)
    third_month_left_open(game)
    return game


def arrive(game):
    *taken, _ = bring_in(game.campaign, roster_in(ROSTER.encode()), game.gm)
    for claim, name in zip(taken, ["alice", "bob", "carol"], strict=True):
        claims.take(claim, game.member(name))
    births.enrol(game.campaign, "Eustache", game.member("eve"))
    births.add_rivals(game.campaign, 3)


def first_month(game):
    """Armand buys a holding, Crépin marches, Blaise fights, and the GM has a hand in it."""
    game.order("armand", EVENING_OUT | {"affairs": [{"do": "buy_holding"}]})
    game.order("blaise", TOADYING | {"affairs": [{"do": "challenge", "opponent": "denis"}]})
    game.order("crepin", {"affairs": [{"do": "volunteer"}]})
    game.order("denis", {"duel": {"accept": "always"}})
    Piece.objects.create(author=game.man("armand"), title="On Honour", text="*It* is all.", verdict="approved", award=2)
    rulings.add_effect(game.desk, "insult", Cause(man="blaise", reason="A word at court", against="denis"))
    rulings.add_effect(game.desk, "purse", Crowns(man="blaise", reason="A purse in the street", crowns=25))
    outcome = game.resolve()
    rulings.set_die(game.desk, throw := rolls.named_roll(outcome.rolls()[0], {}), throw.totals[-1], "Fate")
    rulings.reword(game.desk, list(outcome.edition.stories())[-1], "The less said, the better.")
    game.publish()


def second_month_twice(game):
    """Eustache retires and his player rolls another; the undo that brings him back makes that one an understudy."""
    game.order("eustache", {"affairs": [{"do": "retire"}]})
    edit(game, "eustache", has_leave=True)
    month = game.desk.turn.month
    game.publish()
    births.enrol(game.campaign, "Fabien", game.man("eustache").player)
    undo.undo(game.desk, month, "He did not mean it.", replay=False)
    game.order("eustache", {})
    game.publish()


def edit(game, key, **changes):
    man = game.man(key)
    vars(man).update(changes)
    log_edit(game.gm, game.man(key), man, "By hand")
    man.save()


def third_month_left_open(game):
    game.campaign.refresh_from_db()
    seats.withdraw([game.man("crepin")])
    set_standing_orders(game.campaign, "armand", EVENING_OUT)
    game.order("armand", EVENING_OUT)
    game.order("eustache", {"week1": [{"do": "toady", "host": "armand"}], "week2": [{"do": "dance"}]})
    armand, eustache = game.man("armand"), game.man("eustache")
    Invitation.objects.create(turn=game.desk.turn, host=armand, week=1, place="Chez Bothwell", text="Come all.")
    send_letter(armand, eustache, "Burn this.")
    Piece.objects.create(author=eustache, title="A Libel", text="Somebody snores.", byline="unsigned")
    dearer = game.campaign.house_rules | {"money": {"interest_percent": 15}}
    Amendment.objects.create(campaign=game.campaign, house_rules=dearer)
    edit(game, "armand", cash=1234)
