import pytest

from characters.models import Grievance
from domains.models import Intelligence, Treaty
from domains.rules.diplomacy import questions, send_envoy
from domains.rules.holdings import borders
from tests.domains.estates import Estate, critical, lord, trait
from tests.playing import order

COURT = order("improve_relations", neighbour="Valmont")


def treaties(estate):
    return [treaty.kind for treaty in estate.month.world.all(Treaty)]


def two_rulers():
    return Estate(lord(neighbour="Bertrand"), lord("Bertrand", neighbour="Armand"))


@pytest.mark.parametrize(
    ("ends", "cost", "modifier"),
    [((-10, -7), 5000, -2), ((-6, -3), 2500, -1), ((-2, 2), 1000, 0), ((3, 6), 500, 1), ((7, 8), 250, 2)],
)
def test_the_cost_and_modifier_of_courting_a_neighbour(ends, cost, modifier):
    for start in ends:
        estate = Estate(lord(relationship=start)).give(trait("Persuasion", 5), ruler=COURT)
        assert estate.spent == cost
        assert f"Persuasion {5 + modifier}," in estate.report("Armand")
        assert estate.relationship == start + 2 * (5 + modifier >= 4)


@pytest.mark.parametrize(
    ("start", "dice", "end"),
    [(0, trait("Persuasion", 8), 4), (9, trait("Persuasion", 8), 10), (8, critical("Persuasion"), 6)],
)
def test_a_raise_gains_four_and_a_critical_failure_loses_two(start, dice, end):
    assert Estate(lord(relationship=start)).give(dice, ruler=COURT).relationship == end


@pytest.mark.parametrize(("total", "loyalty", "relationship"), [(3, 0, -4), (4, -1, 0), (8, -2, 0)])
def test_agitating(total, loyalty, relationship):
    estate = Estate().give(trait("Streetwise", total), ruler=order("agitate", neighbour="Valmont"))
    assert (estate.spent, estate.holding("Valmont").loyalty, estate.relationship) == (500, loyalty, relationship)


@pytest.mark.parametrize(("total", "known"), [(3, True), (4, False)])
def test_only_an_agitator_who_is_found_out_is_named_and_gives_cause(total, known):
    estate = two_rulers().give(trait("Streetwise", total), ruler=order("agitate", neighbour="Bertrand"))
    assert ("Armand" in estate.report("Bertrand")) == known
    assert [cause.by.name for cause in estate.month.world.all(Grievance)] == ["Bertrand"] * known


@pytest.mark.parametrize(
    ("dice", "loyalty"),
    [(critical("Persuasion"), -1), *((trait("Persuasion", total), gain) for total, gain in ((3, 0), (4, 1), (8, 2)))],
)
def test_popularity_costs_250_a_point_of_population(dice, loyalty):
    estate = Estate().give(dice, ruler=order("raise_popularity"))
    assert (estate.spent, estate.holding().loyalty) == (1500, loyalty)


@pytest.mark.parametrize(("kind", "least"), [("peace", -2), ("trade", 3), ("alliance", 7)])
def test_each_treaty_needs_its_relationship(kind, least):
    offer = order("treaty", neighbour="Valmont", kind=kind)
    assert treaties(Estate(lord(relationship=least)).give(trait("Persuasion", 4), ruler=offer)) == [kind]
    assert "terms or better" in Estate(lord(relationship=least - 1)).give(ruler=offer).refused


def test_a_treaty_lasts_three_years():
    estate = Estate().give(trait("Persuasion", 4), ruler=order("treaty", neighbour="Valmont", kind="peace"))
    estate.date += 34
    assert treaties(estate.wait(1)) == ["peace"]
    assert treaties(estate.wait(1)) == []


@pytest.mark.parametrize(("answer", "signed"), [("accept", ["peace"]), ("refuse", [])])
def test_a_player_answers_for_his_own_holding(answer, signed):
    orders = {
        "Armand": {"holding": {"seneschal": order("treaty", neighbour="Bertrand", kind="peace")}},
        "Bertrand": {"answers": {"treaty:Armand:peace": answer}},
    }
    assert treaties(two_rulers().play(orders=orders)) == signed


def test_an_npcs_offer_is_put_to_the_player():
    estate = Estate()
    send_envoy(estate.month, borders(estate.month, estate.holding())["Valmont"], "peace")
    [petition] = questions(estate.month, estate.man("Armand"))
    estate.play(orders={"Armand": {"answers": {petition.key: "accept"}}})
    assert [treaty.signed for treaty in estate.month.world.all(Treaty)] == [True]


@pytest.mark.parametrize(
    ("factor", "band", "figure"),
    [
        ("faith", "lukewarm", "d4"),
        ("men-at-arms", "a small garrison", "CV 19"),
        ("prestige-items", "little to show", "0"),
        ("loyalty", "indifferent", "0"),
        ("population", "thinly peopled", "6"),
        ("prosperity", "getting by", "0"),
        ("treasury", "modest", "5,000 sous"),
    ],
)
def test_spies_learn_a_band_and_with_a_raise_the_figure(factor, band, figure):
    def findings(total):
        estate = Estate().garrison("Valmont", "mercenaries")
        estate.give(trait("Streetwise", total), ruler=order("espionage", neighbour="Valmont", factor=factor))
        return [report.finding.partition(" (")[0] for report in estate.rows(Intelligence)]

    assert [findings(total) for total in (3, 4, 8)] == [[], [band], [figure]]
