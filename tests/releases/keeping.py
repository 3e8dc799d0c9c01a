"""Writes what later releases are tested against."""

import json
import lzma
import shutil
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.test import Client, override_settings

from arcadia.engine.figures import written_out
from arcadia.engine.layout import layout
from arcadia.engine.rows import game_models
from arcadia.engine.tables import SWITCHES, Tables, all_tables
from arcadia.engine.upgrades import RELEASE
from tests.exports.specimen import eventful_game
from tests.releases import site
from turns.lifecycle.old_months import LAYOUTS

FOLDER = Path(__file__).parent


def keep_everything():
    game, export = eventful_game(), FOLDER.with_name("exports") / f"{RELEASE}.json"
    call_command("export", game.campaign.slug, export)
    call_command("verify", export)
    keep_database(game, RELEASE)
    shutil.copy(FOLDER.parents[1] / "docs" / "orders.md", FOLDER / f"{RELEASE}.orders.md")
    write_lines(FOLDER / f"{RELEASE}.tables.json", standard_tables())
    write_lines(LAYOUTS / f"{RELEASE}.json", {label: layout(model).names for label, model in game_models().items()})


def standard_tables():
    """Each table, and each again as it is under any switch that changes it: `fight.duelling-variant`."""
    kept = {topic: written_out(Tables({})[table]) for topic, table in all_tables().items()}
    for path in sorted(FOLDER.parents[1].glob("*/tables/*.*.toml")):
        if "before-" not in path.name:
            topic, variant = path.stem.split(".")
            switch, setting = variant.split("-", 1)
            kept[path.stem] = written_out(Tables({SWITCHES: {switch: setting}})[all_tables()[topic]])
    return kept


def write_lines(path, documents):
    lines = (f"{json.dumps(name)}: {json.dumps(each, ensure_ascii=False)}" for name, each in documents.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def keep_database(game, release):
    """With what its first player could read in it."""
    connection.cursor().execute("VACUUM")
    (FOLDER / f"{release}.sqlite3.xz").write_bytes(lzma.compress(connection.connection.serialize(), preset=9))
    (client := Client()).force_login(game.man("armand").player)
    with override_settings(ALLOWED_HOSTS=["testserver"], SECURE_SSL_REDIRECT=False):
        shown = {
            "pages": site.addresses(client, game.campaign.get_absolute_url()),
            "documents": site.documents(client, game.campaign),
        }
    (FOLDER / f"{release}.shown.json.xz").write_bytes(lzma.compress(json.dumps(shown).encode()))
