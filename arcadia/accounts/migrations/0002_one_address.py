"""Makes each account's address the one that it signs in with."""

from typing import Any

from django.db import migrations


def mend_addresses(apps: Any, schema_editor: Any) -> None:
    addresses = apps.get_model("account", "EmailAddress").objects
    for user in apps.get_model("accounts", "User").objects.iterator():
        own = addresses.filter(user=user.pk)
        # An account with none had changed one that it never confirmed.
        email = user.email.lower() or own.filter(verified=False).values_list("email", flat=True).last() or ""
        if email != user.email:
            user.email = email
            user.save(update_fields=["email"])
        if email:
            own.filter(primary=True).exclude(email=email).delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("account", "0009_emailaddress_unique_primary_email")]
    operations = [migrations.RunPython(mend_addresses, migrations.RunPython.noop)]
