import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import arcadia.engine.calendar
import characters.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                (
                    "temperament",
                    models.CharField(blank=True, help_text="Set for a rival, whom the computer plays.", max_length=20),
                ),
                ("parentage", models.CharField(blank=True, max_length=120)),
                (
                    "arrived",
                    arcadia.engine.calendar.MonthField(
                        help_text="His first month in Paris, which gives his seniority."
                    ),
                ),
                ("left_in", arcadia.engine.calendar.MonthField(blank=True, editable=False, null=True)),
                (
                    "fate",
                    models.CharField(blank=True, help_text="How he left play: “fell at the siege”.", max_length=160),
                ),
                (
                    "whereabouts",
                    models.CharField(
                        choices=[
                            ("paris", "in Paris"),
                            ("front", "at the front"),
                            ("abroad", "abroad"),
                            ("captive", "a prisoner of war"),
                            ("gaol", "in gaol"),
                            ("country", "in the country"),
                            ("dead", "dead"),
                        ],
                        default="paris",
                        max_length=8,
                    ),
                ),
                ("social_level", models.PositiveSmallIntegerField(default=1)),
                ("peak_level", models.PositiveSmallIntegerField(default=1, verbose_name="highest level")),
                (
                    "status",
                    models.IntegerField(default=0, help_text="Last month's total.", verbose_name="status points"),
                ),
                ("cash", models.PositiveIntegerField(default=0)),
                ("allowance", models.PositiveIntegerField(default=0)),
                ("residence", models.CharField(blank=True, max_length=40)),
                (
                    "months_in_arrears",
                    models.PositiveSmallIntegerField(default=0, help_text="On the upkeep of his residence."),
                ),
                (
                    "has_leave",
                    models.BooleanField(default=False, help_text="May give, lend and retire although newly arrived."),
                ),
                ("strength", models.PositiveSmallIntegerField(default=10)),
                ("constitution", models.PositiveSmallIntegerField(default=10)),
                ("endurance", models.PositiveSmallIntegerField(default=100)),
                ("ill", models.BooleanField(default=False)),
                ("ability_halves", characters.models.fields.HalvesField(default=6, verbose_name="military ability")),
                ("rapier_quarters", characters.models.fields.QuartersField(default=40, verbose_name="rapier")),
                ("dagger_quarters", characters.models.fields.QuartersField(default=40, verbose_name="dagger")),
                ("foil_quarters", characters.models.fields.QuartersField(default=40, verbose_name="foil")),
                ("sabre_quarters", characters.models.fields.QuartersField(default=40, verbose_name="sabre")),
                ("cutlass_quarters", characters.models.fields.QuartersField(default=40, verbose_name="cutlass")),
                (
                    "two_handed_quarters",
                    characters.models.fields.QuartersField(default=40, verbose_name="two-handed sword"),
                ),
                ("club", models.CharField(blank=True, max_length=40)),
                ("title", models.CharField(blank=True, max_length=40)),
                ("church", models.CharField(blank=True, max_length=40)),
                ("regiment", models.CharField(blank=True, max_length=40)),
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
                        max_length=20,
                    ),
                ),
                (
                    "brevet",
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
                        max_length=20,
                    ),
                ),
                ("rank_since", arcadia.engine.calendar.MonthField(blank=True, null=True)),
                (
                    "commission_price",
                    models.PositiveIntegerField(default=0, help_text="Of the highest rank that he bought."),
                ),
                ("mentions", models.PositiveSmallIntegerField(default=0)),
                ("horses", models.PositiveSmallIntegerField(default=0)),
                ("weeks_studied", models.PositiveSmallIntegerField(default=0)),
                (
                    "months_alone",
                    models.PositiveSmallIntegerField(default=0, help_text="Running, with no female company."),
                ),
                ("months_absent", models.PositiveSmallIntegerField(default=0, help_text="Running, with no orders.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "heir",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="characters",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Bar",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("door", models.CharField(help_text="The key of a club, a regiment or the like.", max_length=60)),
                (
                    "until",
                    arcadia.engine.calendar.MonthField(
                        blank=True, help_text="The last month that it is shut; blank for ever.", null=True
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Charge",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "offence",
                    models.CharField(
                        help_text="Its key: bribery, murder, treason, breach-of-discipline…", max_length=40
                    ),
                ),
                ("martial", models.BooleanField(default=False, verbose_name="for a court martial")),
                ("guilty", models.BooleanField(default=False, verbose_name="actually guilty")),
                ("laid", arcadia.engine.calendar.MonthField()),
                (
                    "accused",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Debt",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "amount",
                    models.PositiveIntegerField(
                        help_text="To the moneylenders, before interest; to a man, all he is owed."
                    ),
                ),
                ("due", arcadia.engine.calendar.MonthField()),
                (
                    "borrower",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "lender",
                    models.ForeignKey(
                        blank=True,
                        help_text="Blank for the moneylenders.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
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
            name="Exhibit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "month",
                    arcadia.engine.calendar.MonthField(
                        help_text="The published month that it came from; a birth has none.", null=True
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("key", models.CharField(max_length=200)),
                (
                    "reader",
                    models.CharField(blank=True, help_text="A character's key, or blank for everyone.", max_length=200),
                ),
                ("document", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="exhibits", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Grievance",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("regiment", "an enmity of regiments"),
                            ("suitor", "a meeting at a lady's door"),
                            ("lady", "attentions to his lady"),
                            ("insult", "an insult"),
                            ("title", "a commoner's presumption"),
                            ("holding", "a wrong done to his lands"),
                        ],
                        max_length=12,
                    ),
                ),
                ("since", arcadia.engine.calendar.MonthField(help_text="The first month in which it can be pressed.")),
                (
                    "against",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        help_text="Who has the cause.",
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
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
                "verbose_name": "cause for a duel",
                "verbose_name_plural": "causes for duels",
            },
        ),
        migrations.CreateModel(
            name="Posting",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("disgrace", "disgrace, until mentioned or promoted"),
                            ("drink", "disgrace through drink, until mentioned"),
                            ("debt", "an unpaid debt, until it is paid or he is mentioned"),
                            ("sentence", "a court's sentence"),
                        ],
                        max_length=10,
                    ),
                ),
                ("begins", arcadia.engine.calendar.MonthField(help_text="The first month in which he can be sent.")),
                (
                    "months",
                    models.PositiveSmallIntegerField(blank=True, help_text="Left to serve of a sentence.", null=True),
                ),
                ("as_private", models.BooleanField(default=False)),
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
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(fields=["campaign", "left_in"], name="characters__campaig_80a905_idx"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("social_level__gte", 1)), name="social_level_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left_in", None)), fields=("campaign", "player"), name="one_living_character_each"
            ),
        ),
        migrations.AddIndex(
            model_name="exhibit",
            index=models.Index(fields=["campaign", "kind", "month"], name="characters__campaig_f6d239_idx"),
        ),
    ]
