from arcadia.engine.tables import Tables
from characters.tables.army import Army
from military.models.regiments import Officer
from turns.house_rules.amending import add_at_once, planned
from turns.models.house_rules import Amendment


def test_a_regiment_added_at_once_leaves_other_changes_waiting(campaign, open_turn, gm):
    Amendment.objects.create(campaign=campaign, house_rules={"money": {"loan_months": 3}})
    key = add_at_once(campaign, "regiments", "Gascon Cadets", gm)
    assert (key, Tables.under(campaign.house_rules)[Army].regiments[key].name) == ("gascon-cadets", "Gascon Cadets")
    assert Officer.objects.filter(regiment=key, rank="colonel").count() == 1
    assert (set(campaign.house_rules), set(planned(campaign))) == ({"army"}, {"army", "money"})
