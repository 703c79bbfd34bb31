"""How large a request's body may be, by its address."""

import re

from django.conf import settings

from wordpacks.admin.files.uploads import is_permit
from wordpacks.languages import CODE_PATTERN

# The page that a browser is shown for a body that is larger.
TOO_LARGE_PAGE = "/too-large/"

_PLAYERS_LISTS = re.compile(rf"(?:/{CODE_PATTERN})?/(?:play/words|lists)/")
_IMPORT_PAGE = "/admin/wordpacks/pack/import/"


def limit_for(path: str, permit: str = "") -> int:
    if path == _IMPORT_PAGE and is_permit(permit):
        return settings.MAX_EXPORT_BODY_SIZE
    if path.startswith("/admin/"):
        return settings.MAX_ADMIN_BODY_SIZE
    return settings.MAX_LIST_BODY_SIZE if _PLAYERS_LISTS.match(path) else settings.MAX_BODY_SIZE


def takes_lists(path: str) -> bool:
    return limit_for(path) > settings.MAX_BODY_SIZE
