import pytest

from tests.playing import Paris, man, order, play
from tests.society.ledger import crowns, status
from turns.rules import sheets

MARIE = [{"name": "Marie", "sl": 6}]


@pytest.mark.parametrize(
    ("club", "level", "dues", "gain"),
    [
        ("fleur-de-lys", 18, 50, 10),
        ("bothwells", 12, 30, 8),
        ("hunters", 9, 20, 6),
        ("blue-gables", 7, 15, 4),
        ("frog-and-peach", 5, 10, 3),
        ("red-phillips", 3, 5, 2),
    ],
)
def test_each_club_has_its_level_dues_and_status(club, level, dues, gain):
    joining = order("join_club", club=club)
    paris = play(man("Armand", sl=level, affairs=joining), man("Blaise", sl=level - 1, affairs=joining))
    assert (crowns(paris, "Armand", "Dues"), status(paris, "Armand", "Member")) == (-dues, gain)
    assert (paris["Armand"]["club"], paris["Blaise"]["club"]) == (club, "")
    assert f"level {level} and above" in paris.report("Blaise")


@pytest.mark.parametrize(
    ("club", "standing", "admitted"),
    [
        ("horse-guards", {"regiment": "DG", "rank": "subaltern"}, True),
        ("horse-guards", {"regiment": "DG", "rank": "private"}, False),
        ("horse-guards", {"regiment": "RFG", "rank": "major"}, False),
        ("fleur-de-lys", {"rank": "general"}, True),
        ("fleur-de-lys", {"rank": "lt-general"}, False),
        ("fleur-de-lys", {"church": "bishop"}, True),
        ("fleur-de-lys", {"church": "pastor"}, False),
        ("fleur-de-lys", {"office": "minister-of-war"}, True),
    ],
)
def test_two_clubs_admit_by_rank_or_office(club, standing, admitted):
    assert (Paris(man("Armand", sl=12, **standing)).refusal("Armand", "join_club", club=club) is None) == admitted


def test_the_horse_guards_keep_a_member_who_no_longer_qualifies():
    paris = play(man("Armand", club="horse-guards"))
    assert (crowns(paris, "Armand", "Dues"), status(paris, "Armand", "Member")) == (-20, 4)


@pytest.mark.parametrize(("first", "club"), [([], "red-phillips"), ([order("leave_club")], "hunters")])
def test_he_must_leave_one_club_to_join_another(first, club):
    paris = play(man("Armand", sl=9, club="red-phillips", affairs=[*first, order("join_club", club="hunters")]))
    assert paris["Armand"]["club"] == club


def test_unpaid_dues_bar_him_for_three_months():
    paris = play(man("Armand", sl=12, cash=26, club="red-phillips"))
    assert (paris["Armand"]["club"], status(paris, "Armand", "Member")) == ("", 0)
    paris.man("Armand").cash = 1000
    rejoining = {"Armand": {"affairs": order("join_club", club="red-phillips")}}
    assert [paris.play(orders=rejoining)["Armand"]["club"] for _ in range(4)] == ["", "", "", "red-phillips"]


def test_a_man_away_pays_no_dues_and_gains_nothing():
    paris = play(man("Armand", club="hunters", whereabouts="captive"))
    assert (crowns(paris, "Armand", "Dues"), status(paris, "Armand", "Member")) == (0, 0)


def evening(host=None, guest=None, *, club="red-phillips", guests="anyone", treat=False, **scenario):
    return play(
        man("Armand", club=club, week1=order("club", guests=guests, treat=treat), **host or {}),
        man("Blaise", week1=order("toady", host="Armand", carouse=True), **guest or {}),
        **scenario,
    )


@pytest.mark.parametrize(
    ("difference", "host", "guest"),
    [(0, 1, 0), (3, 1, 2), (4, 0, 2), (6, 0, 3), (7, -1, 4), (8, -1, 4), (9, -2, 5), (10, -2, 5), (11, -3, 6)],
)
def test_the_toady_table(difference, host, guest):
    paris = evening({"sl": 4 + difference})
    assert (status(paris, "Armand", "Seen"), status(paris, "Blaise", "Seen")) == (host, guest)


def test_a_greater_guest_swaps_roles_with_his_host():
    paris = evening({"sl": 3}, {"sl": 10})
    assert (status(paris, "Armand", "Seen"), status(paris, "Blaise", "Seen")) == (4, -1)


@pytest.mark.parametrize(("level", "ranks"), [(2, 5), (3, 4), (7, 2), (9, 0), (12, 0)])
def test_a_guest_gains_the_ranks_above_his_own_best_club(level, ranks):
    assert status(evening(guest={"sl": level}, club="hunters"), "Blaise", "Seen at") == ranks


@pytest.mark.parametrize(
    ("guests", "admitted"),
    [
        *((each, True) for each in ("anyone", ["anyone"], "Blaise", ["Blaise"], "RM", ["RM"], 4, [4], ["KM", "4"])),
        *((each, False) for each in ([], 0, "", "KM", 5, ["Armand"])),
    ],
)
def test_a_guest_list_is_names_anyone_a_regiment_or_a_level(guests, admitted):
    assert ("Hosted" in evening(guest={"regiment": "RM"}, guests=guests).told("Blaise")) == admitted


def test_a_bare_guest_list_is_stored_as_a_list():
    sheet = sheets.read({"week1": [order("club", guests=5)]})
    assert sheets.loads(sheets.dumps(sheet)).week1[0].guests == ("5",)


def test_an_unknown_guest_is_named_in_the_refusal():
    paris = Paris(man("Armand", club="hunters"))
    assert paris.refusal("Armand", "club", guests=["Nemo"]) == "There is no guest “Nemo” to be found."


def test_a_toady_whose_host_is_elsewhere_takes_his_next_choice():
    paris = play(
        man("Armand", club="hunters"), man("Blaise", week1=[order("toady", host="Armand"), order("bawdyhouse")])
    )
    assert "Armand was not at his club." in paris.report("Blaise")
    assert crowns(paris, "Blaise", "Company") == -4


@pytest.mark.parametrize(("policy", "comes"), [({}, True), ({"invitation": "refuse"}, False)])
def test_an_invitation_fills_an_empty_week_unless_refused(policy, comes):
    paris = Paris(man("Armand", club="hunters", week2=order("club", guests=["Blaise"])), man("Blaise"))
    paris.script.sheets["Blaise"] = sheets.read({"policy": policy})
    assert ("Hosted" in paris.play().told("Blaise")) == comes


@pytest.mark.parametrize(
    ("host_cash", "guest_cash", "paid", "gain"), [(100, 0, (-4, 0), 1), (3, 100, (0, -4), 1), (3, 0, (0, 0), 0)]
)
def test_a_treat_is_paid_by_the_host_while_he_can(host_cash, guest_cash, paid, gain):
    paris = evening({"cash": host_cash}, {"cash": guest_cash}, treat=True)
    assert (crowns(paris, "Armand", "Wine"), crowns(paris, "Blaise", "Carousing")) == paid
    assert status(paris, "Blaise", "Carousing") == gain


def test_carousing_with_his_lady_costs_both_their_levels_and_is_company():
    night = order("club", carouse=True, with_lady=True)
    paris = play(man("Armand", club="hunters", mistress="Marie", week1=night), lady=MARIE)
    assert (crowns(paris, "Armand", "Carousing"), status(paris, "Armand", "Carousing", "company")) == (-10, 1)


def test_he_cannot_take_a_lady_that_he_has_not_got():
    assert Paris(man("Armand", club="hunters")).refusal("Armand", "club", with_lady=True) == "You have no lady."


def test_a_host_whose_lady_is_won_that_week_still_receives_his_guests():
    paris = play(
        man("Armand", club="hunters", mistress="Marie", week1=order("club", with_lady=True, guests="anyone")),
        man("Blaise", week1=order("toady", host="Armand")),
        man("Cyrano", sl=9, week1=order("court", lady="Marie")),
        lady=MARIE,
        dice={"courting": 6},
    )
    assert (paris["Cyrano"]["mistress"], status(paris, "Armand", "Seen")) == ("Marie", 1)


def test_a_clubs_week_is_told_in_one_place():
    told = [news.event for news in evening().month.chronicle.news if news.week == 1]
    assert [(type(each).__name__, each.say(each.place)) for each in told] == [("Hosted", "Red Phillips")]


@pytest.mark.parametrize(
    ("residence", "gain"),
    [("house", 0), ("fine-house", 1), ("small-mansion", 1), ("large-mansion", 2), ("chateau", 3)],
)
def test_a_party_is_toadying_with_half_the_residences_status(residence, gain):
    paris = play(
        man("Armand", sl=7, property=residence, week1=order("party", guests="anyone")),
        man("Blaise", week1=order("attend", host="Armand")),
    )
    assert (status(paris, "Armand", "Seen"), status(paris, "Blaise", "Seen")) == (1, 2 + gain)


def test_a_full_house_keeps_the_named_and_then_the_greatest():
    guests = [man(f"Guest{level}", sl=level, week1=order("attend", host="Armand")) for level in range(1, 11)]
    paris = play(man("Armand", property="house", week1=order("party", guests=["anyone", "Guest1"])), *guests)
    assert [each["name"] for each in guests if "room for only 8" in paris.report(each["name"])] == ["Guest2", "Guest3"]


def test_a_party_needs_a_residence():
    assert Paris(man("Armand")).refusal("Armand", "party") == "You need a residence of your own."


@pytest.mark.parametrize(
    ("residence", "room"),
    [("house", 8), ("fine-house", 12), ("small-mansion", 20), ("large-mansion", 30), ("chateau", 40)],
)
def test_each_residence_has_room_for_so_many_guests(residence, room):
    guests = [man(f"Guest{n}", week1=order("attend", host="Armand")) for n in range(room + 1)]
    paris = play(man("Armand", property=residence, week1=order("party", guests="anyone")), *guests)
    assert sum("GaveAParty" in paris.told(each["name"]) for each in guests) == room


@pytest.mark.parametrize(
    ("rank", "club"),
    [*enumerate(["fleur-de-lys", "bothwells", "hunters", "horse-guards", "blue-gables", "frog-and-peach"], 1)],
)
def test_a_guest_whom_no_club_would_have_gains_each_rank_above_the_eighth(rank, club):
    assert status(evening(guest={"sl": 2}, club=club), "Blaise", "Seen at") == 8 - rank
