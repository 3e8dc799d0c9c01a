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
            name="Holding",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                ("province", models.CharField(max_length=60)),
                ("mountainous", models.BooleanField(default=False)),
                (
                    "plot",
                    models.PositiveIntegerField(help_text="Its place on the map, counted from 0, four to a province."),
                ),
                ("lord", models.CharField(help_text="The NPC who holds it while it has no ruler.", max_length=60)),
                (
                    "temper",
                    models.CharField(
                        blank=True, help_text="Of the NPC lord. With none, he does nothing.", max_length=20
                    ),
                ),
                (
                    "lords_die",
                    models.PositiveSmallIntegerField(
                        choices=[(4, "d4"), (6, "d6"), (8, "d8"), (10, "d10"), (12, "d12")],
                        default=6,
                        verbose_name="lord’s die",
                    ),
                ),
                ("treasury", models.PositiveIntegerField(default=0, help_text="In sous.")),
                (
                    "plundered",
                    models.PositiveIntegerField(
                        default=0, help_text="Sous that raiders took out of Revenue yet to come."
                    ),
                ),
                ("loyalty", models.SmallIntegerField(default=0)),
                ("prosperity", models.SmallIntegerField(default=0)),
                (
                    "holidays",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Blank for as many as are expected.", null=True
                    ),
                ),
                ("income_modifier", models.SmallIntegerField(default=0, help_text="On the next Annual Income roll.")),
                ("in_revolt_since", arcadia.engine.calendar.MonthField(blank=True, null=True)),
                ("bounty_until", arcadia.engine.calendar.MonthField(blank=True, null=True)),
                ("bulwark_until", arcadia.engine.calendar.MonthField(blank=True, null=True)),
                ("defences", models.PositiveSmallIntegerField(default=0)),
                ("major_industries", models.PositiveSmallIntegerField(default=0)),
                ("minor_industries", models.PositiveSmallIntegerField(default=0)),
                ("prestige_items", models.PositiveSmallIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "ruler",
                    models.ForeignKey(
                        blank=True,
                        help_text="Name a man to grant it to him.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fortification",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("kind", models.CharField(max_length=40)),
                ("of_ice", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Deed",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "post",
                    models.CharField(
                        choices=[
                            ("ruler", "ruler"),
                            ("seneschal", "seneschal"),
                            ("castellan", "castellan"),
                            ("inquisitor", "inquisitor"),
                            ("high_priest", "high priest"),
                            ("marshal", "marshal"),
                        ],
                        max_length=12,
                    ),
                ),
                ("action", models.CharField(max_length=20)),
                ("date", arcadia.engine.calendar.MonthField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "verbose_name": "action taken",
                "verbose_name_plural": "actions taken",
            },
        ),
        migrations.CreateModel(
            name="Border",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("relationship", models.SmallIntegerField(default=0, help_text="From −10 to 10.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "one",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Intelligence",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("factor", models.CharField(max_length=40)),
                ("finding", models.CharField(max_length=120)),
                (
                    "at_most",
                    models.IntegerField(blank=True, help_text="The figure, or the top of its band.", null=True),
                ),
                ("date", arcadia.engine.calendar.MonthField()),
                (
                    "about",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "verbose_name": "spy’s report",
                "verbose_name_plural": "spies’ reports",
            },
        ),
        migrations.CreateModel(
            name="Official",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                (
                    "post",
                    models.CharField(
                        choices=[
                            ("seneschal", "seneschal"),
                            ("castellan", "castellan"),
                            ("inquisitor", "inquisitor"),
                            ("high_priest", "high priest"),
                            ("marshal", "marshal"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "die",
                    models.PositiveSmallIntegerField(
                        choices=[(4, "d4"), (6, "d6"), (8, "d8"), (10, "d10"), (12, "d12")], default=6
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Settlement",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                (
                    "experience",
                    models.PositiveSmallIntegerField(default=1, help_text="From 1, Green, to 5, Legendary."),
                ),
                (
                    "raids_won",
                    models.PositiveSmallIntegerField(default=0, help_text="Toward the next level of experience."),
                ),
                ("outfits", models.PositiveSmallIntegerField(default=0)),
                ("wounds", models.PositiveSmallIntegerField(default=0)),
                ("captain", models.CharField(blank=True, help_text="A hired captain’s name.", max_length=60)),
                ("leadership", models.PositiveSmallIntegerField(default=0, help_text="The captain’s, from 1 to 5.")),
                ("level", models.PositiveSmallIntegerField(default=1, help_text="From 1, a hamlet, to 4, a city.")),
                ("people", models.PositiveSmallIntegerField(default=3)),
                ("fields", models.PositiveSmallIntegerField(default=3)),
                ("trade", models.PositiveSmallIntegerField(default=3)),
                ("order", models.PositiveSmallIntegerField(default=3)),
                ("levy_raised", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
                (
                    "officer",
                    models.ForeignKey(
                        blank=True,
                        help_text="A character who is captain.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Shrine",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("saint", models.CharField(max_length=40)),
                ("is_temple", models.BooleanField(default=False, verbose_name="a church, not a chapel")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
            ],
            options={
                "verbose_name": "chapel or church",
                "verbose_name_plural": "chapels and churches",
            },
        ),
        migrations.CreateModel(
            name="Treaty",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("kind", models.CharField(max_length=20)),
                ("until", arcadia.engine.calendar.MonthField(help_text="Its last month.")),
                (
                    "signed",
                    models.BooleanField(
                        default=True, help_text="If not, it is an NPC lord’s offer, which awaits an answer."
                    ),
                ),
                (
                    "border",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.border"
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
                "verbose_name_plural": "treaties",
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                (
                    "experience",
                    models.PositiveSmallIntegerField(default=1, help_text="From 1, Green, to 5, Legendary."),
                ),
                (
                    "raids_won",
                    models.PositiveSmallIntegerField(default=0, help_text="Toward the next level of experience."),
                ),
                ("outfits", models.PositiveSmallIntegerField(default=0)),
                ("wounds", models.PositiveSmallIntegerField(default=0)),
                ("captain", models.CharField(blank=True, help_text="A hired captain’s name.", max_length=60)),
                ("leadership", models.PositiveSmallIntegerField(default=0, help_text="The captain’s, from 1 to 5.")),
                ("troops", models.CharField(max_length=40)),
                ("cavalry", models.BooleanField(default=False)),
                ("knights", models.BooleanField(default=False, verbose_name="household knights")),
                ("animals", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="domains.holding"
                    ),
                ),
                (
                    "officer",
                    models.ForeignKey(
                        blank=True,
                        help_text="A character who is captain.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "unit of men-at-arms",
                "verbose_name_plural": "units of men-at-arms",
            },
        ),
    ]
