"""What a visitor gets while the database is away, or holds a state that cannot be read."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from config.site.errors import server_error, unreadable_state
from game.storage.states import UnreadableState

RETRY_AFTER_SECONDS = 5

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware(MiddlewareMixin):
    """Answer 503 rather than 500, so that phones, proxies and crawlers know to try again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, UnreadableState):
            return unreadable_state(request, is_newer=exception.is_newer)
        if not isinstance(exception, InterfaceError | OperationalError):
            return None
        logger.error("The database is unavailable", exc_info=exception)
        response = server_error(request)
        response.status_code = 503
        response["Retry-After"] = RETRY_AFTER_SECONDS
        return response
