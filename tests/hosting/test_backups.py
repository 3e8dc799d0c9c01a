"""The hosting guide's own commands, read from it and run."""

import os
import re
import shutil

from django.apps import apps
from django.db import connection

from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from tests.hosting.months import due_month, result_of, undisturbed
from tests.hosting.processes import ROOT, run
from tests.hosting.servers import postgres_programs
from turns.simulation import campaigns

GUIDE = (ROOT / "docs" / "hosting.md").read_text()
IN_THE_CONTAINER = "docker compose exec -T postgres "


def follow(words, folder, replacing, **settings):
    """Run the guide's one line that has these words."""
    [line] = re.findall(rf"^(?:sqlite3|docker|arcadia|DATABASE_URL).*{re.escape(words)}.*$", GUIDE, re.MULTILINE)
    for theirs, ours in replacing.items():
        line = line.replace(theirs, ours)
    result = run(["sh", "-c", line], folder, **settings)
    assert result.returncode == 0, result.stderr


def play(turn):
    campaigns.timed(turn)
    return result_of(turn)


def site_with_a_past():
    """One campaign some months in, and another with a sheet that is still to be played."""
    list(campaigns.play_on(campaigns.start("lyon", seed=2), characters=8, months=3))
    return undisturbed(), due_month("paris")


def contents():
    own = [model for model in apps.get_models() if model._meta.app_label not in ("auth", "contenttypes")]
    worlds = {each.slug: snapshot.digest(store.read(each.pk, history=True)) for each in Campaign.objects.all()}
    return worlds | {model._meta.label: model._default_manager.count() for model in own}


def test_an_embedded_site_is_restored_from_a_backup_taken_while_it_ran(embedded, missing, tmp_path):
    if not shutil.which("sqlite3"):
        missing("sqlite3")
    expected, turn = site_with_a_past()
    before, here = contents(), {"/backups": str(tmp_path)}
    follow(".backup", embedded, here)
    Campaign.objects.all().delete()
    connection.close()
    follow(".restore", embedded, here)
    assert contents() == before
    assert play(turn) == expected


def test_a_production_site_is_restored_from_a_backup_taken_while_it_ran(postgres, use_database, tmp_path):
    postgres.call("createdb", "--template", "migrated", "arcadia")
    use_database(postgres.url("arcadia"))
    expected, turn = site_with_a_past()
    before, here = contents(), {IN_THE_CONTAINER: f"{postgres_programs()}{os.sep}"}
    follow("pg_dump", tmp_path, here, **postgres.address)
    connection.close()
    for program in ("dropdb", "createdb", "pg_restore"):
        follow(program, tmp_path, here, **postgres.address)
    assert contents() == before
    assert play(turn) == expected


def test_a_site_moves_from_sqlite_to_postgresql_and_plays_on(embedded, new_database, use_database, tmp_path):
    expected, _ = site_with_a_past()
    before, empty = contents(), new_database(template="template0")
    follow("dumpdata", tmp_path, {})
    follow("… arcadia loaddata", tmp_path, {"postgres://…": empty})
    use_database(empty)
    assert contents() == before
    assert play(Campaign.objects.get(slug="paris").turns.get()) == expected
    assert play(due_month("rouen")) == expected
