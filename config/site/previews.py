"""The picture that a chat app shows for a link. `scripts/draw_previews.py` draws them."""

from functools import lru_cache

from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.text import slugify

FOLDER = "img/previews"


def preview_path(language: str, pack_name: str = "") -> str:
    """A pack's picture bears its name, and so is filed under it: a renamed pack has none."""
    return f"{FOLDER}/{language}{pack_name and '/' + slugify(pack_name)}.jpg"


@lru_cache(maxsize=1024)
def preview(language: str, pack_name: str = "") -> str:
    """The static path of the pack's picture, or else of its language's."""
    paths = (preview_path(language, pack_name), preview_path(language))
    return next(filter(finders.find, paths), preview_path(settings.LANGUAGE_CODE))
