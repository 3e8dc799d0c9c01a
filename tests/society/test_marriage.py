import pytest

from society.models.ladies import Lady
from tests.playing import Paris, man, order
from tests.society.ledger import crowns, status
from turns.rules import sheets


def couple(*others, bond="engaged", **armand):
    armand = {"sl": 8, "cash": 5000, "property": "house", "mistress": "Marie", **armand}
    paris = Paris(man("Armand", **armand), *others, lady=[{"name": "Marie", "sl": 8}, {"name": "Ninon"}])
    her(paris).bond = bond
    return paris


def her(paris):
    return paris.month.world.keyed(Lady)["Marie"]


@pytest.mark.parametrize(("months", "die", "engaged"), [(6, 3, True), (6, 2, False), (5, 6, False)])
def test_after_six_months_he_may_propose_on_the_courting_target(months, die, engaged):
    paris = couple(bond="mistress", affairs=order("propose"))
    her(paris).since = paris.date + -months
    assert her(paris.play({"proposing": die})).engaged == engaged


def test_he_proposes_only_once_a_month():
    paris = couple(bond="mistress", affairs=[order("propose")] * 2).play({"proposing": [1, 6]})
    assert not her(paris).engaged


@pytest.mark.parametrize(
    ("position", "lowest", "highest", "fee", "gain", "guests_gain"),
    [
        ("curate", 4, 10, 50, 1, 0),
        ("pastor", 8, 14, 100, 2, 0),
        ("bishop", 12, None, 200, 3, 1),
        ("archbishop", 15, None, 400, 4, 1),
        ("cardinal", 18, None, 1000, 5, 1),
    ],
)
def test_the_wedding_services(position, lowest, highest, fee, gain, guests_gain):
    levels = (lowest - 1, lowest, highest or 30, (highest or 30) + 1)
    allowed = [couple(sl=level).refusal("Armand", "wed", cleric=position) is None for level in levels]
    assert allowed == [False, True, True, highest is None]
    paris = couple(
        man("Joseph", church=position, week1=order("officiate")),
        man("Blaise", week1=order("attend", host="Armand")),
        sl=lowest,
        week1=order("wed", cleric="Joseph", guests=["Blaise"]),
    ).play()
    names = ("Armand", "Joseph", "Blaise")
    assert [crowns(paris, name, "wedding") for name in names] == [-fee, fee, 0]
    assert [status(paris, name, "wedding", "Seen") for name in names] == [gain, gain, guests_gain]
    assert her(paris).married


def test_a_priest_conducts_no_weddings():
    paris = couple(man("Joseph", church="priest"))
    assert (
        paris.refusal("Armand", "wed", cleric="Joseph") == "A man of your level must be married by a curate or pastor."
    )
    assert paris.refusal("Joseph", "officiate") == "You must be a curate or above."


@pytest.mark.parametrize(("policy", "fee"), [({}, 100), ({"wedding": "refuse"}, 50)])
def test_a_cleric_is_petitioned_and_an_npc_may_stand_in(policy, fee):
    paris = couple(man("Joseph", church="pastor"), week1=[order("wed", cleric="Joseph"), order("wed")])
    paris.script.sheets["Joseph"] = sheets.read({"policy": policy})
    assert crowns(paris.play(), "Armand", "wedding") == -fee


def test_a_cleric_marries_one_couple_in_a_week():
    paris = couple(
        man("Joseph", church="curate", week1=order("officiate")),
        man("Blaise", property="house", mistress="Ninon", week1=order("wed", cleric="Joseph")),
        week1=order("wed", cleric="Joseph"),
    )
    paris.month.world.keyed(Lady)["Ninon"].bond = "engaged"
    assert [lady.name for lady in paris.play().month.world.all(Lady) if lady.married] == ["Marie"]


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ({"property": ""}, "You need a residence of your own."),
        ({"bond": "mistress"}, "You must first be engaged."),
        ({"bond": "wife"}, "You are already married."),
        ({"church": "priest"}, "A clergyman cannot marry."),
    ],
)
def test_what_a_wedding_needs(case, reason):
    assert couple(**case).refusal("Armand", "wed") == reason


def test_a_wife_gives_one_more_and_never_leaves():
    paris = couple(bond="wife").play()
    assert status(paris, "Armand", "Marie") == 2
    paris.man("Armand").cash = 0
    paris.play().play()
    assert (her(paris).married, status(paris, "Armand", "Marie")) == (True, 0)


def test_a_husband_can_neither_court_nor_leave():
    paris = couple(bond="wife")
    assert paris.refusal("Armand", "court", lady="Ninon") == "You are a married man."
    assert paris.refusal("Armand", "leave_lady") == "You cannot leave your wife."
