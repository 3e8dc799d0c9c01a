from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import hoped_for
from arcadia.engine.orders import Pick
from characters.models import Character, Posting, Rank
from characters.month import Month
from characters.order import AT_LARGE, Affair, Preview, Refusal
from characters.petitions import ACCEPT, REFUSE, ROLL, Petition
from characters.rules.records import bar, barred
from characters.tables.army import MERCENARIES, Army
from military.events.regiments import BoughtRank, Enlisted, FellShort, GaveNotice, TurnedAway
from military.rules import commissions, horses, regiments, roster
from military.rules.commissions import would_consider
from military.rules.regiments import THE_ARMY
from military.rules.roster import rank_name
from military.tables.regiments import Regiments
from society.rules.influence import level_of, sway
from society.rules.patrons import CANDIDATES

RANKS = {rank: rank_name(rank) for rank in Rank.values}


def has_a_price(month: Month, man: Character, name: str) -> bool:
    terms = (each.ranks.items() for each in month.tables[Army].regiments.values())
    return any(RANKS.get(rank) == name and each.price for ranks in terms for rank, each in ranks)


RegimentKey = Annotated[str, Pick(lambda month: month.tables[Army].regiments, "regiment", would_consider)]
Commission = Annotated[str, Pick(lambda _: RANKS, "rank", has_a_price)]


def unfit_to_enlist(month: Month, man: Character) -> Refusal:
    if man.church:
        return "A clergyman cannot bear arms."
    if month.world.where(Posting, man=man):
        return "Nobody will enlist a man who is ordered to the frontier."
    return None


class Application(Affair, frozen=True):
    regiment: RegimentKey
    rank: Annotated[
        Commission, Meta(title="Buy up to", description="You rise as far as level, vacancies and purse allow.")
    ] = ""

    def check(self, month: Month, man: Character) -> Refusal:
        corps = month.tables[Army].regiments[self.regiment]
        if self.regiment == man.regiment:
            return f"You are in the {corps} already."
        if not would_consider(month, man, corps):
            return f"The {corps} take nobody below social level {corps.ranks[Rank.PRIVATE].minimum_level}."
        return barred(month, man, self.regiment, f"the {corps}")

    def cost(self, month: Month, man: Character) -> int:
        return max(self.price(month, man, Rank.PRIVATE) - regiments.refund(month, man), 0)

    def price(self, month: Month, man: Character, rank: str) -> int:
        return commissions.price_of_rank(month, man, self.regiment, Rank.PRIVATE, rank)

    def rank_in_reach(self, month: Month, man: Character) -> str:
        return commissions.best_rank(month, man, self.regiment, self.rank, man.cash + regiments.refund(month, man))

    def colonel(self, month: Month) -> Character | None:
        return roster.acting_player(roster.commanding_officer(month, self.regiment))

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        if not (colonel := self.colonel(month)) or colonel is man:
            return []
        text = f"{man}, of social level {man.social_level}, asks to join the {roster.corps_name(month, self.regiment)}."
        return [Petition(CANDIDATES, colonel, f"{man.key}:{self.regiment}", text)]

    def preview(self, month: Month, man: Character) -> Preview:
        rank, colonel = self.rank_in_reach(month, man), self.colonel(month)
        terms = month.tables[Army].regiments[self.regiment].ranks[rank]
        note = f"As a {rank_name(rank).lower()}: {terms.pay} crowns and {terms.status} SP a month."
        crowns = regiments.refund(month, man) - self.price(month, man, rank)
        instead = ""
        if reason := self.shortfall(month, man, rank):
            instead, note = f"only to {rank_name(rank).lower()}", f"{reason} {note}"
        if colonel:
            return Preview(crowns, note=f"{colonel} decides. {note}", instead=instead)
        chance = commissions.application(month, man, self.regiment).chance
        return Preview(crowns, chance=chance, note=note, instead=instead)

    def shortfall(self, month: Month, man: Character, reached: str) -> Refusal:
        """Why he gets no higher, if he asked to."""
        if Rank.grade(reached) >= Rank.grade(self.rank):
            return None
        return commissions.not_for_sale(month, man, self.regiment, reached, self.rank) or "Your purse falls short."

    def accepted(self, month: Month, man: Character) -> bool:
        answer = next((petition.answer(month) for petition in self.petitions(month, man)), ROLL)
        if answer in (ACCEPT, REFUSE):
            return answer == ACCEPT
        influence = sway(month, man, self.regiment, level_of(month, Rank.COLONEL))
        return bool(
            month.attempt(hoped_for(commissions.application(month, man, self.regiment, influence)), man, "application")
        )

    def carry_out(self, month: Month, man: Character) -> None:
        name, colonel = roster.corps_name(month, self.regiment), self.colonel(month)
        if not self.accepted(month, man):
            months = month.tables[Regiments].barred_months
            bar(month, man, self.regiment, months)
            month.tell(TurnedAway(man, name, months, colonel))
            return
        month.diary(man).accepted = True
        if man.rank:
            regiments.resign(month, man)
        rank = self.rank_in_reach(month, man)
        commissions.enrol(month, man, self.regiment)
        commissions.buy_up_to(month, man, rank)
        month.tell(Enlisted(man, name, rank_name(rank).lower(), self.regiment, colonel))
        horses.mount(month, man)
        if reason := self.shortfall(month, man, rank):
            month.tell(FellShort(man, rank_name(self.rank).lower(), reason))


class JoinRegiment(Application, frozen=True):
    """Ask a colonel to take you as a private, and buy a commission if he does. A cavalryman must buy a horse."""

    label = "Join a regiment"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.rank:
            return f"You already serve in the {roster.corps_name(month, man.regiment)}."
        if barred(month, man, THE_ARMY, "the army"):
            return "You were dismissed the service, and must first win a mention or promotion on the frontier."
        return unfit_to_enlist(month, man)


class Transfer(Application, frozen=True):
    """Apply to another regiment. You resign from your own only if you are accepted."""

    label = "Transfer to another regiment"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.regiment not in month.tables[Army].regiments:
            return "You are in no regiment."
        return unfit_to_enlist(month, man) or regiments.bound_to_serve(month, man)


class BuyRank(Affair, frozen=True):
    """Buy a higher rank in your regiment. You pay for each rank on the way, and for any horses that you lack."""

    label = "Buy a rank"

    rank: Annotated[Commission, Meta(description="Leave it empty for the next rank.")] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if man.regiment in month.tables[Army].regiments else "You are in no regiment."

    def wanted(self, man: Character) -> str:
        return self.rank or roster.rank_above(man.rank)

    def check(self, month: Month, man: Character) -> Refusal:
        return commissions.not_for_sale(month, man, man.regiment, man.rank, self.wanted(man))

    def cost(self, month: Month, man: Character) -> int:
        if self.lacks(month, man):
            return 0
        return commissions.price_of_rank(month, man, man.regiment, man.rank, self.wanted(man))

    def preview(self, month: Month, man: Character) -> Preview:
        terms = month.tables[Army].terms(man.regiment, self.wanted(man))
        note = f"It brings {terms.pay} crowns and {terms.status} SP a month." if terms else ""
        return Preview(-self.cost(month, man), note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        commissions.buy_up_to(month, man, self.wanted(man))
        month.tell(BoughtRank(man, roster.corps_name(month, man.regiment), rank_name(man.rank).lower()))
        horses.mount(month, man)


class Resign(Affair, frozen=True):
    """Leave the army or the mercenary company. You get back part of the price of the highest rank that you bought."""

    label = "Resign from the army"
    where = AT_LARGE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if not man.rank:
            return "You are in no regiment."
        if man.regiment == MERCENARIES:
            between_seasons = month.date.closes_season or (month.date.opens_season and man.in_paris)
            return None if between_seasons else "A mercenary may leave only as the season ends."
        return regiments.bound_to_serve(month, man) if man.in_paris else "You must first come back to Paris."

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(regiments.refund(month, man))

    def carry_out(self, month: Month, man: Character) -> None:
        if man.regiment == MERCENARIES and month.date.closes_season:
            month.state(regiments.Leavers).append(man)
            month.tell(GaveNotice(man))
        else:
            regiments.resign(month, man)
