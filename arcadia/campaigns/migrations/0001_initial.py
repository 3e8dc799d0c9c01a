import datetime

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import arcadia.accounts.models
import arcadia.campaigns.models
import arcadia.engine.calendar


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("slug", models.SlugField(help_text="Its part of the address: /c/SLUG/.", unique=True)),
                ("description", models.TextField(blank=True, max_length=2000)),
                ("listed", models.BooleanField(default=True, help_text="Shown on the site's front page.")),
                (
                    "private",
                    models.BooleanField(
                        default=False,
                        help_text="Only members may read it. Otherwise anyone who has its address may, listed or not.",
                    ),
                ),
                (
                    "open_to_all",
                    models.BooleanField(default=True, help_text="Otherwise players join by the invitation link."),
                ),
                ("invitation", models.CharField(default=arcadia.campaigns.models.token, editable=False, max_length=32)),
                (
                    "time_zone",
                    models.CharField(choices=arcadia.accounts.models.time_zones, default="Europe/Paris", max_length=64),
                ),
                (
                    "turn_days",
                    models.PositiveSmallIntegerField(
                        default=7,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(90),
                        ],
                        verbose_name="days between deadlines",
                    ),
                ),
                (
                    "deadline_time",
                    models.TimeField(default=datetime.time(18, 0), help_text="In the campaign's time zone."),
                ),
                (
                    "petition_hours",
                    models.PositiveSmallIntegerField(
                        default=48,
                        help_text="Petitions close this long before orders do, but never more than a third of the turn.",
                    ),
                ),
                (
                    "early_when_ready",
                    models.BooleanField(default=False, help_text="Close the month once every player is ready."),
                ),
                (
                    "auto_publish",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise each month waits for a GM.",
                        verbose_name="publish without review",
                    ),
                ),
                ("paused", models.BooleanField(default=False)),
                (
                    "month",
                    arcadia.engine.calendar.MonthField(
                        default=arcadia.campaigns.models.first_month, help_text="The month being played."
                    ),
                ),
                ("house_rules", models.JSONField(blank=True, default=dict, editable=False)),
                ("seed", models.CharField(default=arcadia.campaigns.models.token, editable=False, max_length=64)),
                ("revision", models.CharField(default=arcadia.campaigns.models.token, editable=False, max_length=32)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[("gm", "GM"), ("player", "Player"), ("reader", "Reader")],
                        default="player",
                        max_length=8,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="campaigns.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("campaign", "user"), name="one_membership_each")],
            },
        ),
    ]
