import io
import json

from django.core.management import call_command

from arcadia.engine import snapshot, store
from turns.transfer.archive.exporting import export


def export_of(campaign):
    export(campaign, file := io.BytesIO())
    return file.getvalue()


def exported(campaign):
    return json.loads(export_of(campaign))


def edited(document):
    """As someone saves a file that he has changed on purpose."""
    return json.dumps(document | {"checksum": ""}).encode()


def digest_of(campaign):
    return snapshot.digest(store.read(campaign.pk, history=True))


def run(*arguments):
    call_command(*map(str, arguments), stdout=(printed := io.StringIO()), stderr=io.StringIO())
    return printed.getvalue()
