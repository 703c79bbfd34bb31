"""What a visitor gets while the database is away, or holds a state that cannot be read."""

import logging
import re

from django.db import DatabaseError, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from config.site.errors import server_error, unreadable_state, unsaved_form
from game.storage.states import UnreadableState

RETRY_AFTER_SECONDS = 5
_SECRET_FIELD = re.compile(r"^pin|password")

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware(MiddlewareMixin):
    """Answer 503 rather than 500, so that phones, proxies and crawlers know to try again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, UnreadableState):
            return unreadable_state(request, is_newer=exception.is_newer)
        # SQLite reports a damaged file with the base class, whose other subclasses are bugs.
        is_outage = isinstance(exception, InterfaceError | InternalError | OperationalError)
        if not is_outage and type(exception) is not DatabaseError:
            return None
        logger.error("The database is unavailable", exc_info=exception)
        response = unsaved_form(request) if _can_be_kept(request) else server_error(request)
        add_never_cache_headers(response)
        response.status_code = 503
        response["Retry-After"] = RETRY_AFTER_SECONDS
        return response


def _can_be_kept(request: HttpRequest) -> bool:
    """A page cannot hold a file, and must not hold a secret."""
    return bool(request.POST) and not (
        request.FILES or any(map(_SECRET_FIELD.search, request.POST))
    )
