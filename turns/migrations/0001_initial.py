import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import arcadia.engine.calendar
import turns.models.notices


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Turn",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("month", arcadia.engine.calendar.MonthField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("closed", "Closed"),
                            ("review", "In review"),
                            ("published", "Published"),
                            ("failed", "Failed"),
                            ("undone", "Undone"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField()),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                ("published_at", models.DateTimeField(blank=True, null=True)),
                ("seed", models.CharField(editable=False, max_length=64)),
                ("secret_seed", models.CharField(editable=False, max_length=64)),
                ("attempted_at", models.DateTimeField(editable=False, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("error", models.TextField(blank=True)),
                ("held_because", models.CharField(blank=True, max_length=200)),
                ("rivals_briefed", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="turns", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-month", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("month", arcadia.engine.calendar.MonthField()),
                ("text", models.TextField(max_length=6000)),
                ("read", models.BooleanField(default=False)),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="letters_sent",
                        to="characters.character",
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="letters_received",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MailChoices",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("gazettes", models.BooleanField(default=True, verbose_name="Each new gazette, with my report")),
                ("petitions", models.BooleanField(default=True, verbose_name="Petitions that need my answer")),
                ("reminders", models.BooleanField(default=True, verbose_name="A reminder when my orders are missing")),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mail_choices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                (
                    "turn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="record",
                        serialize=False,
                        to="turns.turn",
                    ),
                ),
                ("before", models.BinaryField()),
                ("instructions", models.BinaryField()),
                ("fingerprint", models.CharField(max_length=32)),
                ("digest", models.CharField(max_length=32)),
                ("outcome", models.BinaryField()),
                ("carried_out", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Piece",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=100)),
                ("text", models.TextField(max_length=6000)),
                (
                    "byline",
                    models.CharField(
                        choices=[
                            ("signed", "Under my own name"),
                            ("pen-name", "Under a pen name"),
                            ("unsigned", "Unsigned"),
                        ],
                        default="signed",
                        max_length=8,
                    ),
                ),
                ("pen_name", models.CharField(blank=True, max_length=60)),
                (
                    "verdict",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("approved", "Approved"), ("refused", "Refused")],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                (
                    "award",
                    models.SmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="SP awarded",
                    ),
                ),
                ("remark", models.CharField(blank=True, max_length=300, verbose_name="word to the author")),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pieces", to="characters.character"
                    ),
                ),
                (
                    "printed_in",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pieces",
                        to="turns.turn",
                    ),
                ),
            ],
            options={
                "verbose_name": "piece for the gazette",
                "verbose_name_plural": "pieces for the gazette",
            },
        ),
        migrations.CreateModel(
            name="Orders",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("document", models.TextField(default="{}")),
                ("draft", models.TextField(blank=True, editable=False)),
                ("sent_in_time", models.JSONField(blank=True, default=list, editable=False)),
                ("ready", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("saved_at", models.DateTimeField(auto_now=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="orders", to="characters.character"
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="orders", to="turns.turn"
                    ),
                ),
            ],
            options={
                "verbose_name": "order sheet",
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("week", models.PositiveSmallIntegerField()),
                ("place", models.CharField(max_length=200)),
                ("text", models.CharField(blank=True, max_length=300)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="characters.character",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="turns.turn"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Gazette",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("headline", models.CharField(max_length=300)),
                ("document", models.TextField()),
                ("rolls", models.TextField(default="[]")),
                ("words", models.TextField(default="")),
                ("revised_at", models.DateTimeField(auto_now=True)),
                (
                    "turn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="gazette", to="turns.turn"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("social_level", models.PositiveSmallIntegerField()),
                ("status", models.IntegerField()),
                ("cash", models.PositiveIntegerField()),
                ("document", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="characters.character",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="turns.turn"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(editable=False, max_length=300, unique=True)),
                ("subject", models.CharField(max_length=500)),
                ("body", models.TextField()),
                ("link", models.CharField(max_length=300)),
                ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "due",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True, verbose_name="next attempt"
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("sent_at", models.DateTimeField(null=True)),
                ("error", models.CharField(blank=True, max_length=300)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notices", to="campaigns.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        help_text="Blank for Discord.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "report",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="turns.report",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SentPetition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=400)),
                ("policy", models.CharField(max_length=40)),
                ("text", models.TextField()),
                ("answers", models.JSONField()),
                ("late", models.BooleanField(default=False)),
                ("sent_at", models.DateTimeField(auto_now_add=True)),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="petitions_sent",
                        to="characters.character",
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="petitions_received",
                        to="characters.character",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="petitions", to="turns.turn"
                    ),
                ),
            ],
            options={
                "verbose_name": "petition",
            },
        ),
        migrations.CreateModel(
            name="StandingOrders",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("document", models.TextField(default="{}")),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standing_orders",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "standing orders",
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(help_text="What it is for, such as “my bot”.", max_length=60)),
                ("fingerprint", models.CharField(editable=False, max_length=64, unique=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "url",
                    models.CharField(
                        help_text="In Discord: the channel’s settings, Integrations, Webhooks, Copy Webhook URL.",
                        max_length=300,
                        validators=[turns.models.notices.validate_webhook],
                        verbose_name="address",
                    ),
                ),
                (
                    "active",
                    models.BooleanField(
                        default=True, help_text="Switched off if Discord says that the webhook is gone."
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="webhook", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "Discord webhook",
            },
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["state", "deadline"], name="turns_turn_state_7725eb_idx"),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "undone"), _negated=True),
                fields=("campaign", "month"),
                name="one_turn_a_month",
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state__in", ["published", "undone"]), _negated=True),
                fields=("campaign",),
                name="one_turn_under_way",
            ),
        ),
        migrations.AddConstraint(
            model_name="orders",
            constraint=models.UniqueConstraint(fields=("turn", "character"), name="one_sheet_a_month"),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(fields=("turn", "host", "week"), name="one_invitation_a_week"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("character", "turn"), name="one_report_a_month"),
        ),
        migrations.AddConstraint(
            model_name="sentpetition",
            constraint=models.UniqueConstraint(fields=("turn", "sender", "to", "key"), name="one_petition_each"),
        ),
    ]
