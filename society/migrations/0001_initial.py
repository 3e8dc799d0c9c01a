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
            name="Lady",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                ("social_level", models.PositiveSmallIntegerField(default=10)),
                ("beautiful", models.BooleanField(default=False)),
                ("influential", models.BooleanField(default=False)),
                ("wealthy", models.BooleanField(default=False)),
                (
                    "bond",
                    models.CharField(
                        choices=[("mistress", "mistress"), ("engaged", "betrothed"), ("wife", "wife")],
                        default="mistress",
                        help_text="What she is to him.",
                        max_length=8,
                    ),
                ),
                (
                    "since",
                    arcadia.engine.calendar.MonthField(
                        blank=True, help_text="The month in which he won her.", null=True
                    ),
                ),
                ("months_neglected", models.PositiveSmallIntegerField(default=0)),
                ("known_to", models.JSONField(default=list, editable=False)),
                (
                    "abductor",
                    models.CharField(blank=True, help_text="The name of the NPC who holds her.", max_length=60),
                ),
                ("abducted_in", arcadia.engine.calendar.MonthField(blank=True, null=True)),
                ("rescuers", models.JSONField(default=list, editable=False)),
                ("rescued_in", arcadia.engine.calendar.MonthField(blank=True, editable=False, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "lover",
                    models.ForeignKey(
                        blank=True,
                        help_text="Or husband.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "ladies",
            },
        ),
        migrations.CreateModel(
            name="Liaison",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("months_neglected", models.PositiveSmallIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "lady",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="society.lady"),
                ),
                (
                    "lover",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
