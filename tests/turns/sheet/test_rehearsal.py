"""The sheet agrees with the month, in each case where a second reckoning of it would most easily not."""

import pytest

from arcadia.campaigns.models import Campaign
from arcadia.inputs import ItemKeys
from domains.models import Official
from domains.rules.holdings import holding_of
from tests.domains.estates import Estate, lord
from tests.playing import Paris, man, order
from tests.turns.sheet.rehearsing import Players
from turns.rules import sheets
from turns.sheet.form.menus import terms
from turns.sheet.form.sections import sections_of

CAPTIVE = {"regiment": "27M", "rank": "captain", "whereabouts": "captive"}


def ledger(lines):
    return [(line.reason, line.crowns, line.status) for line in lines]


def reported(paris, name):
    return ledger(line for entry in paris.entries(name) for line in entry.lines)


def answered(paris, name, answer):
    """He gives this answer to all that he is asked."""
    answers = {each.key: answer for each in Players.of(paris).received(name)}
    assert answers
    paris.script.sheets[name] = sheets.read({"answers": answers})
    return Players.of(paris)


def test_an_accepted_invitation_fills_his_week():
    host = man("Blaise", sl=10, club="bothwells", week1=order("club", guests=["Armand"]))
    paris = Paris(man("Armand"), host)
    players = answered(paris, "Armand", "accept")
    paris.play()
    assert players.rehearsal("Armand").walk().taken[1].key() == "toady"
    assert ledger(players.tally("Armand").lines) == reported(paris, "Armand")
    assert players.forecast("Armand").status.middle == paris.man("Armand").status


@pytest.mark.parametrize(("answer", "rides"), [("accept", True), ("refuse", False)])
def test_an_accepted_rescue_takes_his_month_and_risks_his_life(answer, rides):
    leader = man("Blaise", affairs=order("rescue", prisoner="Crispin", companions=["Armand"]))
    players = answered(Paris(man("Armand"), leader, man("Crispin", **CAPTIVE)), "Armand", answer)
    assert players.rehearsal("Armand").walk().has_weeks is not rides
    assert (players.forecast("Armand", plays=60).death > 0) is rides


def test_refusing_a_challenge_costs_what_it_will():
    challenger = man("Blaise", affairs=order("challenge", opponent="Armand"))
    paris = Paris(man("Armand", sl=10), challenger, cause=[{"by": "Blaise", "against": "Armand"}])
    players = answered(paris, "Armand", "refuse")
    paris.play()
    assert ("Refused to meet Blaise", 0, -5) in ledger(players.tally("Armand").lines)
    assert players.forecast("Armand").status.middle == paris.man("Armand").status


@pytest.mark.parametrize(("do", "given", "fate"), [("give_up", CAPTIVE, "death"), ("retire", {}, "retire")])
def test_a_man_who_leaves_the_game_is_not_told_that_he_keeps_his_level(do, given, fate):
    players = Players.of(Paris(man("Armand", affairs=order(do), **given)))
    tally, forecast = players.tally("Armand"), players.forecast("Armand")
    assert (tally.prospect, tally.dying, tally.retiring) == ("leave", fate == "death", fate == "retire")
    assert (getattr(forecast, fate), forecast.stay) == (1, 0)


def test_men_raised_this_month_may_raid():
    estate = Estate(lord()).appoint("castellan")
    commands = {"ruler": order("improve", kind="men-at-arms"), "castellan": order("raid", neighbour="Valmont", men=5)}
    estate.script.sheets["Armand"] = sheets.read({"holding": commands})
    verdicts = Players.of(estate).verdicts("Armand")
    estate.give(**commands)
    assert [each.refusal for each in verdicts.values()] == [None, None]
    assert estate.refused == ""


def buyer(**parts):
    return Paris(man("Armand", sl=12, cash=60_000, **parts))


def test_a_treasury_is_not_there_to_pay_into_in_the_month_of_buying_it():
    """Money moves first, wherever it stands on the sheet."""
    paris = buyer(affairs=[order("buy_holding"), order("deposit", crowns=10)])
    rehearsal = Players.of(paris).rehearsal("Armand")
    sections = sections_of(rehearsal, ItemKeys(), Campaign(slug="paris"))
    assert "deposit" not in [choice.value for choice in sections.affairs.adder.choices]
    assert [rehearsal.verdicts[f"affairs.{at}"].refusal for at in (0, 1)] == [None, "You have no holding."]
    assert "You have no holding." in paris.play().report("Armand")


def test_of_a_new_holding_he_is_told_its_name_and_nothing_that_is_yet_to_be_drawn():
    paris = buyer(affairs=order("buy_holding"))
    paris.script.sheets["Armand"] = sheets.read(
        {"affairs": [order("buy_holding")], "holding": {"seneschal": order("raise_popularity")}}
    )
    rehearsal = Players.of(paris).rehearsal("Armand").walk()
    foreseen, preview = holding_of(rehearsal.month, rehearsal.man), rehearsal.verdicts["holding.seneschal"].preview
    assert foreseen.name == holding_of(paris.play().month, paris.man("Armand")).name
    assert (preview.chance, "a die not yet known" in preview.note) == (None, True)
    assert {each.name for each in rehearsal.month.world.where(Official, holding=foreseen)} == {"A newcomer"}


def test_a_rank_with_no_vacancy_is_priced_as_the_one_that_he_will_get():
    majors = [man(name, sl=9, regiment="27M", rank="major") for name in ("Blaise", "Crispin")]
    paris = Paris(man("Armand", sl=9, cash=5000, affairs=order("join_regiment", regiment="27M", rank="major")), *majors)
    preview = Players.of(paris).verdicts("Armand")["affairs.0"].preview
    paris.play({"application": 6})
    paid = [line.crowns for entry in paris.entries("Armand") if entry.stage == "Affairs" for line in entry.lines]
    assert (paris["Armand"]["rank"], sum(paid)) == ("captain", preview.crowns)
    assert terms(preview)[0] == "only to captain"
    assert preview.note.startswith("The regiment has no vacancy for a major.")
