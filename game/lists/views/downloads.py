"""A list as a file."""

from collections.abc import Callable
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from game.lists.limits import DOWNLOADS
from game.lists.views.access import for_editor
from game.storage import lists
from game.web import limits
from game.web.browser import Browser
from wordpacks.files.exporting import FORMATS, rows_with, write_table, write_workbook
from wordpacks.models import WordList
from wordpacks.models.lists import ENTRY_FIELDS
from wordpacks.quality.entries import Entry

WRITERS: dict[str, Callable[[list[Entry]], bytes]] = {
    "xlsx": lambda entries: write_workbook(rows_with(ENTRY_FIELDS, entries)),
    "csv": lambda entries: write_table(rows_with(ENTRY_FIELDS, entries)),
    "txt": FORMATS["txt"].write,
}


@require_safe
@for_editor
def download(
    request: HttpRequest, browser: Browser, word_list: WordList, extension: str
) -> HttpResponse:
    if extension not in WRITERS:
        raise Http404
    if not DOWNLOADS.spend(browser.id, limits.address_of(request)):
        return DOWNLOADS.refuse(request)
    entries = [replace(entry, pack=word_list.title) for entry in lists.entries_of(word_list)]
    name = f"{slugify(word_list.title, allow_unicode=True) or 'words'}.{extension}"
    return HttpResponse(
        WRITERS[extension](entries),
        content_type=FORMATS[extension].content_type,
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
