"""The ASGI application that Daphne runs."""

import os
from typing import cast

import django
from asgiref.typing import ASGI3Application
from django.conf import settings

from config import static_files
from config.handler import PooledHandler
from config.proxies import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

pages = static_files.serve(cast(ASGI3Application, PooledHandler()))

from rooms import routing  # noqa: E402 - it imports models, so Django must be set up first.

application = BehindProxies(routing.application(pages), settings.TRUSTED_PROXIES)
