import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("turns", "0001_initial")]

    operations = [
        migrations.AlterModelTable(name="proof", table="turns_proof"),
        migrations.RenameModel(old_name="Proof", new_name="EarlierResult"),
        migrations.AlterField(
            model_name="earlierresult",
            name="turn",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="earlier_result",
                serialize=False,
                to="turns.turn",
            ),
        ),
    ]
