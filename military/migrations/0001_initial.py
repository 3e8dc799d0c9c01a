import django.db.models.deletion
from django.db import migrations, models

import arcadia.engine.calendar
import characters.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Contract",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("employment", models.CharField(max_length=40)),
                ("until", arcadia.engine.calendar.MonthField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "mercenary contract",
            },
        ),
        migrations.CreateModel(
            name="Detachment",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("regiment", models.CharField(max_length=40)),
                (
                    "mission",
                    models.CharField(
                        choices=[
                            ("siege", "Siege"),
                            ("assault", "Assault"),
                            ("defence", "Defence"),
                            ("field-operations", "Field operations"),
                        ],
                        max_length=20,
                    ),
                ),
                ("until", arcadia.engine.calendar.MonthField(help_text="Its last month in the field.")),
                ("volunteered", models.BooleanField(default=False, help_text="All its men must go with it.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fatigue",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("weeks", models.PositiveSmallIntegerField()),
                (
                    "due",
                    arcadia.engine.calendar.MonthField(
                        help_text="He serves them in his first month in Paris from then."
                    ),
                ),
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
                "verbose_name": "extra duty",
                "verbose_name_plural": "extra duties",
            },
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("status", models.PositiveSmallIntegerField(verbose_name="status points a month")),
                ("until", arcadia.engine.calendar.MonthField()),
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
                "verbose_name": "recent mention",
            },
        ),
        migrations.CreateModel(
            name="Officer",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                ("regiment", models.CharField(blank=True, help_text="Blank for the marshal.", max_length=40)),
                (
                    "rank",
                    models.CharField(
                        choices=[
                            ("private", "Private"),
                            ("subaltern", "Subaltern"),
                            ("captain", "Captain"),
                            ("major", "Major"),
                            ("lt-colonel", "Lieutenant Colonel"),
                            ("colonel", "Colonel"),
                            ("brigadier-general", "Brigadier General"),
                            ("lt-general", "Lieutenant General"),
                            ("general", "General"),
                            ("marshal", "Marshal"),
                        ],
                        max_length=20,
                    ),
                ),
                ("rank_since", arcadia.engine.calendar.MonthField()),
                ("ability_halves", characters.models.fields.HalvesField(default=6, verbose_name="military ability")),
                (
                    "retires",
                    arcadia.engine.calendar.MonthField(
                        blank=True, help_text="He gives up his place in the first September from then.", null=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "NPC officer",
            },
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("year", models.PositiveSmallIntegerField(help_text="Of the summer.")),
                ("commitment", models.PositiveSmallIntegerField(help_text="The column of Force Commitment, from 1.")),
                ("divisions", models.PositiveSmallIntegerField(default=1)),
                ("armies", models.PositiveSmallIntegerField(default=1)),
                (
                    "deployment",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The column of Force Deployment; 0 until May."
                    ),
                ),
                (
                    "results",
                    models.JSONField(
                        blank=True, default=list, editable=False, help_text="Each army's last battle result."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "plan of campaign",
                "verbose_name_plural": "plans of campaign",
            },
        ),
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
        migrations.CreateModel(
            name="Tour",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "unit",
                    models.CharField(help_text="His regiment, or the command on whose staff he serves.", max_length=40),
                ),
                (
                    "rank",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("private", "Private"),
                            ("subaltern", "Subaltern"),
                            ("captain", "Captain"),
                            ("major", "Major"),
                            ("lt-colonel", "Lieutenant Colonel"),
                            ("colonel", "Colonel"),
                            ("brigadier-general", "Brigadier General"),
                            ("lt-general", "Lieutenant General"),
                            ("general", "General"),
                            ("marshal", "Marshal"),
                        ],
                        help_text="Where it is not his rank at home.",
                        max_length=20,
                    ),
                ),
                ("began", arcadia.engine.calendar.MonthField(help_text="His battles are counted from this month.")),
                (
                    "ends",
                    arcadia.engine.calendar.MonthField(help_text="His last month, unless a posting keeps him longer."),
                ),
                (
                    "plunder",
                    models.PositiveIntegerField(default=0, help_text="This season's, which his captors would search."),
                ),
                ("wounded", models.BooleanField(default=False, help_text="He will come home with half his endurance.")),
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
                "verbose_name": "tour of duty",
                "verbose_name_plural": "tours of duty",
            },
        ),
    ]
