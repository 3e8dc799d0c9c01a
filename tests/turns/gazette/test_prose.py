import pytest

from arcadia.engine.events import all_events
from turns.gazette import kinds
from turns.gazette.news import REVERSALS
from turns.gazette.threads import PATTERNS
from turns.gazette.writing.book import Book, Overlay, written
from turns.gazette.writing.choosing import FRESH, Writer
from turns.gazette.writing.prose import Draft
from turns.gazette.writing.topics import faults
from turns.gazette.writing.words import Particulars, Person

JEAN, PAUL = Person("Jean de Vire", "jean", look_up=lambda: Particulars("Captain")), Person("Paul Roux", "paul")


def story(*wordings, **fields):
    book = Book({f"test.{n}": Overlay((each,)) for n, each in enumerate(wordings)})
    draft = Draft(Writer(book))
    for n in range(len(wordings)):
        draft.say(f"test.{n}", {"man": JEAN, "other": PAUL} | fields)
    return draft.text


def test_a_man_has_his_rank_and_name_once_and_is_then_he_or_his_surname():
    told = story("{man} dined.", "{man} met {other}.", "{man} left.", "{man}’s horse bolted.")
    assert told == "Captain Jean de Vire dined. He met Paul Roux. De Vire left. His horse bolted."


@pytest.mark.parametrize("between", ["{man} bowed to the King.", "It rained.", "{other} laughed."])
def test_he_is_not_he_once_another_could_be_meant(between):
    assert story("{man} dined.", between, "{man} left.").endswith("De Vire left.")


def test_two_men_of_one_surname_keep_their_whole_names():
    assert story("{man} met {other}.", "{other} left.", other=Person("Luc de Vire", "luc")).endswith(
        "Luc de Vire left."
    )


def test_a_long_list_keeps_its_players_and_counts_the_rest():
    guests = [Person(f"Guest {letter}", letter, player=letter == "H") for letter in "ABCDEFGH"]
    assert story("{guests} came.", guests=guests) == "Guest H, Guest A, Guest B, Guest C and four others came."


def test_a_wording_needs_its_conditions_and_something_for_every_field():
    assert (
        story("{?man.priest}Amen.", "{man.regiment} marched.", "{!man.priest}A {rank}.", rank="ensign") == "An ensign."
    )


def test_a_wording_cannot_reach_behind_a_field():
    assert story("{man.__class__}", "{rank.title}", rank="major") == ""


def test_nothing_is_printed_again_while_it_is_fresh():
    book, printed, said = Book({"test.a": Overlay(("one thing", "another thing"))}), [], []
    for _ in range(FRESH + 1):
        writer = Writer(book, printed)
        said.append(writer.take("test.a", {}, rest=FRESH))
        printed.insert(0, " ".join(writer.used))
    assert (said[2:-1], said[-1], said[0] != said[1]) == ([None] * (FRESH - 2), said[0], True)


def test_a_players_character_is_given_no_speech():
    book = Book({"test.a": Overlay(("{man} says that he is sorry.",))})
    assert Writer(book).take("test.a", {"man": Person("Jean", "jean", player=True)}, rest=1) is None


@pytest.mark.parametrize(
    ("wording", "fault"),
    [
        ("{man} owes {cash}.", "There is no field “cash” here. Choose from man, month, week."),
        ("{man.cash}", "Nobody has a “cash”."),
        ("{man:shout}", "There is no form “shout”."),
        ("{man is ruined.", "A brace is not closed"),
        ("{?man.priest}", "It would print nothing."),
        ("x" * 401, "It has 401 characters, and may have 400."),
    ],
)
def test_a_fault_in_a_wording_is_named(wording, fault):
    [found] = faults("Defaulted.brief", wording)
    assert found.startswith(fault)


def test_every_subject_in_the_phrase_book_is_an_event_or_a_part_of_a_story():
    parts = {"paper", "story", "weather", "man", "life", "town", "survey", "watch", "duel", "battle", "verdict", "year"}
    subjects = {*all_events(), *(f"thread.{key}" for key in PATTERNS), *(f"reversal.{name}" for name, *_ in REVERSALS)}
    assert [
        each for each in written() if each.rpartition(".")[0] not in subjects and each.split(".")[0] not in parts
    ] == []


def test_every_kind_that_the_editor_knows_is_a_public_event():
    tables = [each for name, each in vars(kinds).items() if name.isupper() and name not in ("CHAINS", "SPHERES")]
    named = {
        kind
        for each in (*tables, *kinds.CHAINS, *kinds.SPHERES, *(each.kinds for each in PATTERNS.values()))
        for kind in each
    }
    assert named - {key for key, event in all_events().items() if event.gazette} == set()
