"""`imposter serve`: set the site up, run it and say how to reach it."""

import io
import os
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from prometheus_client import start_http_server

from config import environment
from config.server import network, running, startup

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"  # noqa: S104 - only under --lan, which asks for it.
DEFAULT_PORT = 8000


def port_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Set up whatever is missing, then run the site."
    # The checks would load static files' names before they are collected. CI runs them.
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=port_number, help=f"default: PORT, or {DEFAULT_PORT}")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--lan", action="store_true", help="let phones on this Wi-Fi join")
        where.add_argument("--host", default=LOOPBACK, help="the address to listen on")
        parser.add_argument("--metrics-port", type=port_number, help="serve Prometheus metrics")
        parser.add_argument("--metrics-host", default=LOOPBACK, help="their address")

    def handle(self, *, host: str, port: int | None, lan: bool, **options: Any) -> None:
        port = port or _default_port()
        try:
            address = network.claim(EVERY_ADDRESS if lan else host, port)
            if metrics_port := options["metrics_port"]:
                start_http_server(
                    metrics_port, network.claim(options["metrics_host"], metrics_port)
                )
            settings.SHARE_URL = settings.PUBLIC_URL or network.shared_url(address, port)
            startup.prepare()
        except network.CannotListen as error:
            raise CommandError(error) from None
        except DatabaseError as error:
            raise CommandError(startup.cannot_use_database(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot set up the data folder: {error}") from None

        # Not before now: the application lists the static files as it is imported.
        from config import asgi  # noqa: PLC0415
        from config.server.daphne import server  # noqa: PLC0415

        welcome = partial(self.welcome, address, port, lan=lan)
        with running.serving():
            if not server.run(asgi.application, address, port, on_ready=welcome):
                raise CommandError(f"Cannot listen on port {port}.")

    def welcome(self, address: str, port: int, *, lan: bool) -> None:
        say = self.stdout.write
        say(f"Imposter is running at {network.local_url(address, port)}/ (Ctrl+C stops it).")
        if settings.SHARE_URL:
            say(f"Other phones join at {settings.SHARE_URL}/")
        if lan and settings.SHARE_URL:
            say(_qr_code(f"{settings.SHARE_URL}/"))
        elif lan:
            say("This computer is on no network, so other phones cannot join yet.")
        elif not settings.SHARE_URL:
            say("To let phones on this Wi-Fi join, start it with --lan.")
        if settings.HTTPS and not (settings.TRUSTED_PROXIES or settings.PROXY_HOPS):
            say("Set IMPOSTER_TRUSTED_PROXIES or IMPOSTER_PROXY_HOPS, or every page redirects.")
        if not settings.PROXY_HOPS and any(not one.prefixlen for one in settings.TRUSTED_PROXIES):
            say("Trusting every address lets visitors choose their own. Set IMPOSTER_PROXY_HOPS.")
        say(f"Its data is in {settings.DATA_DIR}")
        say(f"To edit the word packs at /admin/, make an account: {_program()} createsuperuser")
        self.stdout.flush()


def _default_port() -> int:
    try:
        return port_number(environment.port() or str(DEFAULT_PORT))
    except ArgumentTypeError as error:
        raise CommandError(f"PORT: {error}.") from None


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    # The compact form needs block characters, which not every terminal's encoding has.
    compact = (sys.stdout.encoding or "").lower() == "utf-8"
    segno.make(url, micro=False).terminal(drawing, compact=compact, border=2)
    return drawing.getvalue()


def _program() -> str:
    """This program, as it would be typed to reach the same data folder."""
    script = sys.argv[0]
    program = shlex.join([sys.executable, script] if Path(script).suffix == ".py" else [script])
    if os.environ.get("IMPOSTER_DATA_DIR"):
        return f"IMPOSTER_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {program}"
    return program
