import contextlib
import os
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from arcadia.health import record_heartbeat
from arcadia.ticker import Ticker

EVERY_INTERFACE = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Runs the site, and plays each month when it is due."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="First make the campaign “paris”, some months in.")
        parser.add_argument("--port", type=int, default=8000, help="8000 unless given; 0 takes any that is free.")
        parser.add_argument("--host", default="127.0.0.1", help="The address to listen on; loopback unless given.")

    def handle(self, *args: Any, demo: bool, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("A port is a number from 0 to 65535.")
        try:
            server: Any = create_server(
                get_wsgi_application(),
                host=host,
                port=port,
                threads=8,
                connection_limit=500,
                asyncore_use_poll=True,
                max_request_body_size=settings.UPLOAD_MAX_SIZE,
                # Django reads a proxy's headers itself, and only if TRUSTED_PROXIES says that there is one.
                clear_untrusted_proxy_headers=False,
            )
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try another --port or --host.") from None

        name = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        if not os.environ.get("SITE_URL"):
            settings.SITE_URL = f"http://{name}:{getattr(server, 'effective_port', port)}"
        if demo:
            call_command("demo")
        if not settings.PRODUCTION:
            record_heartbeat()  # or the first request to /healthz could beat the ticker to it
            Ticker().start()
        self.stdout.write(f"Arcadia is at {settings.SITE_URL}/ (Ctrl-C stops it).")
        self.stdout.flush()
        with contextlib.suppress(KeyboardInterrupt):
            server.run()
