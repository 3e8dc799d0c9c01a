"""An export that cannot be trusted is refused with the cause, and leaves nothing behind."""

import gzip
import json
from functools import reduce
from operator import getitem

import pytest
from django.core.management import CommandError

from arcadia.campaigns.models import Campaign
from characters.models import Character
from tests.turns.transfer.files import edited, run
from turns.transfer.files import MovingError, contents_at

MEN = "world", "characters.character"


@pytest.fixture
def refusal(db, saved):
    def cause(content, *options):
        with pytest.raises(CommandError) as error:
            run("import", saved(content), *options)
        assert not Campaign.objects.filter(name="Le Siège").exists()
        assert not Character.objects.exists()
        return str(error.value)

    return cause


STRANGERS = {
    "empty": (b"", "The file is empty."),
    "spreadsheet": (b"name,sl\nArmand,3", "not an export"),
    "list": (b"[]", "Expected `object`, got `array`"),
    "other JSON": (b'{"name": "x"}', "no format number"),
    "zip bomb": (gzip.compress(bytes(10**7), mtime=0), "not an export"),
    "newer": (b'{"format": 2, "anything": 1}', "format 2, newer than"),
    "bottomless": (b'{"format": 1, "world": ' + b"[" * 10**6, "nested more than 32 deep"),
    "deep": (b'{"format": 1, "months": [], "log": ' + b"[" * 40 + b"]" * 40 + b"}", "nested more than 32 deep"),
    "many values": (b'{"format": 1, "months": [' + b"0," * 3_000_001 + b"0]}", "more than 3,000,000 values"),
    "many months": (b'{"format": 1, "months": [' + b"{}," * 2400 + b"{}]}", "more than 2,400 months"),
    "hollow": (b'{"format": 1, "months": []}', "missing required field `campaign`"),
}


@pytest.mark.parametrize(("file", "cause"), STRANGERS.values(), ids=STRANGERS)
def test_what_is_not_an_export_is_refused(refusal, file, cause):
    assert cause in refusal(file)


def test_a_file_past_the_limit_is_not_read(saved):
    with pytest.raises(MovingError, match="too large: the limit is 1 MB"):
        contents_at(saved(bytes(2**20 + 1)), 2**20)


def test_a_file_that_was_cut_short_is_refused(refusal, content):
    assert "truncated" in refusal(content[: len(content) // 2])


def test_one_wrong_digit_is_refused(refusal, content):
    assert "does not match its checksum" in refusal(content.replace(b'"cash": 1234', b'"cash": 1284'))


@pytest.mark.parametrize(
    ("route", "value", "cause"),
    [
        ((*MEN, 0, "cash"), -1, "world.characters.character[0].cash: Expected `int` >= 0"),
        ((*MEN, 0, "strength"), 40_000, "[0].strength: Expected `int` <= 32767"),
        ((*MEN, 0, "name"), "a\0b", "[0].name"),
        ((*MEN, 0, "arrived"), "1625-13", "“1625-13” is not a month"),
        ((*MEN, 0, "player"), 1, "unknown field `player`"),
        ((*MEN, 0, "key"), "../x", "more than letters, digits and hyphens"),
        ((*MEN, 1, "key"), "armand", "Two rows have the same key"),
        ((*MEN, 0, "heir"), "nobody", "heir is “nobody”, which is not there"),
        ((*MEN, 0, "club"), "the-ritz", "Armand has the club “the-ritz”"),
        ((*MEN, 0, "social_level"), 0, "A trial month broke down"),
        (("world", "accounts.user"), [{"is_superuser": True}], "no such table"),
        (("memberships",), [{"user": 1}], "knows nothing of “memberships”"),
        (("campaign", "id"), 1, "unknown field `id`"),
        (("campaign", "invitation"), "known", "unknown field `invitation`"),
        (("campaign", "time_zone"), "Mars/Olympus", "campaign.time_zone"),
        (("campaign", "turn_days"), 0, "campaign.turn_days"),
        (("campaign", "month"), "1630-01", "One month must be under way"),
        (("campaign", "house_rules"), {"money": {"loan_months": "six"}}, "house_rules.money.loan_months"),
        (("campaign", "house_rules"), {"money": {"loan_months": 10**9}}, "Give a number from 1 to 120"),
        (("letters", 0, "to"), "nobody", "letters[0].to: There is no character “nobody”"),
        (("press", 0, "printed_in"), 99, "no month number 99"),
        (("seats", 0, "characters"), ["armand"], "who has another seat"),
        (("seats", 0, "log"), [0], "not in the log"),
        (("seats", 0, "email"), "a@b.org\nBcc: c@d.org", "seats[0].email"),
        (("exhibits", 0, "document"), 3, "exhibits[0].document"),
        (("months", 0), None, "months[0]"),
        (("months", 1, "number"), 3, "missing or out of order"),
        (("months", 0, "record"), None, "must have its time, its record and its gazette"),
        (("months", 0, "turn", "month"), "1600-01", "none missing or repeated"),
        (("months", 0, "gazettes", 0, "document"), {}, "missing required field `headline`"),
        (("months", 0, "gazettes", 0, "rolls", 0, "key"), "lucky", "“lucky” is not the key of a roll"),
        (("months", 0, "reports", 0, "document", 0, "topic"), "a/b", "“a/b” cannot be a page of the rules"),
        (("months", -1, "turn", "deadline"), "9999-12-31T23:00:00Z", "The year must be from 2000"),
        (("months", -1, "sheets", 0, "document", "week1"), [{"do": "fly"}], "the sheet of armand"),
        (("months", -1, "sheets", 1, "character"), "armand", "the database refuses it"),
    ],
)
def test_damage_is_told_with_its_place(refusal, document, route, value, cause):
    reduce(getitem, route[:-1], document)[route[-1]] = value
    assert cause in refusal(edited(document))


def test_a_seed_is_never_made_up(refusal, document):
    del document["campaign"]["seed"]
    assert "missing required field `seed`" in refusal(edited(document))


def test_no_campaign_is_overwritten(refusal, campaign, document):
    assert "already a campaign at /c/paris/" in refusal(json.dumps(document), "--slug", "paris")
    assert "cannot be a campaign's address" in refusal(json.dumps(document), "--slug", "a/b")
