"""The ASGI application that Daphne runs."""

import os
from typing import cast

from asgiref.typing import ASGI3Application
from django.conf import settings
from django.core.asgi import get_asgi_application

from config import static_files
from config.proxies import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

pages = static_files.serve(cast(ASGI3Application, get_asgi_application()))

from rooms import routing  # noqa: E402 - it imports models, so Django must be set up first.

application = BehindProxies(routing.application(pages), settings.TRUSTED_PROXIES)
