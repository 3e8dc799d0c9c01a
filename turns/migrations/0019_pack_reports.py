from typing import Any

from django.db import migrations

from turns.models.fields import PackedTextField

AT_ONCE = 200


def copy(apps: Any, schema_editor: Any, columns: dict[str, str]) -> None:
    reports = apps.get_model("turns", "Report").objects.using(schema_editor.connection.alias)
    ids = list(reports.values_list("pk", flat=True))
    for at in range(0, len(ids), AT_ONCE):
        for report in reports.filter(pk__in=ids[at : at + AT_ONCE]).values("pk", *columns):
            reports.filter(pk=report["pk"]).update(**{to: report[source] for source, to in columns.items()})


def pack(apps: Any, schema_editor: Any) -> None:
    copy(apps, schema_editor, {"document": "packed_document", "facts": "packed_facts"})


def unpack(apps: Any, schema_editor: Any) -> None:
    copy(apps, schema_editor, {"packed_document": "document", "packed_facts": "facts"})


class Migration(migrations.Migration):
    dependencies = [("turns", "0018_struck_lines")]

    operations = [
        migrations.AddField("report", "packed_document", PackedTextField(default=""), preserve_default=False),
        migrations.AddField("report", "packed_facts", PackedTextField(blank=True, default="")),
        migrations.RunPython(pack, unpack),
    ]
