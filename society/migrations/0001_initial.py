import django.core.validators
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
            name="Brawler",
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Cleric",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("name", models.CharField(max_length=60)),
                ("position", models.CharField(max_length=40)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "NPC cleric",
            },
        ),
        migrations.CreateModel(
            name="Embezzlement",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("amount", models.PositiveIntegerField()),
                ("until", arcadia.engine.calendar.MonthField(help_text="The last month of its season or campaign.")),
                (
                    "army",
                    models.CharField(
                        blank=True, help_text="The key of the army that a quartermaster robbed.", max_length=40
                    ),
                ),
                (
                    "penalty",
                    models.PositiveSmallIntegerField(default=0, help_text="Added to that army's battle result."),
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
                        blank=True,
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
            name="Endowment",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("granted", arcadia.engine.calendar.MonthField()),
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
                "verbose_name": "grant of estates",
                "verbose_name_plural": "grants of estates",
            },
        ),
        migrations.CreateModel(
            name="Expedition",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("ship", models.CharField(max_length=60)),
                ("destination", models.CharField(max_length=40)),
                ("sails", arcadia.engine.calendar.MonthField()),
                ("due", arcadia.engine.calendar.MonthField(help_text="The month at whose end its fate is known.")),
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
            name="Berth",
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
                (
                    "expedition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="society.expedition"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Favour",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9),
                        ]
                    ),
                ),
                (
                    "source",
                    models.CharField(blank=True, help_text="As he is told it: “Your mistress”.", max_length=120),
                ),
                (
                    "until",
                    arcadia.engine.calendar.MonthField(
                        blank=True, help_text="Its last month; blank if it keeps until it is spent.", null=True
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
            name="GaolTerm",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("why", models.CharField(help_text="It follows “for”: “an unpaid fine”.", max_length=80)),
                (
                    "begins",
                    arcadia.engine.calendar.MonthField(help_text="The first month in which he can be locked up."),
                ),
                ("months", models.PositiveSmallIntegerField(help_text="Left to serve.")),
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
            name="Fine",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("amount", models.PositiveIntegerField()),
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
                (
                    "posting",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.posting",
                    ),
                ),
                (
                    "term",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="society.gaolterm",
                    ),
                ),
            ],
            options={
                "verbose_name": "unpaid fine",
            },
        ),
        migrations.CreateModel(
            name="Immunity",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                (
                    "until",
                    arcadia.engine.calendar.MonthField(help_text="The last month in which he cannot be arrested."),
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
                "verbose_name": "immunity from arrest",
                "verbose_name_plural": "immunities from arrest",
            },
        ),
        migrations.CreateModel(
            name="Investment",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("kind", models.CharField(max_length=40)),
                ("stake", models.PositiveIntegerField(help_text="In crowns.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "investor",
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
            name="Laurels",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("successes", models.PositiveSmallIntegerField(default=0, verbose_name="successful plays")),
                ("theses", models.PositiveSmallIntegerField(default=0, verbose_name="theses accepted")),
                ("weeks_of_research", models.PositiveSmallIntegerField(default=0)),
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
                "verbose_name_plural": "laurels",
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
        migrations.CreateModel(
            name="Misdeed",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("offence", models.CharField(max_length=40)),
                (
                    "until",
                    arcadia.engine.calendar.MonthField(
                        help_text="The last month in which it can be brought home to him."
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
            name="Mission",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("location", models.CharField(max_length=40)),
                ("ends", arcadia.engine.calendar.MonthField(help_text="His last month abroad.")),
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
            name="Office",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("kind", models.CharField(max_length=60)),
                (
                    "unit",
                    models.CharField(
                        blank=True,
                        help_text="The key of its regiment, brigade, division, army, province or school.",
                        max_length=200,
                    ),
                ),
                (
                    "npc",
                    models.CharField(
                        blank=True,
                        help_text="With no holder and no NPC it is vacant.",
                        max_length=60,
                        verbose_name="NPC",
                    ),
                ),
                ("npc_ability", models.PositiveSmallIntegerField(default=3, verbose_name="NPC’s military ability")),
                (
                    "assumed",
                    models.BooleanField(
                        default=False, help_text="A portfolio that a Commissioner holds beside his own."
                    ),
                ),
                (
                    "opens",
                    arcadia.engine.calendar.MonthField(
                        blank=True, help_text="If it is vacant, when applications are first heard.", null=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "outgoing",
                    models.ForeignKey(
                        editable=False,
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
            name="Play",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("title", models.CharField(max_length=100)),
                ("weeks", models.PositiveSmallIntegerField(default=0, verbose_name="weeks of writing")),
                (
                    "author",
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
            name="Share",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("stake", models.PositiveIntegerField(help_text="In crowns.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "expedition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="society.expedition"
                    ),
                ),
                (
                    "sponsor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name": "share in an expedition",
                "verbose_name_plural": "shares in expeditions",
            },
        ),
        migrations.CreateModel(
            name="Tickets",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("count", models.PositiveSmallIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name": "lottery tickets",
                "verbose_name_plural": "lottery tickets",
            },
        ),
        migrations.CreateModel(
            name="UnpaidTax",
            fields=[
                ("id", models.CharField(editable=False, max_length=220, primary_key=True, serialize=False)),
                ("key", models.CharField(editable=False, max_length=200)),
                ("amount", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "charge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.charge"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "unpaid taxes",
            },
        ),
    ]
