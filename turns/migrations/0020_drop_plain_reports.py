from django.db import migrations, models


class Migration(migrations.Migration):
    """Apart from the copying, since PostgreSQL may refuse to alter a table in the transaction that changed its rows."""

    dependencies = [("turns", "0019_pack_reports")]

    operations = [
        # So that going back can add the column again.
        migrations.AlterField("report", "document", models.TextField(default="")),
        migrations.RemoveField("report", "document"),
        migrations.RemoveField("report", "facts"),
        migrations.RenameField("report", "packed_document", "document"),
        migrations.RenameField("report", "packed_facts", "facts"),
    ]
