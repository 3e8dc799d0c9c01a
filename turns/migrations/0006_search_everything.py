"""Folds each stored gazette again, so that its headline, editorial, places and ligatures can be searched for."""

import json
from collections.abc import Iterator
from typing import Any

from django.db import migrations

from arcadia.search import searchable


def words_in(edition: dict[str, Any]) -> Iterator[str]:
    yield from (edition["headline"], (edition.get("lead") or {}).get("text", ""))
    if editorial := edition.get("editorial"):
        yield from ("From the editor", editorial)
    for section in edition.get("sections", ()):
        for paragraph in section["paragraphs"]:
            yield from (paragraph["place"], *(story["text"] for story in paragraph["stories"]))
    for article in edition.get("articles", ()):
        byline = f", by {article['byline']}" if article.get("byline") else ""
        yield f"“{article['title']}”{byline}: {article['text']}"


def fold_again(apps: Any, schema_editor: Any) -> None:
    gazettes = apps.get_model("turns", "Gazette").objects.using(schema_editor.connection.alias)
    for pk in list(gazettes.values_list("pk", flat=True)):
        one = gazettes.filter(pk=pk)
        one.update(words=searchable("\n".join(words_in(json.loads(one.values_list("document", flat=True).get())))))


class Migration(migrations.Migration):
    dependencies = [("turns", "0005_regular_deadline_and_silence")]
    operations = [migrations.RunPython(fold_again, migrations.RunPython.noop)]
