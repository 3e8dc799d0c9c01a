import json

import pytest
from django.apps import apps
from django.core.management import CommandError

from arcadia.campaigns.audit import shown_to
from arcadia.campaigns.models import Campaign, Role
from arcadia.engine.calendar import Date
from arcadia.engine.rows import game_models
from characters.models import Character
from tests.exports.specimen import Game
from tests.turns.transfer.files import digest_of, edited, export_of, exported, run
from turns.gm import undo
from turns.lifecycle import resolving
from turns.models.notices import Notice, Webhook
from turns.models.tokens import Token
from turns.simulation import campaigns
from turns.transfer import claims
from turns.transfer.archive import parts
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.archive.talk import records as talk


def moved(game):
    """To another address, with every seat taken."""
    there = Game(move_in(opened(export_of(game.campaign)), "there"))
    for claim in there.campaign.claims.all():
        claims.take(claim, there.member(f"seat{claim.pk}"))
    return there


def test_every_model_of_a_campaign_is_exported_or_named_as_left_out():
    reached = {Campaign}
    for _ in apps.get_models():
        reached |= {each for each in apps.get_models() if any(f.related_model in reached for f in each._meta.fields)}
    written = [parts.CAMPAIGN, parts.TURN, parts.RECORD, *parts.OF_THE_CAMPAIGN.values(), *parts.OF_A_MONTH.values()]
    accounted = [*(part.model._meta.label_lower for part in written), *game_models(), *parts.LEFT_OUT]
    accounted += [model._meta.label_lower for model in talk.MODELS]
    assert sorted(model._meta.label_lower for model in reached) == sorted(accounted)


def test_an_export_names_its_fields_and_spells_out_its_documents(document):
    first, *_, last = document["months"]
    armand = next(man for man in document["world"]["characters.character"] if man["key"] == "armand")
    assert (document["format"], document["campaign"]["month"]) == (1, "1626-07")
    assert (armand["name"], armand["cash"], armand["arrived"]) == ("Armand", 1234, "1626-05")
    assert [
        (each["sender"], each["to"], each["text"]) for each in document["letters"] if each["sender"] == "armand"
    ] == [("armand", "eustache", "Burn this.")]
    assert last["sheets"][0]["document"]["week1"] == [{"do": "club", "guests": ["blaise"]}]
    assert [ruling["kind"] for ruling in first["rulings"]] == ["effect", "effect", "die", "wording"]
    assert [piece["printed_in"] for piece in document["press"]] == [1, None]


def test_an_export_has_no_password_token_link_or_account_address(game):
    campaign = game.campaign
    game.gm.set_password("all for one")
    game.gm.save()
    key = Token(user=game.gm, name="bot")
    hook = Webhook.objects.create(campaign=campaign, url="https://discord.com/api/webhooks/1/hush")
    secrets = [game.gm.password, key.issue(), key.fingerprint, hook.url, game.gm.email, campaign.invitation]
    text = export_of(campaign).decode()
    assert [each for each in (*secrets, campaign.claims.get().secret) if each in text] == []


def test_what_is_imported_exports_the_same_again(db, content, document):
    document["campaign"]["paused"] = True
    assert exported(move_in(opened(content))) | {"checksum": ""} == document | {"checksum": ""}


def test_an_imported_campaign_plays_on_and_is_undone_exactly_as_the_original(game):
    def history(each):
        for _ in range(2):
            each.publish()
            yield digest_of(each.campaign), each.campaign.turns.published().first().gazette.document
        undo.undo(each.desk, Date.parse("1626-05"), "From the top.", replay=True)
        for _ in range(3):
            each.publish()
            yield digest_of(each.campaign)

    there = moved(game)
    assert list(history(there)) == list(history(game))


def test_a_campaign_moves_in_the_middle_of_a_replay(game, saved):
    undo.undo(game.desk, Date.parse("1626-05"), "From the top.", replay=True)
    there = moved(game)
    for each in (game, there) * 3:
        each.publish()
    assert digest_of(there.campaign) == digest_of(game.campaign)
    assert "No difference. Months replayed: 6." in run("verify", saved(export_of(there.campaign)))


def test_a_month_in_review_arrives_to_be_resolved_to_the_same_result(game):
    outcome, there = game.resolve(), moved(game)
    assert there.desk.turn.state == "closed"
    resolving.play(there.desk.turn.pk)
    assert there.desk.outcome == outcome


def test_rivals_play_on_after_the_commands_as_they_would_have(db, tmp_path):
    def digest_after(slug, months):
        return json.loads(run("simulate", slug, "--characters=8", f"--months={months}", "--json"))["digest"]

    digest_after("here", 2)
    run("export", "here", path := tmp_path / "here.json")
    printed = run("import", path, "--slug", "there")
    there = Campaign.objects.get(slug="there")
    assert not there.paused
    assert f"GM\tthe GM\t{there.claims.get().url}" in printed
    assert digest_after("there", 4) == digest_after("here", 4)


def test_a_campaign_that_has_not_begun_moves(db):
    campaign = campaigns.start("here", 1)
    assert digest_of(move_in(opened(export_of(campaign)), "there")) == digest_of(campaign)


def test_an_import_seats_no_account_whatever_it_names(document, player, stranger):
    for seat in document["seats"]:
        seat |= {"name": player.username, "email": player.email, "role": "gm"}
    campaign = move_in(opened(edited(document)), gm=stranger)
    assert list(campaign.memberships.values_list("user", "role")) == [(stranger.pk, Role.GM)]
    assert not Character.objects.filter(campaign=campaign, player__isnull=False).exists()
    assert not shown_to(player, campaign).exists()
    assert not Notice.objects.exists()


def test_a_player_who_takes_his_seat_has_his_characters_and_his_part_of_the_log(content, stranger):
    campaign = move_in(opened(content))
    claims.take(campaign.claims.get(name="eve-of-siege"), stranger)
    assert sorted(stranger.characters.values_list("key", flat=True)) == ["eustache", "fabien"]
    assert [entry.action for entry in shown_to(stranger, campaign)] == [
        "Claimed a seat",
        "Undid, and reopened orders",
        "Edited character",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_only_reformatted_is_the_same_export(document, saved, encoding):
    text = json.dumps(document, indent=3, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert "No difference. Months replayed: 3." in run("verify", saved(text.encode(encoding)))


def test_a_column_that_an_earlier_release_lacked_has_its_default(db, document):
    for man in document["world"]["characters.character"]:
        del man["weeks_studied"]
    campaign = move_in(opened(edited(document)))
    assert set(Character.objects.filter(campaign=campaign).values_list("weeks_studied", flat=True)) == {0}


def test_verify_replays_rulings_edits_births_rosters_and_undone_months(content, saved):
    assert run("verify", saved(content)).splitlines() == [
        "1626-05: the same",
        "1626-06 (undone): the same",
        "1626-06: the same (1 row added or edited before it)",
        "No difference. Months replayed: 3.",
    ]


TAMPERING = {
    "seed": lambda month: month["turn"].update(seed="another"),
    "sheet": lambda month: month["record"]["instructions"]["sheets"].pop("armand"),
    "ruling": lambda month: month["record"]["instructions"]["rulings"]["effects"].pop(),
    "world": lambda month: month["record"]["world"]["characters.character"][0].update(cash=99_999),
    "report": lambda month: month["reports"][0].update(cash=99_999),
    "gazette": lambda month: month["gazettes"][0]["document"].update(headline="Nothing happened"),
    "rolls": lambda month: month["gazettes"][0]["rolls"].pop(),
}


@pytest.mark.parametrize("tamper", TAMPERING.values(), ids=TAMPERING)
def test_verify_finds_a_month_that_was_tampered_with_even_without_the_checksum(document, saved, tamper):
    tamper(document["months"][0])
    with pytest.raises(CommandError, match="Months that differ: 1 of 3") as refusal:
        run("verify", saved(edited(document)))
    assert refusal.value.returncode == 1


def test_verify_finds_a_change_to_the_present_world(document, saved):
    document["world"]["characters.character"][0]["cash"] += 1
    with pytest.raises(CommandError, match="does not match its checksum"):
        run("verify", saved(json.dumps(document)))


def test_an_export_that_fails_leaves_the_old_file(campaign, saved):
    path = saved("last week's")
    with pytest.raises(CommandError):
        run("export", campaign.slug, path)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "last week's"
