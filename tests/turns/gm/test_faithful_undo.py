"""Whatever happened in and between some months, replaying them gives the same; what cannot be done again is told."""

import random

import pytest
from django.apps import apps

from arcadia.engine import store
from arcadia.engine.calendar import Date
from arcadia.engine.tables import Tables
from characters.models import Character
from military.models.regiments import Officer
from society.models.ladies import Lady
from society.models.offices import Office
from tests.playing import order
from tests.turns.sheet.table import gentleman, save
from turns.gm import rulings
from turns.house_rules import amending
from turns.lifecycle import births
from turns.lifecycle.carrying import CARRIED, LEFT_BEHIND
from turns.lifecycle.edits import edits_between
from turns.lifecycle.opening import found
from turns.lifecycle.repeating import not_repeated
from turns.models import Gazette, Record, Report, StandingOrders, Turn
from turns.models.press import Piece
from turns.rules.rulings import Crowns
from turns.transfer.roster.arrival import bring_in
from turns.transfer.roster.columns import roster_in

REGIMENTS = ["King's Musketeers", "Cardinal's Guard", "Dragoon Guards", "Royal Marines", "Picardy Musketeers"]


@pytest.fixture(autouse=True)
def no_trial_years(monkeypatch):
    monkeypatch.setattr(amending, "breakdown", lambda rules: "")


def roster(table, name, regiment="", rank="", office="", mistress=""):
    text = f"name,sl,cash,regiment,rank,office,mistress\n{name},12,5000,{regiment},{rank},{office},{mistress}\n"
    bring_in(table.campaign, roster_in(text.encode()), table.gm, mail=False)
    return Character.objects.get(name=name)


def amend(table, topic, **figures):
    rules = amending.planned(table.turn.campaign)
    amending.amend(table.turn.campaign, rules | {topic: rules.get(topic, {}) | figures}, table.gm)


def colonels(regiment):
    found = (model.objects.filter(regiment=regiment, rank="colonel") for model in (Character, Officer))
    return [each.name for rows in found for each in rows]


def lapses(table):
    return [tuple(change) for entry in not_repeated(table.turn) for change in entry.changes]


def titles():
    gazettes = Gazette.objects.filter(turn__state="published").order_by("turn__month")
    return [[article.title for article in each.edition().articles] for each in gazettes]


class Meddler:
    """Everything that a GM and his players can do between two months, by chance."""

    def __init__(self, table, chance):
        self.table, self.chance, self.count = table, chance, 0

    def meddle(self):
        doings = [each for name, each in vars(Meddler).items() if name.startswith("do_")]
        for doing in self.chance.sample(doings, 8):
            self.count += 1
            doing(self)

    def anyone(self, **wanted):
        men = Character.objects.filter(Character.live, fate="", **wanted).order_by("key")
        return self.chance.choice(list(men))

    def do_press(self):
        verdict, award = self.chance.choice(["approved", "waiting"]), self.chance.randint(1, 15)
        Piece.objects.filter(verdict="waiting").update(verdict="approved")
        Piece.objects.create(author=self.anyone(), title=f"Ode {self.count}", text="…", verdict=verdict, award=award)

    def do_roster(self):
        regiment = REGIMENTS[self.table.turn.month % len(REGIMENTS)]
        taken = Character.objects.filter(Character.live, rank="colonel").exists()
        rank = "private" if taken else "colonel"
        roster(
            self.table,
            f"Sieur {self.count}",
            regiment,
            rank,
            mistress=f"Dame {'a' * self.count}",
        )

    def do_edit(self):
        Character.objects.filter(pk=self.anyone().pk).update(cash=self.chance.randint(0, 900), horses=3)

    def do_add_a_man_by_hand(self):
        columns = {"regiment": "KM", "rank": "major", "arrived": Date.of(1620, 1)}
        gentleman(self.table.campaign, f"Vétéran {self.count}", **columns)

    def do_delete_a_lady(self):
        self.chance.choice(list(Lady.objects.order_by("key"))).delete()

    def do_delete_a_man(self):
        self.anyone(temperament__gt="").delete()

    def do_write_a_fate(self):
        Character.objects.filter(pk=self.anyone(temperament__gt="").pk).update(fate="went to sea")

    def do_change_hands(self):
        Character.objects.filter(pk=self.anyone(temperament__gt="").pk).update(temperament="")

    def do_house_rule(self):
        amend(self.table, "money", interest_percent=self.chance.randint(5, 30))

    def do_add_a_regiment(self):
        campaign = self.table.turn.campaign
        rules, _ = amending.with_added(amending.planned(campaign), "regiments", f"Cadets {self.count}", "PM")
        amending.amend(campaign, rules, self.table.gm)

    def do_add_rivals(self):
        births.add_rivals(self.table.turn.campaign, 2)

    def do_rule(self):
        rulings.add_effect(self.table.desk, str(self.count), Crowns(man=self.anyone().key, reason="Luck", crowns=77))

    def do_standing_orders(self):
        sheet = f'{{"week{self.chance.randint(1, 4)}":[{{"do":"monastery"}}]}}'
        StandingOrders.objects.update_or_create(character=self.anyone(), defaults={"document": sheet})


def story(table):
    """Each published month, and how things stand."""
    records, gazettes, reports = (
        model.objects.filter(turn__state="published").order_by("turn__month") for model in (Record, Gazette, Report)
    )
    rules = table.campaign.house_rules, amending.planned(table.campaign)
    return {
        "worlds": list(records.values_list("digest")),
        "gazettes": list(gazettes.values_list("document")),
        "reports": list(reports.order_by("turn__month", "character").values_list("document")),
        "rules": [Tables.under(each).documents() for each in rules],
        "lapses": list(table.campaign.audit.filter(by="Arcadia").values_list("changes")),
    }


class TestAnyMonths:
    @pytest.fixture(params=[0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
    def chance(self, request):
        return random.Random(request.param)

    @pytest.fixture
    def open_turn(self, campaign, chance):
        campaign.seed, campaign.month = str(chance.random()), Date.parse(f"1626-{chance.randint(1, 8):02}")
        campaign.save()
        turn = found(campaign)
        births.add_rivals(campaign, 14)
        return turn

    def test_a_replay_gives_the_same_months_even_if_it_is_itself_undone(self, table, chance):
        meddler, first = Meddler(table, chance), table.turn.month
        for _ in range(4):
            meddler.meddle()
            table.publish()
        meddler.meddle()
        told, world, last = story(table), store.read(table.campaign.pk), table.turn.month

        table.undo((first + chance.randint(0, 1)).iso, "replay")
        table.publish()
        table.undo(first.iso, "replay")
        while table.turn.month < last:
            table.publish()
        assert list(edits_between(world, store.read(table.campaign.pk))) == []
        assert story(table) == told
        assert table.turn.state == "open"


def test_every_model_of_a_turn_is_carried_or_left_behind():
    linked = {
        model._meta.label_lower
        for model in apps.get_models()
        if any(field.related_model is Turn for field in model._meta.fields)
    }
    assert linked == CARRIED.keys() | LEFT_BEHIND, "Say in turns/lifecycle/carrying.py what an undo does with it."


@pytest.mark.parametrize("way", ["replay", "reopen"])
def test_a_piece_is_printed_and_rewarded_in_its_own_month(table, armand, way):
    table.publish()
    Piece.objects.create(author=armand, title="October", text="…", verdict="approved", award=15)
    table.publish()
    Piece.objects.create(author=armand, title="November", text="…", verdict="approved")
    table.undo("1625-09", way)
    for _ in range(3):
        table.publish()
    assert titles() == [[], ["October"], ["November"]]
    points = armand.reports.filter(turn__state="published").order_by("turn__month").values_list("status", flat=True)
    assert [each > 10 for each in points] == [False, True, False]


def test_what_is_written_or_born_during_a_replay_waits_for_its_end(table, armand, rival_player):
    table.publish()
    table.publish()
    table.undo("1625-09", "replay")
    Piece.objects.create(author=armand, title="Meanwhile", text="…", verdict="approved")
    assert births.enrol(table.campaign, "Blaise", rival_player).arrived == Date.parse("1625-11")
    for _ in range(3):
        table.publish()
    assert titles() == [[], [], ["Meanwhile"]]


def test_reopening_to_before_a_roster_leaves_its_men_their_places(table):
    table.publish()
    athos = roster(table, "Athos", "King's Musketeers", "colonel", mistress="Hélène")
    denis = roster(table, "Denis", office="Commissioner of Public Safety")
    table.publish()
    table.undo("1625-09", "reopen")
    for _ in range(2):
        assert colonels("KM") == ["Athos"]
        assert (Lady.objects.get(name="Hélène").lover, Office.objects.get(holder=denis).npc) == (athos, "")
        table.publish()


def test_a_roster_that_waits_for_its_month_in_a_replay_holds_no_place_yet(table):
    table.publish()
    roster(table, "Athos", "King's Musketeers", "colonel")
    table.undo("1625-09", "replay")
    [npc] = colonels("KM")
    table.publish()
    assert (npc == "Athos", colonels("KM")) == (False, ["Athos"])


def test_a_character_does_not_make_way_for_a_newcomer_and_the_gm_is_told(table):
    athos = roster(table, "Athos", "King's Musketeers", "colonel", mistress="Hélène")
    save(athos, {"affairs": [order("retire")]})
    table.publish()
    roster(table, "Porthos", "King's Musketeers", "colonel", mistress="Hélène")
    page = table.undo("1625-09", "reopen")
    assert (colonels("KM"), Lady.objects.get(name="Hélène").lover) == (["Athos"], athos)
    assert {("Lady Hélène", "", "given to Porthos"), ("Porthos’s rank", "", "Colonel, King's Musketeers")} <= {
        (what, before, after.replace("’", "'")) for what, before, after in lapses(table)
    }
    assert "given to Porthos" in page


def test_an_edit_that_no_longer_applies_is_told_and_the_rest_of_it_is_made(table, armand, player_client):
    table.publish()
    armand.refresh_from_db()
    Character.objects.filter(pk=armand.pk).update(cash=4000, horses=2)
    table.undo("1625-09", "replay")
    table.press("effect", "crowns", key="gift", man="armand", crowns=300, reason="A legacy")
    table.press("resolve_again")
    table.publish()
    assert Character.objects.values_list("cash", "horses").get() == (armand.cash + 300, 2)
    assert lapses(table) == [("Character Armand, cash", str(armand.cash), "4000")]
    assert ["4000" in page for page in (table.read(), player_client.get("/c/paris/rulings/").text)] == [True, False]
    table.publish()
    assert "4000" not in table.read()


def test_reopening_tells_of_the_edits_that_it_puts_back(table, armand):
    table.publish()
    Character.objects.update(horses=2)
    table.undo("1625-09", "reopen")
    assert lapses(table) == [("Character Armand, horses", "0", "2")]


def test_a_man_who_changed_hands_stays_in_them_when_a_replay_is_reopened(table, player):
    births.add_rivals(table.campaign, 1)
    for _ in range(3):
        table.publish()
    Character.objects.update(temperament="", player=player)
    table.undo("1625-09", "replay")
    table.publish()
    table.undo("1625-09", "reopen")
    assert Character.objects.values_list("temperament", "player").get() == ("", player.pk)


@pytest.mark.parametrize(("way", "after"), [("replay", []), ("reopen", ["Armand"])])
def test_a_deleted_man_comes_back_for_the_months_that_had_him(table, armand, way, after):
    table.publish()
    armand.delete()
    table.undo("1625-09", way)
    assert [man.name for man in Character.objects.all()] == ["Armand"]
    table.publish()
    assert [man.name for man in Character.objects.all()] == after


def test_a_house_rule_saved_during_a_replay_outlasts_those_that_are_replayed(table, armand):
    table.publish()
    amend(table, "money", interest_percent=20)
    table.publish()
    table.publish()
    table.undo("1625-09", "replay")
    amend(table, "money", credit_per_level=150)
    in_force = []
    for _ in range(3):
        table.publish()
        in_force.append(table.campaign.house_rules["money"])
    both = {"credit_per_level": 150, "interest_percent": 20}
    assert in_force == [{"credit_per_level": 150}, both, both]
