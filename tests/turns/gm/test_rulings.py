from urllib.parse import urlencode

import pytest

from characters.models import Grievance, Posting
from domains.models import Holding
from society.models.influence import Favour
from tests.playing import order
from tests.turns.sheet.table import Paper, save, saved
from turns.gm import review
from turns.gm.queue import Queue
from turns.lifecycle import births
from turns.models import Gazette
from turns.models.press import Piece
from turns.models.rulings import Ruling

APPLICATION = "0/armand/application/1"


@pytest.fixture
def applicant(table, armand):
    """In review, Armand has applied to the Picardy Musketeers."""
    save(armand, {"affairs": [order("join_regiment", regiment="PM")]})
    births.add_rivals(table.campaign, 4)
    table.resolve()
    return armand


def overrule(table, key, **fields):
    address = f"{table.address('roll')}?{urlencode({'key': key})}"
    return table.client.post(address, {"reason": "The colonel owes him"} | fields, follow=True).text


def published(table, man):
    table.press("resolve_again")
    table.publish()
    man.refresh_from_db()
    return man


def report_of(man):
    return [entry.text for entry in man.reports.get().entries()]


@pytest.mark.parametrize(("total", "regiment"), [(1, ""), (6, "PM")])
def test_a_set_die_decides_the_matter_and_is_marked(table, applicant, total, regiment):
    overrule(table, APPLICATION, total=total)
    assert published(table, applicant).regiment == regiment
    rolls = [roll for entry in applicant.reports.get().entries() for roll in entry.rolls]
    assert [(roll.key, roll.faces) for roll in rolls if roll.ruled] == [(APPLICATION, (total,))]


@pytest.mark.parametrize(("total", "decision", "regiment"), [(1, "yes", "PM"), (6, "no", "")])
def test_he_decides_for_an_npc_whatever_the_die_shows(table, applicant, total, decision, regiment):
    overrule(table, APPLICATION, total=total)
    overrule(table, APPLICATION, decision=decision)
    assert published(table, applicant).regiment == regiment


def test_he_chooses_an_npc_lords_course_and_neighbour_and_players_see_neither(table, armand, player_client):
    def choose(purpose, option):
        throw = table.desk.rolls[f"0/{lord}/{purpose}/1"]
        overrule(table, throw.roll.key, total=throw.roll.among.index(option) + 1)
        return table.press("resolve_again")

    Holding.objects.update(temper="diplomat")
    table.resolve()
    lord = next(key.split("/")[1] for key in table.desk.rolls if key.endswith("/course/1"))
    form = table.read("roll", key=f"0/{lord}/course/1")
    assert (form.count('type="radio"'), "Agitate" in form, "Raid" in form) == (7, True, False)

    choose("course", "court")
    throw = table.desk.rolls[f"0/{lord}/neighbour/1"]
    other = Holding.objects.filter(key__in=throw.roll.among).exclude(name=throw.chosen).first()
    assert other.name in choose("neighbour", other.key)
    assert table.desk.rolls[throw.roll.key].chosen == other.name
    assert table.log()[-1][2] == [["Die", throw.chosen, other.name]]

    month = table.turn.month.iso
    table.publish()
    for page in (f"/c/paris/dice/{month}/", "/c/paris/rulings/"):
        answer = player_client.get(page)
        assert (answer.status_code, other.name in answer.text, "colonel owes" in answer.text) == (200, False, False)


@pytest.mark.parametrize(
    ("key", "fields", "complaint"),
    [
        (APPLICATION, {"total": 7}, "less than or equal to 6"),
        (APPLICATION, {}, "Either set the dice or decide"),
        (APPLICATION, {"total": 3, "decision": "yes"}, "Either set the dice or decide"),
        (APPLICATION, {"total": 3, "reason": ""}, "required"),
        ("0/nobody/nothing/1", {"total": 3}, "That roll is not made"),
    ],
)
def test_a_ruling_that_no_die_could_bear_is_refused(table, applicant, key, fields, complaint):
    assert complaint in overrule(table, key, **fields)
    assert not Ruling.objects.exists()


def test_resolving_again_shows_what_changed_and_leaves_other_rolls_alone(table, applicant):
    overrule(table, APPLICATION, total=1)
    table.press("resolve_again")
    before = {key: throw.roll for key, throw in table.desk.rolls.items() if "/armand/" not in key}
    overrule(table, APPLICATION, total=6)
    page = table.press("resolve_again")
    comparison = review.comparison(table.desk)
    changed = {subject: {what: rest for what, *rest in changes} for subject, changes in comparison.records}
    assert changed["Character: Armand"]["regiment"] == ["", "PM"]
    assert {what.partition(":")[0] for what, *_ in comparison.rolls} == {"Armand"}
    assert {key: table.desk.rolls[key].roll for key in before} == before
    assert "Armand: application" in page
    assert "Nothing changed" in table.press("resolve_again")


def test_a_withdrawn_ruling_leaves_the_month_as_it_was_and_both_are_logged(table, applicant):
    digest, rolled = table.desk.outcome.digest, table.desk.rolls[APPLICATION].roll.natural
    for _ in range(2):
        overrule(table, APPLICATION, total=7 - rolled)
    table.press("resolve_again")
    table.press("withdraw", Ruling.objects.get().pk)
    table.press("resolve_again")
    assert table.desk.outcome.digest == digest
    assert table.log() == [
        ("Set a die", "Armand: application", [["Die", f"{rolled} on 1d6", f"{7 - rolled} on 1d6"]]),
        ("Withdrew a ruling", "Armand: application", [["Die", f"{7 - rolled} on 1d6", ""]]),
    ]


def test_a_player_reads_the_rulings_that_touch_him_once_the_month_is_out(
    table, applicant, blaise, player_client, rival_client
):
    def told():
        return ["The colonel owes him" in each.get("/c/paris/rulings/").text for each in (player_client, rival_client)]

    overrule(table, APPLICATION, total=6)
    assert told() == [False, False]
    published(table, applicant)
    assert told() == [True, False]


def add(table, kind, **fields):
    return table.press("effect", kind, **{"key": kind, "man": "armand", "reason": "For the Queen’s diamonds"} | fields)


def test_crowns_and_status_are_given_once_however_often_the_form_is_sent(table, armand, blaise):
    for _ in range(2):
        add(table, "crowns", crowns=300)
        add(table, "status", status=7)
    accounts = table.resolve().accounts
    assert accounts["armand"].cash - accounts["blaise"].cash == 300
    assert accounts["armand"].status - accounts["blaise"].status == 7
    assert "The GM rules: +300 crowns. For the Queen’s diamonds" in report_of(published(table, armand))


def test_a_fine_takes_no_more_than_he_has(table, armand):
    add(table, "crowns", crowns=-9000)
    assert table.resolve().accounts["armand"].entries()[1].lines[0].crowns == -500


def test_a_favour_a_cause_a_posting_and_a_story(table, armand, blaise):
    add(table, "favour", level=8)
    add(table, "cause", against="blaise")
    add(table, "posting", months=3)
    add(table, "story", man="", text="A comet {hangs} over <Paris>.")
    table.publish()
    assert Favour.objects.filter(man=armand, level=8).count() == 1
    assert list(Grievance.objects.values_list("by", "against")) == [(armand.pk, blaise.pk)]
    assert list(Posting.objects.values_list("man", "months")) == [(armand.pk, 3)]
    assert "A comet {hangs} over &lt;Paris&gt;." in table.client.get("/c/paris/gazette/").text


def test_an_illness_lasts_at_least_the_month(table, armand):
    add(table, "illness")
    assert published(table, armand).ill


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("crowns", {"crowns": 10**12}),
        ("favour", {"level": 0}),
        ("cause", {"against": "armand"}),
        ("illness", {"man": "x"}),
    ],
)
def test_an_impossible_effect_is_refused_at_its_field(table, armand, kind, fields):
    assert f'id="id_{next(iter(fields))}_error"' in add(table, kind, **fields)
    assert not Ruling.objects.exists()


def test_a_special_order_leaves_the_queue_when_it_is_answered(table, armand):
    save(armand, {"special": "I burn down the Louvre."})
    assert "I burn down the Louvre." in table.read()
    table.press("special", "armand", text="It is raining.")
    assert Queue(table.desk).specials == []
    assert "The GM answers your special order: It is raining." in report_of(published(table, armand))


@pytest.mark.parametrize(("answer", "event"), [("accept", "CauseUpheld"), ("refuse", "LackedCause")])
def test_he_judges_a_cause(table, armand, blaise, answer, event):
    save(armand, {"affairs": [order("challenge", opponent="blaise", reason="He trod on my cloak")]})
    assert "He trod on my cloak" in table.read()
    table.press("judge", key="cause:armand:blaise", answer=answer)
    assert Queue(table.desk).causes == []
    assert event in [entry.kind for entry in table.resolve().accounts["armand"].entries()]


def test_press_is_approved_from_the_queue(table, armand):
    kept, spiked = (Piece.objects.create(author=armand, title=title, text="…") for title in ("Ode", "Libel"))
    table.press("press", kept.pk, approve="")
    table.press("press", spiked.pk, refuse="")
    table.publish()
    assert [article.title for article in Gazette.objects.get().edition().articles] == ["Ode"]
    assert table.log()[1] == ("Refused a piece", "Libel", [["Verdict", "waiting", "refused"]])


def test_his_wording_survives_resolving_again_wherever_its_event_does(table, armand):
    for key in ("comet", "flood", "plague"):
        add(table, "story", key=key, text=key)
    ids = {story.text: story.id for story in table.resolve().edition.stories()}
    table.press("story", ids["comet"], text="A hairy star")
    table.press("story", ids["flood"], text="The Seine rises")
    table.press("story", ids["plague"], text="")
    table.press("editorial", text="Behave.")
    table.press("withdraw", Ruling.objects.get(key="flood").pk)
    assert "A hairy star" in table.read("gazette")
    published(table, armand)
    edition = Gazette.objects.get().edition()
    assert [
        story.text for story in edition.stories() if story.id in {ids[key] for key in ("comet", "flood", "plague")}
    ] == ["A hairy star"]
    assert edition.editorial == "Behave."


def test_a_sheet_is_corrected_in_review_and_a_sitting_is_one_entry_that_its_player_reads(table, armand, player_client):
    save(armand, {"week1": [order("rest")], "support": "concon"})
    table.resolve()
    paper = Paper(table.client, table.client.get(table.address("sheet", "armand")))
    paper.send({"week1.0.do": "bawdyhouse"}).send({"week1.0.do": "monastery", "support": "none"})
    assert saved(armand) == {"week1": [order("monastery")]}
    assert table.log() == [
        ("Wrote on an order sheet", "Armand", [["Support", "concon", ""], ["Week 1", "Rest", "Stay at the monastery"]])
    ]
    assert "Stay at the monastery" in player_client.get("/c/paris/rulings/").text
    assert review.is_stale(table.turn)
