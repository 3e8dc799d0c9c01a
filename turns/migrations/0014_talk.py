import arcadia.campaigns.models
import arcadia.engine.calendar
import django.db.models.deletion
import django.utils.timezone
import turns.models.notices
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_releases"),
        ("turns", "0013_aims"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="mailchoices",
            name="announcements",
            field=models.BooleanField(default=True, verbose_name="The GM’s announcements"),
        ),
        migrations.AddField(
            model_name="mailchoices",
            name="talk",
            field=models.BooleanField(
                default=True, verbose_name="Letters and talk that I have not read, at most once a day"
            ),
        ),
        migrations.AlterField(
            model_name="ruling",
            name="kind",
            field=models.CharField(
                choices=[
                    ("die", "Set a die"),
                    ("decision", "Decided a roll"),
                    ("judgement", "Judged a cause"),
                    ("effect", "Added an effect"),
                    ("special", "Ruled on a special order"),
                    ("wording", "Reworded the gazette"),
                    ("press", "Printed a piece"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                (
                    "endpoint",
                    models.CharField(max_length=2000, validators=[turns.models.notices.validate_push_endpoint]),
                ),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                ("gazettes", models.BooleanField(default=True, verbose_name="The gazette is out")),
                (
                    "reminders",
                    models.BooleanField(default=True, verbose_name="The deadline is near, and my orders are missing"),
                ),
                ("letters", models.BooleanField(default=True, verbose_name="A letter has come")),
                ("petitions", models.BooleanField(default=True, verbose_name="A petition needs my answer")),
                ("announcements", models.BooleanField(default=True, verbose_name="The GM has made an announcement")),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="devices", to="campaigns.membership"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="notice",
            name="device",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="turns.device",
            ),
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.SlugField(db_index=False, default=arcadia.campaigns.models.token, max_length=32)),
                ("silenced_until", models.DateTimeField(null=True)),
                ("mutes", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "claim",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="participants",
                        to="turns.claim",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Post",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sender", models.CharField(max_length=200)),
                ("name", models.CharField(max_length=150)),
                ("month", arcadia.engine.calendar.MonthField()),
                ("title", models.CharField(blank=True, max_length=100)),
                ("text", models.TextField(max_length=6000)),
                ("words", models.TextField(help_text="As it is searched.")),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("edited_at", models.DateTimeField(null=True)),
                (
                    "removed",
                    models.CharField(
                        blank=True,
                        choices=[("author", "Removed by its author."), ("gm", "Removed by the GM.")],
                        max_length=8,
                    ),
                ),
                ("for_gm", models.BooleanField(default=False)),
                ("by_computer", models.BooleanField(default=False)),
                ("options", models.JSONField(default=list)),
                ("vote_closed", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "turn",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="posts", to="turns.turn"
                    ),
                ),
                (
                    "writer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="posts",
                        to="turns.participant",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("read", models.BooleanField(default=False)),
                ("mentioned", models.BooleanField(default=False)),
                ("mailed", models.BooleanField(default=False)),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="turns.participant",
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="deliveries", to="turns.post"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
            },
        ),
        migrations.CreateModel(
            name="Complaint",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("text", models.TextField()),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="complaints", to="turns.participant"
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="complaints", to="turns.post"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ballot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("choice", models.PositiveSmallIntegerField()),
                (
                    "voter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ballots", to="turns.participant"
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ballots", to="turns.post"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Thread",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.SlugField(db_index=False, default=arcadia.campaigns.models.token, max_length=64)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("pont-neuf", "Pont Neuf"),
                            ("table", "Table"),
                            ("announcements", "Announcements"),
                            ("club", "Club"),
                            ("regiment", "Regiment"),
                            ("prison", "Prison"),
                            ("circles", "Circle"),
                            ("letters", "Letters"),
                        ],
                        max_length=16,
                    ),
                ),
                ("place", models.CharField(blank=True, max_length=40)),
                ("parties", models.JSONField(default=dict)),
                ("pinned", models.BooleanField(default=False)),
                ("waiting", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="threads", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="post",
            name="thread",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="posts", to="turns.thread"
            ),
        ),
        migrations.AddConstraint(
            model_name="device",
            constraint=models.UniqueConstraint(fields=("member", "endpoint"), name="one_device_an_endpoint"),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_participant_each"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(condition=models.Q(("read", False)), fields=["reader"], name="unread_deliveries"),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.UniqueConstraint(fields=("reader", "post"), name="one_delivery_each"),
        ),
        migrations.AddConstraint(
            model_name="complaint",
            constraint=models.UniqueConstraint(fields=("post", "by"), name="one_complaint_each"),
        ),
        migrations.AddConstraint(
            model_name="ballot",
            constraint=models.UniqueConstraint(fields=("post", "voter"), name="one_ballot_each"),
        ),
        migrations.AddConstraint(
            model_name="thread",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_thread_a_key"),
        ),
    ]
