"""The ASGI application that Daphne runs."""

import os
from typing import cast

import django
from asgiref.typing import ASGI3Application
from django.conf import settings

from config.server import static_files
from config.server.handler import PooledHandler
from config.server.liveness import WithLiveness
from config.server.proxies import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from config.server.background import WithBackgroundWork  # noqa: E402
from config.server.visits import CountingVisits  # noqa: E402
from config.site.page_cache import PageCache  # noqa: E402
from rooms import routing  # noqa: E402

handler = cast(ASGI3Application, PooledHandler())
pages = static_files.serve(CountingVisits(handler if settings.DEBUG else PageCache(handler)))
application = WithBackgroundWork(
    BehindProxies(
        routing.application(WithLiveness(pages)), settings.TRUSTED_PROXIES, settings.PROXY_HOPS
    )
)
