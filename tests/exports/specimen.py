"""A small campaign in which everything has happened that an export must carry."""

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Role
from arcadia.engine.calendar import Date
from characters.admin.edits import log_edit
from characters.models import Character
from turns import births
from turns.desk import review, rulings, seats, throws, undo
from turns.desk.chair import Chair
from turns.lifecycle import closing, resolving
from turns.lifecycle.opening import found
from turns.models.house_rules import Amendment
from turns.models.press import Invitation, Letter, Piece
from turns.moving import claims
from turns.moving.roster.arrival import bring_in
from turns.moving.roster.columns import roster_in
from turns.ordering.repeating import set_standing_orders
from turns.ordering.saving import save_sheet
from turns.rules.rulings import Cause, Crowns

ROSTER = """name,email,sl,cash,club,regiment,rank,title,office,mistress
Armand,,12,60000,Bothwell's,,,baron,,Hélène
Blaise,,3,900,,,,,,
Crépin,,6,2000,,King's Musketeers,captain,,,
Denis,denis@example.org,10,800,,,,knight,Commissioner of Public Safety,
"""
EVENING_OUT = {"week1": [{"do": "club", "guests": ["blaise"]}]}
TOADYING = {"week1": [{"do": "toady", "host": "armand"}]}


class Table:
    def __init__(self, slug):
        self.campaign = Campaign.objects.create(
            slug=slug,
            name="Le Siège",
            seed="a specimen",
            month=Date.parse("1626-05"),
            house_rules={"clubs": {"clubs": {"bothwells": {"name": "Chez Bothwell"}}}},
        )
        found(self.campaign)
        self.gm = self.member("treville", Role.GM)

    def member(self, name, role=Role.PLAYER):
        user = User.objects.create_user(f"{name}-of-{self.campaign.slug}", f"{name}@{self.campaign.slug}.example.org")
        return self.campaign.memberships.create(user=user, role=role).user

    @property
    def chair(self):
        self.campaign.refresh_from_db()
        return Chair(self.gm, self.campaign.turns.current().get())

    def man(self, key):
        return Character.objects.get(campaign=self.campaign, key=key)

    def order(self, key, sheet):
        month = self.chair.turn.month
        save_sheet(self.campaign, key, sheet, month=month, version=None)

    def resolve(self):
        closing.close(self.chair.turn.pk)
        resolving.play(self.chair.turn.pk)
        return self.chair.outcome

    def publish(self):
        review.resolve_again(self.chair)
        self.resolve()
        assert review.publish(self.chair, seen=review.fingerprint(self.chair.turn))


def eventful_campaign(slug="siege"):
    table = Table(slug)
    arrive(table)
    first_month(table)
    second_month_twice(table)
    third_month_left_open(table)
    return table.chair.campaign


def arrive(table):
    *taken, _ = bring_in(table.campaign, roster_in(ROSTER.encode()), table.gm)
    for claim, name in zip(taken, ["alice", "bob", "carol"], strict=True):
        claims.take(claim, table.member(name))
    births.enrol(table.campaign, "Eustache", table.member("eve"))
    births.add_rivals(table.campaign, 3)


def first_month(table):
    """Armand buys a holding, Crépin marches, Blaise fights, and the GM has a hand in it."""
    table.order("armand", EVENING_OUT | {"affairs": [{"do": "buy_holding"}]})
    table.order("blaise", TOADYING | {"affairs": [{"do": "challenge", "opponent": "denis"}]})
    table.order("crepin", {"affairs": [{"do": "volunteer"}]})
    table.order("denis", {"duel": {"accept": "always"}})
    Piece.objects.create(author=table.man("armand"), title="On Honour", text="*It* is all.", verdict="approved", award=2)
    rulings.add_effect(table.chair, "insult", Cause(man="blaise", reason="A word at court", against="denis"))
    rulings.add_effect(table.chair, "purse", Crowns(man="blaise", reason="A purse in the street", crowns=25))
    outcome = table.resolve()
    rulings.set_die(table.chair, throw := throws.throw_of(outcome.rolls()[0], {}), throw.totals[-1], "Fate")
    rulings.reword(table.chair, list(outcome.edition.stories())[-1], "The less said, the better.")
    table.publish()


def second_month_twice(table):
    """Eustache retires and his player rolls another; the undo that brings him back makes that one an understudy."""
    table.order("eustache", {"affairs": [{"do": "retire"}]})
    edit(table, "eustache", has_leave=True)
    month = table.chair.turn.month
    table.publish()
    births.enrol(table.campaign, "Fabien", table.man("eustache").player)
    undo.undo(table.chair, month, "He did not mean it.", replay=False)
    table.order("eustache", {})
    table.publish()


def edit(table, key, **changes):
    man = table.man(key)
    vars(man).update(changes)
    log_edit(table.gm, table.man(key), man, "By hand")
    man.save()


def third_month_left_open(table):
    month = table.chair.turn.month
    seats.withdraw([table.man("crepin")])
    set_standing_orders(table.campaign, "armand", EVENING_OUT)
    table.order("armand", EVENING_OUT)
    table.order("eustache", {"week1": [{"do": "toady", "host": "armand"}], "week2": [{"do": "dance"}]})
    armand, eustache = table.man("armand"), table.man("eustache")
    Invitation.objects.create(turn=table.chair.turn, host=armand, week=1, place="Chez Bothwell", text="Come all.")
    Letter.objects.create(sender=armand, to=eustache, month=month, text="Burn this.")
    Piece.objects.create(author=eustache, title="A Libel", text="Somebody snores.", byline="unsigned")
    Amendment.objects.create(campaign=table.campaign, house_rules=table.campaign.house_rules | {"switches": {}})
    edit(table, "armand", cash=1234)
