import django.db.models.deletion
from django.db import migrations, models

import arcadia.engine.calendar


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Prisoner",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("fortress", models.CharField(help_text="Men in the same fortress are held together.", max_length=60)),
                ("taken", arcadia.engine.calendar.MonthField()),
                ("ransoms_refused", models.PositiveSmallIntegerField(default=0, help_text="Each raises the price.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "man",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name": "prisoner of war",
                "verbose_name_plural": "prisoners of war",
            },
        ),
        migrations.CreateModel(
            name="Spy",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "man",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "spies",
            },
        ),
    ]
